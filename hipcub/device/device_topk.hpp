/// @file
/// DeviceTopK: the `k` largest or smallest keys of an array.
#pragma once

#include <cstddef>

#include "hipcub/config.hpp"
#include "hipcub/device/detail/top_k.hpp"
#include "hipcub/tuple.hpp"

BEGIN_HIPCUB_NAMESPACE

/// Finds the `k` largest or smallest keys without sorting them. docs/device-calls.md has the
/// conventions of all device calls.
///
/// **Result.** The first min(`k`, `num_items`) items of each output are written. Their order is
/// left open, and so is which of the keys that tie for the last places are taken. An output
/// that overlaps its input is refused.
///
/// **Keys** have the order of `DeviceRadixSort`, and come out bit for bit as they went in. A key
/// that is not a number needs a specialisation of `NumericTraits`, or a `decomposer` as in
/// `DeviceRadixSort`.
///
/// **The environment** must hold `execution::require(execution::determinism::not_guaranteed,
/// execution::output_ordering::unsorted)`, or the call does not compile. It may also give a stream
/// and, to a single-call form, a memory resource.
///
/// Each of the four calls has four forms: in two phases or as a single call, and for plain or for
/// decomposed keys. The size of the temporary storage does not depend on `k`.
struct DeviceTopK {
  /// Writes the `k` largest keys.
  template <class KeyInputIteratorT, class KeyOutputIteratorT, class NumItemsT, class NumOutItemsT,
            class EnvT = execution::env<>>
  HIPCUB_RUNTIME_FUNCTION static detail::if_environment_t<EnvT> MaxKeys(
      void* d_temp_storage, size_t& temp_storage_bytes, KeyInputIteratorT d_keys_in,
      KeyOutputIteratorT d_keys_out, NumItemsT num_items, NumOutItemsT k, const EnvT& env = {}) {
    return detail::find_top_k<detail::kLargestKeys>(d_temp_storage, temp_storage_bytes, d_keys_in,
                                                    d_keys_out, NullType{}, NullType{}, num_items,
                                                    k, env);
  }

  /// Writes the `k` largest keys. This form allocates its own temporary storage.
  template <class KeyInputIteratorT, class KeyOutputIteratorT, class NumItemsT, class NumOutItemsT,
            class EnvT = execution::env<>>
  static detail::if_environment_t<EnvT> MaxKeys(KeyInputIteratorT d_keys_in,
                                                KeyOutputIteratorT d_keys_out, NumItemsT num_items,
                                                NumOutItemsT k, const EnvT& env = {}) {
    return detail::find_top_k_with_storage<detail::kLargestKeys>(
        env, d_keys_in, d_keys_out, NullType{}, NullType{}, num_items, k, env);
  }

  /// Writes the `k` largest keys. Keys are ordered by the fields that `decomposer` returns.
  template <class KeyInputIteratorT, class KeyOutputIteratorT, class NumItemsT, class NumOutItemsT,
            class DecomposerT, class EnvT = execution::env<>>
  HIPCUB_RUNTIME_FUNCTION static detail::if_decomposer_and_environment_t<DecomposerT, EnvT> MaxKeys(
      void* d_temp_storage, size_t& temp_storage_bytes, KeyInputIteratorT d_keys_in,
      KeyOutputIteratorT d_keys_out, NumItemsT num_items, NumOutItemsT k, DecomposerT decomposer,
      const EnvT& env = {}) {
    return detail::find_top_k<detail::kLargestKeys>(d_temp_storage, temp_storage_bytes, d_keys_in,
                                                    d_keys_out, NullType{}, NullType{}, num_items,
                                                    k, env, decomposer);
  }

