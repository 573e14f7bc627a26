/// @file
/// DeviceRadixSort: sorts by the bits of the keys.
#pragma once

#include <cstddef>

#include "hipcub/config.hpp"
#include "hipcub/device/detail/radix_sort.hpp"
#include "hipcub/tuple.hpp"
#include "hipcub_core/call/single_call.hpp"

BEGIN_HIPCUB_NAMESPACE

/// Stable sorts by the bits of the keys. docs/device-calls.md has the conventions of all device
/// calls.
///
/// **Order.** Flip the sign bit of signed and of positive floating keys, and all bits of negative
/// floating keys; take -0 for +0; then compare the bits [`begin_bit`, `end_bit`). So NaNs come
/// first or last, by their sign. Keys come out bit for bit as they went in. A range that is
/// reversed, or not within the key, is refused.
///
/// **Other key types** have `NumericTraits`, or take a `decomposer`, which maps a `KeyT&` to a
/// `hipcub::tuple` of references to its fields, the most significant first. Bit 0 is the lowest bit
/// of the last field. A decomposer must not read the fields, since it also gets encoded keys and
/// padding.
///
/// **Buffers.** With pointers, an input stays as it is, unless it is also the output. With
/// `DoubleBuffer`s, the sort may write to both halves and so needs little temporary storage; the
/// result is in `Current()`.
///
/// Each of the four calls has six forms: with pointers or `DoubleBuffer`s, and for plain keys, for
/// a bit range of decomposed keys, or for the whole of decomposed keys.
struct DeviceRadixSort : private detail::SortFacade {
  /// Sorts `d_keys_in` into `d_keys_out` in ascending order, by the bits [`begin_bit`, `end_bit`).
  template <class KeyT, class NumItemsT>
  HIPCUB_RUNTIME_FUNCTION static hipError_t SortKeys(
      void* d_temp_storage, size_t& temp_storage_bytes, const KeyT* d_keys_in, KeyT* d_keys_out,
      NumItemsT num_items, int begin_bit = 0, int end_bit = sizeof(KeyT) * 8,
      hipStream_t stream = nullptr, bool /*debug_synchronous*/ = false) {
    return detail::radix_sort<kAscending, kPreserve>(d_temp_storage, temp_storage_bytes,
                                                     in_out(d_keys_in, d_keys_out), NoValues{},
                                                     num_items, {begin_bit, end_bit}, stream);
  }

  /// Sorts `d_keys_in` into `d_keys_out` in ascending order, by the bits [`begin_bit`, `end_bit`)
  /// of the fields that `decomposer` returns.
  template <class KeyT, class NumItemsT, class DecomposerT>
  HIPCUB_RUNTIME_FUNCTION static detail::if_decomposer_t<DecomposerT> SortKeys(
      void* d_temp_storage, size_t& temp_storage_bytes, const KeyT* d_keys_in, KeyT* d_keys_out,
      NumItemsT num_items, DecomposerT decomposer, int begin_bit, int end_bit,
      hipStream_t stream = nullptr) {
    return detail::radix_sort<kAscending, kPreserve>(
        d_temp_storage, temp_storage_bytes, in_out(d_keys_in, d_keys_out), NoValues{}, num_items,
        {begin_bit, end_bit}, stream, decomposer);
  }

  /// Sorts `d_keys_in` into `d_keys_out` in ascending order, by all the fields that `decomposer`
  /// returns.
  template <class KeyT, class NumItemsT, class DecomposerT>
  HIPCUB_RUNTIME_FUNCTION static detail::if_decomposer_t<DecomposerT> SortKeys(
      void* d_temp_storage, size_t& temp_storage_bytes, const KeyT* d_keys_in, KeyT* d_keys_out,
      NumItemsT num_items, DecomposerT decomposer, hipStream_t stream = nullptr) {
    return detail::radix_sort<kAscending, kPreserve>(
        d_temp_storage, temp_storage_bytes, in_out(d_keys_in, d_keys_out), NoValues{}, num_items,
        detail::all_bits<KeyT, DecomposerT>(), stream, decomposer);
  }

  /// Sorts `d_keys` in ascending order, by the bits [`begin_bit`, `end_bit`). The result is in
  /// `Current()`.
  template <class KeyT, class NumItemsT>
  HIPCUB_RUNTIME_FUNCTION static hipError_t SortKeys(
      void* d_temp_storage, size_t& temp_storage_bytes, DoubleBuffer<KeyT>& d_keys,
      NumItemsT num_items, int begin_bit = 0, int end_bit = sizeof(KeyT) * 8,
      hipStream_t stream = nullptr, bool /*debug_synchronous*/ = false) {
    return detail::radix_sort<kAscending, kOverwrite>(d_temp_storage, temp_storage_bytes, d_keys,
                                                      NoValues{}, num_items, {begin_bit, end_bit},
                                                      stream);
  }

