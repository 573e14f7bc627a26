/// @file
/// DeviceMerge: merges two sorted sequences.
#pragma once

#include <cstddef>
#include <cstdint>

#include "hipcub/config.hpp"
#include "hipcub/device/detail/merge.hpp"
#include "hipcub_core/call/single_call.hpp"

BEGIN_HIPCUB_NAMESPACE

/// Merges two sequences that are sorted by `compare_op`, a strict weak order. Which of two equal
/// keys comes first is left open. An output that overlaps an input is refused. Both inputs must
/// have the same type of key, and the same type of value.
struct DeviceMerge {
  /// Writes the keys of both inputs to `keys_out`, in order. The default order is that of `<`.
  template <class KeyIteratorIn1, class KeyIteratorIn2, class KeyIteratorOut,
            class CompareOp = detail::Less>
  HIPCUB_RUNTIME_FUNCTION static hipError_t MergeKeys(
      void* d_temp_storage, size_t& temp_storage_bytes, KeyIteratorIn1 keys_in1, int64_t num_keys1,
      KeyIteratorIn2 keys_in2, int64_t num_keys2, KeyIteratorOut keys_out,
      CompareOp compare_op = {}, hipStream_t stream = nullptr) {
    return MergePairs(d_temp_storage, temp_storage_bytes, keys_in1, detail::kKeysOnly, num_keys1,
                      keys_in2, detail::kKeysOnly, num_keys2, keys_out, detail::kKeysOnly,
                      compare_op, stream);
  }

  /// Merges the keys as `MergeKeys` does, and moves each value with its key.
  template <class KeyIteratorIn1, class ValueIteratorIn1, class KeyIteratorIn2,
            class ValueIteratorIn2, class KeyIteratorOut, class ValueIteratorOut,
            class CompareOp = detail::Less>
  HIPCUB_RUNTIME_FUNCTION static hipError_t MergePairs(
      void* d_temp_storage, size_t& temp_storage_bytes, KeyIteratorIn1 keys_in1,
      ValueIteratorIn1 values_in1, int64_t num_pairs1, KeyIteratorIn2 keys_in2,
      ValueIteratorIn2 values_in2, int64_t num_pairs2, KeyIteratorOut keys_out,
      ValueIteratorOut values_out, CompareOp compare_op = {}, hipStream_t stream = nullptr) {
    return detail::merge_inputs(d_temp_storage, temp_storage_bytes, keys_in1, values_in1,
                                num_pairs1, keys_in2, values_in2, num_pairs2, keys_out, values_out,
                                compare_op, stream);
  }

  HIPCUB_DETAIL_SINGLE_CALL_OF(MergeKeys, 6, detail::Unconditionally<detail::kRunToRun>)
  HIPCUB_DETAIL_SINGLE_CALL(MergePairs, detail::Unconditionally<detail::kRunToRun>)
};

END_HIPCUB_NAMESPACE
