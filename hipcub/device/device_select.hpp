#pragma once

#include <cstddef>
#include <cstdint>
#include <type_traits>

#include "hipcub/config.hpp"
#include "hipcub/device/detail/composed/flags.hpp"
#include "hipcub_core/call/device_call.hpp"
#include "hipcub_core/call/overlap.hpp"
#include "hipcub_core/call/single_call.hpp"
#include "hipcub_core/call/vendor_arguments.hpp"
#include "hipcub_core/types/functors.hpp"

// Clients of hipCUB get these with this header.
#include "hipcub/thread/thread_operators.hpp"
#include "hipcub/util_type.hpp"

#ifdef HIPCUB_ROCPRIM_API
#include "rocprim_backend/device_select.hpp"
#else
#include "cuda_backend/device_select.hpp"
#endif

#include "kernel_backend/select/select.hpp"

BEGIN_HIPCUB_NAMESPACE

/// Copies the selected items to the front of the output, in their order, and writes their number.
/// The output may be the input, as in the forms with one `d_data`. One that starts further on in
/// the input is refused.
struct DeviceSelect {
 private:
  template <class Op>
  using if_operator_t =
      std::enable_if_t<!std::is_convertible_v<Op, hipStream_t> && !detail::is_count_v<Op>>;

 public:
  /// Selects the items whose flag, cast to `bool`, is true.
  template <class InputIteratorT, class FlagIterator, class OutputIteratorT,
            class NumSelectedIteratorT>
  HIPCUB_RUNTIME_FUNCTION static detail::if_count_t<int64_t, NumSelectedIteratorT> Flagged(
      void* d_temp_storage, size_t& temp_storage_bytes, InputIteratorT d_in, FlagIterator d_flags,
      OutputIteratorT d_out, NumSelectedIteratorT d_num_selected_out, int64_t num_items,
      hipStream_t stream = nullptr, bool /*debug_synchronous*/ = false) {
    return select<kApart>(d_temp_storage, temp_storage_bytes, d_in, detail::as_plain_flags(d_flags),
                          d_out, d_num_selected_out, num_items, NullType{}, stream);
  }
  template <class IteratorT, class FlagIterator, class NumSelectedIteratorT>
  HIPCUB_RUNTIME_FUNCTION static detail::if_count_t<int64_t, NumSelectedIteratorT> Flagged(
      void* d_temp_storage, size_t& temp_storage_bytes, IteratorT d_data, FlagIterator d_flags,
      NumSelectedIteratorT d_num_selected_out, int64_t num_items, hipStream_t stream = nullptr,
      bool /*debug_synchronous*/ = false) {
    return select<kInPlace>(d_temp_storage, temp_storage_bytes, d_data,
                            detail::as_plain_flags(d_flags), d_data, d_num_selected_out, num_items,
                            NullType{}, stream);
  }

  /// Selects the items for which `select_op(item)` holds.
  template <class InputIteratorT, class OutputIteratorT, class NumSelectedIteratorT, class SelectOp>
  HIPCUB_RUNTIME_FUNCTION static detail::if_count_t<int64_t, NumSelectedIteratorT> If(
      void* d_temp_storage, size_t& temp_storage_bytes, InputIteratorT d_in, OutputIteratorT d_out,
      NumSelectedIteratorT d_num_selected_out, int64_t num_items, SelectOp select_op,
      hipStream_t stream = nullptr, bool /*debug_synchronous*/ = false) {
    return select<kApart>(d_temp_storage, temp_storage_bytes, d_in, NullType{}, d_out,
                          d_num_selected_out, num_items, select_op, stream);
  }
  template <class IteratorT, class NumSelectedIteratorT, class SelectOp>
  HIPCUB_RUNTIME_FUNCTION static detail::if_count_t<int64_t, NumSelectedIteratorT> If(
      void* d_temp_storage, size_t& temp_storage_bytes, IteratorT d_data,
      NumSelectedIteratorT d_num_selected_out, int64_t num_items, SelectOp select_op,
      hipStream_t stream = nullptr, bool /*debug_synchronous*/ = false) {
    return select<kInPlace>(d_temp_storage, temp_storage_bytes, d_data, NullType{}, d_data,
                            d_num_selected_out, num_items, select_op, stream);
  }

