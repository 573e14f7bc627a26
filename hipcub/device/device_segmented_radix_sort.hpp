/// @file
/// DeviceSegmentedRadixSort: sorts each segment by some or all bits of the keys.
#pragma once

#include <cstddef>
#include <cstdint>

#include "hipcub/config.hpp"
#include "hipcub/device/detail/segmented_sort.hpp"
#include "hipcub_core/call/single_call.hpp"

BEGIN_HIPCUB_NAMESPACE

/// Stable sorts of each segment [`d_begin_offsets[i]`, `d_end_offsets[i]`). The order, the bit
/// range and the two kinds of buffer are those of `DeviceRadixSort`. Keys are numbers, or have
/// `NumericTraits`.
///
/// Segments must not overlap. One that ends before it begins is empty, and items in no segment are
/// not written. `num_items` is the size of the buffers.
struct DeviceSegmentedRadixSort : private detail::SortFacade {
  /// Sorts each segment of `d_keys_in` into `d_keys_out` in ascending order, by the bits
  /// [`begin_bit`, `end_bit`).
  template <class KeyT, class BeginOffsetIteratorT, class EndOffsetIteratorT>
  HIPCUB_RUNTIME_FUNCTION static hipError_t SortKeys(
      void* d_temp_storage, size_t& temp_storage_bytes, const KeyT* d_keys_in, KeyT* d_keys_out,
      int64_t num_items, int64_t num_segments, BeginOffsetIteratorT d_begin_offsets,
      EndOffsetIteratorT d_end_offsets, int begin_bit = 0, int end_bit = sizeof(KeyT) * 8,
      hipStream_t stream = nullptr, bool /*debug_synchronous*/ = false) {
    return detail::segmented_sort<kAscending, kPreserve>(
        d_temp_storage, temp_storage_bytes, in_out(d_keys_in, d_keys_out), NoValues{}, num_items,
        num_segments, d_begin_offsets, d_end_offsets, {begin_bit, end_bit}, stream);
  }

  /// Sorts each segment of `d_keys` in ascending order, by the bits [`begin_bit`, `end_bit`). The
  /// result is in `Current()`.
  template <class KeyT, class BeginOffsetIteratorT, class EndOffsetIteratorT>
  HIPCUB_RUNTIME_FUNCTION static hipError_t SortKeys(
      void* d_temp_storage, size_t& temp_storage_bytes, DoubleBuffer<KeyT>& d_keys,
      int64_t num_items, int64_t num_segments, BeginOffsetIteratorT d_begin_offsets,
      EndOffsetIteratorT d_end_offsets, int begin_bit = 0, int end_bit = sizeof(KeyT) * 8,
      hipStream_t stream = nullptr, bool /*debug_synchronous*/ = false) {
    return detail::segmented_sort<kAscending, kOverwrite>(
        d_temp_storage, temp_storage_bytes, d_keys, NoValues{}, num_items, num_segments,
        d_begin_offsets, d_end_offsets, {begin_bit, end_bit}, stream);
  }

  /// Sorts each segment of `d_keys_in` into `d_keys_out` in descending order, by the bits
  /// [`begin_bit`, `end_bit`).
  template <class KeyT, class BeginOffsetIteratorT, class EndOffsetIteratorT>
  HIPCUB_RUNTIME_FUNCTION static hipError_t SortKeysDescending(
      void* d_temp_storage, size_t& temp_storage_bytes, const KeyT* d_keys_in, KeyT* d_keys_out,
      int64_t num_items, int64_t num_segments, BeginOffsetIteratorT d_begin_offsets,
      EndOffsetIteratorT d_end_offsets, int begin_bit = 0, int end_bit = sizeof(KeyT) * 8,
      hipStream_t stream = nullptr, bool /*debug_synchronous*/ = false) {
    return detail::segmented_sort<kDescending, kPreserve>(
        d_temp_storage, temp_storage_bytes, in_out(d_keys_in, d_keys_out), NoValues{}, num_items,
        num_segments, d_begin_offsets, d_end_offsets, {begin_bit, end_bit}, stream);
  }

  /// Sorts each segment of `d_keys` in descending order, by the bits [`begin_bit`, `end_bit`). The
  /// result is in `Current()`.
  template <class KeyT, class BeginOffsetIteratorT, class EndOffsetIteratorT>
  HIPCUB_RUNTIME_FUNCTION static hipError_t SortKeysDescending(
      void* d_temp_storage, size_t& temp_storage_bytes, DoubleBuffer<KeyT>& d_keys,
      int64_t num_items, int64_t num_segments, BeginOffsetIteratorT d_begin_offsets,
      EndOffsetIteratorT d_end_offsets, int begin_bit = 0, int end_bit = sizeof(KeyT) * 8,
      hipStream_t stream = nullptr, bool /*debug_synchronous*/ = false) {
    return detail::segmented_sort<kDescending, kOverwrite>(
        d_temp_storage, temp_storage_bytes, d_keys, NoValues{}, num_items, num_segments,
        d_begin_offsets, d_end_offsets, {begin_bit, end_bit}, stream);
  }

