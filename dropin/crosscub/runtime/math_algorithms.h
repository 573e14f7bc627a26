// How the functions of device_math.h are computed where AMD's library does not serve.
#pragma once

#include "hip.h"
#include "rounded_arithmetic.h"

namespace crosscub::detail::math {

// The coefficients start with that of the highest power.
template <class... Coefficients>
__device__ float polynomial(float x, float sum, Coefficients... coefficients) {
  ((sum = fmaf(sum, x, coefficients)), ...);
  return sum;
}

template <class T>
__device__ T with_zero_like(T sign, T value) {
  return value == 0 ? copysign(value, sign) : value;
}

__device__ inline float fast_quotient(float x, float y) {
  // The instruction takes a denormal as zero.
  const float scale = fabsf(y) < 0x1p-126F ? 0x1p24F : 1;
  const float reciprocal = fabsf(y) > 0x1p126F ? copysignf(0, y) : __builtin_amdgcn_rcpf(y * scale);
  return __fmul_rn(x * scale, reciprocal);
}

// The polynomial is a Chebyshev fit of (log(1 + f) - f + f^2 / 2) / f^3, for 1 + f from sqrt(1/2)
// to sqrt(2).
__device__ inline float logarithm(float x) {
  int exponent = 0;
  const float fraction = frexpf(x, &exponent);
  const bool is_low = fraction < float(M_SQRT1_2);
  const float f = fmaf(fraction, is_low ? 2 : 1, -1);
  const float series =
      polynomial(f, -0x1.43b246p-4F, 0x1.02814ep-3F, -0x1.0a33eap-3F, 0x1.231ce6p-3F,
                 -0x1.54d03ep-3F, 0x1.999f14p-3F, -0x1.0000cep-2F, 0x1.555554p-2F, -0.5F);
  const float value = fmaf(float(exponent - is_low), float(M_LN2), fmaf(series * f, f, f));
  return x > 0 && x < INFINITY ? value : x == 0 ? -INFINITY : x < 0 ? NAN : x;
}

// The polynomial is a Chebyshev fit of (asin(s) / s - 1) / s^2 in s^2, for s up to a half. Beyond
// that, asin(x) is pi / 2 - 2 asin(s) with s = sqrt((1 - x) / 2).
__device__ inline float arc_sine(float x) {
  constexpr float kRightAngle = M_PI_2;
  constexpr float kRestOfIt = M_PI_2 - kRightAngle;
  const float size = fabsf(x);
  const float square = size > 0.5F ? fmaf(size, -0.5F, 0.5F) : x * x;
  const float series = square * polynomial(square, 0x1.13fed4p-5F, 0x1.18f91ep-6F, 0x1.fd8da2p-6F,
                                           0x1.6d5bbap-5F, 0x1.333430p-4F, 0x1.555554p-3F);
  const float twice = 2 * __builtin_amdgcn_sqrtf(square);
  const float head = kRightAngle - twice;
  const float tail = fmaf(-twice, series, kRightAngle - head - twice + kRestOfIt);
  return copysignf(size > 0.5F ? head + tail : fmaf(size, series, size), x);
}

// Taylor's series, for x below 0.7.
__device__ inline double expm1_series(double x) {
  double sum = 0;
  double coefficient = 1 / 355687428096000.0;  // 1 / 17!
#pragma unroll
  for (int k = 17; k > 2; coefficient *= k--) sum = fma(sum, x, coefficient);
  return fma(fma(sum, x, 0.5) * x, x, x);
}

// The asymptotic series, for x above 20.
__device__ inline double erfcx_tail(double x) {
  const double step = -0.5 / (x * x);
  double sum = 1;
  for (int odd = 17; odd > 0; odd -= 2) sum = fma(sum * odd, step, 1.0);
  return M_2_SQRTPI / 2 * sum / x;
}

// The sum of squares as (high + low) * 4^exponent, which cannot overflow or underflow.
template <class T>
struct Squares {
  __device__ Squares(int count, const T* coordinates) {
#pragma clang fp contract(off)
    for (int i = 0; i < count; ++i) largest = fmax(largest, fabs(coordinates[i]));
    frexp(largest, &exponent);
    for (int i = 0; i < count; ++i) {
      const T x = ldexp(coordinates[i], -exponent);
      const T square = x * x;
      const T sum = high + square;
      low += fmin(high, square) - (sum - fmax(high, square)) + fma(x, x, -square);
      high = sum;
    }
  }

  T largest = 0;  // Of the coordinates that are not NaNs.
  T high = 0;
  T low = 0;
  int exponent = 0;
};

template <class T>
__device__ T length(int count, const T* coordinates) {
  const Squares<T> sum(count, coordinates);
  return isinf(sum.largest) ? sum.largest : ldexp(sqrt(sum.high + sum.low), sum.exponent);
}

template <class T>
__device__ T reciprocal_length(int count, const T* coordinates) {
#pragma clang fp contract(off)
  const Squares<T> sum(count, coordinates);
  if (isinf(sum.largest)) return 0;
  if (sum.high == 0) return INFINITY;
  // A step of Newton's method, with the residual in twice the precision.
  const T guess = 1 / sqrt(sum.high);
  const T root = guess * sum.high;
  const T rest = fma(guess, sum.high, -root) + guess * sum.low;
  const T residual = fma(-root, guess, T{1}) - rest * guess;
  return ldexp(fma(guess / 2, residual, guess), -sum.exponent);
}

template <class... Doubles>
__device__ double reciprocal_length_of(Doubles... coordinates) {
  const double all[] = {coordinates...};
  return reciprocal_length(sizeof...(coordinates), all);
}

// A Bessel function of order n, from its values for the orders 0 and 1.
__device__ inline double recur_upward(int n, double x, double value, double next) {
  if (n == 0) return value;
  for (int k = 1; k < n && !isinf(next); ++k) {
    const double after = fma(2.0 * k / x, next, -value);
    value = next;
    next = after;
  }
  return next;
}

__device__ inline double bessel_y(int n, double x) {
  return n < 0 ? NAN : recur_upward(n, x, y0(x), y1(x));
}

// Going up is stable only to the order |x|. The ratios of the later orders come from a continued
// fraction, which starts far enough above n to have settled there.
__device__ inline double bessel_j(int n, double x) {
  if (n < 0 || isnan(x)) return NAN;
  const int stable = int(fmin(double(n), fabs(x)));
  double value = recur_upward(stable, x, j0(x), j1(x));
  if (stable == n) return value;
  double ratio = 0;
  for (long long k = n + 20LL + 8 * int(cbrtf(float(n))); k > stable; --k) {
    ratio = x / fma(-x, ratio, 2.0 * k);
    if (k <= n) value *= ratio;
  }
  return value;
}

}  // namespace crosscub::detail::math
