// The mathematical functions for which AMD's library has other special values than CUDA's, or a
// larger error, given that its instructions for roots and logarithms may be off by an ulp.
#pragma once

#include "hip.h"
#include "math_algorithms.h"

// NOLINTBEGIN(bugprone-reserved-identifier, bugprone-macro-parentheses)

#define CROSSCUB_DETAIL_MATH(Result, name, operands, ...)                \
  __device__ inline Result name operands CROSSCUB_DETAIL_OVERRIDES_HIP { \
    using namespace crosscub::detail::math;                              \
    return __VA_ARGS__;                                                  \
  }

// HIP's ignore denormals. These builtins scale them, except under fast math.
CROSSCUB_DETAIL_MATH(float, __expf, (float x), __builtin_exp2f(float(M_LOG2E) * x))
CROSSCUB_DETAIL_MATH(float, __exp10f, (float x), __builtin_exp2f(float(M_LN10 / M_LN2) * x))
CROSSCUB_DETAIL_MATH(float, __log2f, (float x), __builtin_log2f(x))
// CUDA defines these two by their formulas, so a negative base gives a NaN and a huge divisor 0.
CROSSCUB_DETAIL_MATH(float, __powf, (float x, float y), exp2f(__log2f(x) * y))
CROSSCUB_DETAIL_MATH(float, __fdividef, (float x, float y), fast_quotient(x, y))
CROSSCUB_DETAIL_MATH(float, __tanhf, (float x), tanhf(x))

#ifdef __CLANG_GPU_APPROX_TRANSCENDENTALS__
CROSSCUB_DETAIL_MATH(float, fdividef, (float x, float y), __fdividef(x, y))
#else
CROSSCUB_DETAIL_MATH(float, logf, (float x), logarithm(x))
CROSSCUB_DETAIL_MATH(float, log, (float x), logf(x))
#endif
CROSSCUB_DETAIL_MATH(float, asinf, (float x), arc_sine(x))
CROSSCUB_DETAIL_MATH(float, asin, (float x), asinf(x))
CROSSCUB_DETAIL_MATH(float, tgammaf, (float x), float(tgamma(double(x))))
CROSSCUB_DETAIL_MATH(float, tgamma, (float x), tgammaf(x))
CROSSCUB_DETAIL_MATH(float, erfinvf, (float x), float(erfinv(double(x))))
CROSSCUB_DETAIL_MATH(double, erfcx, (double x), x > 20 ? erfcx_tail(x) : __ocml_erfcx_f64(x))
CROSSCUB_DETAIL_MATH(float, expm1f, (float x), copysign(__ocml_expm1_f32(x), x))
CROSSCUB_DETAIL_MATH(float, expm1, (float x), expm1f(x))
CROSSCUB_DETAIL_MATH(double, expm1, (double x),
                     x > 0.34 && x < 0.7 ? expm1_series(x) : copysign(__ocml_expm1_f64(x), x))
CROSSCUB_DETAIL_MATH(double, log1p, (double x), copysign(__ocml_log1p_f64(x), x))
CROSSCUB_DETAIL_MATH(int, ilogbf, (float x), isnan(x) ? INT_MIN : __ocml_ilogb_f32(x))
CROSSCUB_DETAIL_MATH(int, ilogb, (float x), ilogbf(x))
CROSSCUB_DETAIL_MATH(int, ilogb, (double x), isnan(x) ? INT_MIN : __ocml_ilogb_f64(x))
// As in the host's C++, where HIP's gives a float.
CROSSCUB_DETAIL_MATH(double, pow, (float x, int n), pow(double(x), n))

CROSSCUB_DETAIL_MATH(double, rhypot, (double x, double y), reciprocal_length_of(x, y))
CROSSCUB_DETAIL_MATH(double, rnorm3d, (double x, double y, double z), reciprocal_length_of(x, y, z))
CROSSCUB_DETAIL_MATH(double, rnorm4d, (double x, double y, double z, double w),
                     reciprocal_length_of(x, y, z, w))

// Adding 0 turns -0 into 0.
#define CROSSCUB_DETAIL_FOR_TYPE(T, f, type)                                                  \
  CROSSCUB_DETAIL_MATH(T, sinpi##f, (T x), with_zero_like(x, __ocml_sinpi_##type(x)))         \
  CROSSCUB_DETAIL_MATH(T, cospi##f, (T x), __ocml_cospi_##type(x) + 0)                        \
  __device__ inline void sincospi##f(T x, T* sine, T* cosine) CROSSCUB_DETAIL_OVERRIDES_HIP { \
    *sine = sinpi##f(x);                                                                      \
    *cosine = cospi##f(x);                                                                    \
  }                                                                                           \
  CROSSCUB_DETAIL_MATH(T, normcdfinv##f, (T x), __ocml_ncdfinv_##type(x) + 0)                 \
  CROSSCUB_DETAIL_MATH(T, norm##f, (int count, const T* p), length(count, p))                 \
  CROSSCUB_DETAIL_MATH(T, rnorm##f, (int count, const T* p), reciprocal_length(count, p))     \
  CROSSCUB_DETAIL_MATH(T, cyl_bessel_i1##f, (T x), copysign(__ocml_i1_##type(fabs(x)), x))    \
  CROSSCUB_DETAIL_MATH(T, j0##f, (T x), isnan(x) ? x : __ocml_j0_##type(x))                   \
  CROSSCUB_DETAIL_MATH(T, j1##f, (T x), isnan(x) || x == 0 ? x / 2 : __ocml_j1_##type(x))     \
  CROSSCUB_DETAIL_MATH(T, jn##f, (int n, T x), T(bessel_j(n, x)))                             \
  CROSSCUB_DETAIL_MATH(T, yn##f, (int n, T x), T(bessel_y(n, x)))
CROSSCUB_DETAIL_FOR_TYPE(float, f, f32)
CROSSCUB_DETAIL_FOR_TYPE(double, , f64)
#undef CROSSCUB_DETAIL_FOR_TYPE
#undef CROSSCUB_DETAIL_MATH

// NOLINTEND(bugprone-reserved-identifier, bugprone-macro-parentheses)

// clang's own declarations here predate the functions above.
// NOLINTBEGIN(bugprone-std-namespace-modification)
namespace std {
using ::asin;
using ::asinf;
using ::expm1;
using ::expm1f;
using ::ilogb;
using ::ilogbf;
using ::log;
using ::log1p;
using ::logf;
using ::pow;
using ::tgamma;
using ::tgammaf;
}  // namespace std
// NOLINTEND(bugprone-std-namespace-modification)