  /// Sorts `d_keys` in ascending order, by the bits [`begin_bit`, `end_bit`) of the fields that
  /// `decomposer` returns. The result is in `Current()`.
  template <class KeyT, class NumItemsT, class DecomposerT>
  HIPCUB_RUNTIME_FUNCTION static detail::if_decomposer_t<DecomposerT> SortKeys(
      void* d_temp_storage, size_t& temp_storage_bytes, DoubleBuffer<KeyT>& d_keys,
      NumItemsT num_items, DecomposerT decomposer, int begin_bit, int end_bit,
      hipStream_t stream = nullptr) {
    return detail::radix_sort<kAscending, kOverwrite>(d_temp_storage, temp_storage_bytes, d_keys,
                                                      NoValues{}, num_items, {begin_bit, end_bit},
                                                      stream, decomposer);
  }

  /// Sorts `d_keys` in ascending order, by all the fields that `decomposer` returns. The result is
  /// in `Current()`.
  template <class KeyT, class NumItemsT, class DecomposerT>
  HIPCUB_RUNTIME_FUNCTION static detail::if_decomposer_t<DecomposerT> SortKeys(
      void* d_temp_storage, size_t& temp_storage_bytes, DoubleBuffer<KeyT>& d_keys,
      NumItemsT num_items, DecomposerT decomposer, hipStream_t stream = nullptr) {
    return detail::radix_sort<kAscending, kOverwrite>(
        d_temp_storage, temp_storage_bytes, d_keys, NoValues{}, num_items,
        detail::all_bits<KeyT, DecomposerT>(), stream, decomposer);
  }

  /// Sorts `d_keys_in` into `d_keys_out` in descending order, by the bits [`begin_bit`, `end_bit`).
  template <class KeyT, class NumItemsT>
  HIPCUB_RUNTIME_FUNCTION static hipError_t SortKeysDescending(
      void* d_temp_storage, size_t& temp_storage_bytes, const KeyT* d_keys_in, KeyT* d_keys_out,
      NumItemsT num_items, int begin_bit = 0, int end_bit = sizeof(KeyT) * 8,
      hipStream_t stream = nullptr, bool /*debug_synchronous*/ = false) {
    return detail::radix_sort<kDescending, kPreserve>(d_temp_storage, temp_storage_bytes,
                                                      in_out(d_keys_in, d_keys_out), NoValues{},
                                                      num_items, {begin_bit, end_bit}, stream);
  }

  /// Sorts `d_keys_in` into `d_keys_out` in descending order, by the bits [`begin_bit`, `end_bit`)
  /// of the fields that `decomposer` returns.
  template <class KeyT, class NumItemsT, class DecomposerT>
  HIPCUB_RUNTIME_FUNCTION static detail::if_decomposer_t<DecomposerT> SortKeysDescending(
      void* d_temp_storage, size_t& temp_storage_bytes, const KeyT* d_keys_in, KeyT* d_keys_out,
      NumItemsT num_items, DecomposerT decomposer, int begin_bit, int end_bit,
      hipStream_t stream = nullptr) {
    return detail::radix_sort<kDescending, kPreserve>(
        d_temp_storage, temp_storage_bytes, in_out(d_keys_in, d_keys_out), NoValues{}, num_items,
        {begin_bit, end_bit}, stream, decomposer);
  }

  /// Sorts `d_keys_in` into `d_keys_out` in descending order, by all the fields that `decomposer`
  /// returns.
  template <class KeyT, class NumItemsT, class DecomposerT>
  HIPCUB_RUNTIME_FUNCTION static detail::if_decomposer_t<DecomposerT> SortKeysDescending(
      void* d_temp_storage, size_t& temp_storage_bytes, const KeyT* d_keys_in, KeyT* d_keys_out,
      NumItemsT num_items, DecomposerT decomposer, hipStream_t stream = nullptr) {
    return detail::radix_sort<kDescending, kPreserve>(
        d_temp_storage, temp_storage_bytes, in_out(d_keys_in, d_keys_out), NoValues{}, num_items,
        detail::all_bits<KeyT, DecomposerT>(), stream, decomposer);
  }

