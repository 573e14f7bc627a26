// NVIDIA's floating formats of 8 bits and fewer. gfx942's instructions for 8 bits have another bias
// and no negative zero, so these conversions work on the bits. Host files include this under any
// C++11 compiler.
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
  __host__ __device__ __half decode(unsigned bits) const {
    const unsigned size = bits & (sign() - 1);
    const unsigned own_sign = (bits & sign()) != 0 ? 0x8000 : 0;
    const unsigned aligned = size << (10 - fraction_bits);
    if (size > largest + (bias() == 15)) return Float16Rounding::from_bits<__half>(0x7fff);
    if (bias() == 15) return Float16Rounding::from_bits<__half>(own_sign | aligned);
    // As a half, these bits are too small by the difference of the biases, also if denormal.
    const float small =
        Float16Rounding::to_float(Float16Rounding::from_bits<__half>(own_sign | aligned));
    return Float16Rounding::narrow<__half>(small * float(1 << (15 - bias())));
  }

  int width;
  int fraction_bits;
  unsigned largest;  // The bits of the largest finite value. Those above are infinity and NaN.
};

// The format e8m0: the powers of two from 2^-127 to 2^127, and a NaN.
struct PowerOfTwo {
  // Rounds the magnitude up or toward zero.
  template <class Real>
  static __host__ __device__ unsigned encode(Real x, bool saturates, cudaRoundMode mode) {
    using Bits = typename std::conditional<sizeof(Real) == 4, uint32_t, uint64_t>::type;
    constexpr int kDigits = std::numeric_limits<Real>::digits - 1;
    constexpr int kBias = std::numeric_limits<Real>::max_exponent - 1;
    assert(mode == cudaRoundPosInf || mode == cudaRoundZero);
    const Bits size = Float16Rounding::reinterpret<Bits>(x) << 1 >> 1;
    const Bits fraction = size & ((Bits{1} << kDigits) - 1);
    const int field = int(size >> kDigits);
    if (field > 2 * kBias) return fraction == 0 && saturates ? 0xfe : 0xff;
    // In a float, 2^-127 is the denormal with only its top bit set.
    const bool is_between = fraction > (field == 0 ? Bits{1} << (kDigits - 1) : 0);
    const bool goes_up = mode == cudaRoundPosInf;
    const int code = field - kBias + 127 + (goes_up && is_between);
    return code < 0 ? 0 : code < 0xff ? unsigned(code) : goes_up && !saturates ? 0xff : 0xfe;
  }

  // A bfloat16 holds every value.
  static __host__ __device__ __nv_bfloat16 decode(unsigned bits) {
    bits &= 0xff;
    return Float16Rounding::from_bits<__nv_bfloat16>(bits == 0xff ? 0x7fff
                                                     : bits == 0  ? 0x40
                                                                  : bits << 7);
  }
};

// The steps between one lane of a narrow type and the other types.
struct NarrowLanes : Float16Rounding {
  static __host__ __device__ float widen(__half_raw x) { return to_float(from_bits<__half>(x.x)); }
  static __host__ __device__ float widen(__nv_bfloat16_raw x) {
    return to_float(from_bits<__nv_bfloat16>(x.x));
  }

  // The leading 24 bits, and a last one that is set if any other is. No format here needs more.
  template <class Integer>
  static __host__ __device__ float widen_integer(Integer x) {
    const bool negative = std::is_signed<Integer>::value && static_cast<int64_t>(x) < 0;
    const uint64_t size = negative ? 0 - static_cast<uint64_t>(x) : static_cast<uint64_t>(x);
    const uint64_t lost = (~uint64_t{0} >> __builtin_clzll(size | 1)) >> 24;
    const auto kept = static_cast<float>((size | ((size & lost) + lost)) & ~lost);
    return negative ? -kept : kept;
  }

  template <class T>
  static __host__ __device__ float as_float(T x) {
    return is_nan(x) ? reinterpret<float>(Format<T>::kIsHalf ? 0x7fffffff : 0x7fff0000)
                     : to_float(x);
  }

  template <class T>
  static __host__ __device__ double as_double(T x) {
    return is_nan(x) ? as_float(x) : to_double(x);
  }

  template <class To, class T>
  static __host__ __device__ To as_float16(T x) {
    return is_nan(x) ? from_bits<To>(kCanonicalNan) : narrow<To>(to_float(x));
  }

  template <class Raw, class T>
  static __host__ __device__ Raw raw(T x) {
    return {static_cast<unsigned short>(bits_of(x))};
  }

  template <class Raw, class T>
  static __host__ __device__ Raw raw(T x, T y) {
    return {static_cast<unsigned short>(bits_of(x)), static_cast<unsigned short>(bits_of(y))};
  }
};

}  // namespace detail
}  // namespace crosscub
