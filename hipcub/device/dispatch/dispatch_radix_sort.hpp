/// @file
/// DispatchRadixSort and DispatchSegmentedRadixSort.
#pragma once

#include <cstddef>
#include <cstdint>

#include "hipcub/config.hpp"
#include "hipcub/device/detail/radix_sort.hpp"
#include "hipcub/device/detail/segmented_sort.hpp"
#include "hipcub/device/dispatch/dispatch_common.hpp"
#include "hipcub/tuple.hpp"

BEGIN_HIPCUB_NAMESPACE

/// A `DeviceRadixSort` whose order and types are template arguments. `ValueT` is `NullType` for
/// keys alone, and `DecomposerT` is `NullType` for keys that are numbers.
template <SortOrder Order, class KeyT, class ValueT, class OffsetT, class DecomposerT = NullType>
struct DispatchRadixSort {
  /// Sorts the items in `Current()`, and leaves the result in what is then `Current()`. Unless
  /// `is_overwrite_okay`, the array that held the input stays as it is.
  HIPCUB_RUNTIME_FUNCTION static hipError_t Dispatch(
      void* d_temp_storage, size_t& temp_storage_bytes, DoubleBuffer<KeyT>& d_keys,
      DoubleBuffer<ValueT>& d_values, OffsetT num_items, int begin_bit, int end_bit,
      bool is_overwrite_okay, hipStream_t stream, DecomposerT decomposer = {}) {
    return detail::dispatch_sort(d_temp_storage, d_keys, d_values, is_overwrite_okay,
                                 [&](auto input) {
                                   return detail::radix_sort<Order, decltype(input)::value>(
                                       d_temp_storage, temp_storage_bytes, d_keys, d_values,
                                       num_items, {begin_bit, end_bit}, stream, decomposer);
                                 });
  }

  /// The same sort, with the `debug_synchronous` of older CUBs, which is ignored.
  HIPCUB_RUNTIME_FUNCTION static hipError_t Dispatch(
      void* d_temp_storage, size_t& temp_storage_bytes, DoubleBuffer<KeyT>& d_keys,
      DoubleBuffer<ValueT>& d_values, OffsetT num_items, int begin_bit, int end_bit,
      bool is_overwrite_okay, hipStream_t stream, bool /*debug_synchronous*/) {
    return Dispatch(d_temp_storage, temp_storage_bytes, d_keys, d_values, num_items, begin_bit,
                    end_bit, is_overwrite_okay, stream);
  }
};

/// A `DeviceSegmentedRadixSort` whose order and types are template arguments. `ValueT` is
/// `NullType` for keys alone.
template <SortOrder Order, class KeyT, class ValueT, class BeginOffsetIteratorT,
          class EndOffsetIteratorT, class OffsetT>
struct DispatchSegmentedRadixSort {
  /// Sorts each segment of `Current()`, and leaves the result in what is then `Current()`. Unless
  /// `is_overwrite_okay`, the array that held the input stays as it is. Items in no segment are not
  /// written.
  HIPCUB_RUNTIME_FUNCTION static hipError_t Dispatch(
      void* d_temp_storage, size_t& temp_storage_bytes, DoubleBuffer<KeyT>& d_keys,
      DoubleBuffer<ValueT>& d_values, int64_t num_items, int64_t num_segments,
      BeginOffsetIteratorT d_begin_offsets, EndOffsetIteratorT d_end_offsets, int begin_bit,
      int end_bit, bool is_overwrite_okay, hipStream_t stream, bool /*debug_synchronous*/ = false) {
    return detail::dispatch_sort(
        d_temp_storage, d_keys, d_values, is_overwrite_okay, [&](auto input) {
          return detail::segmented_sort<Order, decltype(input)::value>(
              d_temp_storage, temp_storage_bytes, d_keys, d_values, num_items, num_segments,
              d_begin_offsets, d_end_offsets, {begin_bit, end_bit}, stream);
        });
  }
};

END_HIPCUB_NAMESPACE