  /// Writes the `k` largest keys. Keys are ordered by the fields that `decomposer` returns. This
  /// form allocates its own temporary storage.
  template <class KeyInputIteratorT, class KeyOutputIteratorT, class NumItemsT, class NumOutItemsT,
            class DecomposerT, class EnvT = execution::env<>>
  static detail::if_decomposer_and_environment_t<DecomposerT, EnvT> MaxKeys(
      KeyInputIteratorT d_keys_in, KeyOutputIteratorT d_keys_out, NumItemsT num_items,
      NumOutItemsT k, DecomposerT decomposer, const EnvT& env = {}) {
    return detail::find_top_k_with_storage<detail::kLargestKeys>(
        env, d_keys_in, d_keys_out, NullType{}, NullType{}, num_items, k, env, decomposer);
  }

  /// Writes the `k` smallest keys.
  template <class KeyInputIteratorT, class KeyOutputIteratorT, class NumItemsT, class NumOutItemsT,
            class EnvT = execution::env<>>
  HIPCUB_RUNTIME_FUNCTION static detail::if_environment_t<EnvT> MinKeys(
      void* d_temp_storage, size_t& temp_storage_bytes, KeyInputIteratorT d_keys_in,
      KeyOutputIteratorT d_keys_out, NumItemsT num_items, NumOutItemsT k, const EnvT& env = {}) {
    return detail::find_top_k<detail::kSmallestKeys>(d_temp_storage, temp_storage_bytes, d_keys_in,
                                                     d_keys_out, NullType{}, NullType{}, num_items,
                                                     k, env);
  }

  /// Writes the `k` smallest keys. This form allocates its own temporary storage.
  template <class KeyInputIteratorT, class KeyOutputIteratorT, class NumItemsT, class NumOutItemsT,
            class EnvT = execution::env<>>
  static detail::if_environment_t<EnvT> MinKeys(KeyInputIteratorT d_keys_in,
                                                KeyOutputIteratorT d_keys_out, NumItemsT num_items,
                                                NumOutItemsT k, const EnvT& env = {}) {
    return detail::find_top_k_with_storage<detail::kSmallestKeys>(
        env, d_keys_in, d_keys_out, NullType{}, NullType{}, num_items, k, env);
  }

  /// Writes the `k` smallest keys. Keys are ordered by the fields that `decomposer` returns.
  template <class KeyInputIteratorT, class KeyOutputIteratorT, class NumItemsT, class NumOutItemsT,
            class DecomposerT, class EnvT = execution::env<>>
  HIPCUB_RUNTIME_FUNCTION static detail::if_decomposer_and_environment_t<DecomposerT, EnvT> MinKeys(
      void* d_temp_storage, size_t& temp_storage_bytes, KeyInputIteratorT d_keys_in,
      KeyOutputIteratorT d_keys_out, NumItemsT num_items, NumOutItemsT k, DecomposerT decomposer,
      const EnvT& env = {}) {
    return detail::find_top_k<detail::kSmallestKeys>(d_temp_storage, temp_storage_bytes, d_keys_in,
                                                     d_keys_out, NullType{}, NullType{}, num_items,
                                                     k, env, decomposer);
  }

  /// Writes the `k` smallest keys. Keys are ordered by the fields that `decomposer` returns. This
  /// form allocates its own temporary storage.
  template <class KeyInputIteratorT, class KeyOutputIteratorT, class NumItemsT, class NumOutItemsT,
            class DecomposerT, class EnvT = execution::env<>>
  static detail::if_decomposer_and_environment_t<DecomposerT, EnvT> MinKeys(
      KeyInputIteratorT d_keys_in, KeyOutputIteratorT d_keys_out, NumItemsT num_items,
      NumOutItemsT k, DecomposerT decomposer, const EnvT& env = {}) {
    return detail::find_top_k_with_storage<detail::kSmallestKeys>(
        env, d_keys_in, d_keys_out, NullType{}, NullType{}, num_items, k, env, decomposer);
  }

