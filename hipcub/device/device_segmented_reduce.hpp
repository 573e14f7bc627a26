/// @file
/// Reductions of each segment of a sequence.
#pragma once

#include <cstddef>
#include <cstdint>

#include "hipcub/config.hpp"
#include "hipcub/device/detail/composed/even_segments.hpp"
#include "hipcub/device/detail/segmented_reduce.hpp"
#include "hipcub_core/call/single_call.hpp"

// Clients of hipCUB get these with this header.
#include "hipcub/iterator/arg_index_input_iterator.hpp"
#include "hipcub/thread/thread_operators.hpp"
#include "hipcub/util_type.hpp"

BEGIN_HIPCUB_NAMESPACE

/// Combines the items of segment i into `d_out[i]`, as DeviceReduce does for a whole sequence.
///
/// Each call has two forms. In the first, segment i is [`d_begin_offsets[i]`, `d_end_offsets[i]`).
/// Such segments may overlap, and one that ends before it begins is empty. In the second, all
/// segments have `segment_size` items and follow one another from `d_in` on. A size of 2^31 or more
/// is refused. docs/device-calls.md has the conventions of all device calls.
struct DeviceSegmentedReduce {
  /// Combines `initial_value` and each segment's items with an associative and commutative
  /// operator. An empty segment gives `initial_value`.
  template <class InputIteratorT, class OutputIteratorT, class BeginOffsetIteratorT,
            class EndOffsetIteratorT, class ReductionOpT, class T>
  HIPCUB_RUNTIME_FUNCTION static detail::if_reduce_offsets_t<BeginOffsetIteratorT> Reduce(
      void* d_temp_storage, size_t& temp_storage_bytes, InputIteratorT d_in, OutputIteratorT d_out,
      int64_t num_segments, BeginOffsetIteratorT d_begin_offsets, EndOffsetIteratorT d_end_offsets,
      ReductionOpT reduction_op, T initial_value, hipStream_t stream = nullptr,
      bool /*debug_synchronous*/ = false) {
    return detail::reduce_segments(
        d_temp_storage, temp_storage_bytes,
        detail::operator_reduction(d_in, d_out, reduction_op, initial_value), num_segments,
        d_begin_offsets, d_end_offsets, stream);
  }

  /// Adds each segment's items to a zero of the output's type.
  template <class InputIteratorT, class OutputIteratorT, class BeginOffsetIteratorT,
            class EndOffsetIteratorT>
  HIPCUB_RUNTIME_FUNCTION static detail::if_reduce_offsets_t<BeginOffsetIteratorT> Sum(
      void* d_temp_storage, size_t& temp_storage_bytes, InputIteratorT d_in, OutputIteratorT d_out,
      int64_t num_segments, BeginOffsetIteratorT d_begin_offsets, EndOffsetIteratorT d_end_offsets,
      hipStream_t stream = nullptr, bool /*debug_synchronous*/ = false) {
    return detail::sum_segments(d_temp_storage, temp_storage_bytes, d_in, d_out, num_segments,
                                d_begin_offsets, d_end_offsets, stream);
  }

  /// Writes each segment's smallest item that is not NaN. The result is NaN if all its items are,
  /// and the type's `max()` if it is empty.
  template <class InputIteratorT, class OutputIteratorT, class BeginOffsetIteratorT,
            class EndOffsetIteratorT>
  HIPCUB_RUNTIME_FUNCTION static detail::if_reduce_offsets_t<BeginOffsetIteratorT> Min(
      void* d_temp_storage, size_t& temp_storage_bytes, InputIteratorT d_in, OutputIteratorT d_out,
      int64_t num_segments, BeginOffsetIteratorT d_begin_offsets, EndOffsetIteratorT d_end_offsets,
      hipStream_t stream = nullptr, bool /*debug_synchronous*/ = false) {
    return detail::reduce_segments(d_temp_storage, temp_storage_bytes,
                                   detail::extremum_reduction<hipcub::Min>(d_in, d_out),
                                   num_segments, d_begin_offsets, d_end_offsets, stream);
  }

