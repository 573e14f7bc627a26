// The checks and routes of DeviceMerge.
#pragma once

#include <cstddef>
#include <cstdint>
#include <type_traits>

#include "hipcub_core/call/device_call.hpp"
#include "hipcub_core/call/overlap.hpp"
#include "hipcub_core/call/route.hpp"
#include "hipcub_core/call/vendor_arguments.hpp"
#include "hipcub_core/problem/make_problem.hpp"
#include "hipcub_core/problem/merge.hpp"

#ifdef HIPCUB_ROCPRIM_API
#include "rocprim_backend/device_merge.hpp"
#else
#include "cuda_backend/device_merge.hpp"
#endif

BEGIN_HIPCUB_NAMESPACE
namespace detail {

struct Less {
  template <class A, class B>
  HIPCUB_DEVICE bool operator()(const A& a, const B& b) const {
    return a < b;
  }
};

template <class Keys1, class Values1, class Keys2, class Values2, class KeyOutput,
          class ValueOutput, class Before>
HIPCUB_RUNTIME_FUNCTION hipError_t merge_inputs(void* storage, size_t& storage_bytes, Keys1 keys1,
                                                Values1 values1, int64_t count1, Keys2 keys2,
                                                Values2 values2, int64_t count2,
                                                KeyOutput key_output, ValueOutput value_output,
                                                Before before, hipStream_t stream) {
  using Key = value_t<Keys1>;
  using Value = value_t<Values1>;
  static_assert(std::is_same_v<Key, value_t<Keys2>> && std::is_same_v<Value, value_t<Values2>>,
                "Both inputs of a merge must have the same types. Convert one with a "
                "TransformInputIterator.");
  const auto lies_apart = [&](auto first, auto second, auto output) {
    const Overlaps overlaps(storage);
    const ByteRange written = detail::bytes_of(output, count1 + count2);
    return overlaps.are_apart(detail::bytes_of(first, count1), written) &&
           overlaps.are_apart(detail::bytes_of(second, count2), written);
  };
  const bool valid = is_valid_count(count1) && is_valid_count(count2, kMaxItems - count1) &&
                     lies_apart(keys1, keys2, key_output) &&
                     lies_apart(values1, values2, value_output);
  // The sum of invalid counts could overflow.
  const auto problem = detail::make_problem<MergeProblem>(
      valid ? count1 + count2 : 0, stream, count1, detail::vendor_input(keys1),
      detail::vendor_input(values1), detail::vendor_input(keys2), detail::vendor_input(values2),
      detail::vendor_output<Key>(key_output), detail::vendor_output<Value>(value_output),
      detail::vendor_binary_operator<Key>(before));
  return RouteList<backend::Merge, backend::LongMerge>::call(storage, storage_bytes, valid,
                                                             problem);
}

}  // namespace detail
END_HIPCUB_NAMESPACE
