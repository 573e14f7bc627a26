// Forwards a histogram to rocPRIM if it will count it right, and else calls `own_kernel()`.
#pragma once

#include "hipcub_core/platform/hide_macros.hpp"

#include <cstddef>
#include <cstdint>
#include <rocprim/device/device_histogram.hpp>

#include "hipcub_core/platform/restore_macros.hpp"

#include "hipcub_core/problem/vendor_histogram.hpp"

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

// rocPRIM loads narrow samples a word at a time, but not through a pointer to const. It only reads.
template <class Sample>
Sample* vendor_samples(const Sample* samples) {
  return const_cast<Sample*>(samples);
}
template <class Iterator>
Iterator vendor_samples(Iterator samples) {
  return samples;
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
  if constexpr (has_vendor_level_v<Sample, Level>) {
    bool forward = vendor_takes_shape(image, channels);
    VendorLevel lower[Active];
    VendorLevel upper[Active];
    for (int i = 0; i < Active; ++i) {
      const VendorLevels<Sample, Level> levels(channels[i]);
      forward = forward && levels.bin_right;
      lower[i] = levels.lower;
      upper[i] = levels.upper;
      if constexpr (is_integer_v<VendorLevel>) {
        // rocPRIM divides by a rounded bin width.
        forward = forward && (upper[i] - lower[i]) % channels[i].bins == 0;
      }
    }
    if (forward) {
      VendorCounts<Counter, Active> output(channels);
      return ::rocprim::multi_histogram_even<Image::kChannels, Active>(
          storage, bytes, vendor_samples(image.samples), image.row_pixels, image.rows,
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
  // rocPRIM converts each sample to the type of the levels.
  if constexpr (converts_exactly_v<Sample, Level>) {
    if (vendor_takes_shape(image, channels)) {
      VendorCounts<Counter, Active> output(channels);
      Level* levels[Active];  // rocPRIM only reads them.
      for (int i = 0; i < Active; ++i) levels[i] = const_cast<Level*>(channels[i].levels);
      return ::rocprim::multi_histogram_range<Image::kChannels, Active>(
          storage, bytes, vendor_samples(image.samples), image.row_pixels, image.rows,
          image.row_stride * sizeof(Sample), output.counts, output.num_levels, levels, stream);
    }
  }
  return own_kernel();
}

}  // namespace detail::backend
END_HIPCUB_NAMESPACE
