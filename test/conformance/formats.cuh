// Numbers of up to 64 bits, as bits and a description, so that one runner serves every type.
#pragma once

#include <cuda_runtime.h>

#include <cstdint>
#include <cstring>
#include <type_traits>

namespace conformance {

using Bits = uint64_t;
// Holds every value of every format, and 11 bits more than a double.
using Real = long double;

struct Format {
  constexpr bool is_float() const { return fraction_bits != 0; }
  constexpr int exponent_bits() const { return width - 1 - fraction_bits; }
  constexpr int bias() const { return (1 << (exponent_bits() - 1)) - 1; }
  constexpr Bits mask() const { return ~Bits{0} >> (64 - width); }
  constexpr Bits sign() const { return Bits{1} << (width - 1); }
  constexpr Bits infinity() const { return (sign() - 1) >> fraction_bits << fraction_bits; }

  int width;          // Of one lane.
  int fraction_bits;  // None in an integer.
  bool is_signed;
  int lanes = 1;  // Two in a pair such as __half2.
};

// A suite specialises this for other types: {16, 10, true, 2} for __half2.
template <class T>
inline constexpr Format kFormat = {std::is_same_v<T, bool> ? 1 : 8 * int{sizeof(T)}, 0,
                                   std::is_signed_v<T>};
template <>
inline constexpr Format kFormat<float> = {32, 23, true};
template <>
inline constexpr Format kFormat<double> = {64, 52, true};

// HIP's memcpy is a loop, which would take most of the suites' time to compile.
template <class T>
__host__ __device__ __forceinline__ T from_bits(Bits bits) {
  T value;
  __builtin_memcpy(static_cast<void*>(&value), &bits, sizeof(T));
  return value;
}

template <class T>
__host__ __device__ __forceinline__ Bits to_bits(T value) {
  Bits bits = 0;
  __builtin_memcpy(&bits, static_cast<void*>(&value), sizeof(T));
  return bits;
}

// Named as the suffixes of CUDA's functions: to nearest even, toward zero, up and down.
enum Rounding { rn, rz, ru, rd };

Real decode(Format format, Bits bits, int lane = 0);
// One lane. An integer saturates, and is 0 for a NaN.
Bits encode(Format format, Real value, Rounding rounding = rn);

template <class T>
Real value_of(T value, int lane = 0) {
  return decode(kFormat<T>, to_bits(value), lane);
}

// The value of a lane of T that `value` rounds to.
template <class T>
Real rounded(Real value, Rounding rounding = rn) {
  return decode(kFormat<T>, encode(kFormat<T>, value, rounding));
}

}  // namespace conformance
