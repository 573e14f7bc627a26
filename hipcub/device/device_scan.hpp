/// @file
/// Prefix scans over a whole array, or over each run of equal keys.
#pragma once

#include <cstddef>
#include <cstdint>

#include "hipcub/config.hpp"
#include "hipcub/device/detail/scan.hpp"
#include "hipcub_core/call/single_call.hpp"
#include "hipcub_core/call/sum_from_zero.hpp"
#include "hipcub_core/types/functors.hpp"

// Clients of hipCUB get these with this header.
#include "hipcub/thread/thread_operators.hpp"
#include "hipcub/util_type.hpp"

BEGIN_HIPCUB_NAMESPACE

/// Prefix scans. Output i combines the items up to and including i (inclusive), or those before i
/// (exclusive).
///
/// The operator must be associative, and need not commute. Items are combined in the type of
/// `op(init, item)`, or of `op(item, item)` without an initial value; the output's type plays no
/// part. That type may have up to 1,500 bytes. A scan of floating-point numbers can require
/// `determinism::run_to_run`.
///
/// The output may be the input, or for the by-key calls the keys. A call whose output overlaps them
/// in another way is refused.
///
/// docs/device-calls.md has the conventions of all device calls.
struct DeviceScan {
  /// Writes to each output the sum of the items up to and including its own.
  template <class InputIteratorT, class OutputIteratorT, class NumItemsT>
  HIPCUB_RUNTIME_FUNCTION static detail::if_count_t<NumItemsT, OutputIteratorT> InclusiveSum(
      void* d_temp_storage, size_t& temp_storage_bytes, InputIteratorT d_in, OutputIteratorT d_out,
      NumItemsT num_items, hipStream_t stream = nullptr, bool /*debug_synchronous*/ = false) {
    return InclusiveScan(d_temp_storage, temp_storage_bytes, d_in, d_out, Sum{}, num_items, stream);
  }

  /// `InclusiveSum` in place: the results replace the items in `d_data`.
  template <class IteratorT, class NumItemsT>
  HIPCUB_RUNTIME_FUNCTION static detail::if_count_t<NumItemsT> InclusiveSum(
      void* d_temp_storage, size_t& temp_storage_bytes, IteratorT d_data, NumItemsT num_items,
      hipStream_t stream = nullptr, bool /*debug_synchronous*/ = false) {
    return InclusiveSum(d_temp_storage, temp_storage_bytes, d_data, d_data, num_items, stream);
  }

  /// Combines the items up to and including each one with `scan_op`. Output 0 is item 0.
  template <class InputIteratorT, class OutputIteratorT, class ScanOpT, class NumItemsT>
  HIPCUB_RUNTIME_FUNCTION static detail::if_count_t<NumItemsT, OutputIteratorT> InclusiveScan(
      void* d_temp_storage, size_t& temp_storage_bytes, InputIteratorT d_in, OutputIteratorT d_out,
      ScanOpT scan_op, NumItemsT num_items, hipStream_t stream = nullptr,
      bool /*debug_synchronous*/ = false) {
    return detail::scan<detail::ScanKind::kInclusive>(
        d_temp_storage, temp_storage_bytes, d_in, d_out, scan_op, NullType{}, num_items, stream);
  }

  /// `InclusiveScan` in place: the results replace the items in `d_data`.
  template <class IteratorT, class ScanOpT, class NumItemsT>
  HIPCUB_RUNTIME_FUNCTION static detail::if_count_t<NumItemsT> InclusiveScan(
      void* d_temp_storage, size_t& temp_storage_bytes, IteratorT d_data, ScanOpT scan_op,
      NumItemsT num_items, hipStream_t stream = nullptr, bool /*debug_synchronous*/ = false) {
    return InclusiveScan(d_temp_storage, temp_storage_bytes, d_data, d_data, scan_op, num_items,
                         stream);
  }

  /// An inclusive scan that starts from `init_value`. Output 0 is `scan_op(init_value, item 0)`.
  template <class InputIteratorT, class OutputIteratorT, class ScanOpT, class InitValueT,
            class NumItemsT>
  HIPCUB_RUNTIME_FUNCTION static hipError_t InclusiveScanInit(
      void* d_temp_storage, size_t& temp_storage_bytes, InputIteratorT d_in, OutputIteratorT d_out,
      ScanOpT scan_op, InitValueT init_value, NumItemsT num_items, hipStream_t stream = nullptr) {
    return detail::scan<detail::ScanKind::kInclusive>(
        d_temp_storage, temp_storage_bytes, d_in, d_out, scan_op, init_value, num_items, stream);
  }

