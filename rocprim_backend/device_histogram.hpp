// Forwards a histogram to rocPRIM if it will count it right, and else calls `own_kernel()`.
#pragma once

#include <cstddef>
#include <cstdint>
#include <rocprim/device/device_histogram.hpp>
#include <type_traits>

#include "hipcub/core/even_float_scale.hpp"
#include "hipcub/core/histogram_problem.hpp"
#include "hipcub/core/sample_window.hpp"

BEGIN_HIPCUB_NAMESPACE
namespace detail::backend {

// With more counters than this rocPRIM takes one histogram per block from the temporary storage,
// and queues a copy from its own stack, which is gone when a graph replays it.
inline constexpr int kMaxVendorCounters = 2048;

template <class Image, class Bins, int Active>
bool vendor_takes_shape(const Image& image, const histogram::PerChannel<Bins, Active>& channels) {
  int64_t counters = 0;
  for (const Bins& channel : channels.items) counters += channel.bins + 1;  // With its padding.
  // It also indexes the samples with 32 bits.
  const int64_t extent = image.rows * image.row_stride + image.row_pixels * Image::kChannels;
  return counters <= kMaxVendorCounters && extent <= INT32_MAX && image.rows <= INT32_MAX;
}

// rocPRIM converts each sample to the type of the levels, so it gets levels of a type that holds
// every sample.
template <class Sample, class Level>
using vendor_level_t =
    std::conditional_t<is_integer_v<Sample> && is_integer_v<Level>,
                       std::conditional_t<converts_exactly_v<Sample, int>, int, Sample>,
                       histogram::even_real_t<Sample, Level>>;

template <class Sample, class Counter, class Level>
bool vendor_bins_evenly(const histogram::EvenBins<Counter, Level>& channel) {
  using VendorLevel = vendor_level_t<Sample, Level>;
  const auto [counts, bins, level_lower, level_upper] = channel;
  const auto lower = static_cast<VendorLevel>(widen(level_lower));
  const auto upper = static_cast<VendorLevel>(widen(level_upper));
  const auto differ = [](auto a, auto b) { return is_less(a, b) || is_less(b, a); };
  if (differ(lower, level_lower) || differ(upper, level_upper) || !(lower < upper)) return false;

  if constexpr (is_integer_v<VendorLevel>) {
    // It divides by a rounded bin width, which it computes in the level type.
    const uint64_t range = uint64_t(upper) - uint64_t(lower);
    return is_at_most(range, Limits<VendorLevel>::max()) && range % bins == 0;
  } else {
    // It does not cap at the last bin, so not even the largest sample may round out of it.
    const histogram::EvenFloatScale<VendorLevel, VendorLevel> scale(bins, lower, upper);
    return is_finite(lower) && is_finite(upper) && !scale.overflows() &&
           !histogram::rounds_to_half<Sample, Level>(bins) &&
           scale.position(histogram::next_float(upper, false)) < VendorLevel(bins);
  }
}

// The per-channel arguments that both of rocPRIM's calls take.
template <class Counter, int Active>
struct VendorCounts {
  histogram::atomic_counter_t<Counter>* counts[Active];
  unsigned num_levels[Active];

  template <class Channels>
  explicit VendorCounts(const Channels& channels) {
    for (int i = 0; i < Active; ++i) {
      counts[i] = reinterpret_cast<histogram::atomic_counter_t<Counter>*>(channels[i].counts);
      num_levels[i] = channels[i].bins + 1;
    }
  }
};

template <class Image, class Counter, class Level, int Active, class OwnKernel>
hipError_t count_histogram(
    void* storage, size_t& bytes, const Image& image,
    const histogram::PerChannel<histogram::EvenBins<Counter, Level>, Active>& channels,
    hipStream_t stream, OwnKernel own_kernel) {
  using Sample = typename Image::Sample;
  using VendorLevel = vendor_level_t<Sample, Level>;
  if constexpr (converts_exactly_v<Sample, VendorLevel> && sizeof(Sample) <= 8) {
    bool forward = vendor_takes_shape(image, channels);
    VendorLevel lower[Active];
    VendorLevel upper[Active];
    for (int i = 0; i < Active; ++i) {
      forward = forward && vendor_bins_evenly<Sample>(channels[i]);
      lower[i] = static_cast<VendorLevel>(widen(channels[i].lower));
      upper[i] = static_cast<VendorLevel>(widen(channels[i].upper));
    }
    if (forward) {
      VendorCounts<Counter, Active> output(channels);
      return ::rocprim::multi_histogram_even<Image::kChannels, Active>(
          storage, bytes, image.samples, image.row_pixels, image.rows,
          image.row_stride * sizeof(Sample), output.counts, output.num_levels, lower, upper,
          stream);
    }
  }
  return own_kernel();
}

template <class Image, class Counter, class Level, int Active, class OwnKernel>
hipError_t count_histogram(
    void* storage, size_t& bytes, const Image& image,
    const histogram::PerChannel<histogram::RangeBins<Counter, Level>, Active>& channels,
    hipStream_t stream, OwnKernel own_kernel) {
  using Sample = typename Image::Sample;
  if constexpr (converts_exactly_v<Sample, Level>) {
    if (vendor_takes_shape(image, channels)) {
      VendorCounts<Counter, Active> output(channels);
      Level* levels[Active];  // rocPRIM only reads them.
      for (int i = 0; i < Active; ++i) levels[i] = const_cast<Level*>(channels[i].levels);
      return ::rocprim::multi_histogram_range<Image::kChannels, Active>(
          storage, bytes, image.samples, image.row_pixels, image.rows,
          image.row_stride * sizeof(Sample), output.counts, output.num_levels, levels, stream);
    }
  }
  return own_kernel();
}

}  // namespace detail::backend
END_HIPCUB_NAMESPACE
