// CUDA's arithmetic with a named rounding. HIP has only that to nearest, which it lets the compiler
// fuse, or approximate under fast math.
#pragma once

#include "hip.h"

// NOLINTBEGIN(bugprone-reserved-identifier, bugprone-macro-parentheses)

// By this name a root stays exact under fast math.
__device__ float __crosscub_sqrt(float) __asm("llvm.sqrt.f32");

namespace crosscub::detail::rounded {

// The result rounded to nearest, and a number with the sign of what the exact result has more. That
// is zero or a NaN if the result is exact.
template <class T>
struct Nearest {
  T value;
  double rest;
};

// The rest is exact too, unless the sum overflows.
__device__ inline Nearest<double> sum(double a, double b) {
#pragma clang fp contract(off)
  const double value = a + b;
  return {value, fabs(a) < fabs(b) ? a - (value - b) : b - (value - a)};
}

// The next three find their rest with operands near 1, where it cannot underflow.
__device__ inline Nearest<double> product(double a, double b) {
#pragma clang fp contract(off)
  int a_exponent = 0;
  int b_exponent = 0;
  const double x = frexp(a, &a_exponent);
  const double y = frexp(b, &b_exponent);
  const double value = a * b;
  return {value, fma(x, y, -ldexp(value, -a_exponent - b_exponent))};
}

__device__ inline Nearest<double> quotient(double a, double b) {
  int a_exponent = 0;
  int b_exponent = 0;
  const double x = frexp(a, &a_exponent);
  const double y = frexp(b, &b_exponent);
  const double value = a / b;
  return {value, fma(-ldexp(value, b_exponent - a_exponent), y, x) * y};
}

__device__ inline Nearest<double> root(double a) {
  int exponent = 0;
  const double value = sqrt(a);
  const double x = frexp(value, &exponent);
  return {value, fma(-x, x, ldexp(a, -2 * exponent))};
}

__device__ inline Nearest<double> multiply_add(double a, double b, double c) {
#pragma clang fp contract(off)
  const double value = fma(a, b, c);
  if (a == 0 || b == 0 || !isfinite(a) || !isfinite(b) || !isfinite(c)) return {value, 0};
  if (isinf(value)) return {value, -value};
  int a_exponent = 0;
  int b_exponent = 0;
  int c_exponent = 0;
  const double x = frexp(a, &a_exponent);
  const double y = frexp(b, &b_exponent);
  const double z = frexp(c, &c_exponent);
  const int exponent = a_exponent + b_exponent;
  // Of a term that is far smaller than the other, only the sign counts.
  constexpr int kFar = 200;
  const double high = x * y;
  if (c != 0 && c_exponent - exponent > kFar) return {value, high};
  double terms[] = {fma(x, y, -high), high, ldexp(z, max(c_exponent - exponent, -kFar)),
                    -ldexp(value, -exponent)};
  // Exact sums leave terms that do not overlap, in rising order but for zeros.
  for (int next = 2; next < 4; ++next) {
    for (int i = 0; i < next; ++i) {
      const Nearest<double> both = sum(terms[i], terms[next]);
      terms[i] = both.rest;
      terms[next] = both.value;
    }
  }
  double rest = 0;
  for (const double term : terms) rest = term != 0 ? term : rest;
  return {value, rest};
}

__device__ inline Nearest<float> narrowed(double a) { return {float(a), a - float(a)}; }

// The neighbour of the result on the side of the rest. Under fast math a denormal float becomes 0.
__device__ inline double other_neighbour(Nearest<double> x) {
  const int step = signbit(x.value) == signbit(x.rest) ? 1 : -1;
  return __longlong_as_double(__double_as_longlong(x.value) + step);
}
__device__ inline float other_neighbour(Nearest<float> x) {
  const int step = signbit(x.value) == signbit(x.rest) ? 1 : -1;
  return __builtin_canonicalizef(__int_as_float(__float_as_int(x.value) + step));
}

template <class T>
__device__ T up(Nearest<T> x) {
  return x.rest > 0 ? other_neighbour(x) : x.value;
}
template <class T>
__device__ T down(Nearest<T> x) {
  return x.rest < 0 ? other_neighbour(x) : x.value;
}
template <class T>
__device__ T inward(Nearest<T> x) {
  return signbit(x.value) ? up(x) : down(x);
}

}  // namespace crosscub::detail::rounded

#define CROSSCUB_DETAIL_UNFUSED(name, T, op)                         \
  __device__ inline T name(T a, T b) CROSSCUB_DETAIL_OVERRIDES_HIP { \
    _Pragma("clang fp contract(off)") return a op b;                 \
  }
