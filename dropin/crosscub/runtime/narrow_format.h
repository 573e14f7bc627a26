// The encoding of a floating format of 8 bits or fewer. This needs none of CUDA's 16-bit types.
#pragma once

#include "float16_rounding.h"

namespace crosscub {
namespace detail {

// A sign, an exponent and a fraction.
struct NarrowFormat {
  __host__ __device__ constexpr unsigned sign() const { return 1U << (width - 1); }
  __host__ __device__ constexpr int bias() const { return (1 << (width - fraction_bits - 2)) - 1; }

  // Rounds to nearest even, or toward zero.
  template <class Real>
  __host__ __device__ unsigned encode(Real x, bool saturates, cudaRoundMode mode) const {
    using Bits = typename std::conditional<sizeof(Real) == 4, uint32_t, uint64_t>::type;
    constexpr int kDigits = std::numeric_limits<Real>::digits - 1;
    constexpr int kTopField = 2 * std::numeric_limits<Real>::max_exponent - 1;
    assert(mode == cudaRoundNearest || mode == cudaRoundZero);
    const Bits bits = Float16Rounding::reinterpret<Bits>(x);
    const Bits size = bits << 1 >> 1;
    const unsigned own_sign = bits != size ? sign() : 0;
    if (size > Bits{kTopField} << kDigits) {
      if (sizeof(Real) == 4 || width < 8) return sign() - 1;
      // Only a double's NaN keeps its sign, and in e5m2 a bit of its payload.
      return own_sign | (fraction_bits == 2 ? 0x7e | (unsigned(size >> (kDigits - 2)) & 1) : 0x7f);
    }
    // How many binades the number lies above the least normal one of this format.
    const int above = int(size >> kDigits) - (kTopField / 2 + 1 - bias());
    const int below = above > 0 ? 0 : -above < fraction_bits + 2 ? -above : fraction_bits + 2;
    const int lost = kDigits - fraction_bits + below;
    Bits digits = (size & ((Bits{1} << kDigits) - 1)) | Bits{1} << kDigits;
    if (mode == cudaRoundNearest) digits += (Bits{1} << (lost - 1)) - 1 + (digits >> lost & 1);
    const unsigned code =
        unsigned(digits >> lost) + (unsigned(above > 0 ? above : 0) << fraction_bits);
    return own_sign | (code <= largest ? code : largest + !saturates);
  }

  // A half holds every value. Bits above the format's are ignored.
  template <class Half = __half>
  __host__ __device__ Half decode(unsigned bits) const {
    const unsigned size = bits & (sign() - 1);
    const unsigned own_sign = (bits & sign()) != 0 ? 0x8000 : 0;
    const unsigned aligned = size << (10 - fraction_bits);
    if (size > largest + (bias() == 15)) return Float16Rounding::from_bits<Half>(0x7fff);
    if (bias() == 15) return Float16Rounding::from_bits<Half>(own_sign | aligned);
    // As a half, these bits are too small by the difference of the biases, also if denormal.
    const float small =
        Float16Rounding::to_float(Float16Rounding::from_bits<Half>(own_sign | aligned));
    return Float16Rounding::narrow<Half>(small * float(1 << (15 - bias())));
  }

  int width;
  int fraction_bits;
  unsigned largest;  // The bits of the largest finite value. Those above are infinity and NaN.
};

}  // namespace detail
}  // namespace crosscub