  /// Writes the `k` largest keys, and the value of each.
  template <class KeyInputIteratorT, class KeyOutputIteratorT, class ValueInputIteratorT,
            class ValueOutputIteratorT, class NumItemsT, class NumOutItemsT,
            class EnvT = execution::env<>>
  HIPCUB_RUNTIME_FUNCTION static detail::if_environment_t<EnvT> MaxPairs(
      void* d_temp_storage, size_t& temp_storage_bytes, KeyInputIteratorT d_keys_in,
      KeyOutputIteratorT d_keys_out, ValueInputIteratorT d_values_in,
      ValueOutputIteratorT d_values_out, NumItemsT num_items, NumOutItemsT k,
      const EnvT& env = {}) {
    return detail::find_top_k<detail::kLargestKeys>(d_temp_storage, temp_storage_bytes, d_keys_in,
                                                    d_keys_out, d_values_in, d_values_out,
                                                    num_items, k, env);
  }

  /// Writes the `k` largest keys, and the value of each. This form allocates its own temporary
  /// storage.
  template <class KeyInputIteratorT, class KeyOutputIteratorT, class ValueInputIteratorT,
            class ValueOutputIteratorT, class NumItemsT, class NumOutItemsT,
            class EnvT = execution::env<>>
  static detail::if_environment_t<EnvT> MaxPairs(KeyInputIteratorT d_keys_in,
                                                 KeyOutputIteratorT d_keys_out,
                                                 ValueInputIteratorT d_values_in,
                                                 ValueOutputIteratorT d_values_out,
                                                 NumItemsT num_items, NumOutItemsT k,
                                                 const EnvT& env = {}) {
    return detail::find_top_k_with_storage<detail::kLargestKeys>(
        env, d_keys_in, d_keys_out, d_values_in, d_values_out, num_items, k, env);
  }

  /// Writes the `k` largest keys, and the value of each. Keys are ordered by the fields that
  /// `decomposer` returns.
  template <class KeyInputIteratorT, class KeyOutputIteratorT, class ValueInputIteratorT,
            class ValueOutputIteratorT, class NumItemsT, class NumOutItemsT, class DecomposerT,
            class EnvT = execution::env<>>
  HIPCUB_RUNTIME_FUNCTION static detail::if_decomposer_and_environment_t<DecomposerT, EnvT>
  MaxPairs(void* d_temp_storage, size_t& temp_storage_bytes, KeyInputIteratorT d_keys_in,
           KeyOutputIteratorT d_keys_out, ValueInputIteratorT d_values_in,
           ValueOutputIteratorT d_values_out, NumItemsT num_items, NumOutItemsT k,
           DecomposerT decomposer, const EnvT& env = {}) {
    return detail::find_top_k<detail::kLargestKeys>(d_temp_storage, temp_storage_bytes, d_keys_in,
                                                    d_keys_out, d_values_in, d_values_out,
                                                    num_items, k, env, decomposer);
  }

  /// Writes the `k` largest keys, and the value of each. Keys are ordered by the fields that
  /// `decomposer` returns. This form allocates its own temporary storage.
  template <class KeyInputIteratorT, class KeyOutputIteratorT, class ValueInputIteratorT,
            class ValueOutputIteratorT, class NumItemsT, class NumOutItemsT, class DecomposerT,
            class EnvT = execution::env<>>
  static detail::if_decomposer_and_environment_t<DecomposerT, EnvT> MaxPairs(
      KeyInputIteratorT d_keys_in, KeyOutputIteratorT d_keys_out, ValueInputIteratorT d_values_in,
      ValueOutputIteratorT d_values_out, NumItemsT num_items, NumOutItemsT k,
      DecomposerT decomposer, const EnvT& env = {}) {
    return detail::find_top_k_with_storage<detail::kLargestKeys>(
        env, d_keys_in, d_keys_out, d_values_in, d_values_out, num_items, k, env, decomposer);
  }

