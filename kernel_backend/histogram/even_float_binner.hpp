// Even bins where the samples or the levels are floating.
#pragma once

#include <cstdint>

#include "hipcub_core/problem/even_float_scale.hpp"
#include "hipcub_core/problem/sample_window.hpp"
#include "kernel_backend/histogram/binner.hpp"
#include "kernel_backend/parts/search.hpp"

BEGIN_HIPCUB_NAMESPACE
namespace detail::histogram {

// For levels with which the floating formula does not overflow.
template <class Sample, class Level>
class EvenFloatBinner : public BasicBinner {
 public:
  EvenFloatBinner() = default;

  HIPCUB_HOST_DEVICE EvenFloatBinner(int bins, Level lower, Level upper)
      : window_(lower, upper), scale_(bins, lower, upper), last_bin_(bins - 1) {}

  HIPCUB_HOST_DEVICE bool overflows() const { return scale_.overflows(); }

  HIPCUB_DEVICE int operator()(Sample sample) const {
    // The position is NaN for an infinite sample in an infinite range; fmax makes that bin 0.
    const auto position = scale_.position(sample);
    const uint32_t bin = smaller_of(uint32_t(::fmax(position, decltype(position){0})), last_bin_);
    return window_.contains(sample) ? int(bin) : kNoBin;
  }

 protected:
  SampleWindow<Sample> window_;
  EvenFloatScale<Sample, Level> scale_;
  uint32_t last_bin_;
};

// mantissa * 2^exponent, with no rounding.
struct ExactNumber {
  __int128_t mantissa;
  int exponent;

  template <class T>
  HIPCUB_HOST_DEVICE static ExactNumber from(T value) {
    if constexpr (is_integer_v<T>) {
      return {__int128_t(value), 0};
    } else {
      const auto bits = bit_cast<uint64_t>(double(widen(value)));
      const int biased_exponent = int(bits >> 52 & 0x7ff);
      const uint64_t hidden_bit = uint64_t{biased_exponent != 0} << 52;
      const __int128_t magnitude = bits % (uint64_t{1} << 52) + hidden_bit;
      return {bits >> 63 ? -magnitude : magnitude, larger_of(biased_exponent, 1) - 1075};
    }
  }

  HIPCUB_DEVICE ExactNumber times(int factor) const { return {mantissa * factor, exponent}; }

  // Rounds down to a multiple of 2^coarser.exponent before it adds.
  HIPCUB_DEVICE ExactNumber floor_plus(ExactNumber coarser) const {
    const int shift = smaller_of(coarser.exponent - exponent, 127);
    return {(mantissa >> shift) + coarser.mantissa, coarser.exponent};
  }
};

// Whether a + b + c >= 0. Adding from the finest unit to the coarsest, rounding down on the way
// cannot take a sum across zero.
HIPCUB_DEVICE inline bool sum_reaches_zero(ExactNumber a, ExactNumber b, ExactNumber c) {
  const auto order = [](ExactNumber& finer, ExactNumber& coarser) {
    if (finer.exponent <= coarser.exponent) return;
    const ExactNumber other = finer;
    finer = coarser;
    coarser = other;
  };
  order(a, b);
  order(b, c);
  order(a, b);
  return a.floor_plus(b).floor_plus(c).mantissa >= 0;
}

// For any levels: where the floating formula would overflow, it finds the mathematical bin.
template <class Sample, class Level>
class ExactEvenFloatBinner : public EvenFloatBinner<Sample, Level> {
 public:
  static constexpr bool kFast = false;

  ExactEvenFloatBinner() = default;

  HIPCUB_HOST_DEVICE ExactEvenFloatBinner(int bins, Level lower, Level upper)
      : EvenFloatBinner<Sample, Level>(bins, lower, upper), lower_(lower), upper_(upper) {}

  HIPCUB_DEVICE int operator()(Sample sample) const {
    if (!this->overflows()) return EvenFloatBinner<Sample, Level>::operator()(sample);
    if (!this->window_.contains(sample)) return kNoBin;
    // Bin k starts at (lower * (bins - k) + upper * k) / bins.
    const int bins = this->last_bin_ + 1;
    const ExactNumber scaled_sample = ExactNumber::from(sample).times(bins);
    return last_passing(0, bins - 1, [&](int k) {
      return sum_reaches_zero(scaled_sample, ExactNumber::from(lower_).times(k - bins),
                              ExactNumber::from(upper_).times(-k));
    });
  }

 private:
  Level lower_;
  Level upper_;
};

}  // namespace detail::histogram
END_HIPCUB_NAMESPACE
