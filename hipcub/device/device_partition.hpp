#pragma once

#include <cstddef>

#include "hipcub/config.hpp"
#include "hipcub/device/detail/composed/flags.hpp"
#include "hipcub/device/detail/composed/large_items/partition.hpp"
#include "hipcub_core/call/device_call.hpp"
#include "hipcub_core/call/overlap.hpp"
#include "hipcub_core/call/single_call.hpp"
#include "hipcub_core/call/vendor_arguments.hpp"

#ifdef HIPCUB_ROCPRIM_API
#include "rocprim_backend/device_partition.hpp"
#else
#include "cuda_backend/device_partition.hpp"
#endif

#include "kernel_backend/select/select.hpp"

BEGIN_HIPCUB_NAMESPACE

/// Copies every item to one of two or three parts. An output that overlaps the input is refused.
struct DevicePartition {
  /// The items whose flag converts to true go to the front of the output, in their order, and their
  /// number is written. The others fill it from the back, so they are in reverse order.
  template <class InputIteratorT, class FlagIterator, class OutputIteratorT,
            class NumSelectedIteratorT, class NumItemsT>
  HIPCUB_RUNTIME_FUNCTION static hipError_t Flagged(
      void* d_temp_storage, size_t& temp_storage_bytes, InputIteratorT d_in, FlagIterator d_flags,
      OutputIteratorT d_out, NumSelectedIteratorT d_num_selected_out, NumItemsT num_items,
      hipStream_t stream = nullptr, bool /*debug_synchronous*/ = false) {
    return in_two(d_temp_storage, temp_storage_bytes, d_in,
                  detail::vendor_input(detail::as_plain_flags(d_flags)), d_out, d_num_selected_out,
                  num_items, NullType{}, stream);
  }

  /// The same, for the items for which `select_op(item)` holds.
  template <class InputIteratorT, class OutputIteratorT, class NumSelectedIteratorT, class SelectOp,
            class NumItemsT>
  HIPCUB_RUNTIME_FUNCTION static hipError_t If(void* d_temp_storage, size_t& temp_storage_bytes,
                                               InputIteratorT d_in, OutputIteratorT d_out,
                                               NumSelectedIteratorT d_num_selected_out,
                                               NumItemsT num_items, SelectOp select_op,
                                               hipStream_t stream = nullptr,
                                               bool /*debug_synchronous*/ = false) {
    return in_two(d_temp_storage, temp_storage_bytes, d_in, NullType{}, d_out, d_num_selected_out,
                  num_items, select_op, stream);
  }

  /// Each item goes to the first part whose operator holds for it, or else to `d_unselected_out`.
  /// All three keep their order. Writes two numbers: the sizes of the first and the second part.
  template <class InputIteratorT, class FirstOutputIteratorT, class SecondOutputIteratorT,
            class UnselectedOutputIteratorT, class NumSelectedIteratorT, class SelectFirstPartOp,
            class SelectSecondPartOp, class NumItemsT>
  HIPCUB_RUNTIME_FUNCTION static hipError_t If(
      void* d_temp_storage, size_t& temp_storage_bytes, InputIteratorT d_in,
      FirstOutputIteratorT d_first_part_out, SecondOutputIteratorT d_second_part_out,
      UnselectedOutputIteratorT d_unselected_out, NumSelectedIteratorT d_num_selected_out,
      NumItemsT num_items, SelectFirstPartOp select_first_part_op,
      SelectSecondPartOp select_second_part_op, hipStream_t stream = nullptr,
      bool /*debug_synchronous*/ = false) {
    using Item = detail::value_t<InputIteratorT>;
    const auto starts_apart = [&](auto part) {
      return detail::Overlaps(d_temp_storage)
          .are_apart(detail::bytes_of(d_in, int64_t(num_items)), detail::bytes_of(part, 1));
    };
    const bool valid = detail::is_valid_count(num_items) && starts_apart(d_first_part_out) &&
                       starts_apart(d_second_part_out) && starts_apart(d_unselected_out);
    return detail::device_call(
        d_temp_storage, temp_storage_bytes, valid, [&](void* storage, size_t& bytes) {
          if constexpr (sizeof(Item) > detail::backend::kLargestTiledItem ||
                        detail::needs_box_v<Item>) {
            return detail::large_items::partition_three_ways(
                storage, bytes, d_in, d_first_part_out, d_second_part_out, d_unselected_out,
                d_num_selected_out, num_items, select_first_part_op, select_second_part_op, stream);
          } else {
            return detail::backend::partition_three_ways(
                storage, bytes, detail::vendor_input(d_in),
                detail::vendor_output<Item>(d_first_part_out),
                detail::vendor_output<Item>(d_second_part_out),
                detail::vendor_output<Item>(d_unselected_out), d_num_selected_out, num_items,
                select_first_part_op, select_second_part_op, stream);
          }
        });
  }

  /// The single-call forms take the same arguments without the storage, and then an environment.
  HIPCUB_DETAIL_SINGLE_CALL(Flagged, detail::Exact)
  HIPCUB_DETAIL_SINGLE_CALL(If, detail::Exact)

 private:
  // Either the flags or the operator is NullType.
  template <class Input, class Flags, class Output, class NumSelected, class Count, class Op>
  HIPCUB_RUNTIME_FUNCTION static hipError_t in_two(void* temp, size_t& temp_bytes, Input d_in,
                                                   Flags flags, Output d_out,
                                                   NumSelected num_selected, Count count,
                                                   Op select_op, hipStream_t stream) {
    using Item = detail::value_t<Input>;
    const auto input = detail::vendor_input(d_in);
    const auto output = detail::vendor_output<Item>(d_out);
    const auto op = detail::vendor_operator<Item>(select_op);
    const bool valid = detail::is_valid_count(count) &&
                       detail::Overlaps(temp).are_apart(d_in, d_out, int64_t(count));
    return detail::device_call(temp, temp_bytes, valid, [&](void* storage, size_t& bytes) {
      return detail::single_pass::select<true>(
          storage, bytes, input, flags, output, num_selected, int64_t(count), op, stream, [&] {
            if constexpr (std::is_same_v<Op, NullType>) {
              return detail::backend::partition_flagged(storage, bytes, input, flags, output,
                                                        num_selected, count, stream);
            } else {
              return detail::backend::partition_if(storage, bytes, input, output, num_selected,
                                                   count, op, stream);
            }
          });
    });
  }
};

END_HIPCUB_NAMESPACE