  /// Writes each segment's largest item that is not NaN. The result is NaN if all its items are,
  /// and the type's `lowest()` if it is empty.
  template <class InputIteratorT, class OutputIteratorT, class BeginOffsetIteratorT,
            class EndOffsetIteratorT>
  HIPCUB_RUNTIME_FUNCTION static detail::if_reduce_offsets_t<BeginOffsetIteratorT> Max(
      void* d_temp_storage, size_t& temp_storage_bytes, InputIteratorT d_in, OutputIteratorT d_out,
      int64_t num_segments, BeginOffsetIteratorT d_begin_offsets, EndOffsetIteratorT d_end_offsets,
      hipStream_t stream = nullptr, bool /*debug_synchronous*/ = false) {
    return detail::reduce_segments(d_temp_storage, temp_storage_bytes,
                                   detail::extremum_reduction<hipcub::Max>(d_in, d_out),
                                   num_segments, d_begin_offsets, d_end_offsets, stream);
  }

  /// Writes for each segment a `KeyValuePair` of the index of its first smallest item and that
  /// item, as `Min` finds it. The index counts from the segment's start, and is 1 if the segment is
  /// empty.
  template <class InputIteratorT, class OutputIteratorT, class BeginOffsetIteratorT,
            class EndOffsetIteratorT>
  HIPCUB_RUNTIME_FUNCTION static detail::if_reduce_offsets_t<BeginOffsetIteratorT> ArgMin(
      void* d_temp_storage, size_t& temp_storage_bytes, InputIteratorT d_in, OutputIteratorT d_out,
      int64_t num_segments, BeginOffsetIteratorT d_begin_offsets, EndOffsetIteratorT d_end_offsets,
      hipStream_t stream = nullptr, bool /*debug_synchronous*/ = false) {
    return detail::reduce_segments(d_temp_storage, temp_storage_bytes,
                                   detail::indexed_reduction<hipcub::Min>(
                                       d_in, detail::WritePair<OutputIteratorT, int>{d_out}),
                                   num_segments, d_begin_offsets, d_end_offsets, stream);
  }

  /// Writes for each segment a `KeyValuePair` of the index of its first largest item and that item,
  /// as `Max` finds it. The index counts from the segment's start, and is 1 if the segment is
  /// empty.
  template <class InputIteratorT, class OutputIteratorT, class BeginOffsetIteratorT,
            class EndOffsetIteratorT>
  HIPCUB_RUNTIME_FUNCTION static detail::if_reduce_offsets_t<BeginOffsetIteratorT> ArgMax(
      void* d_temp_storage, size_t& temp_storage_bytes, InputIteratorT d_in, OutputIteratorT d_out,
      int64_t num_segments, BeginOffsetIteratorT d_begin_offsets, EndOffsetIteratorT d_end_offsets,
      hipStream_t stream = nullptr, bool /*debug_synchronous*/ = false) {
    return detail::reduce_segments(d_temp_storage, temp_storage_bytes,
                                   detail::indexed_reduction<hipcub::Max>(
                                       d_in, detail::WritePair<OutputIteratorT, int>{d_out}),
                                   num_segments, d_begin_offsets, d_end_offsets, stream);
  }

  /// `Reduce` of segments that have `segment_size` items each.
  template <class InputIteratorT, class OutputIteratorT, class ReductionOpT, class T>
  HIPCUB_RUNTIME_FUNCTION static hipError_t Reduce(void* d_temp_storage, size_t& temp_storage_bytes,
                                                   InputIteratorT d_in, OutputIteratorT d_out,
                                                   int64_t num_segments, int64_t segment_size,
                                                   ReductionOpT reduction_op, T initial_value,
                                                   hipStream_t stream = nullptr) {
    return detail::composed::in_even_parts(
        d_temp_storage, temp_storage_bytes, d_in, d_out, num_segments, segment_size,
        [&](auto&&... part) { return Reduce(part..., reduction_op, initial_value, stream); });
  }

