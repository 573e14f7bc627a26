#include "test/conformance/formats.cuh"

#include <algorithm>
#include <cmath>

namespace conformance {
namespace {

Real to_whole(Real value, Rounding rounding) {
  if (rounding == rn) return nearbyintl(value);
  return rounding == rz ? truncl(value) : rounding == ru ? ceill(value) : floorl(value);
}

Bits encode_integer(Format format, Real value, Rounding rounding) {
  if (std::isnan(value)) return 0;
  const Real lowest = format.is_signed ? -Real(format.sign()) : 0;
  const Real whole = std::clamp(to_whole(value, rounding), lowest, lowest + format.mask());
  return (whole < 0 ? -Bits(-whole) : Bits(whole)) & format.mask();
}

}  // namespace

Real decode(Format format, Bits bits, int lane) {
  bits = bits >> (lane * format.width) & format.mask();
  const bool is_negative = format.is_signed && (bits & format.sign()) != 0;
  if (!format.is_float()) return is_negative ? -Real(-bits & format.mask()) : Real(bits);
  bits &= ~format.sign();
  Real magnitude = bits == format.infinity() ? INFINITY : NAN;
  if (bits < format.infinity()) {
    // A denormal has the exponent of the least normal number, without the leading bit.
    const int exponent = std::max(int(bits >> format.fraction_bits), 1);
    magnitude = ldexpl(bits - (Bits(exponent - 1) << format.fraction_bits),
                       exponent - format.bias() - format.fraction_bits);
  }
  return is_negative ? -magnitude : magnitude;
}

Bits encode(Format format, Real value, Rounding rounding) {
  if (!format.is_float()) return encode_integer(format, value, rounding);
  const Bits sign = std::signbit(value) ? format.sign() : 0;
  if (std::isnan(value)) return sign | format.infinity() | Bits{1} << (format.fraction_bits - 1);
  if (std::isinf(value)) return sign | format.infinity();
  const int exponent = std::max(ilogbl(value), 1 - format.bias());
  if (exponent > format.bias()) {
    const bool goes_outward = rounding == rn || rounding == (sign != 0 ? rd : ru);
    return sign | (format.infinity() - (goes_outward ? 0 : 1));
  }
  const Real steps = fabsl(to_whole(ldexpl(value, format.fraction_bits - exponent), rounding));
  return sign | ((Bits(exponent + format.bias() - 1) << format.fraction_bits) + Bits(steps));
}

}  // namespace conformance
