/// @file
/// Searches for an item that matches, and for places in a sorted range.
#pragma once

#include <cstddef>

#include "hipcub/config.hpp"
#include "hipcub/device/detail/find.hpp"
#include "hipcub_core/call/single_call.hpp"

BEGIN_HIPCUB_NAMESPACE

/// Finds the index of an item that matches, or the places of values in a sorted range.
///
/// `LowerBound` and `UpperBound` refuse an output that overlaps the range. Their output may be the
/// values, and is refused if it overlaps them in another way. docs/device-calls.md has the
/// conventions of all device calls.
struct DeviceFind {
  /// Writes the index of the first item for which `scan_op(item)` holds, or else `num_items`. The
  /// search stops soon after that item, so `scan_op` may or may not be asked about later ones.
  template <class InputIteratorT, class OutputIteratorT, class ScanOpT, class NumItemsT>
  HIPCUB_RUNTIME_FUNCTION static hipError_t FindIf(void* d_temp_storage, size_t& temp_storage_bytes,
                                                   InputIteratorT d_in, OutputIteratorT d_out,
                                                   ScanOpT scan_op, NumItemsT num_items,
                                                   hipStream_t stream = nullptr) {
    return detail::find_if(d_temp_storage, temp_storage_bytes, d_in, d_out, scan_op, num_items,
                           stream);
  }

  HIPCUB_DETAIL_SINGLE_CALL(FindIf, detail::Exact)

  /// For each value, writes the index of the first item of the range for which `comp(item, value)`
  /// is false, or else `range_num_items`. The range must be sorted by `comp`; the values need not.
  template <class RangeIteratorT, class RangeNumItemsT, class ValuesIteratorT,
            class ValuesNumItemsT, class OutputIteratorT, class CompareOpT>
  HIPCUB_RUNTIME_FUNCTION static hipError_t LowerBound(
      void* d_temp_storage, size_t& temp_storage_bytes, RangeIteratorT d_range,
      RangeNumItemsT range_num_items, ValuesIteratorT d_values, ValuesNumItemsT values_num_items,
      OutputIteratorT d_output, CompareOpT comp, hipStream_t stream = nullptr) {
    return detail::find_bounds<detail::Bound::kLower>(d_temp_storage, temp_storage_bytes, d_range,
                                                      range_num_items, d_values, values_num_items,
                                                      d_output, comp, stream);
  }

  /// `LowerBound` without the arguments for temporary storage, of which it needs none.
  template <class RangeIteratorT, class RangeNumItemsT, class ValuesIteratorT,
            class ValuesNumItemsT, class OutputIteratorT, class CompareOpT>
  HIPCUB_RUNTIME_FUNCTION static hipError_t LowerBound(RangeIteratorT d_range,
                                                       RangeNumItemsT range_num_items,
                                                       ValuesIteratorT d_values,
                                                       ValuesNumItemsT values_num_items,
                                                       OutputIteratorT d_output, CompareOpT comp,
                                                       detail::StreamOf env = {}) {
    detail::UnusedStorage unused;
    return detail::find_bounds<detail::Bound::kLower>(unused.address, unused.bytes, d_range,
                                                      range_num_items, d_values, values_num_items,
                                                      d_output, comp, hipStream_t(env));
  }

  /// For each value, writes the index of the first item of the range for which `comp(value, item)`
  /// is true, or else `range_num_items`. The range must be sorted by `comp`; the values need not.
  template <class RangeIteratorT, class RangeNumItemsT, class ValuesIteratorT,
            class ValuesNumItemsT, class OutputIteratorT, class CompareOpT>
  HIPCUB_RUNTIME_FUNCTION static hipError_t UpperBound(
      void* d_temp_storage, size_t& temp_storage_bytes, RangeIteratorT d_range,
      RangeNumItemsT range_num_items, ValuesIteratorT d_values, ValuesNumItemsT values_num_items,
      OutputIteratorT d_output, CompareOpT comp, hipStream_t stream = nullptr) {
    return detail::find_bounds<detail::Bound::kUpper>(d_temp_storage, temp_storage_bytes, d_range,
                                                      range_num_items, d_values, values_num_items,
                                                      d_output, comp, stream);
  }

  /// `UpperBound` without the arguments for temporary storage, of which it needs none.
  template <class RangeIteratorT, class RangeNumItemsT, class ValuesIteratorT,
            class ValuesNumItemsT, class OutputIteratorT, class CompareOpT>
  HIPCUB_RUNTIME_FUNCTION static hipError_t UpperBound(RangeIteratorT d_range,
                                                       RangeNumItemsT range_num_items,
                                                       ValuesIteratorT d_values,
                                                       ValuesNumItemsT values_num_items,
                                                       OutputIteratorT d_output, CompareOpT comp,
                                                       detail::StreamOf env = {}) {
    detail::UnusedStorage unused;
    return detail::find_bounds<detail::Bound::kUpper>(unused.address, unused.bytes, d_range,
                                                      range_num_items, d_values, values_num_items,
                                                      d_output, comp, hipStream_t(env));
  }
};

END_HIPCUB_NAMESPACE
