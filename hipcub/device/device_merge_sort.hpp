/// @file
/// DeviceMergeSort: sorts by a comparison.
#pragma once

#include <cstddef>

#include "hipcub/config.hpp"
#include "hipcub/device/detail/merge_sort.hpp"
#include "hipcub_core/call/single_call.hpp"

// Clients of hipCUB get these with this header.
#include "hipcub/util_type.hpp"

BEGIN_HIPCUB_NAMESPACE

/// Sorts keys of any copyable type by `compare_op`, a strict weak order. Only the forms with
/// `Stable` promise to keep equal keys in their order.
///
/// The forms with `Copy` write to an output, which may be the input but must not overlap it in
/// part. An output that cannot be read, or has another type than the input, takes temporary storage
/// for one more copy of the items.
struct DeviceMergeSort {
  /// Sorts `d_keys` in place. Each value moves with its key.
  template <class KeyIteratorT, class ValueIteratorT, class OffsetT, class CompareOpT>
  HIPCUB_RUNTIME_FUNCTION static hipError_t SortPairs(void* d_temp_storage,
                                                      size_t& temp_storage_bytes,
                                                      KeyIteratorT d_keys, ValueIteratorT d_items,
                                                      OffsetT num_items, CompareOpT compare_op,
                                                      hipStream_t stream = nullptr,
                                                      bool /*debug_synchronous*/ = false) {
    return detail::sort_by_comparison(d_temp_storage, temp_storage_bytes, d_keys, d_items, d_keys,
                                      d_items, num_items, compare_op, stream);
  }

  /// Sorts `d_input_keys` into `d_output_keys`. Each value moves with its key.
  template <class KeyInputIteratorT, class ValueInputIteratorT, class KeyIteratorT,
            class ValueIteratorT, class OffsetT, class CompareOpT>
  HIPCUB_RUNTIME_FUNCTION static hipError_t SortPairsCopy(
      void* d_temp_storage, size_t& temp_storage_bytes, KeyInputIteratorT d_input_keys,
      ValueInputIteratorT d_input_items, KeyIteratorT d_output_keys, ValueIteratorT d_output_items,
      OffsetT num_items, CompareOpT compare_op, hipStream_t stream = nullptr,
      bool /*debug_synchronous*/ = false) {
    return detail::sort_by_comparison(d_temp_storage, temp_storage_bytes, d_input_keys,
                                      d_input_items, d_output_keys, d_output_items, num_items,
                                      compare_op, stream);
  }

  /// Sorts `d_keys` in place.
  template <class KeyIteratorT, class OffsetT, class CompareOpT>
  HIPCUB_RUNTIME_FUNCTION static hipError_t SortKeys(
      void* d_temp_storage, size_t& temp_storage_bytes, KeyIteratorT d_keys, OffsetT num_items,
      CompareOpT compare_op, hipStream_t stream = nullptr, bool /*debug_synchronous*/ = false) {
    return detail::sort_by_comparison(d_temp_storage, temp_storage_bytes, d_keys, detail::kKeysOnly,
                                      d_keys, detail::kKeysOnly, num_items, compare_op, stream);
  }

  /// Sorts `d_input_keys` into `d_output_keys`.
  template <class KeyInputIteratorT, class KeyIteratorT, class OffsetT, class CompareOpT>
  HIPCUB_RUNTIME_FUNCTION static hipError_t SortKeysCopy(
      void* d_temp_storage, size_t& temp_storage_bytes, KeyInputIteratorT d_input_keys,
      KeyIteratorT d_output_keys, OffsetT num_items, CompareOpT compare_op,
      hipStream_t stream = nullptr, bool /*debug_synchronous*/ = false) {
    return detail::sort_by_comparison(d_temp_storage, temp_storage_bytes, d_input_keys,
                                      detail::kKeysOnly, d_output_keys, detail::kKeysOnly,
                                      num_items, compare_op, stream);
  }

  /// Sorts `d_keys` in place. Each value moves with its key. Equal keys keep their order.
  template <class KeyIteratorT, class ValueIteratorT, class OffsetT, class CompareOpT>
  HIPCUB_RUNTIME_FUNCTION static hipError_t StableSortPairs(
      void* d_temp_storage, size_t& temp_storage_bytes, KeyIteratorT d_keys, ValueIteratorT d_items,
      OffsetT num_items, CompareOpT compare_op, hipStream_t stream = nullptr,
      bool /*debug_synchronous*/ = false) {
    return detail::sort_by_comparison(d_temp_storage, temp_storage_bytes, d_keys, d_items, d_keys,
                                      d_items, num_items, compare_op, stream);
  }

  /// Sorts `d_keys` in place. Equal keys keep their order.
  template <class KeyIteratorT, class OffsetT, class CompareOpT>
  HIPCUB_RUNTIME_FUNCTION static hipError_t StableSortKeys(
      void* d_temp_storage, size_t& temp_storage_bytes, KeyIteratorT d_keys, OffsetT num_items,
      CompareOpT compare_op, hipStream_t stream = nullptr, bool /*debug_synchronous*/ = false) {
    return detail::sort_by_comparison(d_temp_storage, temp_storage_bytes, d_keys, detail::kKeysOnly,
                                      d_keys, detail::kKeysOnly, num_items, compare_op, stream);
  }

  /// Sorts `d_input_keys` into `d_output_keys`. Equal keys keep their order.
  template <class KeyInputIteratorT, class KeyIteratorT, class OffsetT, class CompareOpT>
  HIPCUB_RUNTIME_FUNCTION static hipError_t StableSortKeysCopy(
      void* d_temp_storage, size_t& temp_storage_bytes, KeyInputIteratorT d_input_keys,
      KeyIteratorT d_output_keys, OffsetT num_items, CompareOpT compare_op,
      hipStream_t stream = nullptr, bool /*debug_synchronous*/ = false) {
    return detail::sort_by_comparison(d_temp_storage, temp_storage_bytes, d_input_keys,
                                      detail::kKeysOnly, d_output_keys, detail::kKeysOnly,
                                      num_items, compare_op, stream);
  }

  HIPCUB_DETAIL_SINGLE_CALL(SortPairs, detail::Exact)
  HIPCUB_DETAIL_SINGLE_CALL(SortPairsCopy, detail::Exact)
  HIPCUB_DETAIL_SINGLE_CALL(SortKeys, detail::Exact)
  HIPCUB_DETAIL_SINGLE_CALL(SortKeysCopy, detail::Exact)
  HIPCUB_DETAIL_SINGLE_CALL(StableSortPairs, detail::Exact)
  HIPCUB_DETAIL_SINGLE_CALL(StableSortKeys, detail::Exact)
  HIPCUB_DETAIL_SINGLE_CALL(StableSortKeysCopy, detail::Exact)
};

END_HIPCUB_NAMESPACE