  /// Writes to each output the sum of the items before its own. Output 0 is a zero of the item
  /// type.
  template <class InputIteratorT, class OutputIteratorT, class NumItemsT>
  HIPCUB_RUNTIME_FUNCTION static detail::if_count_t<NumItemsT, OutputIteratorT> ExclusiveSum(
      void* d_temp_storage, size_t& temp_storage_bytes, InputIteratorT d_in, OutputIteratorT d_out,
      NumItemsT num_items, hipStream_t stream = nullptr, bool /*debug_synchronous*/ = false) {
    return detail::sum_from_zero<detail::value_t<InputIteratorT>, InputIteratorT>(
        d_out, [&](auto output, auto op, auto zero) {
          return detail::scan<detail::ScanKind::kExclusive>(
              d_temp_storage, temp_storage_bytes, d_in, output, op, zero, num_items, stream);
        });
  }

  /// `ExclusiveSum` in place: the results replace the items in `d_data`.
  template <class IteratorT, class NumItemsT>
  HIPCUB_RUNTIME_FUNCTION static detail::if_count_t<NumItemsT> ExclusiveSum(
      void* d_temp_storage, size_t& temp_storage_bytes, IteratorT d_data, NumItemsT num_items,
      hipStream_t stream = nullptr, bool /*debug_synchronous*/ = false) {
    return ExclusiveSum(d_temp_storage, temp_storage_bytes, d_data, d_data, num_items, stream);
  }

  /// Combines `init_value` and the items before each one with `scan_op`. Output 0 is `init_value`,
  /// which may be a `FutureValue`.
  template <class InputIteratorT, class OutputIteratorT, class ScanOpT, class InitValueT,
            class NumItemsT>
  HIPCUB_RUNTIME_FUNCTION static detail::if_count_t<NumItemsT, OutputIteratorT> ExclusiveScan(
      void* d_temp_storage, size_t& temp_storage_bytes, InputIteratorT d_in, OutputIteratorT d_out,
      ScanOpT scan_op, InitValueT init_value, NumItemsT num_items, hipStream_t stream = nullptr,
      bool /*debug_synchronous*/ = false) {
    return detail::scan<detail::ScanKind::kExclusive>(
        d_temp_storage, temp_storage_bytes, d_in, d_out, scan_op, init_value, num_items, stream);
  }

  /// `ExclusiveScan` in place: the results replace the items in `d_data`.
  template <class IteratorT, class ScanOpT, class InitValueT, class NumItemsT>
  HIPCUB_RUNTIME_FUNCTION static detail::if_count_t<NumItemsT> ExclusiveScan(
      void* d_temp_storage, size_t& temp_storage_bytes, IteratorT d_data, ScanOpT scan_op,
      InitValueT init_value, NumItemsT num_items, hipStream_t stream = nullptr,
      bool /*debug_synchronous*/ = false) {
    return detail::scan<detail::ScanKind::kExclusive>(
        d_temp_storage, temp_storage_bytes, d_data, d_data, scan_op, init_value, num_items, stream);
  }

  /// The inclusive sum of the values in each run of neighbouring keys for which `equality_op`
  /// holds.
  template <class KeysInputIteratorT, class ValuesInputIteratorT, class ValuesOutputIteratorT,
            class EqualityOpT = Equality, class NumItemsT = uint32_t>
  HIPCUB_RUNTIME_FUNCTION static hipError_t InclusiveSumByKey(
      void* d_temp_storage, size_t& temp_storage_bytes, KeysInputIteratorT d_keys_in,
      ValuesInputIteratorT d_values_in, ValuesOutputIteratorT d_values_out, NumItemsT num_items,
      EqualityOpT equality_op = {}, hipStream_t stream = nullptr,
      bool /*debug_synchronous*/ = false) {
    return InclusiveScanByKey(d_temp_storage, temp_storage_bytes, d_keys_in, d_values_in,
                              d_values_out, Sum{}, num_items, equality_op, stream);
  }

