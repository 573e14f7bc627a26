/// @file
/// Prefix scans of many segments in one call.
#pragma once

#include <cstddef>
#include <cstdint>

#include "hipcub/config.hpp"
#include "hipcub/device/detail/segmented_scan.hpp"
#include "hipcub_core/call/single_call.hpp"
#include "hipcub_core/types/functors.hpp"

BEGIN_HIPCUB_NAMESPACE

/// A prefix scan of each segment. Segment i has the items from `d_in_begin_offsets[i]` up to, but
/// not including, `d_in_end_offsets[i]`.
///
/// The operator must be associative, and need not commute. Items are combined in the type of
/// `op(init, item)`, or of `op(item, item)` without an initial value. That type may have up to
/// 1,500 bytes.
///
/// Each call has two forms. In the first a result has its item's position, and in the second the
/// results of segment i start at `d_out_begin_offsets[i]`. Segments may overlap in the input, but
/// not in the output. The output may be the input if every result replaces its own item.
///
/// docs/device-calls.md has the conventions of all device calls.
struct DeviceSegmentedScan {
  /// The exclusive sum of each segment. A segment's first output is a zero of the item type.
  template <class InputIteratorT, class OutputIteratorT, class BeginOffsetIteratorInputT,
            class EndOffsetIteratorInputT>
  HIPCUB_RUNTIME_FUNCTION static hipError_t ExclusiveSegmentedSum(
      void* d_temp_storage, size_t& temp_storage_bytes, InputIteratorT d_in, OutputIteratorT d_out,
      BeginOffsetIteratorInputT d_in_begin_offsets, EndOffsetIteratorInputT d_in_end_offsets,
      int64_t num_segments, hipStream_t stream = nullptr) {
    return detail::exclusive_segmented_sum(d_temp_storage, temp_storage_bytes, d_in, d_out,
                                           d_in_begin_offsets, d_in_end_offsets, NullType{},
                                           num_segments, stream);
  }

  /// `ExclusiveSegmentedSum` that writes the results of segment i from `d_out_begin_offsets[i]` on.
  template <class InputIteratorT, class OutputIteratorT, class BeginOffsetIteratorInputT,
            class EndOffsetIteratorInputT, class BeginOffsetIteratorOutputT>
  HIPCUB_RUNTIME_FUNCTION static detail::if_count_t<int64_t, BeginOffsetIteratorOutputT>
  ExclusiveSegmentedSum(void* d_temp_storage, size_t& temp_storage_bytes, InputIteratorT d_in,
                        OutputIteratorT d_out, BeginOffsetIteratorInputT d_in_begin_offsets,
                        EndOffsetIteratorInputT d_in_end_offsets,
                        BeginOffsetIteratorOutputT d_out_begin_offsets, int64_t num_segments,
                        hipStream_t stream = nullptr) {
    return detail::exclusive_segmented_sum(d_temp_storage, temp_storage_bytes, d_in, d_out,
                                           d_in_begin_offsets, d_in_end_offsets,
                                           d_out_begin_offsets, num_segments, stream);
  }

  /// The exclusive scan of each segment. A segment's first output is `init_value`, which may be a
  /// `FutureValue`.
  template <class InputIteratorT, class OutputIteratorT, class BeginOffsetIteratorInputT,
            class EndOffsetIteratorInputT, class ScanOpT, class InitValueT>
  HIPCUB_RUNTIME_FUNCTION static hipError_t ExclusiveSegmentedScan(
      void* d_temp_storage, size_t& temp_storage_bytes, InputIteratorT d_in, OutputIteratorT d_out,
      BeginOffsetIteratorInputT d_in_begin_offsets, EndOffsetIteratorInputT d_in_end_offsets,
      int64_t num_segments, ScanOpT scan_op, InitValueT init_value, hipStream_t stream = nullptr) {
    return detail::scan_segments<detail::ScanKind::kExclusive>(
        d_temp_storage, temp_storage_bytes, d_in, d_out, d_in_begin_offsets, d_in_end_offsets,
        NullType{}, num_segments, scan_op, init_value, stream);
  }

