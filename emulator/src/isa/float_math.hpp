// Floating-point rules that ALU operations and atomics share. T is f16, float or double.
#pragma once

#include "support/bits.hpp"

namespace hipemu {

template <class T>
bool is_nan(T value) {
  return __builtin_isnan(value);
}

/// Ignores a NaN, and takes -0 as less than +0.
template <class T>
T minimum_number(T a, T b) {
  if (a == b) return from_bits<T>(to_bits(a) | to_bits(b));
  return a < b || is_nan(b) ? a : b;
}

/// Ignores a NaN, and takes +0 as greater than -0.
template <class T>
T maximum_number(T a, T b) {
  if (a == b) return from_bits<T>(to_bits(a) & to_bits(b));
  return a > b || is_nan(b) ? a : b;
}

/// Makes a zero of a denormal.
inline float flushed(float value) {
  const u32 bits = to_bits(value);
  return (bits & 0x7f80'0000) == 0 ? from_bits<float>(bits & 0x8000'0000) : value;
}

inline float from_bfloat16(u16 bits) { return from_bits<float>(u32{bits} << 16); }

/// Rounds to nearest, ties to even. A NaN must have zeros in the dropped bits, as one computed from
/// bfloat16s has.
inline u16 to_bfloat16(float value) {
  const u64 bits = to_bits(value);
  return (bits + 0x7fff + (bits >> 16 & 1)) >> 16;
}

}  // namespace hipemu
