// The checks and routes of DeviceAdjacentDifference.
#pragma once

#include <cstddef>
#include <cstdint>

#include "hipcub/device/detail/composed/large_items/adjacent_difference.hpp"
#include "hipcub_core/call/device_call.hpp"
#include "hipcub_core/call/overlap.hpp"
#include "hipcub_core/call/route.hpp"
#include "hipcub_core/problem/adjacent_difference.hpp"
#include "kernel_backend/elementwise/adjacent_difference.hpp"
#include "kernel_backend/tuning/elementwise.hpp"

#ifdef HIPCUB_ROCPRIM_API
#include "rocprim_backend/device_adjacent_difference.hpp"
#else
#include "cuda_backend/device_adjacent_difference.hpp"
#endif

BEGIN_HIPCUB_NAMESPACE
namespace detail {

template <Neighbour Side, bool InPlace, class Input, class Output, class Count, class Op>
HIPCUB_RUNTIME_FUNCTION hipError_t adjacent_difference(void* storage, size_t& storage_bytes,
                                                       Input input, Output output, Count count,
                                                       Op op, hipStream_t stream) {
  const bool valid = is_valid_count(count) &&
                     (InPlace || Overlaps(storage).are_apart(input, output, int64_t(count)));
  const AdjacentDifferenceProblem<Side, InPlace, Count, Input, Output, Op> problem{
      input, output, op, int64_t(count), stream};
  using Routes = RouteList<WhereFaster<kernel::AdjacentDifference, tuning::AdjacentDifference>,
                           backend::AdjacentDifference, composed::AdjacentDifference>;
  return Routes::call(storage, storage_bytes, valid, problem);
}

}  // namespace detail
END_HIPCUB_NAMESPACE
