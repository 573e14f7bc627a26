#pragma once

#include <cstddef>
#include <cstdint>
#include <type_traits>

#include "hipcub/config.hpp"
#include "hipcub_core/call/device_call.hpp"
#include "hipcub_core/call/overlap.hpp"
#include "hipcub_core/call/single_call.hpp"
#include "hipcub_core/call/vendor_arguments.hpp"
#include "hipcub_core/types/traits.hpp"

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

}  // namespace detail

/// Merges two sequences that are sorted by `compare_op`, a strict weak order. Which of two equal
/// keys comes first is left open. An output that overlaps an input is refused.
struct DeviceMerge {
  template <class KeyIteratorIn1, class KeyIteratorIn2, class KeyIteratorOut,
            class CompareOp = detail::Less>
  HIPCUB_RUNTIME_FUNCTION static hipError_t MergeKeys(
      void* d_temp_storage, size_t& temp_storage_bytes, KeyIteratorIn1 keys_in1, int64_t num_keys1,
      KeyIteratorIn2 keys_in2, int64_t num_keys2, KeyIteratorOut keys_out,
      CompareOp compare_op = {}, hipStream_t stream = nullptr) {
    NullType* const no_values = nullptr;
    return MergePairs(d_temp_storage, temp_storage_bytes, keys_in1, no_values, num_keys1, keys_in2,
                      no_values, num_keys2, keys_out, no_values, compare_op, stream);
  }

  /// Each value goes where its key goes.
  template <class KeyIteratorIn1, class ValueIteratorIn1, class KeyIteratorIn2,
            class ValueIteratorIn2, class KeyIteratorOut, class ValueIteratorOut,
            class CompareOp = detail::Less>
  HIPCUB_RUNTIME_FUNCTION static hipError_t MergePairs(
      void* d_temp_storage, size_t& temp_storage_bytes, KeyIteratorIn1 keys_in1,
      ValueIteratorIn1 values_in1, int64_t num_pairs1, KeyIteratorIn2 keys_in2,
      ValueIteratorIn2 values_in2, int64_t num_pairs2, KeyIteratorOut keys_out,
      ValueIteratorOut values_out, CompareOp compare_op = {}, hipStream_t stream = nullptr) {
    using Key = detail::value_t<KeyIteratorIn1>;
    using Value = detail::value_t<ValueIteratorIn1>;
    static_assert(std::is_same_v<Key, detail::value_t<KeyIteratorIn2>> &&
                      std::is_same_v<Value, detail::value_t<ValueIteratorIn2>>,
                  "Both inputs of a merge must have the same types. Convert one with a "
                  "TransformInputIterator.");
    const auto lies_apart = [&](auto first, auto second, auto output) {
      const detail::Overlaps overlaps(d_temp_storage);
      const detail::ByteRange written = detail::bytes_of(output, num_pairs1 + num_pairs2);
      return overlaps.are_apart(detail::bytes_of(first, num_pairs1), written) &&
             overlaps.are_apart(detail::bytes_of(second, num_pairs2), written);
    };
    const bool valid = detail::is_valid_count(num_pairs1) &&
                       detail::is_valid_count(num_pairs2, detail::kMaxItems - num_pairs1) &&
                       lies_apart(keys_in1, keys_in2, keys_out) &&
                       lies_apart(values_in1, values_in2, values_out);
    return detail::device_call(
        d_temp_storage, temp_storage_bytes, valid, [&](void* storage, size_t& bytes) {
          return detail::backend::merge(
              storage, bytes, detail::vendor_input(keys_in1), detail::vendor_input(values_in1),
              num_pairs1, detail::vendor_input(keys_in2), detail::vendor_input(values_in2),
              num_pairs2, detail::vendor_output<Key>(keys_out),
              detail::vendor_output<Value>(values_out),
              detail::vendor_binary_operator<Key>(compare_op), stream);
        });
  }

  /// The single-call forms take the same arguments without the storage, and then an environment.
  HIPCUB_DETAIL_SINGLE_CALL_OF(MergeKeys, 6, detail::Unconditionally<detail::kRunToRun>)
  HIPCUB_DETAIL_SINGLE_CALL(MergePairs, detail::Unconditionally<detail::kRunToRun>)
};

END_HIPCUB_NAMESPACE
