// The mathematical functions that CUDA adds to the host's C library. The spare bits of a long
// double keep the plain formulas within CUDA's errors.
#pragma once

#include "hip.h"

namespace crosscub::detail::host_math {

constexpr long double kPi = 3.14159265358979323846264338327950288L;
// The slope of erf at 0, which is 2 / sqrt(pi).
constexpr long double kSlope = 1.12837916709551257389615890312154517L;
// Enough for Newton's method to settle from the starts below.
constexpr int kSteps = 7;

inline long double rsqrt(long double x) { return 1 / sqrtl(x); }
inline long double rcbrt(long double x) { return 1 / cbrtl(x); }

inline long double sinpi(long double x) {
  const long double angle = fmodl(fabsl(x), 2);
  const long double size = sinl(kPi * fabsl(angle - rintl(angle)));
  return copysignl(size, angle > 1 ? -x : x);
}

inline long double cospi(long double x) { return sinpi(0.5L - fabsl(remainderl(x, 2))); }

// Where erf is `y`, for |y| up to a half.
inline long double solve_erf(long double y) {
  long double x = y / kSlope;
  for (int i = 0; i < kSteps; ++i) x -= (erfl(x) - y) * expl(x * x) / kSlope;
  return copysignl(x, y);
}

// Where erfc is `y`, for y up to a half. The logarithm of erfc is nearly a parabola.
inline long double solve_erfc(long double y) {
  long double x = sqrtl(-logl(y));
  for (int i = 0; i < kSteps && y > 0; ++i) {
    const long double value = erfcl(x);
    x += logl(value / y) * value * expl(x * x) / kSlope;
  }
  return x;
}

inline long double erfinv(long double y) {
  return fabsl(y) < 0.5L ? solve_erf(y) : copysignl(solve_erfc(1 - fabsl(y)), y);
}

inline long double erfcinv(long double y) { return y < 0.5L ? solve_erfc(y) : erfinv(1 - y); }

inline long double normcdfinv(long double y) { return 0 - sqrtl(2) * erfcinv(2 * y); }

inline long double normcdf(long double x) { return erfcl(-x * sqrtl(0.5L)) / 2; }

inline long double erfcx(long double x) {
  if (!(x > 30)) return expl(x * x) * erfcl(x);
  // Laplace's continued fraction.
  long double denominator = x;
  for (int k = 10; k > 0; --k) denominator = x + k / (2 * denominator);
  return kSlope / (2 * denominator);
}

}  // namespace crosscub::detail::host_math

// Newer C libraries have some of these, and so may a client.
#define CROSSCUB_DETAIL_ON_HOST(name)                           \
  inline double name(double x) CROSSCUB_DETAIL_OVERRIDES_HIP {  \
    return double(crosscub::detail::host_math::name(x));        \
  }                                                             \
  inline float name##f(float x) CROSSCUB_DETAIL_OVERRIDES_HIP { \
    return float(crosscub::detail::host_math::name(x));         \
  }
CROSSCUB_DETAIL_ON_HOST(cospi)
CROSSCUB_DETAIL_ON_HOST(erfcinv)
CROSSCUB_DETAIL_ON_HOST(erfcx)
CROSSCUB_DETAIL_ON_HOST(erfinv)
CROSSCUB_DETAIL_ON_HOST(normcdf)
CROSSCUB_DETAIL_ON_HOST(normcdfinv)
CROSSCUB_DETAIL_ON_HOST(rcbrt)
CROSSCUB_DETAIL_ON_HOST(rsqrt)
CROSSCUB_DETAIL_ON_HOST(sinpi)
#undef CROSSCUB_DETAIL_ON_HOST

inline void sincospi(double x, double* sine, double* cosine) CROSSCUB_DETAIL_OVERRIDES_HIP {
  *sine = sinpi(x);
  *cosine = cospi(x);
}
inline void sincospif(float x, float* sine, float* cosine) CROSSCUB_DETAIL_OVERRIDES_HIP {
  *sine = sinpif(x);
  *cosine = cospif(x);
}
