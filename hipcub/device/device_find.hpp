#pragma once

#include <cstddef>

#include "hipcub/config.hpp"
#include "hipcub_core/call/device_call.hpp"
#include "hipcub_core/call/overlap.hpp"
#include "hipcub_core/call/single_call.hpp"
#include "hipcub_core/call/vendor_arguments.hpp"

#if defined(HIPCUB_CUB_API) && CUB_VERSION >= 300400
#include "cuda_backend/device_find.hpp"
#else
#include "hipcub/device/detail/find.hpp"
#endif

BEGIN_HIPCUB_NAMESPACE

/// Searches, which write indices. The bounds refuse an output that overlaps the range.
struct DeviceFind {
  /// Writes the index of the first item for which `scan_op(item)` holds, or else `num_items`. The
  /// search stops soon after that item, so `scan_op` may or may not be asked about later ones.
  template <class InputIteratorT, class OutputIteratorT, class ScanOpT, class NumItemsT>
  HIPCUB_RUNTIME_FUNCTION static hipError_t FindIf(void* d_temp_storage, size_t& temp_storage_bytes,
                                                   InputIteratorT d_in, OutputIteratorT d_out,
                                                   ScanOpT scan_op, NumItemsT num_items,
                                                   hipStream_t stream = nullptr) {
    // An unsigned count of 32 bits gets 64, or CUB's offset of the next tile could wrap.
    const auto count = detail::signed_offset_t<NumItemsT>(num_items);
    return detail::device_call(
        d_temp_storage, temp_storage_bytes, detail::is_valid_count(num_items),
        [&](void* storage, size_t& bytes) {
          return detail::finding::find_if(
              storage, bytes, detail::vendor_input(d_in), d_out,
              detail::vendor_operator<detail::value_t<InputIteratorT>>(scan_op), count, stream);
        });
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
    return bounds<kLower>(d_temp_storage, temp_storage_bytes, d_range, range_num_items, d_values,
                          values_num_items, d_output, comp, stream);
  }
  template <class RangeIteratorT, class RangeNumItemsT, class ValuesIteratorT,
            class ValuesNumItemsT, class OutputIteratorT, class CompareOpT>
  HIPCUB_RUNTIME_FUNCTION static hipError_t LowerBound(RangeIteratorT d_range,
                                                       RangeNumItemsT range_num_items,
                                                       ValuesIteratorT d_values,
                                                       ValuesNumItemsT values_num_items,
                                                       OutputIteratorT d_output, CompareOpT comp,
                                                       detail::StreamOf env = {}) {
    detail::UnusedStorage unused;
    return LowerBound(unused.address, unused.bytes, d_range, range_num_items, d_values,
                      values_num_items, d_output, comp, env);
  }

  /// The same for the first item for which `comp(value, item)` is true.
  template <class RangeIteratorT, class RangeNumItemsT, class ValuesIteratorT,
            class ValuesNumItemsT, class OutputIteratorT, class CompareOpT>
  HIPCUB_RUNTIME_FUNCTION static hipError_t UpperBound(
      void* d_temp_storage, size_t& temp_storage_bytes, RangeIteratorT d_range,
      RangeNumItemsT range_num_items, ValuesIteratorT d_values, ValuesNumItemsT values_num_items,
      OutputIteratorT d_output, CompareOpT comp, hipStream_t stream = nullptr) {
    return bounds<kUpper>(d_temp_storage, temp_storage_bytes, d_range, range_num_items, d_values,
                          values_num_items, d_output, comp, stream);
  }
  template <class RangeIteratorT, class RangeNumItemsT, class ValuesIteratorT,
            class ValuesNumItemsT, class OutputIteratorT, class CompareOpT>
  HIPCUB_RUNTIME_FUNCTION static hipError_t UpperBound(RangeIteratorT d_range,
                                                       RangeNumItemsT range_num_items,
                                                       ValuesIteratorT d_values,
                                                       ValuesNumItemsT values_num_items,
                                                       OutputIteratorT d_output, CompareOpT comp,
                                                       detail::StreamOf env = {}) {
    detail::UnusedStorage unused;
    return UpperBound(unused.address, unused.bytes, d_range, range_num_items, d_values,
                      values_num_items, d_output, comp, env);
  }

 private:
  static constexpr bool kLower = false;
  static constexpr bool kUpper = true;

  template <bool Upper, class Range, class RangeCount, class Values, class ValueCount, class Output,
            class Compare>
  HIPCUB_RUNTIME_FUNCTION static hipError_t bounds(void* storage, size_t& bytes, Range range,
                                                   RangeCount range_count, Values values,
                                                   ValueCount value_count, Output output,
                                                   Compare compare, hipStream_t stream) {
    const detail::Overlaps overlaps(storage);
    const bool valid = detail::is_valid_count(range_count) && detail::is_valid_count(value_count) &&
                       overlaps.are_apart(detail::bytes_of(range, int64_t(range_count)),
                                          detail::bytes_of(output, int64_t(value_count))) &&
                       overlaps.are_apart_or_same(values, output, int64_t(value_count));
    return detail::storageless_call(storage, bytes, valid, [&] {
      return detail::finding::bounds<Upper>(
          detail::without_volatile(range), detail::offset_t<RangeCount>(range_count),
          detail::without_volatile(values), detail::signed_offset_t<ValueCount>(value_count),
          detail::without_volatile(output), compare, stream);
    });
  }
};

END_HIPCUB_NAMESPACE