  /// `ExclusiveSegmentedScan` that writes the results of segment i from `d_out_begin_offsets[i]`
  /// on.
  template <class InputIteratorT, class OutputIteratorT, class BeginOffsetIteratorInputT,
            class EndOffsetIteratorInputT, class BeginOffsetIteratorOutputT, class ScanOpT,
            class InitValueT>
  HIPCUB_RUNTIME_FUNCTION static detail::if_count_t<int64_t, BeginOffsetIteratorOutputT>
  ExclusiveSegmentedScan(void* d_temp_storage, size_t& temp_storage_bytes, InputIteratorT d_in,
                         OutputIteratorT d_out, BeginOffsetIteratorInputT d_in_begin_offsets,
                         EndOffsetIteratorInputT d_in_end_offsets,
                         BeginOffsetIteratorOutputT d_out_begin_offsets, int64_t num_segments,
                         ScanOpT scan_op, InitValueT init_value, hipStream_t stream = nullptr) {
    return detail::scan_segments<detail::ScanKind::kExclusive>(
        d_temp_storage, temp_storage_bytes, d_in, d_out, d_in_begin_offsets, d_in_end_offsets,
        d_out_begin_offsets, num_segments, scan_op, init_value, stream);
  }

  /// The inclusive sum of each segment.
  template <class InputIteratorT, class OutputIteratorT, class BeginOffsetIteratorInputT,
            class EndOffsetIteratorInputT>
  HIPCUB_RUNTIME_FUNCTION static hipError_t InclusiveSegmentedSum(
      void* d_temp_storage, size_t& temp_storage_bytes, InputIteratorT d_in, OutputIteratorT d_out,
      BeginOffsetIteratorInputT d_in_begin_offsets, EndOffsetIteratorInputT d_in_end_offsets,
      int64_t num_segments, hipStream_t stream = nullptr) {
    return detail::scan_segments<detail::ScanKind::kInclusive>(
        d_temp_storage, temp_storage_bytes, d_in, d_out, d_in_begin_offsets, d_in_end_offsets,
        NullType{}, num_segments, Sum{}, NullType{}, stream);
  }

  /// `InclusiveSegmentedSum` that writes the results of segment i from `d_out_begin_offsets[i]` on.
  template <class InputIteratorT, class OutputIteratorT, class BeginOffsetIteratorInputT,
            class EndOffsetIteratorInputT, class BeginOffsetIteratorOutputT>
  HIPCUB_RUNTIME_FUNCTION static detail::if_count_t<int64_t, BeginOffsetIteratorOutputT>
  InclusiveSegmentedSum(void* d_temp_storage, size_t& temp_storage_bytes, InputIteratorT d_in,
                        OutputIteratorT d_out, BeginOffsetIteratorInputT d_in_begin_offsets,
                        EndOffsetIteratorInputT d_in_end_offsets,
                        BeginOffsetIteratorOutputT d_out_begin_offsets, int64_t num_segments,
                        hipStream_t stream = nullptr) {
    return detail::scan_segments<detail::ScanKind::kInclusive>(
        d_temp_storage, temp_storage_bytes, d_in, d_out, d_in_begin_offsets, d_in_end_offsets,
        d_out_begin_offsets, num_segments, Sum{}, NullType{}, stream);
  }

  /// The inclusive scan of each segment. A segment's first output is its first item.
  template <class InputIteratorT, class OutputIteratorT, class BeginOffsetIteratorInputT,
            class EndOffsetIteratorInputT, class ScanOpT>
  HIPCUB_RUNTIME_FUNCTION static hipError_t InclusiveSegmentedScan(
      void* d_temp_storage, size_t& temp_storage_bytes, InputIteratorT d_in, OutputIteratorT d_out,
      BeginOffsetIteratorInputT d_in_begin_offsets, EndOffsetIteratorInputT d_in_end_offsets,
      int64_t num_segments, ScanOpT scan_op, hipStream_t stream = nullptr) {
    return detail::scan_segments<detail::ScanKind::kInclusive>(
        d_temp_storage, temp_storage_bytes, d_in, d_out, d_in_begin_offsets, d_in_end_offsets,
        NullType{}, num_segments, scan_op, NullType{}, stream);
  }

