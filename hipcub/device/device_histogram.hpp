/// @file
/// DeviceHistogram: counts samples into bins of equal width, or between given levels.
#pragma once

#include <cstddef>

#include "hipcub/config.hpp"
#include "hipcub/device/detail/histogram.hpp"
#include "hipcub_core/call/single_call.hpp"

// Clients of hipCUB get these with this header.
#include "hipcub/util_type.hpp"

BEGIN_HIPCUB_NAMESPACE

/// Counts how many samples fall into each of `num_levels - 1` bins. Every counter is overwritten.
/// A bin includes its lower level and excludes its upper one; samples and levels are compared by
/// value, and NaN is in no bin. docs/device-calls.md has the conventions of all device calls.
///
/// Samples and levels are integers, `__half`, bfloat16, `float` or `double`, and may differ in
/// type. Counters are `float`, `double`, or integers of 8 to 64 bits, which wrap when they are
/// full.
///
/// Each call has a flat form, and one for a region of `num_rows` rows whose starts are
/// `row_stride_bytes` apart, a multiple of the sample's size.
///
/// The `Multi` calls read pixels of `NUM_CHANNELS` interleaved samples, and make one histogram for
/// each of the first `NUM_ACTIVE_CHANNELS`. Their per-channel arguments are in host memory, as C
/// arrays, pointers, `std::array` or `cuda::std::array`.
struct DeviceHistogram {
  /// Counts `num_samples` samples into bins of equal width between `lower_level` and `upper_level`.
  ///
  /// Refused if `upper_level < lower_level`, or either is NaN. With integer samples and levels,
  /// also refused if the common type of the two cannot hold the number of bins, or if that number
  /// times `upper_level - lower_level` needs more than 64 bits.
  template <class SampleIteratorT, class CounterT, class LevelT, class OffsetT>
  HIPCUB_RUNTIME_FUNCTION static hipError_t HistogramEven(
      void* d_temp_storage, size_t& temp_storage_bytes, SampleIteratorT d_samples,
      CounterT* d_histogram, int num_levels, LevelT lower_level, LevelT upper_level,
      OffsetT num_samples, hipStream_t stream = nullptr, bool /*debug_synchronous*/ = false) {
    return MultiHistogramEven<1, 1>(d_temp_storage, temp_storage_bytes, d_samples, &d_histogram,
                                    &num_levels, &lower_level, &upper_level, num_samples, stream);
  }

  /// Counts a region of `num_rows` rows of `num_row_samples` samples into bins of equal width.
  template <class SampleIteratorT, class CounterT, class LevelT, class OffsetT>
  HIPCUB_RUNTIME_FUNCTION static hipError_t HistogramEven(
      void* d_temp_storage, size_t& temp_storage_bytes, SampleIteratorT d_samples,
      CounterT* d_histogram, int num_levels, LevelT lower_level, LevelT upper_level,
      OffsetT num_row_samples, OffsetT num_rows, size_t row_stride_bytes,
      hipStream_t stream = nullptr, bool /*debug_synchronous*/ = false) {
    return MultiHistogramEven<1, 1>(d_temp_storage, temp_storage_bytes, d_samples, &d_histogram,
                                    &num_levels, &lower_level, &upper_level, num_row_samples,
                                    num_rows, row_stride_bytes, stream);
  }

  /// Counts each active channel of `num_pixels` pixels into its own bins of equal width. The levels
  /// are checked as for `HistogramEven`.
  template <int NUM_CHANNELS, int NUM_ACTIVE_CHANNELS, class SampleIteratorT, class HistogramsT,
            class LowerLevelsT, class UpperLevelsT, class OffsetT,
            class NumLevelsT = int[NUM_ACTIVE_CHANNELS]>
  HIPCUB_RUNTIME_FUNCTION static hipError_t MultiHistogramEven(
      void* d_temp_storage, size_t& temp_storage_bytes, SampleIteratorT d_samples,
      const HistogramsT& d_histogram, const NumLevelsT& num_levels, const LowerLevelsT& lower_level,
      const UpperLevelsT& upper_level, OffsetT num_pixels, hipStream_t stream = nullptr,
      bool /*debug_synchronous*/ = false) {
    return MultiHistogramEven<NUM_CHANNELS, NUM_ACTIVE_CHANNELS>(
        d_temp_storage, temp_storage_bytes, d_samples, d_histogram, num_levels, lower_level,
        upper_level, num_pixels, OffsetT(1), size_t{0}, stream);
  }

  /// Counts each active channel of a region of `num_rows` rows of `num_row_pixels` pixels into its
  /// own bins of equal width.
  template <int NUM_CHANNELS, int NUM_ACTIVE_CHANNELS, class SampleIteratorT, class HistogramsT,
            class LowerLevelsT, class UpperLevelsT, class OffsetT,
            class NumLevelsT = int[NUM_ACTIVE_CHANNELS]>
  HIPCUB_RUNTIME_FUNCTION static hipError_t MultiHistogramEven(
      void* d_temp_storage, size_t& temp_storage_bytes, SampleIteratorT d_samples,
      const HistogramsT& d_histogram, const NumLevelsT& num_levels, const LowerLevelsT& lower_level,
      const UpperLevelsT& upper_level, OffsetT num_row_pixels, OffsetT num_rows,
      size_t row_stride_bytes, hipStream_t stream = nullptr, bool /*debug_synchronous*/ = false) {
    return detail::histogram::call<NUM_CHANNELS>(
        d_temp_storage, temp_storage_bytes, d_samples,
        detail::histogram::even_channels<NUM_ACTIVE_CHANNELS>(d_histogram, num_levels, lower_level,
                                                              upper_level),
        num_row_pixels, num_rows, row_stride_bytes, stream);
  }

