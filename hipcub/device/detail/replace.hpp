// The checks and routes of DeviceReplace.
#pragma once

#include <cstddef>
#include <cstdint>

#include "hipcub/device/detail/composed/replace_by_transform.hpp"
#include "hipcub_core/call/device_call.hpp"
#include "hipcub_core/call/overlap.hpp"
#include "hipcub_core/call/route.hpp"
#include "hipcub_core/problem/for_each.hpp"
#include "hipcub_core/problem/replace.hpp"
#include "kernel_backend/elementwise/replace.hpp"
#include "kernel_backend/tuning/elementwise.hpp"

#ifdef HIPCUB_ROCPRIM_API
#include "rocprim_backend/device_for.hpp"
#else
#include "cuda_backend/device_for.hpp"
#endif

BEGIN_HIPCUB_NAMESPACE
namespace detail {

template <class Items, class Stencil, class Count, class Predicate, class T>
HIPCUB_RUNTIME_FUNCTION hipError_t replace_in_place(void* storage, size_t& bytes, Items items,
                                                    Stencil stencil, Count count,
                                                    Predicate predicate, T new_value,
                                                    hipStream_t stream) {
  const BulkProblem<Count, ReplaceAt<Items, Stencil, Predicate, T>> problem{
      {items, stencil, predicate, new_value}, int64_t(count), stream};
  using Routes = RouteList<WhereFaster<kernel::Replace, tuning::Replace>, backend::Bulk>;
  return Routes::call_storageless(storage, bytes, is_valid_count(count), problem);
}

// `Stencil` is NullType for none.
template <class Input, class Stencil, class Output, class Count, class Predicate, class T>
HIPCUB_RUNTIME_FUNCTION hipError_t replace_into_copy(void* storage, size_t& bytes, Input input,
                                                     Stencil stencil, Output output, Count count,
                                                     Predicate predicate, T new_value,
                                                     hipStream_t stream) {
  const Overlaps overlaps(storage);
  const bool valid = is_valid_count(count) &&
                     overlaps.are_apart_or_same(input, output, int64_t(count)) &&
                     overlaps.are_apart_or_same(stencil, output, int64_t(count));
  const BulkProblem<Count, ReplaceCopyAt<Input, Stencil, Output, Predicate, T>> problem{
      {input, stencil, output, predicate, new_value}, int64_t(count), stream};
  using Routes = RouteList<composed::ReplaceByTransform, backend::Bulk>;
  return Routes::call_storageless(storage, bytes, valid, problem);
}

}  // namespace detail
END_HIPCUB_NAMESPACE