  /// The inclusive scan of the values in each run of neighbouring keys for which `equality_op`
  /// holds.
  template <class KeysInputIteratorT, class ValuesInputIteratorT, class ValuesOutputIteratorT,
            class ScanOpT, class EqualityOpT = Equality, class NumItemsT = uint32_t>
  HIPCUB_RUNTIME_FUNCTION static hipError_t InclusiveScanByKey(
      void* d_temp_storage, size_t& temp_storage_bytes, KeysInputIteratorT d_keys_in,
      ValuesInputIteratorT d_values_in, ValuesOutputIteratorT d_values_out, ScanOpT scan_op,
      NumItemsT num_items, EqualityOpT equality_op = {}, hipStream_t stream = nullptr,
      bool /*debug_synchronous*/ = false) {
    return detail::scan_by_key(d_temp_storage, temp_storage_bytes, d_keys_in, d_values_in,
                               d_values_out, scan_op, NullType{}, num_items, equality_op, stream);
  }

  /// The exclusive sum of the values in each run of neighbouring keys for which `equality_op`
  /// holds. Every run starts from a zero of the value type.
  template <class KeysInputIteratorT, class ValuesInputIteratorT, class ValuesOutputIteratorT,
            class EqualityOpT = Equality, class NumItemsT = uint32_t>
  HIPCUB_RUNTIME_FUNCTION static hipError_t ExclusiveSumByKey(
      void* d_temp_storage, size_t& temp_storage_bytes, KeysInputIteratorT d_keys_in,
      ValuesInputIteratorT d_values_in, ValuesOutputIteratorT d_values_out, NumItemsT num_items,
      EqualityOpT equality_op = {}, hipStream_t stream = nullptr,
      bool /*debug_synchronous*/ = false) {
    return detail::sum_from_zero<detail::value_t<ValuesInputIteratorT>, ValuesInputIteratorT>(
        d_values_out, [&](auto output, auto op, auto zero) {
          return detail::scan_by_key(d_temp_storage, temp_storage_bytes, d_keys_in, d_values_in,
                                     output, op, zero, num_items, equality_op, stream);
        });
  }

  /// The exclusive scan of the values in each run of neighbouring keys for which `equality_op`
  /// holds. Every run starts from `init_value`.
  template <class KeysInputIteratorT, class ValuesInputIteratorT, class ValuesOutputIteratorT,
            class ScanOpT, class InitValueT, class EqualityOpT = Equality,
            class NumItemsT = uint32_t>
  HIPCUB_RUNTIME_FUNCTION static hipError_t ExclusiveScanByKey(
      void* d_temp_storage, size_t& temp_storage_bytes, KeysInputIteratorT d_keys_in,
      ValuesInputIteratorT d_values_in, ValuesOutputIteratorT d_values_out, ScanOpT scan_op,
      InitValueT init_value, NumItemsT num_items, EqualityOpT equality_op = {},
      hipStream_t stream = nullptr, bool /*debug_synchronous*/ = false) {
    return detail::scan_by_key(d_temp_storage, temp_storage_bytes, d_keys_in, d_values_in,
                               d_values_out, scan_op, init_value, num_items, equality_op, stream);
  }

  // The single-call forms take the same arguments without the storage, and then an environment.
  HIPCUB_DETAIL_SINGLE_CALL(InclusiveSum, detail::ScanGuarantee)
  HIPCUB_DETAIL_SINGLE_CALL(InclusiveScan, detail::ScanGuarantee)
  HIPCUB_DETAIL_SINGLE_CALL(InclusiveScanInit, detail::ScanGuarantee)
  HIPCUB_DETAIL_SINGLE_CALL(ExclusiveSum, detail::ScanGuarantee)
  HIPCUB_DETAIL_SINGLE_CALL(ExclusiveScan, detail::ScanGuarantee)
  HIPCUB_DETAIL_SINGLE_CALL(InclusiveSumByKey, detail::SumByKeyGuarantee)
  HIPCUB_DETAIL_SINGLE_CALL(ExclusiveSumByKey, detail::SumByKeyGuarantee)
  HIPCUB_DETAIL_SINGLE_CALL(InclusiveScanByKey, detail::InclusiveScanByKeyGuarantee)
  HIPCUB_DETAIL_SINGLE_CALL(ExclusiveScanByKey, detail::ExclusiveScanByKeyGuarantee)
};

END_HIPCUB_NAMESPACE
