/// @file
/// Selection of items by flags, by a predicate, or as the first of each run.
#pragma once

#include <cstddef>
#include <cstdint>

#include "hipcub/config.hpp"
#include "hipcub/device/detail/select.hpp"
#include "hipcub_core/call/single_call.hpp"
#include "hipcub_core/types/functors.hpp"

// Clients of hipCUB get these with this header.
#include "hipcub/thread/thread_operators.hpp"
#include "hipcub/util_type.hpp"

BEGIN_HIPCUB_NAMESPACE

/// Copies the selected items to the front of the output, in their order, and writes their number to
/// `d_num_selected_out`.
///
/// Nothing is written beyond that many items of the output. The output may be the input, as in the
/// forms with one `d_data`. A call whose output starts further on in the input is refused.
///
/// docs/device-calls.md has the conventions of all device calls.
struct DeviceSelect {
  /// Selects the items whose flag, cast to `bool`, is true.
  template <class InputIteratorT, class FlagIterator, class OutputIteratorT,
            class NumSelectedIteratorT>
  HIPCUB_RUNTIME_FUNCTION static detail::if_count_t<int64_t, NumSelectedIteratorT> Flagged(
      void* d_temp_storage, size_t& temp_storage_bytes, InputIteratorT d_in, FlagIterator d_flags,
      OutputIteratorT d_out, NumSelectedIteratorT d_num_selected_out, int64_t num_items,
      hipStream_t stream = nullptr, bool /*debug_synchronous*/ = false) {
    return detail::select<detail::SelectKind::kCopy>(d_temp_storage, temp_storage_bytes, d_in,
                                                     d_flags, d_out, d_num_selected_out, num_items,
                                                     NullType{}, stream);
  }

  /// `Flagged` in place: the selected items move to the front of `d_data`.
  template <class IteratorT, class FlagIterator, class NumSelectedIteratorT>
  HIPCUB_RUNTIME_FUNCTION static detail::if_count_t<int64_t, NumSelectedIteratorT> Flagged(
      void* d_temp_storage, size_t& temp_storage_bytes, IteratorT d_data, FlagIterator d_flags,
      NumSelectedIteratorT d_num_selected_out, int64_t num_items, hipStream_t stream = nullptr,
      bool /*debug_synchronous*/ = false) {
    return detail::select<detail::SelectKind::kInPlace>(d_temp_storage, temp_storage_bytes, d_data,
                                                        d_flags, d_data, d_num_selected_out,
                                                        num_items, NullType{}, stream);
  }

  /// Selects the items for which `select_op(item)` holds.
  template <class InputIteratorT, class OutputIteratorT, class NumSelectedIteratorT, class SelectOp>
  HIPCUB_RUNTIME_FUNCTION static detail::if_count_t<int64_t, NumSelectedIteratorT> If(
      void* d_temp_storage, size_t& temp_storage_bytes, InputIteratorT d_in, OutputIteratorT d_out,
      NumSelectedIteratorT d_num_selected_out, int64_t num_items, SelectOp select_op,
      hipStream_t stream = nullptr, bool /*debug_synchronous*/ = false) {
    return detail::select<detail::SelectKind::kCopy>(d_temp_storage, temp_storage_bytes, d_in,
                                                     NullType{}, d_out, d_num_selected_out,
                                                     num_items, select_op, stream);
  }

  /// `If` in place: the selected items move to the front of `d_data`.
  template <class IteratorT, class NumSelectedIteratorT, class SelectOp>
  HIPCUB_RUNTIME_FUNCTION static detail::if_count_t<int64_t, NumSelectedIteratorT> If(
      void* d_temp_storage, size_t& temp_storage_bytes, IteratorT d_data,
      NumSelectedIteratorT d_num_selected_out, int64_t num_items, SelectOp select_op,
      hipStream_t stream = nullptr, bool /*debug_synchronous*/ = false) {
    return detail::select<detail::SelectKind::kInPlace>(d_temp_storage, temp_storage_bytes, d_data,
                                                        NullType{}, d_data, d_num_selected_out,
                                                        num_items, select_op, stream);
  }