  /// `Sum` of segments that have `segment_size` items each.
  template <class InputIteratorT, class OutputIteratorT>
  HIPCUB_RUNTIME_FUNCTION static hipError_t Sum(void* d_temp_storage, size_t& temp_storage_bytes,
                                                InputIteratorT d_in, OutputIteratorT d_out,
                                                int64_t num_segments, int64_t segment_size,
                                                hipStream_t stream = nullptr) {
    return detail::composed::in_even_parts(d_temp_storage, temp_storage_bytes, d_in, d_out,
                                           num_segments, segment_size,
                                           [&](auto&&... part) { return Sum(part..., stream); });
  }

  /// `Min` of segments that have `segment_size` items each.
  template <class InputIteratorT, class OutputIteratorT>
  HIPCUB_RUNTIME_FUNCTION static hipError_t Min(void* d_temp_storage, size_t& temp_storage_bytes,
                                                InputIteratorT d_in, OutputIteratorT d_out,
                                                int64_t num_segments, int64_t segment_size,
                                                hipStream_t stream = nullptr) {
    return detail::composed::in_even_parts(d_temp_storage, temp_storage_bytes, d_in, d_out,
                                           num_segments, segment_size,
                                           [&](auto&&... part) { return Min(part..., stream); });
  }

  /// `Max` of segments that have `segment_size` items each.
  template <class InputIteratorT, class OutputIteratorT>
  HIPCUB_RUNTIME_FUNCTION static hipError_t Max(void* d_temp_storage, size_t& temp_storage_bytes,
                                                InputIteratorT d_in, OutputIteratorT d_out,
                                                int64_t num_segments, int64_t segment_size,
                                                hipStream_t stream = nullptr) {
    return detail::composed::in_even_parts(d_temp_storage, temp_storage_bytes, d_in, d_out,
                                           num_segments, segment_size,
                                           [&](auto&&... part) { return Max(part..., stream); });
  }

  /// `ArgMin` of segments that have `segment_size` items each. The output holds pairs of index and
  /// item: `cuda::std::pair`, `std::pair` or `KeyValuePair`.
  template <class InputIteratorT, class OutputIteratorT>
  HIPCUB_RUNTIME_FUNCTION static hipError_t ArgMin(void* d_temp_storage, size_t& temp_storage_bytes,
                                                   InputIteratorT d_in, OutputIteratorT d_out,
                                                   int64_t num_segments, int64_t segment_size,
                                                   hipStream_t stream = nullptr) {
    return detail::composed::in_even_parts(
        d_temp_storage, temp_storage_bytes, d_in,
        detail::composed::taking_key_value_pairs<InputIteratorT>(d_out), num_segments, segment_size,
        [&](auto&&... part) { return ArgMin(part..., stream); });
  }

  /// `ArgMax` of segments that have `segment_size` items each. The output holds pairs of index and
  /// item: `cuda::std::pair`, `std::pair` or `KeyValuePair`.
  template <class InputIteratorT, class OutputIteratorT>
  HIPCUB_RUNTIME_FUNCTION static hipError_t ArgMax(void* d_temp_storage, size_t& temp_storage_bytes,
                                                   InputIteratorT d_in, OutputIteratorT d_out,
                                                   int64_t num_segments, int64_t segment_size,
                                                   hipStream_t stream = nullptr) {
    return detail::composed::in_even_parts(
        d_temp_storage, temp_storage_bytes, d_in,
        detail::composed::taking_key_value_pairs<InputIteratorT>(d_out), num_segments, segment_size,
        [&](auto&&... part) { return ArgMax(part..., stream); });
  }

  HIPCUB_DETAIL_SINGLE_CALL(Reduce, detail::ExactForIntegers<detail::kRunToRun>)
  HIPCUB_DETAIL_SINGLE_CALL(Sum, detail::SegmentedSumGuarantee)
  HIPCUB_DETAIL_SINGLE_CALL(Min, detail::ExtremumGuarantee)
  HIPCUB_DETAIL_SINGLE_CALL(Max, detail::ExtremumGuarantee)
  HIPCUB_DETAIL_SINGLE_CALL(ArgMin, detail::ExtremumGuarantee)
  HIPCUB_DETAIL_SINGLE_CALL(ArgMax, detail::ExtremumGuarantee)
};

END_HIPCUB_NAMESPACE
