/// @file
/// DeviceSegmentedSort: sorts each segment by the whole keys.
#pragma once

#include <cstddef>
#include <cstdint>

#include "hipcub/config.hpp"
#include "hipcub/device/detail/segmented_sort.hpp"
#include "hipcub_core/call/single_call.hpp"

BEGIN_HIPCUB_NAMESPACE

/// Sorts each segment as `DeviceSegmentedRadixSort` does by all bits of the keys, with the same
/// limits. So -0 ties with +0, and NaNs go by their bits, in segments of any length. Only the forms
/// with `Stable` promise to keep equal keys in their order.
struct DeviceSegmentedSort : private detail::SortFacade {
  /// Sorts each segment of `d_keys_in` into `d_keys_out` in ascending order.
  template <class KeyT, class BeginOffsetIteratorT, class EndOffsetIteratorT>
  HIPCUB_RUNTIME_FUNCTION static hipError_t SortKeys(
      void* d_temp_storage, size_t& temp_storage_bytes, const KeyT* d_keys_in, KeyT* d_keys_out,
      int64_t num_items, int64_t num_segments, BeginOffsetIteratorT d_begin_offsets,
      EndOffsetIteratorT d_end_offsets, hipStream_t stream = nullptr,
      bool /*debug_synchronous*/ = false) {
    return detail::segmented_sort<kAscending, kPreserve>(
        d_temp_storage, temp_storage_bytes, in_out(d_keys_in, d_keys_out), NoValues{}, num_items,
        num_segments, d_begin_offsets, d_end_offsets, {0, detail::kBits<KeyT>}, stream);
  }

  /// Sorts each segment of `d_keys` in ascending order. The result is in `Current()`.
  template <class KeyT, class BeginOffsetIteratorT, class EndOffsetIteratorT>
  HIPCUB_RUNTIME_FUNCTION static hipError_t SortKeys(
      void* d_temp_storage, size_t& temp_storage_bytes, DoubleBuffer<KeyT>& d_keys,
      int64_t num_items, int64_t num_segments, BeginOffsetIteratorT d_begin_offsets,
      EndOffsetIteratorT d_end_offsets, hipStream_t stream = nullptr,
      bool /*debug_synchronous*/ = false) {
    return detail::segmented_sort<kAscending, kOverwrite>(
        d_temp_storage, temp_storage_bytes, d_keys, NoValues{}, num_items, num_segments,
        d_begin_offsets, d_end_offsets, {0, detail::kBits<KeyT>}, stream);
  }

  /// Sorts each segment of `d_keys_in` into `d_keys_out` in descending order.
  template <class KeyT, class BeginOffsetIteratorT, class EndOffsetIteratorT>
  HIPCUB_RUNTIME_FUNCTION static hipError_t SortKeysDescending(
      void* d_temp_storage, size_t& temp_storage_bytes, const KeyT* d_keys_in, KeyT* d_keys_out,
      int64_t num_items, int64_t num_segments, BeginOffsetIteratorT d_begin_offsets,
      EndOffsetIteratorT d_end_offsets, hipStream_t stream = nullptr,
      bool /*debug_synchronous*/ = false) {
    return detail::segmented_sort<kDescending, kPreserve>(
        d_temp_storage, temp_storage_bytes, in_out(d_keys_in, d_keys_out), NoValues{}, num_items,
        num_segments, d_begin_offsets, d_end_offsets, {0, detail::kBits<KeyT>}, stream);
  }

  /// Sorts each segment of `d_keys` in descending order. The result is in `Current()`.
  template <class KeyT, class BeginOffsetIteratorT, class EndOffsetIteratorT>
  HIPCUB_RUNTIME_FUNCTION static hipError_t SortKeysDescending(
      void* d_temp_storage, size_t& temp_storage_bytes, DoubleBuffer<KeyT>& d_keys,
      int64_t num_items, int64_t num_segments, BeginOffsetIteratorT d_begin_offsets,
      EndOffsetIteratorT d_end_offsets, hipStream_t stream = nullptr,
      bool /*debug_synchronous*/ = false) {
    return detail::segmented_sort<kDescending, kOverwrite>(
        d_temp_storage, temp_storage_bytes, d_keys, NoValues{}, num_items, num_segments,
        d_begin_offsets, d_end_offsets, {0, detail::kBits<KeyT>}, stream);
  }

