// Compares numbers of any two types by value. The built-in operators convert first, which turns
// negative integers positive and rounds large ones.
#pragma once

#include "hipcub_core/types/numbers.hpp"

BEGIN_HIPCUB_NAMESPACE
namespace detail {

// a < b. False if either is NaN.
template <class A, class B>
HIPCUB_HOST_DEVICE bool is_less(A a, B b) {
  if constexpr (is_float16_v<A> || is_float16_v<B>) {
    return is_less(widen(a), widen(b));
  } else if constexpr (converts_exactly_v<A, B>) {
    return B(a) < b;
  } else if constexpr (converts_exactly_v<B, A>) {
    return a < A(b);
  } else if constexpr (is_integer_v<A> && is_integer_v<B>) {
    // One is signed, and the other unsigned and at least as wide.
    if constexpr (is_signed_integer_v<A>) {
      return a < 0 || B(a) < b;
    } else {
      return b > 0 && a < A(b);
    }
  } else if constexpr (is_integer_v<A>) {
    // Rounding keeps the order unless it makes a tie. Then the floating side is a whole number, in
    // the integer's range or just above it.
    if (B(a) != b) return B(a) < b;
    return b >= B(Limits<A>::max()) || a < A(b);
  } else {
    if (a != A(b)) return a < A(b);
    return a < A(Limits<B>::max()) && B(a) < b;
  }
}

// a <= b, for numbers that are not NaN.
template <class A, class B>
HIPCUB_HOST_DEVICE bool is_at_most(A a, B b) {
  return !is_less(b, a);
}

}  // namespace detail
END_HIPCUB_NAMESPACE
