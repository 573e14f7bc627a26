// Every function, conversion and operator of cuda_fp16.h and cuda_bf16.h that computes a value.
#include <cuda_bf16.h>
#include <cuda_fp16.h>

#include <cmath>

#include "test/conformance/harness.cuh"

namespace conformance {

template <>
inline constexpr Format kFormat<__half> = {16, 10, true};
template <>
inline constexpr Format kFormat<__half2> = {16, 10, true, 2};
template <>
inline constexpr Format kFormat<__nv_bfloat16> = {16, 7, true};
template <>
inline constexpr Format kFormat<__nv_bfloat162> = {16, 7, true, 2};

}  // namespace conformance

namespace {

using namespace conformance;

using UnsignedChar = unsigned char;
using UnsignedShort = unsigned short;
using UnsignedLong = unsigned long;
using LongLong = long long;
using UnsignedLongLong = unsigned long long;

constexpr Bits kCanonicalNan = 0x7fff;

// Each applies `reference` to the values of its operands.

template <class Reference, class... T>
auto of_lane(int lane, Reference reference, T... operands) {
  return reference(value_of(operands, lane)...);
}

template <class Reference, class... T>
Expected of_both_lanes(Reference reference, T... operands) {
  return pair_of(of_lane(0, reference, operands...), of_lane(1, reference, operands...));
}

// 0 or 1, in each lane of 16 bits.
template <class Holds, class Pair>
unsigned truths(Holds holds, Pair a, Pair b) {
  return unsigned{of_lane(0, holds, a, b)} | unsigned{of_lane(1, holds, a, b)} << 16;
}

template <class Integer>
Real as_integer(Real x, Rounding rounding) {
  if (std::isnan(x) && sizeof(Integer) == 8) return static_cast<Integer>(1ULL << 63);
  return rounded<Integer>(x, rounding);
}

Real saturated(Real x) { return x > 0 ? fminl(x, 1) : 0; }

Real rectified(Real x) { return std::isnan(x) || x > 0 ? x : 0; }

// A sum of two numbers that lie far apart may not fit a Real. Then any small part of the lesser's
// sign serves, since it only decides a tie.
Real fused(Real a, Real b, Real c) {
  const Real product = a * b;
  const bool product_leads = fabsl(product) > fabsl(c);
  const Real large = product_leads ? product : c;
  const Real small = product_leads ? c : product;
  const Real least = ldexpl(fabsl(large), -40);
  if (small == 0 || !std::isfinite(large) || !(fabsl(small) < least)) return product + c;
  return large + copysignl(least, small);
}

// These give bits, since CUDA names the NaN.
template <class T>
Bits extremum(Real a, Real b, bool greatest, bool keeps_nan) {
  if (std::isnan(a) + std::isnan(b) > (keeps_nan ? 0 : 1)) return kCanonicalNan;
  if (a == b) return encode(kFormat<T>, std::signbit(a) == greatest ? b : a);
  return encode(kFormat<T>, greatest ? fmaxl(a, b) : fminl(a, b));
}

// On the host, NVIDIA's __hmin_nan and __hmax_nan of bfloat16 do not order the two zeros.
Expected keeping_nan(Real a, Real b, Real (*choose)(Real, Real)) {
  return a == b ? either(a, b) : exactly(std::isunordered(a, b) ? NAN : choose(a, b));
}

template <class T>
Bits rectified_bits(Real x) {
  return std::isnan(x) ? kCanonicalNan : encode(kFormat<T>, rectified(x));
}

template <class T>
__host__ __device__ unsigned bits(T x) {
  return static_cast<unsigned>(to_bits(x));
}

template <class T, class Value>
__host__ __device__ T assigned(Value value) {
  T x;
  x = value;
  return x;
}

// The operand, which a postfix operator has changed.
#define AFTER(a, step) (static_cast<void>(step), (a))

// In these macros T is the 16-bit type, Pair two of them, and `name` T's name within CUDA's. Each
// reference is in terms of the Reals x, y and z.
// NOLINTBEGIN(bugprone-macro-parentheses)

#define OF_1(...) [](Real x) { return __VA_ARGS__; }
#define OF_2(...) [](Real x, Real y) { return __VA_ARGS__; }
#define OF_3(...) [](Real x, Real y, Real z) { return __VA_ARGS__; }

#define WITH_INTEGER(ON, name, T, mode, word, Integer)                                       \
  ON(Integer, (T a), __##name##2##word##_##mode(a), as_integer<Integer>(value_of(a), mode)); \
  ON(T, (Integer a), __##word##2##name##_##mode(a), rounded<T>(a, mode))

#define WITH_INTEGERS(name, T, mode)                                      \
  ON_BOTH(T, (float a), __float2##name##_##mode(a), rounded<T>(a, mode)); \
  WITH_INTEGER(ON_DEVICE, name, T, mode, short, short);                   \
  WITH_INTEGER(ON_DEVICE, name, T, mode, ushort, UnsignedShort);          \
  WITH_INTEGER(ON_DEVICE, name, T, mode, int, int);                       \
  WITH_INTEGER(ON_DEVICE, name, T, mode, uint, unsigned);                 \
  WITH_INTEGER(ON_DEVICE, name, T, mode, ll, LongLong);                   \
  WITH_INTEGER(ON_DEVICE, name, T, mode, ull, UnsignedLongLong)

#define CAST_TO(T, Integer) \
  ON_BOTH(Integer, (T a), static_cast<Integer>(a), as_integer<Integer>(value_of(a), rz))

// The host has the conversions that the casts use.
#define CASTS(name, T, word, Integer)                          \
  CAST_TO(T, Integer);                                         \
  ON_BOTH(T, (Integer a), T(a), Real(a));                      \
  ON_HOST(T, (Integer a), assigned<T>(a), Real(a));            \
  ON_HOST(T, (Integer a), __##word##2##name##_rn(a), Real(a)); \
  ON_HOST(Integer, (T a), __##name##2##word##_rz(a), as_integer<Integer>(value_of(a), rz))

#define CONVERSIONS(name, T)                                                                    \
  WITH_INTEGERS(name, T, rn);                                                                   \
  WITH_INTEGERS(name, T, rz);                                                                   \
  WITH_INTEGERS(name, T, ru);                                                                   \
  WITH_INTEGERS(name, T, rd);                                                                   \
  CASTS(name, T, short, short);                                                                 \
  CASTS(name, T, ushort, UnsignedShort);                                                        \
  CASTS(name, T, int, int);                                                                     \
  CASTS(name, T, uint, unsigned);                                                               \
  CASTS(name, T, ll, LongLong);                                                                 \
  CASTS(name, T, ull, UnsignedLongLong);                                                        \
  CAST_TO(T, char);                                                                             \
  CAST_TO(T, int8_t);                                                                           \
  CAST_TO(T, UnsignedChar);                                                                     \
  CAST_TO(T, long);                                                                             \
  CAST_TO(T, UnsignedLong);                                                                     \
  ON_BOTH(T, (long a), T(a), Real(a));                                                          \
  ON_BOTH(T, (UnsignedLong a), T(a), Real(a));                                                  \
  ON_BOTH(T, (float a), T(a), Real(a));                                                         \
  ON_BOTH(T, (double a), T(a), Real(a));                                                        \
  ON_HOST(T, (float a), assigned<T>(a), Real(a));                                               \
  ON_HOST(T, (double a), assigned<T>(a), Real(a));                                              \
  ON_BOTH(bool, (T a), static_cast<bool>(a), Real(value_of(a) != 0));                           \
  ON_BOTH(float, (T a), static_cast<float>(a), value_of(a));                                    \
  ON_BOTH(T, (float a), __float2##name(a), Real(a));                                            \
  ON_BOTH(T, (double a), __double2##name(a), Real(a));                                          \
  ON_BOTH(float, (T a), __##name##2float(a), value_of(a));                                      \
  ON_BOTH(int8_t, (T a), __##name##2char_rz(a), rounded<int8_t>(value_of(a), rz));              \
  ON_BOTH(UnsignedChar, (T a), __##name##2uchar_rz(a), rounded<UnsignedChar>(value_of(a), rz)); \
  ON_BOTH(short, (T a), __##name##_as_short(a), Real(short(to_bits(a))));                       \
  ON_BOTH(UnsignedShort, (T a), __##name##_as_ushort(a), Real(to_bits(a)));                     \
  ON_BOTH(T, (short a), __short_as_##name(a), from_bits<T>(a));                                 \
  ON_BOTH(T, (UnsignedShort a), __ushort_as_##name(a), from_bits<T>(a))

#define LANES(a, low, b, high) pair_of(value_of(a, low), value_of(b, high))

#define PAIRS(name, T, Pair)                                                                      \
  ON_BOTH(Pair, (T a, T b), Pair(a, b), LANES(a, 0, b, 0));                                       \
  ON_BOTH(Pair, (T a, T b), make_##name##2(a, b), LANES(a, 0, b, 0));                             \
  ON_BOTH(Pair, (T a, T b), __halves2##name##2(a, b), LANES(a, 0, b, 0));                         \
  ON_BOTH(Pair, (T a), __##name##2##name##2(a), value_of(a));                                     \
  ON_BOTH(Pair, (float a), __float2##name##2_rn(a), Real(a));                                     \
  ON_BOTH(Pair, (float a, float b), __floats2##name##2_rn(a, b), LANES(a, 0, b, 0));              \
  ON_BOTH(Pair, (float a, float b), __float22##name##2_rn(make_float2(a, b)), LANES(a, 0, b, 0)); \
  ON_BOTH(float, (Pair a), __##name##22float2(a).x, value_of(a, 0));                              \
  ON_BOTH(float, (Pair a), __##name##22float2(a).y, value_of(a, 1));                              \
  ON_BOTH(float, (Pair a), __low2float(a), value_of(a, 0));                                       \
  ON_BOTH(float, (Pair a), __high2float(a), value_of(a, 1));                                      \
  ON_BOTH(T, (Pair a), __low2##name(a), value_of(a, 0));                                          \
  ON_BOTH(T, (Pair a), __high2##name(a), value_of(a, 1));                                         \
  ON_BOTH(Pair, (Pair a), __low2##name##2(a), value_of(a, 0));                                    \
  ON_BOTH(Pair, (Pair a), __high2##name##2(a), value_of(a, 1));                                   \
  ON_BOTH(Pair, (Pair a), __lowhigh2highlow(a), LANES(a, 1, a, 0));                               \
  ON_BOTH(Pair, (Pair a, Pair b), __lows2##name##2(a, b), LANES(a, 0, b, 0));                     \
  ON_BOTH(Pair, (Pair a, Pair b), __highs2##name##2(a, b), LANES(a, 1, b, 1))

#define COMPARISON(T, Pair, op, holds)                                                            \
  ON_BOTH(bool, (T a, T b), __h##op(a, b), Real(of_lane(0, OF_2(holds), a, b)));                  \
  ON_BOTH(Pair, (Pair a, Pair b), __h##op##2(a, b), of_both_lanes(OF_2(Real(holds)), a, b));      \
  ON_BOTH(bool, (Pair a, Pair b), __hb##op##2(a, b), Real(truths(OF_2(holds), a, b) == 0x10001)); \
  ON_BOTH(unsigned, (Pair a, Pair b), __h##op##2_mask(a, b),                                      \
          Real(truths(OF_2(holds), a, b) * 0xffff))

#define RELATION(T, Pair, word, op)                                        \
  COMPARISON(T, Pair, word, !std::isunordered(x, y) && x op y);            \
  COMPARISON(T, Pair, word##u, std::isunordered(x, y) || x op y);          \
  ON_BOTH(bool, (T a, T b), a op b, Real(of_lane(0, OF_2(x op y), a, b))); \
  ON_BOTH(bool, (Pair a, Pair b), a op b, Real(truths(OF_2(x op y), a, b) == 0x10001))

#define EXTREMUM(ON, T, Pair, one, both, ...)                       \
  ON(unsigned, (T a, T b), bits<T>(one(a, b)),                      \
     Real(of_lane(0, OF_2(extremum<T>(x, y, __VA_ARGS__)), a, b))); \
  ON(unsigned, (Pair a, Pair b), bits<Pair>(both(a, b)),            \
     Real(of_lane(0, OF_2(extremum<T>(x, y, __VA_ARGS__)), a, b) |  \
          of_lane(1, OF_2(extremum<T>(x, y, __VA_ARGS__)), a, b) << 16))

#define NAN_EXTREMUM_ON_HOST(T, Pair, which)                       \
  ON_HOST(T, (T a, T b), __h##which##_nan(a, b),                   \
          of_lane(0, OF_2(keeping_nan(x, y, f##which##l)), a, b)); \
  ON_HOST(Pair, (Pair a, Pair b), __h##which##2_nan(a, b),         \
          of_both_lanes(OF_2(keeping_nan(x, y, f##which##l)), a, b))

#define COMPARISONS(T, Pair)                                                          \
  RELATION(T, Pair, eq, ==);                                                          \
  RELATION(T, Pair, ne, !=);                                                          \
  RELATION(T, Pair, lt, <);                                                           \
  RELATION(T, Pair, le, <=);                                                          \
  RELATION(T, Pair, gt, >);                                                           \
  RELATION(T, Pair, ge, >=);                                                          \
  EXTREMUM(ON_BOTH, T, Pair, __hmin, __hmin2, false, false);                          \
  EXTREMUM(ON_BOTH, T, Pair, __hmax, __hmax2, true, false);                           \
  EXTREMUM(ON_DEVICE, T, Pair, __hmin_nan, __hmin2_nan, false, true);                 \
  EXTREMUM(ON_DEVICE, T, Pair, __hmax_nan, __hmax2_nan, true, true);                  \
  NAN_EXTREMUM_ON_HOST(T, Pair, min);                                                 \
  NAN_EXTREMUM_ON_HOST(T, Pair, max);                                                 \
  ON_BOTH(bool, (T a), __hisnan(a), Real(std::isnan(value_of(a))));                   \
  ON_BOTH(Pair, (Pair a), __hisnan2(a), of_both_lanes(OF_1(Real(std::isnan(x))), a)); \
  ON_BOTH(int, (T a), __hisinf(a), of_lane(0, OF_1(std::isinf(x) ? copysignl(1, x) : 0), a))

#define UNARY(ON, T, Pair, one, both, ...)             \
  ON(T, (T a), one, of_lane(0, OF_1(__VA_ARGS__), a)); \
  ON(Pair, (Pair a), both, of_both_lanes(OF_1(__VA_ARGS__), a))

#define BINARY(T, Pair, one, both, ...)                             \
  ON_BOTH(T, (T a, T b), one, of_lane(0, OF_2(__VA_ARGS__), a, b)); \
  ON_BOTH(Pair, (Pair a, Pair b), both, of_both_lanes(OF_2(__VA_ARGS__), a, b))

#define TERNARY(T, Pair, one, both, ...)                                               \
  ON_DEVICE(T, (T a, T b, T c), one(a, b, c), of_lane(0, OF_3(__VA_ARGS__), a, b, c)); \
  ON_DEVICE(Pair, (Pair a, Pair b, Pair c), both(a, b, c),                             \
            of_both_lanes(OF_3(__VA_ARGS__), a, b, c))

#define OPERATION(T, Pair, one, both, op)         \
  BINARY(T, Pair, one(a, b), both(a, b), x op y); \
  BINARY(T, Pair, a op b, a op b, x op y);        \
  BINARY(T, Pair, a op## = b, a op## = b, x op y)

#define THREE_FORMS(T, Pair, one, op)                       \
  OPERATION(T, Pair, one, one##2, op);                      \
  BINARY(T, Pair, one##_rn(a, b), one##2_rn(a, b), x op y); \
  BINARY(T, Pair, one##_sat(a, b), one##2_sat(a, b), saturated(x op y))

#define STEP(T, Pair, op, change)                  \
  UNARY(ON_BOTH, T, Pair, op a, op a, x + change); \
  UNARY(ON_BOTH, T, Pair, a op, a op, x);          \
  UNARY(ON_BOTH, T, Pair, AFTER(a, a op), AFTER(a, a op), x + change)

#define ARITHMETIC(T, Pair)                                                             \
  THREE_FORMS(T, Pair, __hadd, +);                                                      \
  THREE_FORMS(T, Pair, __hsub, -);                                                      \
  THREE_FORMS(T, Pair, __hmul, *);                                                      \
  OPERATION(T, Pair, __hdiv, __h2div, /);                                               \
  STEP(T, Pair, ++, 1);                                                                 \
  STEP(T, Pair, --, -1);                                                                \
  UNARY(ON_BOTH, T, Pair, +a, +a, x);                                                   \
  UNARY(ON_BOTH, T, Pair, -a, -a, -x);                                                  \
  UNARY(ON_BOTH, T, Pair, __hneg(a), __hneg2(a), -x);                                   \
  UNARY(ON_BOTH, T, Pair, __habs(a), __habs2(a), fabsl(x));                             \
  TERNARY(T, Pair, __hfma, __hfma2, fused(x, y, z));                                    \
  TERNARY(T, Pair, __hfma_sat, __hfma2_sat, saturated(fused(x, y, z)));                 \
  TERNARY(T, Pair, __hfma_relu, __hfma2_relu, rectified(fused(x, y, z)));               \
  ON_DEVICE(unsigned, (T a, T b, T c), bits<T>(__hfma_relu(a, b, c)),                   \
            Real(of_lane(0, OF_3(rectified_bits<T>(fused(x, y, z))), a, b, c)));        \
  /* The product is a tie for every odd significand, which the least number decides. */ \
  ON_DEVICE(T, (T a), __hfma(a, T(1.5F), from_bits<T>(1)),                              \
            fused(value_of(a), 1.5, value_of(from_bits<T>(1))));                        \
  ON_DEVICE(T, (T a), __hfma(a, T(1.5F), from_bits<T>(0x8001)),                         \
            fused(value_of(a), 1.5, -value_of(from_bits<T>(1))));                       \
  /* These must not fuse. */                                                            \
  ON_BOTH(T, (T a, T b, T c), __hadd_rn(__hmul_rn(a, b), c),                            \
          of_lane(0, OF_3(rounded<T>(x * y) + z), a, b, c));                            \
  ON_BOTH(Pair, (Pair a, Pair b, Pair c), __hsub2_rn(__hmul2_rn(a, b), c),              \
          of_both_lanes(OF_3(rounded<T>(x * y) - z), a, b, c));                         \
  ON_DEVICE(Pair, (Pair a, Pair b, Pair c), __hcmadd(a, b, c), complex_multiply_add<T>(a, b, c))

#define FUNCTION(T, Pair, function, ...) \
  UNARY(ON_DEVICE, T, Pair, h##function(a), h2##function(a), __VA_ARGS__)

// Unless fast math or their name says otherwise, NVIDIA's round correctly for every operand.
#define MATHEMATICS(T, Pair)                                    \
  FUNCTION(T, Pair, rint, nearbyintl(x));                       \
  FUNCTION(T, Pair, trunc, truncl(x));                          \
  FUNCTION(T, Pair, floor, floorl(x));                          \
  FUNCTION(T, Pair, ceil, ceill(x));                            \
  FUNCTION(T, Pair, rcp, 1 / x);                                \
  FUNCTION(T, Pair, sqrt, sqrtl(x));                            \
  FUNCTION(T, Pair, rsqrt, 1 / sqrtl(x));                       \
  FUNCTION(T, Pair, exp, expl(x));                              \
  FUNCTION(T, Pair, exp2, exp2l(x));                            \
  FUNCTION(T, Pair, exp10, exp10l(x));                          \
  FUNCTION(T, Pair, log, logl(x));                              \
  FUNCTION(T, Pair, log2, log2l(x));                            \
  FUNCTION(T, Pair, log10, log10l(x));                          \
  FUNCTION(T, Pair, sin, circular<T>(x, sinl(x)));              \
  FUNCTION(T, Pair, cos, circular<T>(x, cosl(x)));              \
  FUNCTION(T, Pair, tanh, within(kFastMath ? 1 : 0, tanhl(x))); \
  FUNCTION(T, Pair, tanh_approx, approximate_tanh<T>(x))

// NOLINTEND(bugprone-macro-parentheses)

template <class T, class Pair>
Expected complex_multiply_add(Pair a, Pair b, Pair c) {
  const Real real = rounded<T>(fused(value_of(a, 0), value_of(b, 0), value_of(c, 0)));
  const Real imaginary = rounded<T>(fused(value_of(a, 0), value_of(b, 1), value_of(c, 1)));
  return pair_of(fused(-value_of(a, 1), value_of(b, 1), real),
                 fused(value_of(a, 1), value_of(b, 0), imaginary));
}

// Fast math makes bfloat16's sine and cosine those of __sinf and __cosf.
template <class T>
Expected circular(Real x, Real result) {
  if (!kFastMath || std::is_same_v<T, __half> || !std::isfinite(x)) return result;
  return fabsl(x) <= M_PI ? within(1, result, 0x1p-21) : unspecified();
}

// The absolute errors of PTX's tanh.approx, which are those before its rounding.
template <class T>
Expected approximate_tanh(Real x) {
  return within(1, tanhl(x), std::is_same_v<T, __half> ? exp2l(-10.987) : 0x1p-8);
}

GROUP(HalfConversions);
CONVERSIONS(half, __half);
PAIRS(half, __half, __half2);
ON_BOTH(__half, (__nv_bfloat16 a), __half(a), value_of(a));

// Only for half does the host have the other directions.
#define FROM_INTEGER_ON_HOST(word, Integer)                                    \
  ON_HOST(__half, (Integer a), __##word##2half_rz(a), rounded<__half>(a, rz)); \
  ON_HOST(__half, (Integer a), __##word##2half_ru(a), rounded<__half>(a, ru)); \
  ON_HOST(__half, (Integer a), __##word##2half_rd(a), rounded<__half>(a, rd))
FROM_INTEGER_ON_HOST(short, short);
FROM_INTEGER_ON_HOST(ushort, UnsignedShort);
FROM_INTEGER_ON_HOST(int, int);
FROM_INTEGER_ON_HOST(uint, unsigned);
FROM_INTEGER_ON_HOST(ll, LongLong);
FROM_INTEGER_ON_HOST(ull, UnsignedLongLong);

GROUP(HalfComparisons);
COMPARISONS(__half, __half2);

GROUP(HalfArithmetic);
ARITHMETIC(__half, __half2);

GROUP(HalfMathematics);
MATHEMATICS(__half, __half2);

GROUP(Bfloat16Conversions);
CONVERSIONS(bfloat16, __nv_bfloat16);
PAIRS(bfloat16, __nv_bfloat16, __nv_bfloat162);
ON_BOTH(__nv_bfloat16, (__half a), __nv_bfloat16(a), value_of(a));

GROUP(Bfloat16Comparisons);
COMPARISONS(__nv_bfloat16, __nv_bfloat162);

GROUP(Bfloat16Arithmetic);
ARITHMETIC(__nv_bfloat16, __nv_bfloat162);

GROUP(Bfloat16Mathematics);
MATHEMATICS(__nv_bfloat16, __nv_bfloat162);

}  // namespace