CROSSCUB_DETAIL_UNFUSED(__fadd_rn, float, +)
CROSSCUB_DETAIL_UNFUSED(__fsub_rn, float, -)
CROSSCUB_DETAIL_UNFUSED(__fmul_rn, float, *)
CROSSCUB_DETAIL_UNFUSED(__dadd_rn, double, +)
CROSSCUB_DETAIL_UNFUSED(__dsub_rn, double, -)
CROSSCUB_DETAIL_UNFUSED(__dmul_rn, double, *)
#undef CROSSCUB_DETAIL_UNFUSED

// Fast math leaves doubles alone, and rounding a quotient of floats twice changes nothing. The
// optimiser knows that too, and makes this an exact division of floats.
__device__ inline float __fdiv_rn(float a, float b) CROSSCUB_DETAIL_OVERRIDES_HIP {
  return float(double(a) / double(b));
}
__device__ inline float __frcp_rn(float x) CROSSCUB_DETAIL_OVERRIDES_HIP { return __fdiv_rn(1, x); }
__device__ inline float __fsqrt_rn(float x) CROSSCUB_DETAIL_OVERRIDES_HIP {
  return __crosscub_sqrt(x);
}
// No float's result is so near a tie that these three roundings cross it.
__device__ inline float __frsqrt_rn(float x) CROSSCUB_DETAIL_OVERRIDES_HIP {
  return float(1 / sqrt(double(x)));
}

#define CROSSCUB_DETAIL_ROUNDED(T, name, operands, result)          \
  __device__ inline T name operands CROSSCUB_DETAIL_OVERRIDES_HIP { \
    using namespace crosscub::detail::rounded;                      \
    return result;                                                  \
  }

// Rounded down, a sum that cancels is -0, so `sign` turns that case into rounding up. A float is
// rounded twice in one direction, which is the same as once. A double holds a product of floats,
// and their quotient or root is never so near a float that its own rounding matters.
#define CROSSCUB_DETAIL_DIRECTED(mode, direction, sign, direction_of_sums)                        \
  CROSSCUB_DETAIL_ROUNDED(double, __dadd_##mode, (double a, double b),                            \
                          sign direction_of_sums(sum(sign a, sign b)))                            \
  CROSSCUB_DETAIL_ROUNDED(double, __fma_##mode, (double a, double b, double c),                   \
                          sign direction_of_sums(multiply_add(sign a, b, sign c)))                \
  CROSSCUB_DETAIL_ROUNDED(double, __dsub_##mode, (double a, double b), __dadd_##mode(a, -b))      \
  CROSSCUB_DETAIL_ROUNDED(double, __dmul_##mode, (double a, double b), direction(product(a, b)))  \
  CROSSCUB_DETAIL_ROUNDED(double, __ddiv_##mode, (double a, double b), direction(quotient(a, b))) \
  CROSSCUB_DETAIL_ROUNDED(double, __drcp_##mode, (double a), __ddiv_##mode(1, a))                 \
  CROSSCUB_DETAIL_ROUNDED(double, __dsqrt_##mode, (double a), direction(root(a)))                 \
  CROSSCUB_DETAIL_ROUNDED(float, __double2float_##mode, (double a), direction(narrowed(a)))       \
  CROSSCUB_DETAIL_ROUNDED(float, __fadd_##mode, (float a, float b),                               \
                          __double2float_##mode(__dadd_##mode(a, b)))                             \
  CROSSCUB_DETAIL_ROUNDED(float, __fmaf_##mode, (float a, float b, float c),                      \
                          __double2float_##mode(__dadd_##mode(__dmul_rn(a, b), c)))               \
  CROSSCUB_DETAIL_ROUNDED(float, __fsub_##mode, (float a, float b), __fadd_##mode(a, -b))         \
  CROSSCUB_DETAIL_ROUNDED(float, __fmul_##mode, (float a, float b),                               \
                          __double2float_##mode(__dmul_rn(a, b)))                                 \
  CROSSCUB_DETAIL_ROUNDED(float, __fdiv_##mode, (float a, float b),                               \
                          __double2float_##mode(double(a) / double(b)))                           \
  CROSSCUB_DETAIL_ROUNDED(float, __frcp_##mode, (float a), __fdiv_##mode(1, a))                   \
  CROSSCUB_DETAIL_ROUNDED(float, __fsqrt_##mode, (float a), __double2float_##mode(sqrt(double(a))))
CROSSCUB_DETAIL_DIRECTED(rz, inward, +, inward)
CROSSCUB_DETAIL_DIRECTED(ru, up, +, up)
CROSSCUB_DETAIL_DIRECTED(rd, down, -, up)
#undef CROSSCUB_DETAIL_DIRECTED
#undef CROSSCUB_DETAIL_ROUNDED

// NOLINTEND(bugprone-reserved-identifier, bugprone-macro-parentheses)
