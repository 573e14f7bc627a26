// CUB's histogram, for the calls that it counts right.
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

// CUB 2 takes a pointer in place of the array.
template <class T, size_t Size>
HIPCUB_HOST_DEVICE auto as_list(const ::cuda::std::array<T, Size>& items) {
  if constexpr (CUB_VERSION >= 300000) {
    return items;
  } else {
    return const_cast<T*>(items.data());
  }
}

// 16-bit floats go as floats: CUB needs their conversions, which users can switch off.
template <class Iterator>
HIPCUB_HOST_DEVICE auto vendor_samples(const Iterator& samples) {
  if constexpr (is_float16_v<value_t<Iterator>>) {
    using Read = ReadTransformed<float, Iterator, Widen>;
    return IndexedIterator<float, Read>(Read{samples, {}});
  } else {
    return samples;
  }
}

struct Histogram : VendorRoute {
  template <class Problem, class Sample = typename Problem::Sample,
            class Level = typename Problem::Level, int Channels = Problem::Image::kChannels>
  static constexpr bool kTakes =
      // A floating counter would stop growing at its last whole number.
      Problem::kHasAtomicAdd && is_integer_v<typename Problem::Counter> &&
      // CUB drops negative bytes.
      !(sizeof(Sample) == 1 && is_signed_integer_v<Sample>) &&
      // For one active channel it loads four samples at once, whatever their alignment.
      Channels <= 4 && (Problem::kActive > 1 || Channels == 1 || Channels == 4) &&
      // For a range it converts each sample to the type of the levels.
      (Problem::kIsEven ? has_vendor_level_v<Sample, Level>
                        : sizeof(Level) <= 8 && converts_exactly_v<widened_t<Sample>, Level>);

  template <class Problem>
  HIPCUB_HOST_DEVICE static Counts counts(const Problem& problem, Device& /*device*/) {
    // CUB finds a block's own histogram with an int. It also passes a bin's number through the type
    // of the samples, unless those are bytes.
    using Sample = widened_t<typename Problem::Sample>;
    constexpr int kMaxBins = 1 << (sizeof(Sample) == 2 ? kDigits<Sample> : 20);
    for (const auto& channel : problem.channels.items) {
      if (channel.bins > kMaxBins) return Counts::none();
      if constexpr (Problem::kIsEven) {
        const VendorLevels<typename Problem::Sample, typename Problem::Level> levels(channel);
        if (!levels.bin_right(channel)) return Counts::none();
      }
    }
    // It finds a block's next tile with an int too, and that tile may lie past the end.
    constexpr int kMaxExtent = INT32_MAX - (1 << 26);
    const auto& image = problem.given_image;
    const int64_t row_samples = image.row_pixels * Problem::Image::kChannels;
    return backend::counts_within(problem, image.rows * larger_of(image.row_stride, row_samples),
                                  kMaxExtent);
  }

  template <class Problem>
  HIPCUB_RUNTIME_FUNCTION static hipError_t run(void* storage, size_t& bytes,
                                                const Problem& problem) {
    using ::cuda::std::array;
    using Counter = histogram::atomic_counter_t<typename Problem::Counter>;
    constexpr int kChannels = Problem::Image::kChannels;
    constexpr int kActive = Problem::kActive;
    const auto image = problem.image();
    const size_t pitch = sizeof(widened_t<typename Problem::Sample>) *
                         (image.rows > 1 ? image.row_stride : image.row_pixels * kChannels);
    array<Counter*, kActive> counters{};
    array<int, kActive> num_levels{};
    for (int i = 0; i < kActive; ++i) {
      counters[i] = reinterpret_cast<Counter*>(problem.channels[i].counts);
      num_levels[i] = problem.channels[i].bins + 1;
    }

    if constexpr (Problem::kIsEven) {
      using Levels = VendorLevels<typename Problem::Sample, typename Problem::Level>;
      array<typename Levels::Type, kActive> lower{};
      array<typename Levels::Type, kActive> upper{};
      for (int i = 0; i < kActive; ++i) {
        const Levels levels(problem.channels[i]);
        lower[i] = levels.lower;
        upper[i] = levels.upper;
      }
      return to_hip_error(vendor::DeviceHistogram::MultiHistogramEven<kChannels, kActive>(
          storage, bytes, backend::vendor_samples(image.samples), as_list(counters),
          as_list(num_levels), as_list(lower), as_list(upper), int(image.row_pixels),
          int(image.rows), pitch, problem.stream));
    } else {
      array<const typename Problem::Level*, kActive> levels{};
      for (int i = 0; i < kActive; ++i) levels[i] = problem.channels[i].levels;
      return to_hip_error(vendor::DeviceHistogram::MultiHistogramRange<kChannels, kActive>(
          storage, bytes, backend::vendor_samples(image.samples), as_list(counters),
          as_list(num_levels), as_list(levels), int(image.row_pixels), int(image.rows), pitch,
          problem.stream));
    }
  }
};

}  // namespace detail::backend
END_HIPCUB_NAMESPACE
