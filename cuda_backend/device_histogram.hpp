// Forwards a histogram to CUB if it will count it right, and else calls `own_kernel()`.
#pragma once

#include <cstddef>
#include <cstdint>
#include <cub/device/device_histogram.cuh>
#include <cuda/std/array>
#include <type_traits>

#include "hipcub_core/platform/runtime.hpp"
#include "hipcub_core/problem/vendor_histogram.hpp"
#include "hipcub_core/types/indexed_iterator.hpp"

BEGIN_HIPCUB_NAMESPACE
namespace detail::backend {

// CUB drops negative bytes, and a floating counter would stop growing at its last whole number. It
// takes up to four channels, and for one active channel loads four samples at once whatever their
// alignment.
template <class Image, class Counter, int Active>
inline constexpr bool vendor_takes_types_v =
    !(sizeof(typename Image::Sample) == 1 && is_signed_integer_v<typename Image::Sample>) &&
    is_integer_v<Counter> && Image::kChannels <= 4 &&
    (Active > 1 || Image::kChannels == 1 || Image::kChannels == 4);

// CUB finds a block's own histogram with an int, and its next tile too, which may lie past the end.
template <class Image, class Bins, int Active>
HIPCUB_HOST_DEVICE bool vendor_takes_shape(const Image& image,
                                           const histogram::PerChannel<Bins, Active>& channels) {
  // It also passes a bin's number through the type of the samples, unless those are bytes.
  using Sample = widened_t<typename Image::Sample>;
  constexpr int kMaxBins = 1 << (sizeof(Sample) == 2 ? kDigits<Sample> : 20);
  constexpr int kMaxExtent = INT32_MAX - (1 << 26);
  for (const Bins& channel : channels.items) {
    if (channel.bins > kMaxBins) return false;
  }
  const int64_t row_samples = image.row_pixels * Image::kChannels;
  return image.rows * larger_of(image.row_stride, row_samples) <= kMaxExtent;
}

// CUB 2 takes a pointer in place of the array.
template <class T, size_t Size>
HIPCUB_HOST_DEVICE auto as_list(const ::cuda::std::array<T, Size>& items) {
  if constexpr (CUB_VERSION >= 300000) {
    return items;
  } else {
    return const_cast<T*>(items.data());
  }
}

// The arguments that both of CUB's calls take.
template <class Image, class Counter, int Active>
struct VendorArguments {
  using Sample = widened_t<typename Image::Sample>;

  const Image& image;
  ::cuda::std::array<histogram::atomic_counter_t<Counter>*, Active> counts{};
  ::cuda::std::array<int, Active> num_levels{};

  template <class Channels>
  HIPCUB_HOST_DEVICE VendorArguments(const Image& source, const Channels& channels)
      : image(source) {
    for (int i = 0; i < Active; ++i) {
      counts[i] = reinterpret_cast<histogram::atomic_counter_t<Counter>*>(channels[i].counts);
      num_levels[i] = channels[i].bins + 1;
    }
  }

  // 16-bit floats go as floats: CUB needs their conversions, which users can switch off.
  HIPCUB_HOST_DEVICE auto samples() const {
    if constexpr (is_float16_v<typename Image::Sample>) {
      using Read = ReadTransformed<Sample, decltype(image.samples), Widen>;
      return IndexedIterator<Sample, Read>(Read{image.samples, {}});
    } else {
      return image.samples;
    }
  }

  HIPCUB_HOST_DEVICE size_t pitch() const {
    return sizeof(Sample) *
           (image.rows > 1 ? image.row_stride : image.row_pixels * Image::kChannels);
  }
};

template <class Image, class Counter, class Level, int Active, class OwnKernel>
HIPCUB_RUNTIME_FUNCTION hipError_t
count_histogram(void* storage, size_t& bytes, const Image& image,
                const histogram::PerChannel<histogram::EvenBins<Counter, Level>, Active>& channels,
                hipStream_t stream, OwnKernel own_kernel) {
  using Sample = typename Image::Sample;
  if constexpr (vendor_takes_types_v<Image, Counter, Active> && has_vendor_level_v<Sample, Level>) {
    bool forward = vendor_takes_shape(image, channels);
    ::cuda::std::array<vendor_level_t<Sample, Level>, Active> lower{};
    ::cuda::std::array<vendor_level_t<Sample, Level>, Active> upper{};
    for (int i = 0; i < Active; ++i) {
      const VendorLevels<Sample, Level> levels(channels[i]);
      forward = forward && levels.bin_right;
      lower[i] = levels.lower;
      upper[i] = levels.upper;
    }
    if (forward) {
      const VendorArguments<Image, Counter, Active> given(image, channels);
      return to_hip_error(vendor::DeviceHistogram::MultiHistogramEven<Image::kChannels, Active>(
          storage, bytes, given.samples(), as_list(given.counts), as_list(given.num_levels),
          as_list(lower), as_list(upper), int(image.row_pixels), int(image.rows), given.pitch(),
          stream));
    }
  }
  return own_kernel();
}

template <class Image, class Counter, class Level, int Active, class OwnKernel>
HIPCUB_RUNTIME_FUNCTION hipError_t
count_histogram(void* storage, size_t& bytes, const Image& image,
                const histogram::PerChannel<histogram::RangeBins<Counter, Level>, Active>& channels,
                hipStream_t stream, OwnKernel own_kernel) {
  // CUB converts each sample to the type of the levels.
  if constexpr (vendor_takes_types_v<Image, Counter, Active> && sizeof(Level) <= 8 &&
                converts_exactly_v<widened_t<typename Image::Sample>, Level>) {
    if (vendor_takes_shape(image, channels)) {
      const VendorArguments<Image, Counter, Active> given(image, channels);
      ::cuda::std::array<const Level*, Active> levels{};
      for (int i = 0; i < Active; ++i) levels[i] = channels[i].levels;
      return to_hip_error(vendor::DeviceHistogram::MultiHistogramRange<Image::kChannels, Active>(
          storage, bytes, given.samples(), as_list(given.counts), as_list(given.num_levels),
          as_list(levels), int(image.row_pixels), int(image.rows), given.pitch(), stream));
    }
  }
  return own_kernel();
}

}  // namespace detail::backend
END_HIPCUB_NAMESPACE
