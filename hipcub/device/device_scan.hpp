#pragma once

#include <cstddef>
#include <cstdint>

#include "hipcub/config.hpp"
#include "hipcub/device/detail/composed/large_items/by_key.hpp"
#include "hipcub_core/call/device_call.hpp"
#include "hipcub_core/call/overlap.hpp"
#include "hipcub_core/call/single_call.hpp"
#include "hipcub_core/call/sum_from_zero.hpp"
#include "hipcub_core/call/vendor_arguments.hpp"
#include "hipcub_core/types/functors.hpp"
#include "hipcub_core/types/numbers.hpp"
#include "hipcub_core/types/traits.hpp"

// Clients of hipCUB get these with this header.
#include "hipcub/thread/thread_operators.hpp"
#include "hipcub/util_type.hpp"

#ifdef HIPCUB_ROCPRIM_API
#include "rocprim_backend/device_scan.hpp"
#include "rocprim_backend/device_scan_by_key.hpp"
#else
#include "cuda_backend/device_scan.hpp"
#endif

#if CROSSCUB_SPEED_KERNELS
#include "kernel_backend/scan/scan.hpp"
#else
#include "kernel_backend/switched_off.hpp"
#endif

BEGIN_HIPCUB_NAMESPACE

/// Prefix scans. Output i combines the items up to i (inclusive) or before i (exclusive), with an
/// associative operator that need not commute. Items are combined in the type of `op(init, item)`,
/// or of `op(item, item)` without an initial value; the output's type plays no part.
///
/// The output may be the input, or for the by-key calls the keys, and is refused if it overlaps
/// them in another way. The operator may also be given filler that is no item of the input.
/// docs/device-calls.md has the conventions of all device calls.
struct DeviceScan {
  /// `InclusiveScan` with `+`.
  template <class InputIteratorT, class OutputIteratorT, class NumItemsT>
  HIPCUB_RUNTIME_FUNCTION static detail::if_count_t<NumItemsT, OutputIteratorT> InclusiveSum(
      void* d_temp_storage, size_t& temp_storage_bytes, InputIteratorT d_in, OutputIteratorT d_out,
      NumItemsT num_items, hipStream_t stream = nullptr, bool /*debug_synchronous*/ = false) {
    return InclusiveScan(d_temp_storage, temp_storage_bytes, d_in, d_out, Sum{}, num_items, stream);
  }

  template <class IteratorT, class NumItemsT>
  HIPCUB_RUNTIME_FUNCTION static detail::if_count_t<NumItemsT> InclusiveSum(
      void* d_temp_storage, size_t& temp_storage_bytes, IteratorT d_data, NumItemsT num_items,
      hipStream_t stream = nullptr, bool /*debug_synchronous*/ = false) {
    return InclusiveSum(d_temp_storage, temp_storage_bytes, d_data, d_data, num_items, stream);
  }

  /// Output 0 is item 0.
  template <class InputIteratorT, class OutputIteratorT, class ScanOpT, class NumItemsT>
  HIPCUB_RUNTIME_FUNCTION static detail::if_count_t<NumItemsT, OutputIteratorT> InclusiveScan(
      void* d_temp_storage, size_t& temp_storage_bytes, InputIteratorT d_in, OutputIteratorT d_out,
      ScanOpT scan_op, NumItemsT num_items, hipStream_t stream = nullptr,
      bool /*debug_synchronous*/ = false) {
    return scan<kInclusive>(d_temp_storage, temp_storage_bytes, d_in, d_out, scan_op, NullType{},
                            num_items, stream);
  }

  template <class IteratorT, class ScanOpT, class NumItemsT>
  HIPCUB_RUNTIME_FUNCTION static detail::if_count_t<NumItemsT> InclusiveScan(
      void* d_temp_storage, size_t& temp_storage_bytes, IteratorT d_data, ScanOpT scan_op,
      NumItemsT num_items, hipStream_t stream = nullptr, bool /*debug_synchronous*/ = false) {
    return InclusiveScan(d_temp_storage, temp_storage_bytes, d_data, d_data, scan_op, num_items,
                         stream);
  }