  /// Sorts each segment of `d_keys_in` into `d_keys_out` in ascending order. Each value moves with
  /// its key.
  template <class KeyT, class ValueT, class BeginOffsetIteratorT, class EndOffsetIteratorT>
  HIPCUB_RUNTIME_FUNCTION static hipError_t SortPairs(
      void* d_temp_storage, size_t& temp_storage_bytes, const KeyT* d_keys_in, KeyT* d_keys_out,
      const ValueT* d_values_in, ValueT* d_values_out, int64_t num_items, int64_t num_segments,
      BeginOffsetIteratorT d_begin_offsets, EndOffsetIteratorT d_end_offsets,
      hipStream_t stream = nullptr, bool /*debug_synchronous*/ = false) {
    return detail::segmented_sort<kAscending, kPreserve>(
        d_temp_storage, temp_storage_bytes, in_out(d_keys_in, d_keys_out),
        in_out(d_values_in, d_values_out), num_items, num_segments, d_begin_offsets, d_end_offsets,
        {0, detail::kBits<KeyT>}, stream);
  }

  /// Sorts each segment of `d_keys` in ascending order. Each value moves with its key. The result
  /// is in `Current()`.
  template <class KeyT, class ValueT, class BeginOffsetIteratorT, class EndOffsetIteratorT>
  HIPCUB_RUNTIME_FUNCTION static hipError_t SortPairs(
      void* d_temp_storage, size_t& temp_storage_bytes, DoubleBuffer<KeyT>& d_keys,
      DoubleBuffer<ValueT>& d_values, int64_t num_items, int64_t num_segments,
      BeginOffsetIteratorT d_begin_offsets, EndOffsetIteratorT d_end_offsets,
      hipStream_t stream = nullptr, bool /*debug_synchronous*/ = false) {
    return detail::segmented_sort<kAscending, kOverwrite>(
        d_temp_storage, temp_storage_bytes, d_keys, d_values, num_items, num_segments,
        d_begin_offsets, d_end_offsets, {0, detail::kBits<KeyT>}, stream);
  }

  /// Sorts each segment of `d_keys_in` into `d_keys_out` in descending order. Each value moves with
  /// its key.
  template <class KeyT, class ValueT, class BeginOffsetIteratorT, class EndOffsetIteratorT>
  HIPCUB_RUNTIME_FUNCTION static hipError_t SortPairsDescending(
      void* d_temp_storage, size_t& temp_storage_bytes, const KeyT* d_keys_in, KeyT* d_keys_out,
      const ValueT* d_values_in, ValueT* d_values_out, int64_t num_items, int64_t num_segments,
      BeginOffsetIteratorT d_begin_offsets, EndOffsetIteratorT d_end_offsets,
      hipStream_t stream = nullptr, bool /*debug_synchronous*/ = false) {
    return detail::segmented_sort<kDescending, kPreserve>(
        d_temp_storage, temp_storage_bytes, in_out(d_keys_in, d_keys_out),
        in_out(d_values_in, d_values_out), num_items, num_segments, d_begin_offsets, d_end_offsets,
        {0, detail::kBits<KeyT>}, stream);
  }

  /// Sorts each segment of `d_keys` in descending order. Each value moves with its key. The result
  /// is in `Current()`.
  template <class KeyT, class ValueT, class BeginOffsetIteratorT, class EndOffsetIteratorT>
  HIPCUB_RUNTIME_FUNCTION static hipError_t SortPairsDescending(
      void* d_temp_storage, size_t& temp_storage_bytes, DoubleBuffer<KeyT>& d_keys,
      DoubleBuffer<ValueT>& d_values, int64_t num_items, int64_t num_segments,
      BeginOffsetIteratorT d_begin_offsets, EndOffsetIteratorT d_end_offsets,
      hipStream_t stream = nullptr, bool /*debug_synchronous*/ = false) {
    return detail::segmented_sort<kDescending, kOverwrite>(
        d_temp_storage, temp_storage_bytes, d_keys, d_values, num_items, num_segments,
        d_begin_offsets, d_end_offsets, {0, detail::kBits<KeyT>}, stream);
  }