  /// Selects the items for which `select_op(flag)` holds.
  template <class InputIteratorT, class FlagIterator, class OutputIteratorT,
            class NumSelectedIteratorT, class SelectOp>
  HIPCUB_RUNTIME_FUNCTION static detail::if_count_t<int64_t, NumSelectedIteratorT> FlaggedIf(
      void* d_temp_storage, size_t& temp_storage_bytes, InputIteratorT d_in, FlagIterator d_flags,
      OutputIteratorT d_out, NumSelectedIteratorT d_num_selected_out, int64_t num_items,
      SelectOp select_op, hipStream_t stream = nullptr, bool /*debug_synchronous*/ = false) {
    return detail::select<detail::SelectKind::kCopy>(d_temp_storage, temp_storage_bytes, d_in,
                                                     d_flags, d_out, d_num_selected_out, num_items,
                                                     select_op, stream);
  }

  /// `FlaggedIf` in place: the selected items move to the front of `d_data`.
  template <class IteratorT, class FlagIterator, class NumSelectedIteratorT, class SelectOp>
  HIPCUB_RUNTIME_FUNCTION static detail::if_count_t<int64_t, NumSelectedIteratorT> FlaggedIf(
      void* d_temp_storage, size_t& temp_storage_bytes, IteratorT d_data, FlagIterator d_flags,
      NumSelectedIteratorT d_num_selected_out, int64_t num_items, SelectOp select_op,
      hipStream_t stream = nullptr, bool /*debug_synchronous*/ = false) {
    return detail::select<detail::SelectKind::kInPlace>(d_temp_storage, temp_storage_bytes, d_data,
                                                        d_flags, d_data, d_num_selected_out,
                                                        num_items, select_op, stream);
  }

  /// Selects the first item of each run of neighbours that are equal by `==`.
  template <class InputIteratorT, class OutputIteratorT, class NumSelectedIteratorT>
  HIPCUB_RUNTIME_FUNCTION static detail::if_count_t<int64_t, NumSelectedIteratorT> Unique(
      void* d_temp_storage, size_t& temp_storage_bytes, InputIteratorT d_in, OutputIteratorT d_out,
      NumSelectedIteratorT d_num_selected_out, int64_t num_items, hipStream_t stream = nullptr,
      bool /*debug_synchronous*/ = false) {
    return detail::unique<detail::SelectKind::kCopy>(d_temp_storage, temp_storage_bytes, d_in,
                                                     d_out, d_num_selected_out, num_items,
                                                     Equality{}, stream);
  }

  /// `Unique` in place: the selected items move to the front of `d_data`.
  template <class IteratorT, class NumSelectedIteratorT>
  HIPCUB_RUNTIME_FUNCTION static hipError_t Unique(void* d_temp_storage, size_t& temp_storage_bytes,
                                                   IteratorT d_data,
                                                   NumSelectedIteratorT d_num_selected_out,
                                                   int64_t num_items,
                                                   hipStream_t stream = nullptr) {
    return detail::unique<detail::SelectKind::kInPlace>(d_temp_storage, temp_storage_bytes, d_data,
                                                        d_data, d_num_selected_out, num_items,
                                                        Equality{}, stream);
  }

  /// Selects the first item of each run. An item continues a run if `equality_op(the item before
  /// it, the item)` holds.
  template <class InputIteratorT, class OutputIteratorT, class NumSelectedIteratorT,
            class EqualityOpT, class = detail::if_equality_op_t<EqualityOpT>>
  HIPCUB_RUNTIME_FUNCTION static hipError_t Unique(void* d_temp_storage, size_t& temp_storage_bytes,
                                                   InputIteratorT d_in, OutputIteratorT d_out,
                                                   NumSelectedIteratorT d_num_selected_out,
                                                   int64_t num_items, EqualityOpT equality_op,
                                                   hipStream_t stream = nullptr) {
    return detail::unique<detail::SelectKind::kCopy>(d_temp_storage, temp_storage_bytes, d_in,
                                                     d_out, d_num_selected_out, num_items,
                                                     equality_op, stream);
  }

