// The checks and routes of DeviceFind.
#pragma once

#include <cstddef>
#include <cstdint>

#include "hipcub_core/call/device_call.hpp"
#include "hipcub_core/call/overlap.hpp"
#include "hipcub_core/call/route.hpp"
#include "hipcub_core/call/vendor_arguments.hpp"
#include "hipcub_core/problem/find.hpp"
#include "hipcub_core/problem/make_problem.hpp"
#include "kernel_backend/find/bounds.hpp"
#include "kernel_backend/find/find_if.hpp"
#include "kernel_backend/tuning/find.hpp"

#ifdef HIPCUB_ROCPRIM_API
#include "rocprim_backend/device_find.hpp"
#else
#include "cuda_backend/device_find.hpp"
#endif

BEGIN_HIPCUB_NAMESPACE
namespace detail {

template <class Input, class Output, class Predicate, class Count>
HIPCUB_RUNTIME_FUNCTION hipError_t find_if(void* storage, size_t& storage_bytes, Input input,
                                           Output output, Predicate predicate, Count count,
                                           hipStream_t stream) {
  const auto problem =
      detail::make_problem<FindIfProblem>(count, stream, detail::vendor_input(input), output,
                                          detail::vendor_operator<value_t<Input>>(predicate));
  return RouteList<backend::FindIf, kernel::FindIf>::call(storage, storage_bytes,
                                                          is_valid_count(count), problem);
}

template <Bound Which, class Range, class RangeCount, class Values, class ValueCount, class Output,
          class Compare>
HIPCUB_RUNTIME_FUNCTION hipError_t find_bounds(void* storage, size_t& bytes, Range range,
                                               RangeCount range_count, Values values,
                                               ValueCount value_count, Output output,
                                               Compare compare, hipStream_t stream) {
  const Overlaps overlaps(storage);
  const bool valid = is_valid_count(range_count) && is_valid_count(value_count) &&
                     overlaps.are_apart(detail::bytes_of(range, int64_t(range_count)),
                                        detail::bytes_of(output, int64_t(value_count))) &&
                     overlaps.are_apart_or_same(values, output, int64_t(value_count));
  const auto problem = detail::make_problem<BoundsProblem, Which>(
      value_count, stream, detail::without_volatile(range), offset_t<RangeCount>(range_count),
      detail::without_volatile(values), detail::without_volatile(output), compare);
  using Routes =
      RouteList<WhereFaster<kernel::Bounds, tuning::Bounds>, backend::Bounds, kernel::Bounds>;
  return Routes::call_storageless(storage, bytes, valid, problem);
}

}  // namespace detail
END_HIPCUB_NAMESPACE