  /// Sorts each segment of `d_keys_in` into `d_keys_out` in ascending order. Equal keys keep their
  /// order.
  template <class KeyT, class BeginOffsetIteratorT, class EndOffsetIteratorT>
  HIPCUB_RUNTIME_FUNCTION static hipError_t StableSortKeys(
      void* d_temp_storage, size_t& temp_storage_bytes, const KeyT* d_keys_in, KeyT* d_keys_out,
      int64_t num_items, int64_t num_segments, BeginOffsetIteratorT d_begin_offsets,
      EndOffsetIteratorT d_end_offsets, hipStream_t stream = nullptr,
      bool /*debug_synchronous*/ = false) {
    return detail::segmented_sort<kAscending, kPreserve>(
        d_temp_storage, temp_storage_bytes, in_out(d_keys_in, d_keys_out), NoValues{}, num_items,
        num_segments, d_begin_offsets, d_end_offsets, {0, detail::kBits<KeyT>}, stream);
  }

  /// Sorts each segment of `d_keys` in ascending order. Equal keys keep their order. The result is
  /// in `Current()`.
  template <class KeyT, class BeginOffsetIteratorT, class EndOffsetIteratorT>
  HIPCUB_RUNTIME_FUNCTION static hipError_t StableSortKeys(
      void* d_temp_storage, size_t& temp_storage_bytes, DoubleBuffer<KeyT>& d_keys,
      int64_t num_items, int64_t num_segments, BeginOffsetIteratorT d_begin_offsets,
      EndOffsetIteratorT d_end_offsets, hipStream_t stream = nullptr,
      bool /*debug_synchronous*/ = false) {
    return detail::segmented_sort<kAscending, kOverwrite>(
        d_temp_storage, temp_storage_bytes, d_keys, NoValues{}, num_items, num_segments,
        d_begin_offsets, d_end_offsets, {0, detail::kBits<KeyT>}, stream);
  }

  /// Sorts each segment of `d_keys_in` into `d_keys_out` in descending order. Equal keys keep their
  /// order.
  template <class KeyT, class BeginOffsetIteratorT, class EndOffsetIteratorT>
  HIPCUB_RUNTIME_FUNCTION static hipError_t StableSortKeysDescending(
      void* d_temp_storage, size_t& temp_storage_bytes, const KeyT* d_keys_in, KeyT* d_keys_out,
      int64_t num_items, int64_t num_segments, BeginOffsetIteratorT d_begin_offsets,
      EndOffsetIteratorT d_end_offsets, hipStream_t stream = nullptr,
      bool /*debug_synchronous*/ = false) {
    return detail::segmented_sort<kDescending, kPreserve>(
        d_temp_storage, temp_storage_bytes, in_out(d_keys_in, d_keys_out), NoValues{}, num_items,
        num_segments, d_begin_offsets, d_end_offsets, {0, detail::kBits<KeyT>}, stream);
  }

  /// Sorts each segment of `d_keys` in descending order. Equal keys keep their order. The result is
  /// in `Current()`.
  template <class KeyT, class BeginOffsetIteratorT, class EndOffsetIteratorT>
  HIPCUB_RUNTIME_FUNCTION static hipError_t StableSortKeysDescending(
      void* d_temp_storage, size_t& temp_storage_bytes, DoubleBuffer<KeyT>& d_keys,
      int64_t num_items, int64_t num_segments, BeginOffsetIteratorT d_begin_offsets,
      EndOffsetIteratorT d_end_offsets, hipStream_t stream = nullptr,
      bool /*debug_synchronous*/ = false) {
    return detail::segmented_sort<kDescending, kOverwrite>(
        d_temp_storage, temp_storage_bytes, d_keys, NoValues{}, num_items, num_segments,
        d_begin_offsets, d_end_offsets, {0, detail::kBits<KeyT>}, stream);
  }

  /// Sorts each segment of `d_keys_in` into `d_keys_out` in ascending order. Each value moves with
  /// its key. Equal keys keep their order.
  template <class KeyT, class ValueT, class BeginOffsetIteratorT, class EndOffsetIteratorT>
  HIPCUB_RUNTIME_FUNCTION static hipError_t StableSortPairs(
      void* d_temp_storage, size_t& temp_storage_bytes, const KeyT* d_keys_in, KeyT* d_keys_out,
      const ValueT* d_values_in, ValueT* d_values_out, int64_t num_items, int64_t num_segments,
      BeginOffsetIteratorT d_begin_offsets, EndOffsetIteratorT d_end_offsets,
      hipStream_t stream = nullptr, bool /*debug_synchronous*/ = false) {
    return detail::segmented_sort<kAscending, kPreserve>(
        d_temp_storage, temp_storage_bytes, in_out(d_keys_in, d_keys_out),
        in_out(d_values_in, d_values_out), num_items, num_segments, d_begin_offsets, d_end_offsets,
        {0, detail::kBits<KeyT>}, stream);
  }

