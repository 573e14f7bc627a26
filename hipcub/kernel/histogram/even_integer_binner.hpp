// Even bins of integers: exactly floor((sample - lower) * bins / range), without a division.
#pragma once

#include <cstdint>

#include "hipcub/core/sample_window.hpp"
#include "hipcub/kernel/histogram/binner.hpp"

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
        whole_(uint32_t(bins_ / range_)) {
    const __uint128_t remainder = __uint128_t{bins_ % range_} << 64;
    fraction_ = uint64_t((remainder + (is_narrow() ? range_ - 1 : 0)) / range_);
  }

  HIPCUB_DEVICE int operator()(Sample sample) const {
    // Differences of the low bits are right for every sample inside the window.
    const uint32_t bin = is_narrow() ? narrow_bin(uint32_t(sample) - uint32_t(lower_))
                                     : wide_bin(uint64_t(sample) - lower_);
    return window_.contains(sample) ? int(bin) : kNoBin;
  }

 private:
  HIPCUB_HOST_DEVICE bool is_narrow() const {
    return sizeof(Level) <= 4 || range_ <= uint64_t{1} << 32;
  }

  // The fraction is rounded up. Its error, times the offset, stays below 2^-32 <= 1 / range, which
  // cannot reach the next whole number.
  HIPCUB_DEVICE uint32_t narrow_bin(uint32_t offset) const {
    const uint64_t product = offset * (fraction_ >> 32) + __umulhi(offset, uint32_t(fraction_));
    return offset * whole_ + uint32_t(product >> 32);
  }

  // The fraction is rounded down, so the estimate is the bin or the one before it.
  HIPCUB_DEVICE uint32_t wide_bin(uint64_t offset) const {
    const auto estimate = uint32_t(__umul64hi(offset, fraction_));
    return estimate + (offset * bins_ - estimate * range_ >= range_ ? 1 : 0);
  }

  SampleWindow<Sample> window_;
  uint64_t lower_;
  uint64_t range_;
  uint32_t bins_;
  // bins / range = whole_ + fraction_ / 2^64
  uint32_t whole_;
  uint64_t fraction_;
};

}  // namespace detail::histogram
END_HIPCUB_NAMESPACE
