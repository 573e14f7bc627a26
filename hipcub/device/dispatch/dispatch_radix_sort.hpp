#pragma once

#include <cstddef>
#include <cstdint>
#include <type_traits>

#include "hipcub/config.hpp"
#include "hipcub/device/detail/radix_sort.hpp"
#include "hipcub/device/detail/segmented_sort.hpp"
#include "hipcub/device/dispatch/dispatch_common.hpp"
#include "hipcub/tuple.hpp"

BEGIN_HIPCUB_NAMESPACE

namespace detail {

// Calls sort(input), where decltype(input)::value is the SortInput. A sort that preserves its input
// leaves the result in the other halves, which then become the current ones.
template <class Key, class Value, class Sort>
HIPCUB_RUNTIME_FUNCTION hipError_t dispatch_sort(void* storage, DoubleBuffer<Key>& keys,
                                                 DoubleBuffer<Value>& values, bool may_overwrite,
                                                 Sort sort) {
  if (may_overwrite) return sort(std::integral_constant<SortInput, SortInput::kOverwrite>{});
  HIPCUB_DETAIL_RETURN_ON_ERROR(sort(std::integral_constant<SortInput, SortInput::kPreserve>{}));
  if (storage != nullptr) {
    keys.selector ^= 1;
    values.selector ^= 1;
  }
  return hipSuccess;
}

}  // namespace detail

/// A `DeviceRadixSort` whose result is in `Current()`. Unless `is_overwrite_okay`, the input stays
/// as it is. `ValueT` is `NullType` for keys alone, and `DecomposerT` for keys that are numbers.
template <SortOrder Order, class KeyT, class ValueT, class OffsetT, class DecomposerT = NullType>
struct DispatchRadixSort {
  HIPCUB_RUNTIME_FUNCTION static hipError_t Dispatch(
      void* d_temp_storage, size_t& temp_storage_bytes, DoubleBuffer<KeyT>& d_keys,
      DoubleBuffer<ValueT>& d_values, OffsetT num_items, int begin_bit, int end_bit,
      bool is_overwrite_okay, hipStream_t stream, DecomposerT decomposer = {}) {
    const auto sort = [&](auto... decomposers) {
      return detail::dispatch_sort(d_temp_storage, d_keys, d_values, is_overwrite_okay,
                                   [&](auto input) {
                                     return detail::radix_sort<Order, decltype(input)::value>(
                                         d_temp_storage, temp_storage_bytes, d_keys, d_values,
                                         num_items, {begin_bit, end_bit}, stream, decomposers...);
                                   });
    };
    if constexpr (std::is_same_v<DecomposerT, NullType>) {
      return sort();
    } else {
      return sort(decomposer);
    }
  }

  HIPCUB_RUNTIME_FUNCTION static hipError_t Dispatch(
      void* d_temp_storage, size_t& temp_storage_bytes, DoubleBuffer<KeyT>& d_keys,
      DoubleBuffer<ValueT>& d_values, OffsetT num_items, int begin_bit, int end_bit,
      bool is_overwrite_okay, hipStream_t stream, bool /*debug_synchronous*/) {
    return Dispatch(d_temp_storage, temp_storage_bytes, d_keys, d_values, num_items, begin_bit,
                    end_bit, is_overwrite_okay, stream);
  }
};

/// The same for each segment [`d_begin_offsets[i]`, `d_end_offsets[i]`). Items in no segment are
/// not written.
template <SortOrder Order, class KeyT, class ValueT, class BeginOffsetIteratorT,
          class EndOffsetIteratorT, class OffsetT>
struct DispatchSegmentedRadixSort {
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