  /// Sorts each segment of `d_keys` in ascending order. Each value moves with its key. Equal keys
  /// keep their order. The result is in `Current()`.
  template <class KeyT, class ValueT, class BeginOffsetIteratorT, class EndOffsetIteratorT>
  HIPCUB_RUNTIME_FUNCTION static hipError_t StableSortPairs(
      void* d_temp_storage, size_t& temp_storage_bytes, DoubleBuffer<KeyT>& d_keys,
      DoubleBuffer<ValueT>& d_values, int64_t num_items, int64_t num_segments,
      BeginOffsetIteratorT d_begin_offsets, EndOffsetIteratorT d_end_offsets,
      hipStream_t stream = nullptr, bool /*debug_synchronous*/ = false) {
    return detail::segmented_sort<kAscending, kOverwrite>(
        d_temp_storage, temp_storage_bytes, d_keys, d_values, num_items, num_segments,
        d_begin_offsets, d_end_offsets, {0, detail::kBits<KeyT>}, stream);
  }

  /// Sorts each segment of `d_keys_in` into `d_keys_out` in descending order. Each value moves with
  /// its key. Equal keys keep their order.
  template <class KeyT, class ValueT, class BeginOffsetIteratorT, class EndOffsetIteratorT>
  HIPCUB_RUNTIME_FUNCTION static hipError_t StableSortPairsDescending(
      void* d_temp_storage, size_t& temp_storage_bytes, const KeyT* d_keys_in, KeyT* d_keys_out,
      const ValueT* d_values_in, ValueT* d_values_out, int64_t num_items, int64_t num_segments,
      BeginOffsetIteratorT d_begin_offsets, EndOffsetIteratorT d_end_offsets,
      hipStream_t stream = nullptr, bool /*debug_synchronous*/ = false) {
    return detail::segmented_sort<kDescending, kPreserve>(
        d_temp_storage, temp_storage_bytes, in_out(d_keys_in, d_keys_out),
        in_out(d_values_in, d_values_out), num_items, num_segments, d_begin_offsets, d_end_offsets,
        {0, detail::kBits<KeyT>}, stream);
  }

  /// Sorts each segment of `d_keys` in descending order. Each value moves with its key. Equal keys
  /// keep their order. The result is in `Current()`.
  template <class KeyT, class ValueT, class BeginOffsetIteratorT, class EndOffsetIteratorT>
  HIPCUB_RUNTIME_FUNCTION static hipError_t StableSortPairsDescending(
      void* d_temp_storage, size_t& temp_storage_bytes, DoubleBuffer<KeyT>& d_keys,
      DoubleBuffer<ValueT>& d_values, int64_t num_items, int64_t num_segments,
      BeginOffsetIteratorT d_begin_offsets, EndOffsetIteratorT d_end_offsets,
      hipStream_t stream = nullptr, bool /*debug_synchronous*/ = false) {
    return detail::segmented_sort<kDescending, kOverwrite>(
        d_temp_storage, temp_storage_bytes, d_keys, d_values, num_items, num_segments,
        d_begin_offsets, d_end_offsets, {0, detail::kBits<KeyT>}, stream);
  }

  HIPCUB_DETAIL_SINGLE_CALL(SortKeys, detail::Exact)
  HIPCUB_DETAIL_SINGLE_CALL(SortKeysDescending, detail::Exact)
  HIPCUB_DETAIL_SINGLE_CALL(SortPairs, detail::Exact)
  HIPCUB_DETAIL_SINGLE_CALL(SortPairsDescending, detail::Exact)
  HIPCUB_DETAIL_SINGLE_CALL(StableSortKeys, detail::Exact)
  HIPCUB_DETAIL_SINGLE_CALL(StableSortKeysDescending, detail::Exact)
  HIPCUB_DETAIL_SINGLE_CALL(StableSortPairs, detail::Exact)
  HIPCUB_DETAIL_SINGLE_CALL(StableSortPairsDescending, detail::Exact)
};

END_HIPCUB_NAMESPACE