  /// `InclusiveSegmentedScan` that writes the results of segment i from `d_out_begin_offsets[i]`
  /// on.
  template <class InputIteratorT, class OutputIteratorT, class BeginOffsetIteratorInputT,
            class EndOffsetIteratorInputT, class BeginOffsetIteratorOutputT, class ScanOpT>
  HIPCUB_RUNTIME_FUNCTION static detail::if_count_t<int64_t, BeginOffsetIteratorOutputT>
  InclusiveSegmentedScan(void* d_temp_storage, size_t& temp_storage_bytes, InputIteratorT d_in,
                         OutputIteratorT d_out, BeginOffsetIteratorInputT d_in_begin_offsets,
                         EndOffsetIteratorInputT d_in_end_offsets,
                         BeginOffsetIteratorOutputT d_out_begin_offsets, int64_t num_segments,
                         ScanOpT scan_op, hipStream_t stream = nullptr) {
    return detail::scan_segments<detail::ScanKind::kInclusive>(
        d_temp_storage, temp_storage_bytes, d_in, d_out, d_in_begin_offsets, d_in_end_offsets,
        d_out_begin_offsets, num_segments, scan_op, NullType{}, stream);
  }

  /// The inclusive scan of each segment from an initial value. A segment's first output is
  /// `scan_op(init_value, its first item)`.
  template <class InputIteratorT, class OutputIteratorT, class BeginOffsetIteratorInputT,
            class EndOffsetIteratorInputT, class ScanOpT, class InitValueT>
  HIPCUB_RUNTIME_FUNCTION static hipError_t InclusiveSegmentedScanInit(
      void* d_temp_storage, size_t& temp_storage_bytes, InputIteratorT d_in, OutputIteratorT d_out,
      BeginOffsetIteratorInputT d_in_begin_offsets, EndOffsetIteratorInputT d_in_end_offsets,
      int64_t num_segments, ScanOpT scan_op, InitValueT init_value, hipStream_t stream = nullptr) {
    return detail::scan_segments<detail::ScanKind::kInclusive>(
        d_temp_storage, temp_storage_bytes, d_in, d_out, d_in_begin_offsets, d_in_end_offsets,
        NullType{}, num_segments, scan_op, init_value, stream);
  }

  /// `InclusiveSegmentedScanInit` that writes the results of segment i from
  /// `d_out_begin_offsets[i]` on.
  template <class InputIteratorT, class OutputIteratorT, class BeginOffsetIteratorInputT,
            class EndOffsetIteratorInputT, class BeginOffsetIteratorOutputT, class ScanOpT,
            class InitValueT>
  HIPCUB_RUNTIME_FUNCTION static detail::if_count_t<int64_t, BeginOffsetIteratorOutputT>
  InclusiveSegmentedScanInit(void* d_temp_storage, size_t& temp_storage_bytes, InputIteratorT d_in,
                             OutputIteratorT d_out, BeginOffsetIteratorInputT d_in_begin_offsets,
                             EndOffsetIteratorInputT d_in_end_offsets,
                             BeginOffsetIteratorOutputT d_out_begin_offsets, int64_t num_segments,
                             ScanOpT scan_op, InitValueT init_value, hipStream_t stream = nullptr) {
    return detail::scan_segments<detail::ScanKind::kInclusive>(
        d_temp_storage, temp_storage_bytes, d_in, d_out, d_in_begin_offsets, d_in_end_offsets,
        d_out_begin_offsets, num_segments, scan_op, init_value, stream);
  }

  // The single-call forms take the same arguments without the storage, and then an environment.
  HIPCUB_DETAIL_SINGLE_CALL(ExclusiveSegmentedSum, detail::SegmentedScanGuarantee)
  HIPCUB_DETAIL_SINGLE_CALL(ExclusiveSegmentedScan, detail::SegmentedScanGuarantee)
  HIPCUB_DETAIL_SINGLE_CALL(InclusiveSegmentedSum, detail::SegmentedScanGuarantee)
  HIPCUB_DETAIL_SINGLE_CALL(InclusiveSegmentedScan, detail::SegmentedScanGuarantee)
  HIPCUB_DETAIL_SINGLE_CALL(InclusiveSegmentedScanInit, detail::SegmentedScanGuarantee)
};

END_HIPCUB_NAMESPACE