  /// `Unique` with `equality_op`, in place: the selected items move to the front of `d_data`.
  template <class IteratorT, class NumSelectedIteratorT, class EqualityOpT,
            class = detail::if_equality_op_t<EqualityOpT>>
  HIPCUB_RUNTIME_FUNCTION static hipError_t Unique(void* d_temp_storage, size_t& temp_storage_bytes,
                                                   IteratorT d_data,
                                                   NumSelectedIteratorT d_num_selected_out,
                                                   int64_t num_items, EqualityOpT equality_op,
                                                   hipStream_t stream = nullptr) {
    return detail::unique<detail::SelectKind::kInPlace>(d_temp_storage, temp_storage_bytes, d_data,
                                                        d_data, d_num_selected_out, num_items,
                                                        equality_op, stream);
  }

  /// Selects the first key of each run, and its value. A key continues a run if `equality_op(the
  /// key before it, the key)` holds.
  template <class KeyInputIteratorT, class ValueInputIteratorT, class KeyOutputIteratorT,
            class ValueOutputIteratorT, class NumSelectedIteratorT, class NumItemsT,
            class EqualityOpT, class = detail::if_equality_op_t<EqualityOpT>>
  HIPCUB_RUNTIME_FUNCTION static hipError_t UniqueByKey(
      void* d_temp_storage, size_t& temp_storage_bytes, KeyInputIteratorT d_keys_in,
      ValueInputIteratorT d_values_in, KeyOutputIteratorT d_keys_out,
      ValueOutputIteratorT d_values_out, NumSelectedIteratorT d_num_selected_out,
      NumItemsT num_items, EqualityOpT equality_op, hipStream_t stream = nullptr) {
    return detail::unique_by_key(d_temp_storage, temp_storage_bytes, d_keys_in, d_values_in,
                                 d_keys_out, d_values_out, d_num_selected_out, num_items,
                                 equality_op, stream);
  }

  /// Selects the first key of each run of neighbours that are equal by `==`, and its value.
  template <class KeyInputIteratorT, class ValueInputIteratorT, class KeyOutputIteratorT,
            class ValueOutputIteratorT, class NumSelectedIteratorT, class NumItemsT>
  HIPCUB_RUNTIME_FUNCTION static hipError_t UniqueByKey(
      void* d_temp_storage, size_t& temp_storage_bytes, KeyInputIteratorT d_keys_in,
      ValueInputIteratorT d_values_in, KeyOutputIteratorT d_keys_out,
      ValueOutputIteratorT d_values_out, NumSelectedIteratorT d_num_selected_out,
      NumItemsT num_items, hipStream_t stream = nullptr, bool /*debug_synchronous*/ = false) {
    return UniqueByKey(d_temp_storage, temp_storage_bytes, d_keys_in, d_values_in, d_keys_out,
                       d_values_out, d_num_selected_out, num_items, Equality{}, stream);
  }

  // The single-call forms take the same arguments without the storage, and then an environment.
  HIPCUB_DETAIL_SINGLE_CALL(Flagged, detail::Exact)
  HIPCUB_DETAIL_SINGLE_CALL(If, detail::Exact)
  HIPCUB_DETAIL_SINGLE_CALL(FlaggedIf, detail::Exact)
  HIPCUB_DETAIL_SINGLE_CALL(Unique, detail::Exact)
  HIPCUB_DETAIL_SINGLE_CALL(UniqueByKey, detail::Exact)
};

END_HIPCUB_NAMESPACE
