/// @file
/// DeviceAdjacentDifference: combines each item with the one before or after it.
#pragma once

#include <cstddef>
#include <cstdint>

#include "hipcub/config.hpp"
#include "hipcub/device/detail/adjacent_difference.hpp"
#include "hipcub_core/call/single_call.hpp"
#include "hipcub_core/types/functors.hpp"

BEGIN_HIPCUB_NAMESPACE

/// Computes `difference_op(item, neighbour)` for each item. The item that has no neighbour is
/// copied.
///
/// The calls that copy refuse an output that overlaps the input.
struct DeviceAdjacentDifference {
  /// Writes `difference_op(d_input[i], d_input[i - 1])` to `d_output[i]`, and copies the first
  /// item.
  template <class InputIteratorT, class OutputIteratorT, class DifferenceOpT = Difference,
            class NumItemsT = uint32_t>
  HIPCUB_RUNTIME_FUNCTION static hipError_t SubtractLeftCopy(
      void* d_temp_storage, size_t& temp_storage_bytes, InputIteratorT d_input,
      OutputIteratorT d_output, NumItemsT num_items, DifferenceOpT difference_op = {},
      hipStream_t stream = nullptr, bool /*debug_synchronous*/ = false) {
    return detail::adjacent_difference<detail::Neighbour::kLeft, /*InPlace=*/false>(
        d_temp_storage, temp_storage_bytes, d_input, d_output, num_items, difference_op, stream);
  }

  /// `SubtractLeftCopy` in place: each result is computed from the items as they were before the
  /// call.
  template <class RandomAccessIteratorT, class DifferenceOpT = Difference,
            class NumItemsT = uint32_t>
  HIPCUB_RUNTIME_FUNCTION static hipError_t SubtractLeft(
      void* d_temp_storage, size_t& temp_storage_bytes, RandomAccessIteratorT d_input,
      NumItemsT num_items, DifferenceOpT difference_op = {}, hipStream_t stream = nullptr,
      bool /*debug_synchronous*/ = false) {
    return detail::adjacent_difference<detail::Neighbour::kLeft, /*InPlace=*/true>(
        d_temp_storage, temp_storage_bytes, d_input, d_input, num_items, difference_op, stream);
  }

  /// Writes `difference_op(d_input[i], d_input[i + 1])` to `d_output[i]`, and copies the last item.
  template <class InputIteratorT, class OutputIteratorT, class DifferenceOpT = Difference,
            class NumItemsT = uint32_t>
  HIPCUB_RUNTIME_FUNCTION static hipError_t SubtractRightCopy(
      void* d_temp_storage, size_t& temp_storage_bytes, InputIteratorT d_input,
      OutputIteratorT d_output, NumItemsT num_items, DifferenceOpT difference_op = {},
      hipStream_t stream = nullptr, bool /*debug_synchronous*/ = false) {
    return detail::adjacent_difference<detail::Neighbour::kRight, /*InPlace=*/false>(
        d_temp_storage, temp_storage_bytes, d_input, d_output, num_items, difference_op, stream);
  }

  /// `SubtractRightCopy` in place: each result is computed from the items as they were before the
  /// call.
  template <class RandomAccessIteratorT, class DifferenceOpT = Difference,
            class NumItemsT = uint32_t>
  HIPCUB_RUNTIME_FUNCTION static hipError_t SubtractRight(
      void* d_temp_storage, size_t& temp_storage_bytes, RandomAccessIteratorT d_input,
      NumItemsT num_items, DifferenceOpT difference_op = {}, hipStream_t stream = nullptr,
      bool /*debug_synchronous*/ = false) {
    return detail::adjacent_difference<detail::Neighbour::kRight, /*InPlace=*/true>(
        d_temp_storage, temp_storage_bytes, d_input, d_input, num_items, difference_op, stream);
  }

  HIPCUB_DETAIL_SINGLE_CALL(SubtractLeftCopy, detail::Exact)
  HIPCUB_DETAIL_SINGLE_CALL(SubtractLeft, detail::Exact)
  HIPCUB_DETAIL_SINGLE_CALL(SubtractRightCopy, detail::Exact)
  HIPCUB_DETAIL_SINGLE_CALL(SubtractRight, detail::Exact)
};

END_HIPCUB_NAMESPACE
