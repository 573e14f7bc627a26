// The checks and routes of DeviceMergeSort.
#pragma once

#include <cstddef>
#include <cstdint>

#include "hipcub/device/detail/composed/sort_in_storage.hpp"
#include "hipcub_core/call/device_call.hpp"
#include "hipcub_core/call/overlap.hpp"
#include "hipcub_core/call/route.hpp"
#include "hipcub_core/problem/make_problem.hpp"
#include "hipcub_core/problem/merge.hpp"

#ifdef HIPCUB_ROCPRIM_API
#include "rocprim_backend/device_merge_sort.hpp"
#else
#include "cuda_backend/device_merge_sort.hpp"
#endif

BEGIN_HIPCUB_NAMESPACE
namespace detail {

template <class Keys, class Values, class KeyOutput, class ValueOutput, class Count, class Before>
HIPCUB_RUNTIME_FUNCTION hipError_t sort_by_comparison(void* storage, size_t& storage_bytes,
                                                      Keys keys, Values values,
                                                      KeyOutput key_output,
                                                      ValueOutput value_output, Count count,
                                                      Before before, hipStream_t stream) {
  const Overlaps overlaps(storage);
  const bool valid = is_valid_count(count) &&
                     overlaps.are_apart_or_same(keys, key_output, int64_t(count)) &&
                     overlaps.are_apart_or_same(values, value_output, int64_t(count));
  const auto problem = detail::make_problem<MergeSortProblem>(count, stream, keys, values,
                                                              key_output, value_output, before);
  using Routes = RouteList<backend::MergeSort, composed::SortInStorage<backend::MergeSort>>;
  return Routes::call(storage, storage_bytes, valid, problem);
}

}  // namespace detail
END_HIPCUB_NAMESPACE