  /// Writes the `k` smallest keys, and the value of each.
  template <class KeyInputIteratorT, class KeyOutputIteratorT, class ValueInputIteratorT,
            class ValueOutputIteratorT, class NumItemsT, class NumOutItemsT,
            class EnvT = execution::env<>>
  HIPCUB_RUNTIME_FUNCTION static detail::if_environment_t<EnvT> MinPairs(
      void* d_temp_storage, size_t& temp_storage_bytes, KeyInputIteratorT d_keys_in,
      KeyOutputIteratorT d_keys_out, ValueInputIteratorT d_values_in,
      ValueOutputIteratorT d_values_out, NumItemsT num_items, NumOutItemsT k,
      const EnvT& env = {}) {
    return detail::find_top_k<detail::kSmallestKeys>(d_temp_storage, temp_storage_bytes, d_keys_in,
                                                     d_keys_out, d_values_in, d_values_out,
                                                     num_items, k, env);
  }

  /// Writes the `k` smallest keys, and the value of each. This form allocates its own temporary
  /// storage.
  template <class KeyInputIteratorT, class KeyOutputIteratorT, class ValueInputIteratorT,
            class ValueOutputIteratorT, class NumItemsT, class NumOutItemsT,
            class EnvT = execution::env<>>
  static detail::if_environment_t<EnvT> MinPairs(KeyInputIteratorT d_keys_in,
                                                 KeyOutputIteratorT d_keys_out,
                                                 ValueInputIteratorT d_values_in,
                                                 ValueOutputIteratorT d_values_out,
                                                 NumItemsT num_items, NumOutItemsT k,
                                                 const EnvT& env = {}) {
    return detail::find_top_k_with_storage<detail::kSmallestKeys>(
        env, d_keys_in, d_keys_out, d_values_in, d_values_out, num_items, k, env);
  }

  /// Writes the `k` smallest keys, and the value of each. Keys are ordered by the fields that
  /// `decomposer` returns.
  template <class KeyInputIteratorT, class KeyOutputIteratorT, class ValueInputIteratorT,
            class ValueOutputIteratorT, class NumItemsT, class NumOutItemsT, class DecomposerT,
            class EnvT = execution::env<>>
  HIPCUB_RUNTIME_FUNCTION static detail::if_decomposer_and_environment_t<DecomposerT, EnvT>
  MinPairs(void* d_temp_storage, size_t& temp_storage_bytes, KeyInputIteratorT d_keys_in,
           KeyOutputIteratorT d_keys_out, ValueInputIteratorT d_values_in,
           ValueOutputIteratorT d_values_out, NumItemsT num_items, NumOutItemsT k,
           DecomposerT decomposer, const EnvT& env = {}) {
    return detail::find_top_k<detail::kSmallestKeys>(d_temp_storage, temp_storage_bytes, d_keys_in,
                                                     d_keys_out, d_values_in, d_values_out,
                                                     num_items, k, env, decomposer);
  }

  /// Writes the `k` smallest keys, and the value of each. Keys are ordered by the fields that
  /// `decomposer` returns. This form allocates its own temporary storage.
  template <class KeyInputIteratorT, class KeyOutputIteratorT, class ValueInputIteratorT,
            class ValueOutputIteratorT, class NumItemsT, class NumOutItemsT, class DecomposerT,
            class EnvT = execution::env<>>
  static detail::if_decomposer_and_environment_t<DecomposerT, EnvT> MinPairs(
      KeyInputIteratorT d_keys_in, KeyOutputIteratorT d_keys_out, ValueInputIteratorT d_values_in,
      ValueOutputIteratorT d_values_out, NumItemsT num_items, NumOutItemsT k,
      DecomposerT decomposer, const EnvT& env = {}) {
    return detail::find_top_k_with_storage<detail::kSmallestKeys>(
        env, d_keys_in, d_keys_out, d_values_in, d_values_out, num_items, k, env, decomposer);
  }
};

END_HIPCUB_NAMESPACE
