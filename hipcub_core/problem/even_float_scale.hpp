// The floating formula for even bins: trunc((sample - lower) * (bins / (upper - lower))), with each
// step rounded.
#pragma once

#include "hipcub_core/problem/histogram.hpp"
#include "hipcub_core/types/fast_math.hpp"

BEGIN_HIPCUB_NAMESPACE
namespace detail::histogram {

template <class Sample, class Level>
class EvenFloatScale {
 public:
  using Real = even_real_t<Sample, Level>;

  EvenFloatScale() = default;

  HIPCUB_HOST_DEVICE EvenFloatScale(int bins, Level lower, Level upper) : bins_(bins) {
    // An infinite range has no bin edges to tell its samples apart: they all go to the first bin.
    if (!is_finite(lower) || !is_finite(upper)) return;
    origin_ = unknown(Real(widen(lower)));
    const Real range = unknown(rounded(Real(widen(upper)) - origin_));
    scale_ = rounded(Real(bins) / range);
    overflows_ = !is_finite(range) || !is_finite(scale_);
  }

  HIPCUB_HOST_DEVICE bool overflows() const { return overflows_; }

  // The bin before truncation. Rounding can carry a sample just below `upper` up to `bins`.
  HIPCUB_HOST_DEVICE Real position(Sample sample) const {
    if constexpr (rounds_to_half<Sample, Level>(1)) {
      if (rounds_to_half<Sample, Level>(bins_)) {
        return widen(__hmul(__hsub(sample, __float2half(origin_)), __float2half(scale_)));
      }
    }
    return (Real(widen(sample)) - origin_) * scale_;
  }

 private:
  // A float has enough digits for this second rounding to give what __half arithmetic would.
  HIPCUB_HOST_DEVICE Real rounded(Real value) const {
    return rounds_to_half<Sample, Level>(bins_) ? __half2float(__float2half(float(value))) : value;
  }

  Real origin_ = 0;
  Real scale_ = 0;
  int bins_ = 0;
  bool overflows_ = false;
};

}  // namespace detail::histogram
END_HIPCUB_NAMESPACE