  /// Output 0 is `scan_op(init_value, item 0)`.
  template <class InputIteratorT, class OutputIteratorT, class ScanOpT, class InitValueT,
            class NumItemsT>
  HIPCUB_RUNTIME_FUNCTION static hipError_t InclusiveScanInit(
      void* d_temp_storage, size_t& temp_storage_bytes, InputIteratorT d_in, OutputIteratorT d_out,
      ScanOpT scan_op, InitValueT init_value, NumItemsT num_items, hipStream_t stream = nullptr) {
    return scan<kInclusive>(d_temp_storage, temp_storage_bytes, d_in, d_out, scan_op, init_value,
                            num_items, stream);
  }

  /// `ExclusiveScan` with `+`, from a zero of the item type.
  template <class InputIteratorT, class OutputIteratorT, class NumItemsT>
  HIPCUB_RUNTIME_FUNCTION static detail::if_count_t<NumItemsT, OutputIteratorT> ExclusiveSum(
      void* d_temp_storage, size_t& temp_storage_bytes, InputIteratorT d_in, OutputIteratorT d_out,
      NumItemsT num_items, hipStream_t stream = nullptr, bool /*debug_synchronous*/ = false) {
    return detail::sum_from_zero<detail::value_t<InputIteratorT>, InputIteratorT>(
        d_out, [&](auto output, auto op, auto zero) {
          return scan<kExclusive>(d_temp_storage, temp_storage_bytes, d_in, output, op, zero,
                                  num_items, stream);
        });
  }

  template <class IteratorT, class NumItemsT>
  HIPCUB_RUNTIME_FUNCTION static detail::if_count_t<NumItemsT> ExclusiveSum(
      void* d_temp_storage, size_t& temp_storage_bytes, IteratorT d_data, NumItemsT num_items,
      hipStream_t stream = nullptr, bool /*debug_synchronous*/ = false) {
    return ExclusiveSum(d_temp_storage, temp_storage_bytes, d_data, d_data, num_items, stream);
  }

  /// Output 0 is `init_value`, which may be a `FutureValue`.
  template <class InputIteratorT, class OutputIteratorT, class ScanOpT, class InitValueT,
            class NumItemsT>
  HIPCUB_RUNTIME_FUNCTION static detail::if_count_t<NumItemsT, OutputIteratorT> ExclusiveScan(
      void* d_temp_storage, size_t& temp_storage_bytes, InputIteratorT d_in, OutputIteratorT d_out,
      ScanOpT scan_op, InitValueT init_value, NumItemsT num_items, hipStream_t stream = nullptr,
      bool /*debug_synchronous*/ = false) {
    return scan<kExclusive>(d_temp_storage, temp_storage_bytes, d_in, d_out, scan_op, init_value,
                            num_items, stream);
  }

  template <class IteratorT, class ScanOpT, class InitValueT, class NumItemsT>
  HIPCUB_RUNTIME_FUNCTION static detail::if_count_t<NumItemsT> ExclusiveScan(
      void* d_temp_storage, size_t& temp_storage_bytes, IteratorT d_data, ScanOpT scan_op,
      InitValueT init_value, NumItemsT num_items, hipStream_t stream = nullptr,
      bool /*debug_synchronous*/ = false) {
    return scan<kExclusive>(d_temp_storage, temp_storage_bytes, d_data, d_data, scan_op, init_value,
                            num_items, stream);
  }

  /// `InclusiveScanByKey` with `+`.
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

