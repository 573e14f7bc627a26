// The one form that all overloads of DeviceHistogram come down to.
#pragma once

#include <cstdint>
#include <type_traits>

#include "hipcub_core/platform/runtime.hpp"
#include "hipcub_core/types/numbers.hpp"
#include "hipcub_core/types/traits.hpp"

BEGIN_HIPCUB_NAMESPACE
namespace detail::histogram {

// Rows of pixels, each of `Channels` consecutive samples. Flat input is one row.
template <int Channels, class Iterator>
struct Image {
  using Sample = value_t<Iterator>;
  static constexpr int kChannels = Channels;

  Iterator samples;
  int64_t row_pixels;
  int64_t rows;
  int64_t row_stride;  // In samples.

  HIPCUB_HOST_DEVICE int64_t pixels() const { return row_pixels * rows; }
};

// One item for each channel that is counted.
template <class T, int Active>
struct PerChannel {
  static constexpr int kSize = Active;

  T items[Active];

  HIPCUB_HOST_DEVICE T& operator[](int channel) { return items[channel]; }
  HIPCUB_HOST_DEVICE const T& operator[](int channel) const { return items[channel]; }
};

// One channel's bins and counters. `into` gives the same bins with other counters.
template <class Counter, class Level>
struct EvenBins {
  Counter* counts;
  int bins;
  Level lower;
  Level upper;

  template <class Other>
  HIPCUB_HOST_DEVICE EvenBins<Other, Level> into(Other* others) const {
    return {others, bins, lower, upper};
  }
};

template <class Counter, class Level>
struct RangeBins {
  Counter* counts;
  int bins;
  const Level* levels;

  template <class Other>
  HIPCUB_HOST_DEVICE RangeBins<Other, Level> into(Other* others) const {
    return {others, bins, levels};
  }
};

template <class ImageT, template <class, class> class Bins, class CounterT, class LevelT,
          int Active>
struct Problem {
  using Image = ImageT;
  using Sample = typename Image::Sample;
  using Counter = CounterT;
  using Level = LevelT;
  static constexpr int kActive = Active;
  static constexpr bool kIsEven = std::is_same_v<Bins<Counter, Level>, EvenBins<Counter, Level>>;
  static constexpr bool kHasAtomicAdd = sizeof(Counter) >= 4;

  template <class Other>
  using WithCounters = Problem<Image, Bins, Other, Level, Active>;

  Image given_image;
  PerChannel<Bins<Counter, Level>, Active> channels;
  int64_t count;  // Of pixels.
  hipStream_t stream;

  // When the router asks about a smaller count, one row of so many pixels stands for the image.
  HIPCUB_HOST_DEVICE Image image() const {
    if (count == given_image.pixels()) return given_image;
    return {given_image.samples, count, 1, 0};
  }
};

// The type with the same bits that has an atomic add.
template <class Counter>
using atomic_counter_t =
    std::conditional_t<std::is_floating_point_v<Counter>, Counter,
                       std::conditional_t<sizeof(Counter) == 4, unsigned, unsigned long long>>;

// The type in which even bins are computed when samples or levels are floating.
template <class Sample, class Level>
using even_real_t = std::conditional_t<is_one_of_v<double, Sample, Level>, double, float>;

// With __half on both sides, each step is also rounded to __half while that type can tell the
// bins apart.
template <class Sample, class Level>
HIPCUB_HOST_DEVICE constexpr bool rounds_to_half(int bins) {
  return std::is_same_v<Sample, __half> && std::is_same_v<Level, __half> && bins <= 2048;
}

}  // namespace detail::histogram
END_HIPCUB_NAMESPACE
