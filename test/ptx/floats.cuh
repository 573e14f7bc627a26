// The instructions on floating-point numbers, and the conversions.
#pragma once

#include <cfenv>
#include <cfloat>
#include <cmath>

#include "test/ptx/integers.cuh"

namespace {

// The host's own result in that rounding.
template <class T, class Function>
T in_mode(int mode, Function function, T a, T b = 0, T c = 0) {
  const volatile T operands[] = {a, b, c};
  std::fesetround(mode);
  const volatile T result = function(operands[0], operands[1], operands[2]);
  std::fesetround(FE_TONEAREST);
  return result;
}
#define IN_MODE(mode, result, ...)                                                                \
  in_mode(                                                                                        \
      FE_##mode, [](auto x, [[maybe_unused]] auto y, [[maybe_unused]] auto z) { return result; }, \
      __VA_ARGS__)

template <class T>
Real flush(Real x) {
  return fabsl(x) < ldexpl(1, 1 - kFormat<T>.bias()) ? copysignl(0, x) : x;
}
Real ftz(Real x) { return flush<f32>(x); }

// A result just below the least normal number may be flushed before it is rounded, or after.
template <class T = f32>
Expected flushed(Real x) {
  return either(flush<T>(x), flush<T>(rounded<T>(x)));
}

Real unit(Real x) { return x > 0 ? fminl(x, 1) : 0; }
Real relu(Real x) { return std::signbit(x) && !std::isnan(x) ? 0 : x; }

Real lesser(Real a, Real b) { return a == b && std::signbit(a) ? a : a == b ? b : fminl(a, b); }
Real greater(Real a, Real b) { return -lesser(-a, -b); }

// Exact but for an odd last bit, which no later rounding can take for a tie.
Real fused(Real a, Real b, Real c) {
  const auto multiply_add = [](Real x, Real y, Real z) { return fmal(x, y, z); };
  const Real low = in_mode(FE_DOWNWARD, multiply_add, a, b, c);
  const Real high = in_mode(FE_UPWARD, multiply_add, a, b, c);
  int exponent = 0;
  const bool low_is_odd = fmodl(ldexpl(frexpl(low, &exponent), LDBL_MANT_DIG), 2) != 0;
  return low == high ? fmal(a, b, c) : low_is_odd ? low : high;
}

template <class Function, class... T>
Expected each_half(Function function, T... operands) {
  return pair_of(function(value_of(operands, 0)...),
                 function(value_of(operands, kFormat<T>.lanes - 1)...));
}
#define HALF1(name, T, result) \
  SAME1(name, T, each_half([](Real x) -> Expected { return result; }, a))
#define HALF2(name, T, result) \
  SAME2(name, T, each_half([](Real x, Real y) -> Expected { return result; }, a, b))
#define HALF3(name, T, result) \
  SAME3(name, T, each_half([](Real x, Real y, Real z) -> Expected { return result; }, a, b, c))

GROUP(PtxFloats);
SAME2("add", f32, a + b);
SAME2("sub.rn", f64, a - b);
SAME2("mul", f64, a* b);
SAME2("add.rm", f32, IN_MODE(DOWNWARD, x + y, a, b));
SAME2("sub.rp", f64, IN_MODE(UPWARD, x - y, a, b));
SAME2("mul.rz", f32, IN_MODE(TOWARDZERO, x* y, a, b));
SAME2("add.ftz", f32, ftz(f32(ftz(a)) + f32(ftz(b))));
SAME2("mul.rn.ftz", f32, flushed(ftz(a) * ftz(b)));
SAME2("add.sat", f32, unit(a + b));
SAME3("fma.rn", f32, fmaf(a, b, c));
SAME3("fma.rm", f32, IN_MODE(DOWNWARD, std::fma(x, y, z), a, b, c));
SAME3("mad.rn", f64, fma(a, b, c));
SAME3("fma.rn.sat", f32, unit(fmaf(a, b, c)));
SAME2("div.rn", f32, a / b);
SAME2("div.rz", f32, IN_MODE(TOWARDZERO, x / y, a, b));
SAME2("div.rn", f64, a / b);
SAME1("rcp.rn", f64, 1 / a);
SAME1("rcp.rp", f32, IN_MODE(UPWARD, 1 / x, a));
SAME1("sqrt.rn", f32, sqrtf(a));
SAME1("sqrt.rm", f64, IN_MODE(DOWNWARD, std::sqrt(x), a));
SAME1("abs.ftz", f32, fabsl(ftz(a)));
SAME1("neg", f64, -a);
SAME2("min", f32, lesser(a, b));
SAME2("max", f64, greater(a, b));
SAME2("max.NaN", f32, std::isunordered(a, b) ? NAN : greater(a, b));
SAME2("min.xorsign.abs", f32,
      copysignl(fminl(fabsf(a), fabsf(b)), std::signbit(a) == std::signbit(b) ? 1 : -1));
SAME2("copysign", f32, copysignf(b, a));
TEXT1("fma.rn.f32 %0, %1, 0fC0200000, -1.5e1;", f32, f32, fmaf(a, -2.5F, -15));
TEXT1("add.f64 %0, %1, 0d3FF8000000000000;", f64, f64, a + 1.5);

TEXT1(PREDICATES("testp.finite.f32 p, %1; testp.subnormal.f32 q, %1"), u32, f32,
      std::isfinite(a) + 2 * (std::fpclassify(a) == FP_SUBNORMAL));
TEXT1(PREDICATES("testp.normal.f64 p, %1; testp.infinite.f64 q, %1"), u32, f64,
      (std::isnormal(a) || a == 0) + 2 * std::isinf(a));
TEXT1(PREDICATES("testp.notanumber.f32 p, %1; testp.number.f32 q, %1"), u32, f32, a != a ? 1 : 2);
#define COMPARE(p, q, T, is_p, is_q)                                                       \
  TEXT2(PREDICATES("setp." p "." #T " p, %1, %2; setp." q "." #T " q, %1, %2"), u32, T, T, \
        (is_p) + 2 * (is_q))
COMPARE("eq", "ne", f32, a == b, a<b || a> b);
COMPARE("equ", "neu", f64, !(a < b || a > b), a != b);
COMPARE("ltu", "geu", f32, !(a >= b), !(a < b));
COMPARE("leu", "gtu", f32, !(a > b), !(a <= b));
COMPARE("num", "nan", f64, !std::isunordered(a, b), std::isunordered(a, b));
COMPARE("lt.ftz", "ge", f32, ftz(a) < ftz(b), a >= b);
COMPARE("le", "gtu", bf16, value_of(a) <= value_of(b), !(value_of(a) <= value_of(b)));
OP3("slct.ftz.f32.f32", f32, f32, f32, f32, ftz(c) >= 0 ? a : b);

// The manual's bound holds where the result is normal, and far from overflow.
Expected roughly(double ulps, Real exact, bool flushes = false) {
  if (flushes && fabsl(exact) < 0x1.fp-127) return copysignl(0, exact);
  return flushes && fabsl(exact) < 0x1.1p-126 ? unspecified() : within(ulps, exact);
}

GROUP(PtxApproximations);
SAME1("rcp.approx", f32, roughly(1, 1 / Real(a)));
SAME1("rcp.approx.ftz", f32, roughly(1, 1 / ftz(a), true));
SAME1("sqrt.approx", f32, roughly(2, sqrtl(a)));
SAME1("sqrt.approx.ftz", f32, roughly(2, sqrtl(ftz(a))));
SAME1("rsqrt.approx", f32, roughly(2, 1 / sqrtl(a)));
SAME1("rsqrt.approx.ftz", f32, roughly(2, 1 / sqrtl(ftz(a))));
SAME1("ex2.approx", f32, roughly(2, exp2l(a)));
SAME1("ex2.approx.ftz", f32, roughly(2, exp2l(a), true));
SAME1("lg2.approx", f32, within(4, log2l(a), 0x1p-22));
SAME1("lg2.approx.ftz", f32, within(4, log2l(ftz(a)), 0x1p-22));
SAME1("sin.approx", f32, fabsf(a) > M_PI ? unspecified() : within(0, sinl(a), 0x1p-20));
SAME1("cos.approx.ftz", f32, fabsf(a) > M_PI ? unspecified() : within(0, cosl(a), 0x1p-20));
SAME1("tanh.approx", f32, within(1 << 13, tanhl(a)));
SAME2("div.full", f32, roughly(2, Real(a) / b));
SAME2("div.approx", f32, fabsf(b) > 0x1p126 ? unspecified() : roughly(2, Real(a) / b));
SAME2("div.approx.ftz", f32,
      fabsf(b) > 0x1p126 ? unspecified() : roughly(2, ftz(a) / ftz(b), true));
SAME1("rsqrt.approx", f64, within(2, 1 / sqrtl(a)));
SAME1("rcp.approx.ftz", f64,
      fabs(a) > 0x1p1021 ? unspecified() : within(0x1p34, 1 / flush<f64>(a)));
HALF1("ex2.approx", f16x2, within(2, exp2l(x)));
HALF1("tanh.approx", bf16, within(1, tanhl(x), 0x1p-8));

GROUP(PtxHalves);
HALF2("add", f16, x + y);
HALF2("sub.rn.sat", f16x2, unit(x - y));
HALF2("mul.ftz", f16x2, flushed<f16>(flush<f16>(x) * flush<f16>(y)));
HALF2("add", bf16x2, fused(x, 1, y));
HALF2("mul.rn", bf16, x* y);
HALF3("fma.rn", f16x2, fused(x, y, z));
HALF3("fma.rn.relu", f16, relu(rounded<f16>(fused(x, y, z))));
HALF3("fma.rn", bf16, fused(x, y, z));
HALF1("neg", f16x2, -x);
HALF1("abs", bf16, fabsl(x));
HALF2("min", f16x2, lesser(x, y));
HALF2("max.NaN", bf16, std::isunordered(x, y) ? NAN : greater(x, y));
TEXT2(PREDICATES("setp.lt.f16x2 p|q, %1, %2"), u32, f16x2, f16x2,
      (value_of(a) < value_of(b)) + 2 * (value_of(a, 1) < value_of(b, 1)));
HALF2("set.ge.f16x2", f16x2, x >= y);
OP2("set.eq.u32.bf16x2", u32, bf16x2, bf16x2,
    (value_of(a) == value_of(b)) * 0xffffU + (value_of(a, 1) == value_of(b, 1)) * 0xffff0000U);

template <class To, class From>
Real converted(From a, Rounding rounding) {
  const bool is_marked = !kFormat<To>.is_float() && (sizeof(To) == 8 || sizeof(From) == 8);
  if (is_marked && std::isnan(value_of(a))) return decode(kFormat<To>, kFormat<To>.sign());
  return rounded<To>(value_of(a), rounding);
}
#define CVT(suffixes, To, From, ...) OP1("cvt" suffixes "." #To "." #From, To, From, __VA_ARGS__)
#define ROUNDS(suffixes, To, From, rounding) CVT(suffixes, To, From, converted<To>(a, rounding))

GROUP(PtxConversions);
CVT("", s64, s8, a);
CVT("", u32, s16, u32(a));
CVT("", u16, u64, u16(a));
OP1("cvt.s8.u32", s32, u32, s8(a));
ROUNDS(".sat", u8, s32, rn);
ROUNDS(".sat", s32, u32, rn);
ROUNDS(".sat", u64, s16, rn);
ROUNDS(".sat", s16, s64, rn);
ROUNDS(".rni", s32, f32, rn);
ROUNDS(".rzi", u32, f64, rz);
ROUNDS(".rmi", s64, f32, rd);
ROUNDS(".rpi", u64, f64, ru);
ROUNDS(".rni.sat", s8, f32, rn);
ROUNDS(".rzi", u16, f64, rz);
ROUNDS(".rni", s16, f64, rn);
ROUNDS(".rmi", s32, f16, rd);
ROUNDS(".rpi", u16, bf16, ru);
CVT(".rpi.ftz", s32, f32, converted<s32>(f32(ftz(a)), ru));
ROUNDS(".rn", f32, s32, rn);
ROUNDS(".rz", f32, u32, rz);
ROUNDS(".rp", f32, s64, ru);
ROUNDS(".rm", f64, u64, rd);
ROUNDS(".rz", f64, s32, rz);
ROUNDS(".rz", f16, s32, rz);
ROUNDS(".rn", bf16, u16, rn);
ROUNDS("", f64, f32, rn);
ROUNDS("", f32, f16, rn);
ROUNDS("", f32, bf16, rn);
ROUNDS(".rn", f32, f64, rn);
ROUNDS(".rm", f32, f64, rd);
ROUNDS(".rn", f16, f32, rn);
ROUNDS(".rp", f16, f64, ru);
ROUNDS(".rz", bf16, f32, rz);
ROUNDS(".rn", bf16, f16, rn);
CVT(".rni", f32, f32, nearbyintf(a));
CVT(".rmi", f64, f64, floor(a));
CVT(".rzi", f16, f16, truncl(value_of(a)));
CVT(".sat", f32, f32, unit(a));
CVT(".ftz", f64, f32, ftz(a));
CVT(".rn.relu", f16, f32, relu(a));
CVT(".rn.satfinite", f16, f32, a != a ? a : std::clamp(a, -65504.F, 65504.F));
OP2("cvt.rn.f16x2.f32", f16x2, f32, f32, pair_of(b, a));
OP2("cvt.rn.bf16x2.f32", bf16x2, f32, f32, pair_of(b, a));
TEXT1("{ .reg .b32 t; cvt.rna.tf32.f32 t, %1; and.b32 %0, t, 0xffffe000; }", f32, f32,
      a != a ? unspecified() : exactly(recast<f32>((to_bits(a) + 0x1000) & ~0x1fff)));
OP2("cvt.pack.sat.s16.s32", u32, s32, s32, u32(clamp_to<s16>(a)) << 16 | u16(clamp_to<s16>(b)));
OP3("cvt.pack.sat.u8.s32.b32", u32, s32, s32, u32,
    c << 16 | clamp_to<u8>(a) << 8 | clamp_to<u8>(b));

// e4m3 has no infinity, so its highest exponent also holds numbers.
Real byte_value(u8 bits, bool is_e4m3) {
  if (!is_e4m3) return decode({8, 2, true}, bits);
  if ((bits & 0x7f) == 0x7f) return NAN;
  return (bits & 0x78) == 0x78 ? 2 * decode({8, 3, true}, bits - 8) : decode({8, 3, true}, bits);
}

u32 nearest_byte(Real x, bool is_e4m3) {
  if (std::isnan(x)) return 0x7f;
  u32 code = 0;
  for (; code < (is_e4m3 ? 0x7e : 0x7b); ++code) {
    const Real middle = (byte_value(code, is_e4m3) + byte_value(code + 1, is_e4m3)) / 2;
    if (fabsl(x) < middle || (fabsl(x) == middle && code % 2 == 0)) break;
  }
  return code | (std::signbit(x) ? 0x80 : 0);
}

OP2("cvt.rn.satfinite.e4m3x2.f32", u16, f32, f32,
    nearest_byte(a, true) << 8 | nearest_byte(b, true));
OP1("cvt.rn.satfinite.relu.e5m2x2.f16x2", u16, f16x2,
    nearest_byte(relu(value_of(a, 1)), false) << 8 | nearest_byte(relu(value_of(a)), false));
OP1("cvt.rn.f16x2.e4m3x2", f16x2, u16, pair_of(byte_value(a, true), byte_value(a >> 8, true)));
OP1("cvt.rn.relu.f16x2.e5m2x2", f16x2, u16,
    pair_of(relu(byte_value(a, false)), relu(byte_value(a >> 8, false))));

}  // namespace