  /// Sorts `d_keys` in descending order, by the bits [`begin_bit`, `end_bit`). The result is in
  /// `Current()`.
  template <class KeyT, class NumItemsT>
  HIPCUB_RUNTIME_FUNCTION static hipError_t SortKeysDescending(
      void* d_temp_storage, size_t& temp_storage_bytes, DoubleBuffer<KeyT>& d_keys,
      NumItemsT num_items, int begin_bit = 0, int end_bit = sizeof(KeyT) * 8,
      hipStream_t stream = nullptr, bool /*debug_synchronous*/ = false) {
    return detail::radix_sort<kDescending, kOverwrite>(d_temp_storage, temp_storage_bytes, d_keys,
                                                       NoValues{}, num_items, {begin_bit, end_bit},
                                                       stream);
  }

  /// Sorts `d_keys` in descending order, by the bits [`begin_bit`, `end_bit`) of the fields that
  /// `decomposer` returns. The result is in `Current()`.
  template <class KeyT, class NumItemsT, class DecomposerT>
  HIPCUB_RUNTIME_FUNCTION static detail::if_decomposer_t<DecomposerT> SortKeysDescending(
      void* d_temp_storage, size_t& temp_storage_bytes, DoubleBuffer<KeyT>& d_keys,
      NumItemsT num_items, DecomposerT decomposer, int begin_bit, int end_bit,
      hipStream_t stream = nullptr) {
    return detail::radix_sort<kDescending, kOverwrite>(d_temp_storage, temp_storage_bytes, d_keys,
                                                       NoValues{}, num_items, {begin_bit, end_bit},
                                                       stream, decomposer);
  }

  /// Sorts `d_keys` in descending order, by all the fields that `decomposer` returns. The result is
  /// in `Current()`.
  template <class KeyT, class NumItemsT, class DecomposerT>
  HIPCUB_RUNTIME_FUNCTION static detail::if_decomposer_t<DecomposerT> SortKeysDescending(
      void* d_temp_storage, size_t& temp_storage_bytes, DoubleBuffer<KeyT>& d_keys,
      NumItemsT num_items, DecomposerT decomposer, hipStream_t stream = nullptr) {
    return detail::radix_sort<kDescending, kOverwrite>(
        d_temp_storage, temp_storage_bytes, d_keys, NoValues{}, num_items,
        detail::all_bits<KeyT, DecomposerT>(), stream, decomposer);
  }

  /// Sorts `d_keys_in` into `d_keys_out` in ascending order, by the bits [`begin_bit`, `end_bit`).
  /// Each value moves with its key.
  template <class KeyT, class ValueT, class NumItemsT>
  HIPCUB_RUNTIME_FUNCTION static hipError_t SortPairs(
      void* d_temp_storage, size_t& temp_storage_bytes, const KeyT* d_keys_in, KeyT* d_keys_out,
      const ValueT* d_values_in, ValueT* d_values_out, NumItemsT num_items, int begin_bit = 0,
      int end_bit = sizeof(KeyT) * 8, hipStream_t stream = nullptr,
      bool /*debug_synchronous*/ = false) {
    return detail::radix_sort<kAscending, kPreserve>(
        d_temp_storage, temp_storage_bytes, in_out(d_keys_in, d_keys_out),
        in_out(d_values_in, d_values_out), num_items, {begin_bit, end_bit}, stream);
  }

  /// Sorts `d_keys_in` into `d_keys_out` in ascending order, by the bits [`begin_bit`, `end_bit`)
  /// of the fields that `decomposer` returns. Each value moves with its key.
  template <class KeyT, class ValueT, class NumItemsT, class DecomposerT>
  HIPCUB_RUNTIME_FUNCTION static detail::if_decomposer_t<DecomposerT> SortPairs(
      void* d_temp_storage, size_t& temp_storage_bytes, const KeyT* d_keys_in, KeyT* d_keys_out,
      const ValueT* d_values_in, ValueT* d_values_out, NumItemsT num_items, DecomposerT decomposer,
      int begin_bit, int end_bit, hipStream_t stream = nullptr) {
    return detail::radix_sort<kAscending, kPreserve>(
        d_temp_storage, temp_storage_bytes, in_out(d_keys_in, d_keys_out),
        in_out(d_values_in, d_values_out), num_items, {begin_bit, end_bit}, stream, decomposer);
  }

