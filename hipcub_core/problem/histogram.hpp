// A histogram call in the one form that all its overloads come down to.
#pragma once

#include <cstdint>
#include <type_traits>

#include "hipcub_core/types/numbers.hpp"
#include "hipcub_core/types/traits.hpp"

BEGIN_HIPCUB_NAMESPACE
namespace detail::histogram {

// Rows of pixels, each of `Channels` samples in a row. Flat input is one row.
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