  /// `InclusiveScan` of each run of neighbouring keys for which `equality_op` holds.
  template <class KeysInputIteratorT, class ValuesInputIteratorT, class ValuesOutputIteratorT,
            class ScanOpT, class EqualityOpT = Equality, class NumItemsT = uint32_t>
  HIPCUB_RUNTIME_FUNCTION static hipError_t InclusiveScanByKey(
      void* d_temp_storage, size_t& temp_storage_bytes, KeysInputIteratorT d_keys_in,
      ValuesInputIteratorT d_values_in, ValuesOutputIteratorT d_values_out, ScanOpT scan_op,
      NumItemsT num_items, EqualityOpT equality_op = {}, hipStream_t stream = nullptr,
      bool /*debug_synchronous*/ = false) {
    return scan_by_key(d_temp_storage, temp_storage_bytes, d_keys_in, d_values_in, d_values_out,
                       scan_op, NullType{}, num_items, equality_op, stream);
  }

  /// `ExclusiveScanByKey` with `+`, from a zero of the value type.
  template <class KeysInputIteratorT, class ValuesInputIteratorT, class ValuesOutputIteratorT,
            class EqualityOpT = Equality, class NumItemsT = uint32_t>
  HIPCUB_RUNTIME_FUNCTION static hipError_t ExclusiveSumByKey(
      void* d_temp_storage, size_t& temp_storage_bytes, KeysInputIteratorT d_keys_in,
      ValuesInputIteratorT d_values_in, ValuesOutputIteratorT d_values_out, NumItemsT num_items,
      EqualityOpT equality_op = {}, hipStream_t stream = nullptr,
      bool /*debug_synchronous*/ = false) {
    return detail::sum_from_zero<detail::value_t<ValuesInputIteratorT>, ValuesInputIteratorT>(
        d_values_out, [&](auto output, auto op, auto zero) {
          return scan_by_key(d_temp_storage, temp_storage_bytes, d_keys_in, d_values_in, output, op,
                             zero, num_items, equality_op, stream);
        });
  }

  /// `ExclusiveScan` of each run of neighbouring keys for which `equality_op` holds. Every run
  /// starts from `init_value`.
  template <class KeysInputIteratorT, class ValuesInputIteratorT, class ValuesOutputIteratorT,
            class ScanOpT, class InitValueT, class EqualityOpT = Equality,
            class NumItemsT = uint32_t>
  HIPCUB_RUNTIME_FUNCTION static hipError_t ExclusiveScanByKey(
      void* d_temp_storage, size_t& temp_storage_bytes, KeysInputIteratorT d_keys_in,
      ValuesInputIteratorT d_values_in, ValuesOutputIteratorT d_values_out, ScanOpT scan_op,
      InitValueT init_value, NumItemsT num_items, EqualityOpT equality_op = {},
      hipStream_t stream = nullptr, bool /*debug_synchronous*/ = false) {
    return scan_by_key(d_temp_storage, temp_storage_bytes, d_keys_in, d_values_in, d_values_out,
                       scan_op, init_value, num_items, equality_op, stream);
  }

  /// The single-call forms take the same arguments without the storage, and then an environment.
  HIPCUB_DETAIL_SINGLE_CALL(InclusiveSum, detail::ExactForIntegers<detail::kNotGuaranteed>)
  HIPCUB_DETAIL_SINGLE_CALL(InclusiveScan, detail::ExactForIntegers<detail::kNotGuaranteed>)
  HIPCUB_DETAIL_SINGLE_CALL(InclusiveScanInit, detail::ExactForIntegers<detail::kNotGuaranteed>)
  HIPCUB_DETAIL_SINGLE_CALL(ExclusiveSum, detail::ExactForIntegers<detail::kNotGuaranteed>)
  HIPCUB_DETAIL_SINGLE_CALL(ExclusiveScan, detail::ExactForIntegers<detail::kNotGuaranteed>)
  HIPCUB_DETAIL_SINGLE_CALL(InclusiveSumByKey,
                            detail::ExactForIntegers<detail::kNotGuaranteed, 1, 2>)
  HIPCUB_DETAIL_SINGLE_CALL(ExclusiveSumByKey,
                            detail::ExactForIntegers<detail::kNotGuaranteed, 1, 2>)
  HIPCUB_DETAIL_SINGLE_CALL(InclusiveScanByKey,
                            detail::ExactForIntegers<detail::kNotGuaranteed, 1, 4>)
  HIPCUB_DETAIL_SINGLE_CALL(ExclusiveScanByKey,
                            detail::ExactForIntegers<detail::kNotGuaranteed, 1, 5>)