  /// Selects the items for which `select_op(flag)` holds.
  template <class InputIteratorT, class FlagIterator, class OutputIteratorT,
            class NumSelectedIteratorT, class SelectOp>
  HIPCUB_RUNTIME_FUNCTION static detail::if_count_t<int64_t, NumSelectedIteratorT> FlaggedIf(
      void* d_temp_storage, size_t& temp_storage_bytes, InputIteratorT d_in, FlagIterator d_flags,
      OutputIteratorT d_out, NumSelectedIteratorT d_num_selected_out, int64_t num_items,
      SelectOp select_op, hipStream_t stream = nullptr, bool /*debug_synchronous*/ = false) {
    return select<kApart>(d_temp_storage, temp_storage_bytes, d_in, d_flags, d_out,
                          d_num_selected_out, num_items, select_op, stream);
  }
  template <class IteratorT, class FlagIterator, class NumSelectedIteratorT, class SelectOp>
  HIPCUB_RUNTIME_FUNCTION static detail::if_count_t<int64_t, NumSelectedIteratorT> FlaggedIf(
      void* d_temp_storage, size_t& temp_storage_bytes, IteratorT d_data, FlagIterator d_flags,
      NumSelectedIteratorT d_num_selected_out, int64_t num_items, SelectOp select_op,
      hipStream_t stream = nullptr, bool /*debug_synchronous*/ = false) {
    return select<kInPlace>(d_temp_storage, temp_storage_bytes, d_data, d_flags, d_data,
                            d_num_selected_out, num_items, select_op, stream);
  }

  /// Selects the first item of each run of equal neighbours.
  template <class InputIteratorT, class OutputIteratorT, class NumSelectedIteratorT>
  HIPCUB_RUNTIME_FUNCTION static detail::if_count_t<int64_t, NumSelectedIteratorT> Unique(
      void* d_temp_storage, size_t& temp_storage_bytes, InputIteratorT d_in, OutputIteratorT d_out,
      NumSelectedIteratorT d_num_selected_out, int64_t num_items, hipStream_t stream = nullptr,
      bool /*debug_synchronous*/ = false) {
    return unique<kApart>(d_temp_storage, temp_storage_bytes, d_in, d_out, d_num_selected_out,
                          num_items, Equality{}, stream);
  }
  template <class IteratorT, class NumSelectedIteratorT>
  HIPCUB_RUNTIME_FUNCTION static hipError_t Unique(void* d_temp_storage, size_t& temp_storage_bytes,
                                                   IteratorT d_data,
                                                   NumSelectedIteratorT d_num_selected_out,
                                                   int64_t num_items,
                                                   hipStream_t stream = nullptr) {
    return unique<kInPlace>(d_temp_storage, temp_storage_bytes, d_data, d_data, d_num_selected_out,
                            num_items, Equality{}, stream);
  }

  /// The same, where an item continues a run if `equality_op(the item before it, the item)` holds.
  template <class InputIteratorT, class OutputIteratorT, class NumSelectedIteratorT,
            class EqualityOpT, class = if_operator_t<EqualityOpT>>
  HIPCUB_RUNTIME_FUNCTION static hipError_t Unique(void* d_temp_storage, size_t& temp_storage_bytes,
                                                   InputIteratorT d_in, OutputIteratorT d_out,
                                                   NumSelectedIteratorT d_num_selected_out,
                                                   int64_t num_items, EqualityOpT equality_op,
                                                   hipStream_t stream = nullptr) {
    return unique<kApart>(d_temp_storage, temp_storage_bytes, d_in, d_out, d_num_selected_out,
                          num_items, equality_op, stream);
  }
  template <class IteratorT, class NumSelectedIteratorT, class EqualityOpT,
            class = if_operator_t<EqualityOpT>>
  HIPCUB_RUNTIME_FUNCTION static hipError_t Unique(void* d_temp_storage, size_t& temp_storage_bytes,
                                                   IteratorT d_data,
                                                   NumSelectedIteratorT d_num_selected_out,
                                                   int64_t num_items, EqualityOpT equality_op,
                                                   hipStream_t stream = nullptr) {
    return unique<kInPlace>(d_temp_storage, temp_storage_bytes, d_data, d_data, d_num_selected_out,
                            num_items, equality_op, stream);
  }

  /// Selects the first key of each run of equal neighbours, and its value.
  template <class KeyInputIteratorT, class ValueInputIteratorT, class KeyOutputIteratorT,
            class ValueOutputIteratorT, class NumSelectedIteratorT, class NumItemsT,
            class EqualityOpT, class = if_operator_t<EqualityOpT>>
  HIPCUB_RUNTIME_FUNCTION static hipError_t UniqueByKey(
      void* d_temp_storage, size_t& temp_storage_bytes, KeyInputIteratorT d_keys_in,
      ValueInputIteratorT d_values_in, KeyOutputIteratorT d_keys_out,
      ValueOutputIteratorT d_values_out, NumSelectedIteratorT d_num_selected_out,
      NumItemsT num_items, EqualityOpT equality_op, hipStream_t stream = nullptr) {
    using Key = detail::value_t<KeyInputIteratorT>;
    using Value = detail::value_t<ValueInputIteratorT>;
    return detail::device_call(
        d_temp_storage, temp_storage_bytes,
        is_valid(d_temp_storage, d_keys_in, d_keys_out, int64_t(num_items)) &&
            is_valid(d_temp_storage, d_values_in, d_values_out, int64_t(num_items)),
        [&](void* storage, size_t& bytes) {
          return detail::backend::unique_by_key(
              storage, bytes, detail::vendor_input(d_keys_in), detail::vendor_input(d_values_in),
              detail::vendor_output<Key>(d_keys_out), detail::vendor_output<Value>(d_values_out),
              d_num_selected_out, detail::offset_t<NumItemsT>(num_items),
              detail::vendor_binary_operator<Key>(equality_op), stream);
        });
  }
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

