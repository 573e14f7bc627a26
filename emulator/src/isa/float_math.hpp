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

}  // namespace hipemu