  /// Sorts `d_keys_in` into `d_keys_out` in ascending order, by all the fields that `decomposer`
  /// returns. Each value moves with its key.
  template <class KeyT, class ValueT, class NumItemsT, class DecomposerT>
  HIPCUB_RUNTIME_FUNCTION static detail::if_decomposer_t<DecomposerT> SortPairs(
      void* d_temp_storage, size_t& temp_storage_bytes, const KeyT* d_keys_in, KeyT* d_keys_out,
      const ValueT* d_values_in, ValueT* d_values_out, NumItemsT num_items, DecomposerT decomposer,
      hipStream_t stream = nullptr) {
    return detail::radix_sort<kAscending, kPreserve>(
        d_temp_storage, temp_storage_bytes, in_out(d_keys_in, d_keys_out),
        in_out(d_values_in, d_values_out), num_items, detail::all_bits<KeyT, DecomposerT>(), stream,
        decomposer);
  }

  /// Sorts `d_keys` in ascending order, by the bits [`begin_bit`, `end_bit`). Each value moves with
  /// its key. The result is in `Current()`.
  template <class KeyT, class ValueT, class NumItemsT>
  HIPCUB_RUNTIME_FUNCTION static hipError_t SortPairs(
      void* d_temp_storage, size_t& temp_storage_bytes, DoubleBuffer<KeyT>& d_keys,
      DoubleBuffer<ValueT>& d_values, NumItemsT num_items, int begin_bit = 0,
      int end_bit = sizeof(KeyT) * 8, hipStream_t stream = nullptr,
      bool /*debug_synchronous*/ = false) {
    return detail::radix_sort<kAscending, kOverwrite>(d_temp_storage, temp_storage_bytes, d_keys,
                                                      d_values, num_items, {begin_bit, end_bit},
                                                      stream);
  }

  /// Sorts `d_keys` in ascending order, by the bits [`begin_bit`, `end_bit`) of the fields that
  /// `decomposer` returns. Each value moves with its key. The result is in `Current()`.
  template <class KeyT, class ValueT, class NumItemsT, class DecomposerT>
  HIPCUB_RUNTIME_FUNCTION static detail::if_decomposer_t<DecomposerT> SortPairs(
      void* d_temp_storage, size_t& temp_storage_bytes, DoubleBuffer<KeyT>& d_keys,
      DoubleBuffer<ValueT>& d_values, NumItemsT num_items, DecomposerT decomposer, int begin_bit,
      int end_bit, hipStream_t stream = nullptr) {
    return detail::radix_sort<kAscending, kOverwrite>(d_temp_storage, temp_storage_bytes, d_keys,
                                                      d_values, num_items, {begin_bit, end_bit},
                                                      stream, decomposer);
  }

  /// Sorts `d_keys` in ascending order, by all the fields that `decomposer` returns. Each value
  /// moves with its key. The result is in `Current()`.
  template <class KeyT, class ValueT, class NumItemsT, class DecomposerT>
  HIPCUB_RUNTIME_FUNCTION static detail::if_decomposer_t<DecomposerT> SortPairs(
      void* d_temp_storage, size_t& temp_storage_bytes, DoubleBuffer<KeyT>& d_keys,
      DoubleBuffer<ValueT>& d_values, NumItemsT num_items, DecomposerT decomposer,
      hipStream_t stream = nullptr) {
    return detail::radix_sort<kAscending, kOverwrite>(
        d_temp_storage, temp_storage_bytes, d_keys, d_values, num_items,
        detail::all_bits<KeyT, DecomposerT>(), stream, decomposer);
  }

  /// Sorts `d_keys_in` into `d_keys_out` in descending order, by the bits [`begin_bit`, `end_bit`).
  /// Each value moves with its key.
  template <class KeyT, class ValueT, class NumItemsT>
  HIPCUB_RUNTIME_FUNCTION static hipError_t SortPairsDescending(
      void* d_temp_storage, size_t& temp_storage_bytes, const KeyT* d_keys_in, KeyT* d_keys_out,
      const ValueT* d_values_in, ValueT* d_values_out, NumItemsT num_items, int begin_bit = 0,
      int end_bit = sizeof(KeyT) * 8, hipStream_t stream = nullptr,
      bool /*debug_synchronous*/ = false) {
    return detail::radix_sort<kDescending, kPreserve>(
        d_temp_storage, temp_storage_bytes, in_out(d_keys_in, d_keys_out),
        in_out(d_values_in, d_values_out), num_items, {begin_bit, end_bit}, stream);
  }

