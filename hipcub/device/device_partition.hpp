/// @file
/// Partition of items into two or three parts.
#pragma once

#include <cstddef>

#include "hipcub/config.hpp"
#include "hipcub/device/detail/partition.hpp"
#include "hipcub_core/call/single_call.hpp"

BEGIN_HIPCUB_NAMESPACE

/// Copies every item to one of two or three parts. A call whose output overlaps the input is
/// refused.
///
/// docs/device-calls.md has the conventions of all device calls.
struct DevicePartition {
  /// Puts the items whose flag, cast to `bool`, is true at the front of the output, in their order,
  /// and writes their number. The others fill the output from its back, so they are in reverse
  /// order.
  template <class InputIteratorT, class FlagIterator, class OutputIteratorT,
            class NumSelectedIteratorT, class NumItemsT>
  HIPCUB_RUNTIME_FUNCTION static hipError_t Flagged(
      void* d_temp_storage, size_t& temp_storage_bytes, InputIteratorT d_in, FlagIterator d_flags,
      OutputIteratorT d_out, NumSelectedIteratorT d_num_selected_out, NumItemsT num_items,
      hipStream_t stream = nullptr, bool /*debug_synchronous*/ = false) {
    return detail::partition(d_temp_storage, temp_storage_bytes, d_in, d_flags, d_out,
                             d_num_selected_out, num_items, NullType{}, stream);
  }

  /// Puts the items for which `select_op(item)` holds at the front of the output, in their order,
  /// and writes their number. The others fill the output from its back, so they are in reverse
  /// order.
  template <class InputIteratorT, class OutputIteratorT, class NumSelectedIteratorT, class SelectOp,
            class NumItemsT>
  HIPCUB_RUNTIME_FUNCTION static hipError_t If(void* d_temp_storage, size_t& temp_storage_bytes,
                                               InputIteratorT d_in, OutputIteratorT d_out,
                                               NumSelectedIteratorT d_num_selected_out,
                                               NumItemsT num_items, SelectOp select_op,
                                               hipStream_t stream = nullptr,
                                               bool /*debug_synchronous*/ = false) {
    return detail::partition(d_temp_storage, temp_storage_bytes, d_in, NullType{}, d_out,
                             d_num_selected_out, num_items, select_op, stream);
  }

  /// Puts each item into the first part whose operator holds for it, or else into
  /// `d_unselected_out`. All three parts keep their order. Writes two numbers to
  /// `d_num_selected_out`: the sizes of the first and the second part.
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
    return detail::partition_three_ways(d_temp_storage, temp_storage_bytes, d_in, d_first_part_out,
                                        d_second_part_out, d_unselected_out, d_num_selected_out,
                                        num_items, select_first_part_op, select_second_part_op,
                                        stream);
  }

  // The single-call forms take the same arguments without the storage, and then an environment.
  HIPCUB_DETAIL_SINGLE_CALL(Flagged, detail::Exact)
  HIPCUB_DETAIL_SINGLE_CALL(If, detail::Exact)
};

END_HIPCUB_NAMESPACE
