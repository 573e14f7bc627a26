// Division by a number that is known before the launch. GPUs have no instruction to divide.
#pragma once

#include <cstdint>
#include <type_traits>

#include "hipcub_core/types/numbers.hpp"

BEGIN_HIPCUB_NAMESPACE
namespace detail {

// Multiplies by the reciprocal, rounded up to one bit more than an Unsigned has, which makes every
// quotient exact. Unsigned is uint32_t, or uint64_t for numbers below 2^63.
template <class Unsigned>
class Divisor {
 public:
  // Divides by 1.
  Divisor() = default;

  HIPCUB_HOST_DEVICE explicit Divisor(Unsigned divisor) {
    while ((uint64_t{1} << shift_) < divisor) ++shift_;
    const Wide excess = (uint64_t{1} << shift_) - divisor;
    low_bits_ = Unsigned((excess << kBits<Unsigned>) / divisor + 1);
  }

  HIPCUB_HOST_DEVICE friend Unsigned operator/(Unsigned dividend, const Divisor& divisor) {
    const auto product = uint64_t(Wide{dividend} * divisor.low_bits_ >> kBits<Unsigned>);
    return Unsigned((product + dividend) >> divisor.shift_);
  }

 private:
  using Wide = std::conditional_t<sizeof(Unsigned) == 4, uint64_t, __uint128_t>;

  Unsigned low_bits_ = 0;  // Of the reciprocal, whose top bit is always set.
  int shift_ = 0;
};

}  // namespace detail
END_HIPCUB_NAMESPACE