  /// Counts `num_samples` samples into the bins between the `num_levels` ascending levels in device
  /// memory at `d_levels`.
  template <class SampleIteratorT, class CounterT, class LevelT, class OffsetT>
  HIPCUB_RUNTIME_FUNCTION static hipError_t HistogramRange(
      void* d_temp_storage, size_t& temp_storage_bytes, SampleIteratorT d_samples,
      CounterT* d_histogram, int num_levels, const LevelT* d_levels, OffsetT num_samples,
      hipStream_t stream = nullptr, bool /*debug_synchronous*/ = false) {
    return MultiHistogramRange<1, 1>(d_temp_storage, temp_storage_bytes, d_samples, &d_histogram,
                                     &num_levels, &d_levels, num_samples, stream);
  }

  /// Counts a region of `num_rows` rows of `num_row_samples` samples into the bins between the
  /// ascending levels at `d_levels`.
  template <class SampleIteratorT, class CounterT, class LevelT, class OffsetT>
  HIPCUB_RUNTIME_FUNCTION static hipError_t HistogramRange(
      void* d_temp_storage, size_t& temp_storage_bytes, SampleIteratorT d_samples,
      CounterT* d_histogram, int num_levels, const LevelT* d_levels, OffsetT num_row_samples,
      OffsetT num_rows, size_t row_stride_bytes, hipStream_t stream = nullptr,
      bool /*debug_synchronous*/ = false) {
    return MultiHistogramRange<1, 1>(d_temp_storage, temp_storage_bytes, d_samples, &d_histogram,
                                     &num_levels, &d_levels, num_row_samples, num_rows,
                                     row_stride_bytes, stream);
  }

  /// Counts each active channel of `num_pixels` pixels into the bins between its own ascending
  /// levels. Each item of `d_levels` points to device memory.
  template <int NUM_CHANNELS, int NUM_ACTIVE_CHANNELS, class SampleIteratorT, class HistogramsT,
            class LevelsT, class OffsetT, class NumLevelsT = int[NUM_ACTIVE_CHANNELS]>
  HIPCUB_RUNTIME_FUNCTION static hipError_t MultiHistogramRange(
      void* d_temp_storage, size_t& temp_storage_bytes, SampleIteratorT d_samples,
      const HistogramsT& d_histogram, const NumLevelsT& num_levels, const LevelsT& d_levels,
      OffsetT num_pixels, hipStream_t stream = nullptr, bool /*debug_synchronous*/ = false) {
    return MultiHistogramRange<NUM_CHANNELS, NUM_ACTIVE_CHANNELS>(
        d_temp_storage, temp_storage_bytes, d_samples, d_histogram, num_levels, d_levels,
        num_pixels, OffsetT(1), size_t{0}, stream);
  }

  /// Counts each active channel of a region of `num_rows` rows of `num_row_pixels` pixels into the
  /// bins between its own ascending levels.
  template <int NUM_CHANNELS, int NUM_ACTIVE_CHANNELS, class SampleIteratorT, class HistogramsT,
            class LevelsT, class OffsetT, class NumLevelsT = int[NUM_ACTIVE_CHANNELS]>
  HIPCUB_RUNTIME_FUNCTION static hipError_t MultiHistogramRange(
      void* d_temp_storage, size_t& temp_storage_bytes, SampleIteratorT d_samples,
      const HistogramsT& d_histogram, const NumLevelsT& num_levels, const LevelsT& d_levels,
      OffsetT num_row_pixels, OffsetT num_rows, size_t row_stride_bytes,
      hipStream_t stream = nullptr, bool /*debug_synchronous*/ = false) {
    return detail::histogram::call<NUM_CHANNELS>(
        d_temp_storage, temp_storage_bytes, d_samples,
        detail::histogram::range_channels<NUM_ACTIVE_CHANNELS>(d_histogram, num_levels, d_levels),
        num_row_pixels, num_rows, row_stride_bytes, stream);
  }

  HIPCUB_DETAIL_SINGLE_CALL(HistogramEven, detail::histogram::ExactForIntegerCounters)
  HIPCUB_DETAIL_SINGLE_CALL(HistogramRange, detail::histogram::ExactForIntegerCounters)

  /// The single-call form of `MultiHistogramEven`, which allocates its own temporary storage. It
  /// takes the arguments that follow `temp_storage_bytes`, with an optional environment in place of
  /// the stream.
  template <int NUM_CHANNELS, int NUM_ACTIVE_CHANNELS, class... Arguments>
  static detail::if_single_call_t<0, Arguments...> MultiHistogramEven(Arguments&&... arguments) {
    return detail::single_call<detail::histogram::ExactForIntegerCounters>(
        [](auto&... all) { return MultiHistogramEven<NUM_CHANNELS, NUM_ACTIVE_CHANNELS>(all...); },
        arguments...);
  }

  /// The single-call form of `MultiHistogramRange`, which allocates its own temporary storage. It
  /// takes the arguments that follow `temp_storage_bytes`, with an optional environment in place of
  /// the stream.
  template <int NUM_CHANNELS, int NUM_ACTIVE_CHANNELS, class... Arguments>
  static detail::if_single_call_t<0, Arguments...> MultiHistogramRange(Arguments&&... arguments) {
    return detail::single_call<detail::histogram::ExactForIntegerCounters>(
        [](auto&... all) { return MultiHistogramRange<NUM_CHANNELS, NUM_ACTIVE_CHANNELS>(all...); },
        arguments...);
  }
};

END_HIPCUB_NAMESPACE
