// NVIDIA's floating formats of 8 bits and fewer. gfx942's instructions for 8 bits have another bias
// and no negative zero, so these conversions work on the bits. Host files include this under any
// C++11 compiler.
#pragma once

#include "narrow_format.h"

namespace crosscub {
namespace detail {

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
