// Restates `lower <= sample < upper` in the sample's own type, so that a kernel compares by value
// at no cost, whatever the type of the levels.
#pragma once

#include <type_traits>

#include "hipcub_core/types/compare.hpp"

BEGIN_HIPCUB_NAMESPACE
namespace detail::histogram {

// The neighbour of a float or double that is not NaN, upwards or downwards.
template <class T>
HIPCUB_HOST_DEVICE T next_float(T value, bool upwards) {
  using Bits = bits_t<T>;
  if (value == 0) return bit_cast<T>(Bits(upwards ? 1 : kSignBit<T> + 1));
  return bit_cast<T>(Bits(bit_cast<Bits>(value) + ((value > 0) == upwards ? 1 : -1)));
}

// The smallest T that is at least `level`. An integer T must have one.
template <class T, class Level>
HIPCUB_HOST_DEVICE T round_up_to(Level level) {
  if constexpr (is_integer_v<T>) {
    if (is_less(level, Limits<T>::lowest())) return Limits<T>::lowest();
    // Conversion to bool does not truncate.
    using Truncated = std::conditional_t<std::is_same_v<T, bool>, int, T>;
    const auto truncated = static_cast<Truncated>(widen(level));
    return is_less(truncated, level) ? T(truncated + 1) : T(truncated);
  } else {
    const auto nearest = static_cast<T>(widen(level));
    return is_less(nearest, level) ? next_float(nearest, true) : nearest;
  }
}

template <class Sample, bool = is_integer_v<Sample>>
struct SampleWindow {
  widened_t<Sample> first;
  widened_t<Sample> end;

  SampleWindow() = default;
  template <class Level>
  HIPCUB_HOST_DEVICE SampleWindow(Level lower, Level upper)
      : first(round_up_to<widened_t<Sample>>(lower)), end(round_up_to<widened_t<Sample>>(upper)) {}

  HIPCUB_HOST_DEVICE bool contains(Sample sample) const {
    return both(widen(sample) >= first, widen(sample) < end);
  }
};

// An integer type may have no value above the window, so this one holds its last value.
template <class Sample>
struct SampleWindow<Sample, true> {
  Sample first;
  Sample last;

  SampleWindow() = default;
  template <class Level>
  HIPCUB_HOST_DEVICE SampleWindow(Level lower, Level upper) : first(1), last(0) {
    constexpr Sample kMax = Limits<Sample>::max();
    if (is_less(kMax, lower) || !is_less(Limits<Sample>::lowest(), upper) || is_nan(lower)) return;
    first = round_up_to<Sample>(lower);
    last = is_less(kMax, upper) ? kMax : Sample(round_up_to<Sample>(upper) - 1);
  }

  HIPCUB_HOST_DEVICE bool contains(Sample sample) const {
    return both(sample >= first, sample <= last);
  }
};

}  // namespace detail::histogram
END_HIPCUB_NAMESPACE