 private:
  static constexpr bool kInclusive = false;
  static constexpr bool kExclusive = true;

  template <bool Kind, class Input, class Output, class Op, class Init, class Count>
  HIPCUB_RUNTIME_FUNCTION static hipError_t scan(void* storage, size_t& storage_bytes, Input d_in,
                                                 Output d_out, Op scan_op, Init init_value,
                                                 Count count, hipStream_t stream) {
    using Result = detail::scan_accumulator_t<detail::accumulator_t<Op, Input, Init>>;
    using Accumulator = detail::boxed_t<Result>;
    const auto input = detail::vendor_input<Result>(d_in);
    const auto output = detail::vendor_output<Result>(d_out);
    const auto op = detail::vendor_binary_operator<Result>(scan_op);
    const auto init = detail::vendor_init<Result>(init_value);
    const bool valid = detail::is_valid_count(count) &&
                       detail::Overlaps(storage).are_apart_or_same(d_in, d_out, int64_t(count));
    return detail::device_call(storage, storage_bytes, valid, [&](void* aligned, size_t& bytes) {
      return detail::single_pass::scan<Kind, Accumulator>(
          aligned, bytes, input, output, op, init, int64_t(count), stream, [&] {
            return detail::backend::scan<Kind, Accumulator>(
                aligned, bytes, input, output, op, init,
                detail::backend::scan_count_t<Count>(count), stream);
          });
    });
  }

  template <class Keys, class Input, class Output, class Op, class Init, class Count, class Equal>
  HIPCUB_RUNTIME_FUNCTION static hipError_t scan_by_key(void* storage, size_t& storage_bytes,
                                                        Keys d_keys, Input d_in, Output d_out,
                                                        Op scan_op, Init init_value, Count count,
                                                        Equal equality_op, hipStream_t stream) {
    using Result = detail::accumulator_t<Op, Input, Init>;
    using Accumulator = detail::boxed_t<Result>;
    const auto keys = detail::vendor_input(d_keys);
    const auto input = detail::vendor_input<Result>(d_in);
    const auto output = detail::vendor_output<Result>(d_out);
    const auto op = detail::vendor_binary_operator<Result>(scan_op);
    const auto init = detail::vendor_init<Result>(init_value);
    const auto equal = detail::vendor_binary_operator<detail::value_t<Keys>>(equality_op);
    constexpr size_t kLargest = detail::backend::kLargestScanByKeyItem;
    constexpr bool kIsLarge =
        sizeof(detail::value_t<Keys>) > kLargest || sizeof(Accumulator) > kLargest;
    const detail::Overlaps overlaps(storage);
    const bool valid =
        detail::is_valid_count(
            count, kIsLarge ? detail::large_items::kMaxScanByKeyItems : detail::kMaxItems) &&
        overlaps.are_apart_or_same(d_in, d_out, int64_t(count)) &&
        overlaps.are_apart_or_same(d_keys, d_out, int64_t(count));
    return detail::device_call(storage, storage_bytes, valid, [&](void* aligned, size_t& bytes) {
      if constexpr (kIsLarge) {
        return detail::large_items::scan_by_key<Accumulator>(
            aligned, bytes, keys, input, output, op, init, uint32_t(count), equal, stream);
      } else {
        return detail::backend::scan_by_key<Accumulator>(aligned, bytes, keys, input, output, op,
                                                         init, detail::offset_t<Count>(count),
                                                         equal, stream);
      }
    });
  }
};

END_HIPCUB_NAMESPACE
