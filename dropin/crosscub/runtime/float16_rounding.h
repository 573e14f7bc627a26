// Conversions between the 16-bit floating types and other numbers, each with a single rounding.
// Host files include this under any C++11 compiler.
#pragma once

#include <cstdint>
#include <limits>
#include <type_traits>

#include "hip.h"

// NOLINTBEGIN(bugprone-reserved-identifier)
struct __half;
struct __nv_bfloat16;
// NOLINTEND(bugprone-reserved-identifier)

namespace crosscub {
namespace detail {
// A struct and no namespace, so that a call never finds a client's function of the same name.
struct Float16Rounding {
  enum class Rounding { rn, rz, rd, ru };

  template <class T>
  struct Format {
    static constexpr bool kIsHalf = std::is_same<T, __half>::value;
    static constexpr int kFractionBits = kIsHalf ? 10 : 7;
    static constexpr int kBias = kIsHalf ? 15 : 127;
    static constexpr unsigned kLeastNormal = 1U << kFractionBits;
    static constexpr unsigned kOne = kBias * kLeastNormal;
    static constexpr unsigned kInfinity = 0x8000 - kLeastNormal;
  };

  static constexpr unsigned kSign = 0x8000;
  static constexpr unsigned kCanonicalNan = 0x7fff;

  template <class To, class From>
  static __host__ __device__ To reinterpret(From from) {
    static_assert(sizeof(To) == sizeof(From), "");
    To to;
    __builtin_memcpy(static_cast<void*>(&to), static_cast<const void*>(&from), sizeof(To));
    return to;
  }

  template <class T>
  static __host__ __device__ T from_bits(unsigned bits) {
    return reinterpret<T>(static_cast<uint16_t>(bits));
  }

  template <class T>
  static __host__ __device__ unsigned bits_of(T x) {
    return reinterpret<uint16_t>(x);
  }

  template <class T>
  static __host__ __device__ unsigned magnitude(T x) {
    return bits_of(x) & ~kSign;
  }

  template <class T>
  static __host__ __device__ bool is_negative(T x) {
    return bits_of(x) >= kSign;
  }

  template <class T>
  static __host__ __device__ bool is_nan(T x) {
    return magnitude(x) > Format<T>::kInfinity;
  }

  template <class T>
  static __host__ __device__ bool is_denormal(T x) {
    return magnitude(x) != 0 && magnitude(x) < Format<T>::kLeastNormal;
  }

  // Whether float arithmetic takes T's denormals for zeros, as it does bfloat16's under fast math.
  // CUDA keeps them even then. The optimiser knows the answer.
  template <class T>
  static __host__ __device__ bool is_flushed() {
#ifdef __HIP_DEVICE_COMPILE__
    return !Format<T>::kIsHalf && __builtin_canonicalizef(__FLT_DENORM_MIN__) == 0;
#else
    return false;
#endif
  }

  template <class T>
  static __host__ __device__ float to_float(T x) {
    if (!Format<T>::kIsHalf) return reinterpret<float>(bits_of(x) << 16);
#ifdef __HIP_DEVICE_COMPILE__
    return reinterpret<_Float16>(x);
#else
    if (is_nan(x)) return reinterpret<float>(0x7fffffff);
    const unsigned size = magnitude(x);
    const float value = size < Format<T>::kLeastNormal ? static_cast<float>(size) / (1 << 24)
                        : size < Format<T>::kInfinity
                            ? reinterpret<float>((size << 13) + ((127 - Format<T>::kBias) << 23))
                            : __builtin_inff();
    return is_negative(x) ? -value : value;
#endif
  }

  template <class T>
  static __host__ __device__ double to_double(T x) {
    if (!is_flushed<T>() || !is_denormal(x)) return to_float(x);
    const double value =
        __builtin_ldexp(magnitude(x), 1 - Format<T>::kBias - Format<T>::kFractionBits);
    return is_negative(x) ? -value : value;
  }

  // Rounds significand * 2^exponent.
  template <class T>
  static __host__ __device__ T round_scaled(bool negative, uint64_t significand, int exponent,
                                            Rounding mode) {
    using Its = Format<T>;
    const unsigned sign = negative ? kSign : 0;
    if (significand == 0) return from_bits<T>(sign);
    const int zeros = __builtin_clzll(significand);
    const uint64_t digits = significand << zeros;
    const int top = exponent + 63 - zeros;
    const bool outward = mode == (negative ? Rounding::rd : Rounding::ru);
    if (top > Its::kBias) {
      return from_bits<T>(sign | (Its::kInfinity - (mode == Rounding::rn || outward ? 0 : 1)));
    }
    const int scale = top > -Its::kBias ? top : 1 - Its::kBias;
    const int lost = 63 - Its::kFractionBits + scale - top;
    const auto kept = static_cast<unsigned>(lost < 64 ? digits >> lost : 0);
    // What is lost, with half a step in the top bit.
    const uint64_t rest = lost <= 64 ? digits << (64 - lost) : 1;
    const bool steps =
        mode == Rounding::rn ? (rest | (kept & 1)) > 1ULL << 63 : outward && rest != 0;
    // The leading digit, and a carry, add to the exponent.
    return from_bits<T>(sign | ((scale + Its::kBias - 1) * Its::kLeastNormal + kept + steps));
  }