  /// Sorts `d_keys_in` into `d_keys_out` in descending order, by the bits [`begin_bit`, `end_bit`)
  /// of the fields that `decomposer` returns. Each value moves with its key.
  template <class KeyT, class ValueT, class NumItemsT, class DecomposerT>
  HIPCUB_RUNTIME_FUNCTION static detail::if_decomposer_t<DecomposerT> SortPairsDescending(
      void* d_temp_storage, size_t& temp_storage_bytes, const KeyT* d_keys_in, KeyT* d_keys_out,
      const ValueT* d_values_in, ValueT* d_values_out, NumItemsT num_items, DecomposerT decomposer,
      int begin_bit, int end_bit, hipStream_t stream = nullptr) {
    return detail::radix_sort<kDescending, kPreserve>(
        d_temp_storage, temp_storage_bytes, in_out(d_keys_in, d_keys_out),
        in_out(d_values_in, d_values_out), num_items, {begin_bit, end_bit}, stream, decomposer);
  }

  /// Sorts `d_keys_in` into `d_keys_out` in descending order, by all the fields that `decomposer`
  /// returns. Each value moves with its key.
  template <class KeyT, class ValueT, class NumItemsT, class DecomposerT>
  HIPCUB_RUNTIME_FUNCTION static detail::if_decomposer_t<DecomposerT> SortPairsDescending(
      void* d_temp_storage, size_t& temp_storage_bytes, const KeyT* d_keys_in, KeyT* d_keys_out,
      const ValueT* d_values_in, ValueT* d_values_out, NumItemsT num_items, DecomposerT decomposer,
      hipStream_t stream = nullptr) {
    return detail::radix_sort<kDescending, kPreserve>(
        d_temp_storage, temp_storage_bytes, in_out(d_keys_in, d_keys_out),
        in_out(d_values_in, d_values_out), num_items, detail::all_bits<KeyT, DecomposerT>(), stream,
        decomposer);
  }

  /// Sorts `d_keys` in descending order, by the bits [`begin_bit`, `end_bit`). Each value moves
  /// with its key. The result is in `Current()`.
  template <class KeyT, class ValueT, class NumItemsT>
  HIPCUB_RUNTIME_FUNCTION static hipError_t SortPairsDescending(
      void* d_temp_storage, size_t& temp_storage_bytes, DoubleBuffer<KeyT>& d_keys,
      DoubleBuffer<ValueT>& d_values, NumItemsT num_items, int begin_bit = 0,
      int end_bit = sizeof(KeyT) * 8, hipStream_t stream = nullptr,
      bool /*debug_synchronous*/ = false) {
    return detail::radix_sort<kDescending, kOverwrite>(d_temp_storage, temp_storage_bytes, d_keys,
                                                       d_values, num_items, {begin_bit, end_bit},
                                                       stream);
  }

  /// Sorts `d_keys` in descending order, by the bits [`begin_bit`, `end_bit`) of the fields that
  /// `decomposer` returns. Each value moves with its key. The result is in `Current()`.
  template <class KeyT, class ValueT, class NumItemsT, class DecomposerT>
  HIPCUB_RUNTIME_FUNCTION static detail::if_decomposer_t<DecomposerT> SortPairsDescending(
      void* d_temp_storage, size_t& temp_storage_bytes, DoubleBuffer<KeyT>& d_keys,
      DoubleBuffer<ValueT>& d_values, NumItemsT num_items, DecomposerT decomposer, int begin_bit,
      int end_bit, hipStream_t stream = nullptr) {
    return detail::radix_sort<kDescending, kOverwrite>(d_temp_storage, temp_storage_bytes, d_keys,
                                                       d_values, num_items, {begin_bit, end_bit},
                                                       stream, decomposer);
  }

  /// Sorts `d_keys` in descending order, by all the fields that `decomposer` returns. Each value
  /// moves with its key. The result is in `Current()`.
  template <class KeyT, class ValueT, class NumItemsT, class DecomposerT>
  HIPCUB_RUNTIME_FUNCTION static detail::if_decomposer_t<DecomposerT> SortPairsDescending(
      void* d_temp_storage, size_t& temp_storage_bytes, DoubleBuffer<KeyT>& d_keys,
      DoubleBuffer<ValueT>& d_values, NumItemsT num_items, DecomposerT decomposer,
      hipStream_t stream = nullptr) {
    return detail::radix_sort<kDescending, kOverwrite>(
        d_temp_storage, temp_storage_bytes, d_keys, d_values, num_items,
        detail::all_bits<KeyT, DecomposerT>(), stream, decomposer);
  }

  HIPCUB_DETAIL_SINGLE_CALL(SortKeys, detail::Exact)
  HIPCUB_DETAIL_SINGLE_CALL(SortKeysDescending, detail::Exact)
  HIPCUB_DETAIL_SINGLE_CALL(SortPairs, detail::Exact)
  HIPCUB_DETAIL_SINGLE_CALL(SortPairsDescending, detail::Exact)
};

END_HIPCUB_NAMESPACE
