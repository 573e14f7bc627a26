// The functions that choose among the rounded ones: by an argument, or for each half of a pair.
#pragma once

#include "conversions.h"
#include "missing_calls.h"
#include "rounded_arithmetic.h"

// NOLINTBEGIN(bugprone-reserved-identifier, bugprone-macro-parentheses)

// Clients use names as plain as these for themselves. As templates, ours give way.
#define CROSSCUB_DETAIL_BY_MODE(Result, name, stem, parameters, ...) \
  template <class = void>                                            \
  __device__ Result name parameters {                                \
    return mode == cudaRoundNearest  ? stem##_rn(__VA_ARGS__)        \
           : mode == cudaRoundZero   ? stem##_rz(__VA_ARGS__)        \
           : mode == cudaRoundPosInf ? stem##_ru(__VA_ARGS__)        \
                                     : stem##_rd(__VA_ARGS__);       \
  }
#define CROSSCUB_DETAIL_CONVERSION(To, name, From, usual) \
  CROSSCUB_DETAIL_BY_MODE(To, name, __##name, (From a, cudaRoundMode mode = usual), a)
#define CROSSCUB_DETAIL_OPERATION(name)           \
  CROSSCUB_DETAIL_BY_MODE(double, name, __##name, \
                          (double a, double b, cudaRoundMode mode = cudaRoundNearest), a, b)
CROSSCUB_DETAIL_CONVERSION(int, double2int, double, cudaRoundZero)
CROSSCUB_DETAIL_CONVERSION(unsigned, double2uint, double, cudaRoundZero)
CROSSCUB_DETAIL_CONVERSION(long long, double2ll, double, cudaRoundZero)
CROSSCUB_DETAIL_CONVERSION(unsigned long long, double2ull, double, cudaRoundZero)
CROSSCUB_DETAIL_CONVERSION(double, ll2double, long long, cudaRoundNearest)
CROSSCUB_DETAIL_CONVERSION(double, ull2double, unsigned long long, cudaRoundNearest)
CROSSCUB_DETAIL_OPERATION(dadd)
CROSSCUB_DETAIL_OPERATION(dsub)
CROSSCUB_DETAIL_OPERATION(dmul)
CROSSCUB_DETAIL_BY_MODE(double, fma, __fma, (double a, double b, double c, cudaRoundMode mode), a,
                        b, c)
#undef CROSSCUB_DETAIL_OPERATION
#undef CROSSCUB_DETAIL_CONVERSION
#undef CROSSCUB_DETAIL_BY_MODE

#define CROSSCUB_DETAIL_EXACT(name, From)                                     \
  template <class = void>                                                     \
  __device__ double name(From a, cudaRoundMode /*mode*/ = cudaRoundNearest) { \
    return a;                                                                 \
  }
CROSSCUB_DETAIL_EXACT(int2double, int)
CROSSCUB_DETAIL_EXACT(uint2double, unsigned)
CROSSCUB_DETAIL_EXACT(float2double, float)
#undef CROSSCUB_DETAIL_EXACT

template <class = void>
__device__ double fdivide(double a, double b) {
  return a / b;
}

namespace crosscub::detail {

// These two take denormal floats through their bits, which fast math does not flush.

__device__ inline double widen_with_denormals(float x) {
  const unsigned bits = __builtin_bit_cast(unsigned, x);
  if ((bits & 0x7f800000) != 0) return x;
  return (bits >> 31 != 0 ? -0x1p-149 : 0x1p-149) * (bits & 0x7fffff);
}

// `steps` is a whole number of the least denormal, and at most the least normal float.
__device__ inline float denormal_of(double steps) {
  return __builtin_bit_cast(float,
                            unsigned(fabs(steps)) | (__builtin_signbit(steps) ? 1U << 31 : 0));
}

// The exact a * b + c of floats, rounded to odd. Rounding that to a float is as rounding once.
__device__ inline double sum_rounded_to_odd(double product, double c) {
  const double inward = __dadd_rz(product, c);
  const bool is_exact = __dadd_ru(product, c) == __dadd_rd(product, c) || inward != inward;
  return __builtin_bit_cast(double, __builtin_bit_cast(unsigned long long, inward) | !is_exact);
}

}  // namespace crosscub::detail

// __fmaf_ieee_* keep denormals even under fast math. The optimiser knows whether that is on.
#define CROSSCUB_DETAIL_IN_MODE(mode, whole, sum)                                                  \
  __device__ inline float __fmaf_ieee_##mode(float a, float b, float c) {                          \
    using namespace crosscub::detail;                                                              \
    if (__builtin_canonicalizef(__FLT_DENORM_MIN__) != 0) return __fmaf_##mode(a, b, c);           \
    const double exact =                                                                           \
        sum(__dmul_rn(widen_with_denormals(a), widen_with_denormals(b)), widen_with_denormals(c)); \
    return fabs(exact) < 0x1p-126 ? denormal_of(whole(exact * 0x1p149))                            \
                                  : __double2float_##mode(exact);                                  \
  }                                                                                                \
  __device__ inline float2 __fadd2_##mode(float2 a, float2 b) {                                    \
    return {__fadd_##mode(a.x, b.x), __fadd_##mode(a.y, b.y)};                                     \
  }                                                                                                \
  __device__ inline float2 __fmul2_##mode(float2 a, float2 b) {                                    \
    return {__fmul_##mode(a.x, b.x), __fmul_##mode(a.y, b.y)};                                     \
  }                                                                                                \
  __device__ inline float2 __ffma2_##mode(float2 a, float2 b, float2 c) {                          \
    return {__fmaf_##mode(a.x, b.x, c.x), __fmaf_##mode(a.y, b.y, c.y)};                           \
  }
CROSSCUB_DETAIL_IN_MODE(rn, rint, sum_rounded_to_odd)
CROSSCUB_DETAIL_IN_MODE(rz, trunc, __dadd_rz)
CROSSCUB_DETAIL_IN_MODE(ru, ceil, __dadd_ru)
CROSSCUB_DETAIL_IN_MODE(rd, floor, __dadd_rd)
#undef CROSSCUB_DETAIL_IN_MODE

// NOLINTEND(bugprone-reserved-identifier, bugprone-macro-parentheses)
