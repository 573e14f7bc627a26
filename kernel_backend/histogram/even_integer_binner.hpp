// Even bins of integers: exactly floor((sample - lower) * bins / range), without a division.
#pragma once

#include <cstdint>

#include "hipcub_core/problem/sample_window.hpp"
#include "kernel_backend/histogram/binner.hpp"

BEGIN_HIPCUB_NAMESPACE
namespace detail::histogram {

// range * bins must fit in 64 bits.
template <class Sample, class Level>
class EvenIntegerBinner : public BasicBinner {
 public:
  EvenIntegerBinner() = default;

  HIPCUB_HOST_DEVICE EvenIntegerBinner(int bins, Level lower, Level upper)
      : window_(lower, upper),
        lower_(uint64_t(lower)),
        range_(larger_of<uint64_t>(uint64_t(upper) - uint64_t(lower), 1)),
        bins_(bins),
        whole_(uint32_t(bins_ / range_)),
        clamp_(uint32_t(upper) - uint32_t(lower)),
        first_bin_(lower == upper ? bins : 0) {
    const __uint128_t remainder = __uint128_t{bins_ % range_} << 64;
    const auto fraction = uint64_t((remainder + (is_narrow() ? range_ - 1 : 0)) / range_);
    fraction_high_ = uint32_t(fraction >> 32);
    fraction_low_ = uint32_t(fraction);
  }

  HIPCUB_DEVICE int operator()(Sample sample) const {
    // Differences of the low bits are right for every sample inside the window.
    const uint32_t offset = uint32_t(sample) - uint32_t(lower_);
    if constexpr (kBothFit<int32_t> || kBothFit<uint32_t>) {
      // Here the offset of a sample outside the window is at least the range, so the clamp gives it
      // the number of bins.
      return int(narrow_bin(smaller_of(offset, clamp_)));
    } else {
      const uint32_t bin = is_narrow() ? narrow_bin(offset) : wide_bin(uint64_t(sample) - lower_);
      return window_.contains(sample) ? int(bin) : kNoBin;
    }
  }

 private:
  template <class T>
  static constexpr bool kBothFit = converts_exactly_v<Sample, T> && converts_exactly_v<Level, T>;

  HIPCUB_HOST_DEVICE bool is_narrow() const {
    return sizeof(Level) <= 4 || range_ <= uint64_t{1} << 32;
  }

  // The fraction is rounded up. Its error, times the offset, stays below 2^-32 <= 1 / range, which
  // cannot reach the next whole number.
  HIPCUB_DEVICE uint32_t narrow_bin(uint32_t offset) const {
    const uint64_t low =
        uint64_t{offset * whole_ + first_bin_} << 32 | __umulhi(offset, fraction_low_);
    return uint32_t((uint64_t{offset} * fraction_high_ + low) >> 32);
  }

  // The fraction is rounded down, so the estimate is the bin or the one before it.
  HIPCUB_DEVICE uint32_t wide_bin(uint64_t offset) const {
    const auto estimate =
        uint32_t(__umul64hi(offset, uint64_t{fraction_high_} << 32 | fraction_low_));
    return estimate + (offset * bins_ - estimate * range_ >= range_ ? 1 : 0);
  }

  SampleWindow<Sample> window_;
  uint64_t lower_;
  uint64_t range_;
  uint32_t bins_;
  // bins / range = whole_ + fraction_high_ / 2^32 + fraction_low_ / 2^64
  uint32_t whole_;
  uint32_t fraction_high_ = 0;
  uint32_t fraction_low_ = 0;
  uint32_t clamp_;
  uint32_t first_bin_;  // The bin of `lower`: 0, or the number of bins if the range is empty.
};

}  // namespace detail::histogram
END_HIPCUB_NAMESPACE