  /// Sorts each segment of `d_keys_in` into `d_keys_out` in ascending order, by the bits
  /// [`begin_bit`, `end_bit`). Each value moves with its key.
  template <class KeyT, class ValueT, class BeginOffsetIteratorT, class EndOffsetIteratorT>
  HIPCUB_RUNTIME_FUNCTION static hipError_t SortPairs(
      void* d_temp_storage, size_t& temp_storage_bytes, const KeyT* d_keys_in, KeyT* d_keys_out,
      const ValueT* d_values_in, ValueT* d_values_out, int64_t num_items, int64_t num_segments,
      BeginOffsetIteratorT d_begin_offsets, EndOffsetIteratorT d_end_offsets, int begin_bit = 0,
      int end_bit = sizeof(KeyT) * 8, hipStream_t stream = nullptr,
      bool /*debug_synchronous*/ = false) {
    return detail::segmented_sort<kAscending, kPreserve>(
        d_temp_storage, temp_storage_bytes, in_out(d_keys_in, d_keys_out),
        in_out(d_values_in, d_values_out), num_items, num_segments, d_begin_offsets, d_end_offsets,
        {begin_bit, end_bit}, stream);
  }

  /// Sorts each segment of `d_keys` in ascending order, by the bits [`begin_bit`, `end_bit`). Each
  /// value moves with its key. The result is in `Current()`.
  template <class KeyT, class ValueT, class BeginOffsetIteratorT, class EndOffsetIteratorT>
  HIPCUB_RUNTIME_FUNCTION static hipError_t SortPairs(
      void* d_temp_storage, size_t& temp_storage_bytes, DoubleBuffer<KeyT>& d_keys,
      DoubleBuffer<ValueT>& d_values, int64_t num_items, int64_t num_segments,
      BeginOffsetIteratorT d_begin_offsets, EndOffsetIteratorT d_end_offsets, int begin_bit = 0,
      int end_bit = sizeof(KeyT) * 8, hipStream_t stream = nullptr,
      bool /*debug_synchronous*/ = false) {
    return detail::segmented_sort<kAscending, kOverwrite>(
        d_temp_storage, temp_storage_bytes, d_keys, d_values, num_items, num_segments,
        d_begin_offsets, d_end_offsets, {begin_bit, end_bit}, stream);
  }

  /// Sorts each segment of `d_keys_in` into `d_keys_out` in descending order, by the bits
  /// [`begin_bit`, `end_bit`). Each value moves with its key.
  template <class KeyT, class ValueT, class BeginOffsetIteratorT, class EndOffsetIteratorT>
  HIPCUB_RUNTIME_FUNCTION static hipError_t SortPairsDescending(
      void* d_temp_storage, size_t& temp_storage_bytes, const KeyT* d_keys_in, KeyT* d_keys_out,
      const ValueT* d_values_in, ValueT* d_values_out, int64_t num_items, int64_t num_segments,
      BeginOffsetIteratorT d_begin_offsets, EndOffsetIteratorT d_end_offsets, int begin_bit = 0,
      int end_bit = sizeof(KeyT) * 8, hipStream_t stream = nullptr,
      bool /*debug_synchronous*/ = false) {
    return detail::segmented_sort<kDescending, kPreserve>(
        d_temp_storage, temp_storage_bytes, in_out(d_keys_in, d_keys_out),
        in_out(d_values_in, d_values_out), num_items, num_segments, d_begin_offsets, d_end_offsets,
        {begin_bit, end_bit}, stream);
  }

  /// Sorts each segment of `d_keys` in descending order, by the bits [`begin_bit`, `end_bit`). Each
  /// value moves with its key. The result is in `Current()`.
  template <class KeyT, class ValueT, class BeginOffsetIteratorT, class EndOffsetIteratorT>
  HIPCUB_RUNTIME_FUNCTION static hipError_t SortPairsDescending(
      void* d_temp_storage, size_t& temp_storage_bytes, DoubleBuffer<KeyT>& d_keys,
      DoubleBuffer<ValueT>& d_values, int64_t num_items, int64_t num_segments,
      BeginOffsetIteratorT d_begin_offsets, EndOffsetIteratorT d_end_offsets, int begin_bit = 0,
      int end_bit = sizeof(KeyT) * 8, hipStream_t stream = nullptr,
      bool /*debug_synchronous*/ = false) {
    return detail::segmented_sort<kDescending, kOverwrite>(
        d_temp_storage, temp_storage_bytes, d_keys, d_values, num_items, num_segments,
        d_begin_offsets, d_end_offsets, {begin_bit, end_bit}, stream);
  }

  HIPCUB_DETAIL_SINGLE_CALL(SortKeys, detail::Exact)
  HIPCUB_DETAIL_SINGLE_CALL(SortKeysDescending, detail::Exact)
  HIPCUB_DETAIL_SINGLE_CALL(SortPairs, detail::Exact)
  HIPCUB_DETAIL_SINGLE_CALL(SortPairsDescending, detail::Exact)
};

END_HIPCUB_NAMESPACE