  /// The single-call forms take the same arguments without the storage, and then an environment.
  HIPCUB_DETAIL_SINGLE_CALL(Flagged, detail::Exact)
  HIPCUB_DETAIL_SINGLE_CALL(If, detail::Exact)
  HIPCUB_DETAIL_SINGLE_CALL(FlaggedIf, detail::Exact)
  HIPCUB_DETAIL_SINGLE_CALL(Unique, detail::Exact)
  HIPCUB_DETAIL_SINGLE_CALL(UniqueByKey, detail::Exact)

 private:
  static constexpr bool kApart = false;
  static constexpr bool kInPlace = true;

  template <class Input, class Output>
  HIPCUB_HOST_DEVICE static bool is_valid(const void* storage, Input input, Output output,
                                          int64_t count) {
    return detail::is_valid_count(count) &&
           detail::Overlaps(storage).does_not_start_inside(input, output, count);
  }

  // In place the vendor gets one iterator, to read and to write.
  template <bool InPlace, class Input>
  HIPCUB_HOST_DEVICE static auto items_of(Input input) {
    if constexpr (InPlace) {
      return detail::vendor_output<detail::value_t<Input>>(input);
    } else {
      return detail::vendor_input(input);
    }
  }

  // A call without flags, or without an operator, passes NullType for it.
  template <bool InPlace, class Input, class Flags, class Output, class NumSelected, class Op>
  HIPCUB_RUNTIME_FUNCTION static hipError_t select(void* d_temp_storage, size_t& temp_storage_bytes,
                                                   Input d_in, Flags d_flags, Output d_out,
                                                   NumSelected num_selected, int64_t count,
                                                   Op select_op, hipStream_t stream) {
    using Item = detail::value_t<Input>;
    using Tested =
        detail::value_t<std::conditional_t<std::is_same_v<Flags, NullType>, Input, Flags>>;
    const auto input = items_of<InPlace>(d_in);
    const auto flags = detail::vendor_input(d_flags);
    const auto output = detail::vendor_output<Item>(d_out);
    const auto op = detail::vendor_operator<Tested>(select_op);
    return detail::device_call(
        d_temp_storage, temp_storage_bytes, is_valid(d_temp_storage, d_in, d_out, count),
        [&](void* storage, size_t& bytes) {
          return detail::single_pass::select<false>(
              storage, bytes, input, flags, output, num_selected, count, op, stream, [&] {
                return detail::backend::select<InPlace>(storage, bytes, input, flags, output,
                                                        num_selected, count, op, stream);
              });
        });
  }

  // In place, a tile reads the item before its first while earlier tiles may be writing. But they
  // reach that place only if they have dropped nothing, and then put the same item there.
  template <bool InPlace, class Input, class Output, class NumSelected, class Equal>
  HIPCUB_RUNTIME_FUNCTION static hipError_t unique(void* d_temp_storage, size_t& temp_storage_bytes,
                                                   Input d_in, Output d_out,
                                                   NumSelected num_selected, int64_t count,
                                                   Equal equality_op, hipStream_t stream) {
    using Item = detail::value_t<Input>;
    const auto input = items_of<InPlace>(d_in);
    const auto output = detail::vendor_output<Item>(d_out);
    const auto equal = detail::vendor_binary_operator<Item>(equality_op);
    return detail::device_call(
        d_temp_storage, temp_storage_bytes, is_valid(d_temp_storage, d_in, d_out, count),
        [&](void* storage, size_t& bytes) {
          const auto forward = [&] {
            return detail::backend::unique<InPlace>(storage, bytes, input, output, num_selected,
                                                    count, equal, stream);
          };
          if constexpr (std::is_same_v<Equal, Equality>) {
            return detail::single_pass::select<false>(
                storage, bytes, input, NullType{}, output, num_selected, count,
                detail::single_pass::FirstOfRun{}, stream, forward);
          } else {
            return forward();
          }
        });
  }
};

END_HIPCUB_NAMESPACE