  // Works on the bits, which no mode of the hardware flushes.
  template <class T, class Real>
  static __host__ __device__ T round_real(Real x, Rounding mode) {
    using Bits = typename std::conditional<sizeof(Real) == 4, uint32_t, uint64_t>::type;
    constexpr int kFractionBits = std::numeric_limits<Real>::digits - 1;
    constexpr int kBias = std::numeric_limits<Real>::max_exponent - 1;
    const Bits bits = reinterpret<Bits>(x);
    const bool negative = bits >> (8 * sizeof(Bits) - 1) != 0;
    const auto exponent = static_cast<int>(bits << 1 >> (kFractionBits + 1));
    const Bits leading = Bits{1} << kFractionBits;
    const Bits fraction = bits & (leading - 1);
    if (exponent > 2 * kBias) {
      return from_bits<T>(fraction != 0 ? kCanonicalNan
                                        : Format<T>::kInfinity | (negative ? kSign : 0));
    }
    return round_scaled<T>(negative, exponent == 0 ? fraction : fraction | leading,
                           (exponent == 0 ? 1 : exponent) - kBias - kFractionBits, mode);
  }

  template <class T>
  static __host__ __device__ T narrow(double x) {
    return round_real<T>(x, Rounding::rn);
  }

  template <class T>
  static __host__ __device__ T narrow(float x, Rounding mode = Rounding::rn) {
    if (mode != Rounding::rn) return round_real<T>(x, mode);
    if (!Format<T>::kIsHalf) {
      const auto bits = reinterpret<uint32_t>(x);
      const uint32_t nearest = (bits + 0x7fff + (bits >> 16 & 1)) >> 16;
      return from_bits<T>((bits & 0x7fffffff) > 0x7f800000 ? kCanonicalNan : nearest);
    }
#ifdef __HIP_DEVICE_COMPILE__
    return reinterpret<T>(static_cast<_Float16>(x));
#else
    return round_real<T>(x, mode);
#endif
  }

  template <class T, class Integer,
            class = typename std::enable_if<std::is_integral<Integer>::value>::type>
  static __host__ __device__ T narrow(Integer x, Rounding mode = Rounding::rn) {
    const bool negative = std::is_signed<Integer>::value && static_cast<int64_t>(x) < 0;
    const uint64_t size = negative ? 0 - static_cast<uint64_t>(x) : static_cast<uint64_t>(x);
    // A float holds these exactly, and a half overflows before a float rounds.
    if (mode == Rounding::rn && (Format<T>::kIsHalf || size >> 24 == 0)) {
      return narrow<T>(static_cast<float>(x));
    }
    return round_scaled<T>(negative, size, 0, mode);
  }

  template <class T>
  static __host__ __device__ float to_whole(T x, Rounding mode) {
    // A denormal goes the same way as the least normal number of its sign.
    const bool is_lost = is_flushed<T>() && is_denormal(x);
    const float value = to_float(is_lost ? from_bits<T>(bits_of(x) | Format<T>::kLeastNormal) : x);
    return mode == Rounding::rn   ? __builtin_rintf(value)
           : mode == Rounding::rd ? __builtin_floorf(value)
           : mode == Rounding::ru ? __builtin_ceilf(value)
                                  : __builtin_truncf(value);
  }

  // Saturates. A NaN gives 0, or in 64 bits the top bit alone.
  template <class Integer, class T>
  static __host__ __device__ Integer to_integer(T x, Rounding mode = Rounding::rz) {
    using Limits = std::numeric_limits<Integer>;
    if (is_nan(x)) return static_cast<Integer>(sizeof(Integer) == 8 ? 1ULL << 63 : 0);
    const float whole = to_whole(x, mode);
    if (whole <= static_cast<float>((Limits::min)())) return (Limits::min)();
    if (whole >= static_cast<float>((Limits::max)())) return (Limits::max)();
    return static_cast<Integer>(whole);
  }
};

}  // namespace detail
}  // namespace crosscub
