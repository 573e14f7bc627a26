// The functions of floats and doubles that CUDA defines to the bit: conversions, arithmetic with a
// named rounding, and those whose result is exact.
#include <cfenv>
#include <cfloat>
#include <climits>
#include <cmath>

#include "test/conformance/atomics.cuh"
#include "test/conformance/harness.cuh"

namespace {

using namespace conformance;
using i64 = long long;
using u64 = unsigned long long;
using u32 = unsigned;

// NOLINTBEGIN(bugprone-macro-parentheses)

#define IN_EVERY_MODE(CHECK, ...) \
  CHECK(rn, __VA_ARGS__);         \
  CHECK(rz, __VA_ARGS__);         \
  CHECK(ru, __VA_ARGS__);         \
  CHECK(rd, __VA_ARGS__)

// A NaN becomes 0 from a float to 32 bits, and else the integer with only its top bit set.
template <class To, class From>
Real converted(From a, Rounding rounding) {
  if (std::is_integral_v<To> && std::isnan(Real(a)) && sizeof(To) + sizeof(From) > 8) {
    return decode(kFormat<To>, kFormat<To>.sign());
  }
  return rounded<To>(a, rounding);
}

#define CONVERSION(mode, name, From, To) \
  ON_DEVICE(To, (From a), name##_##mode(a), converted<To>(a, mode))

GROUP(ConversionsToIntegers);
IN_EVERY_MODE(CONVERSION, __float2int, float, int);
IN_EVERY_MODE(CONVERSION, __float2uint, float, u32);
IN_EVERY_MODE(CONVERSION, __float2ll, float, i64);
IN_EVERY_MODE(CONVERSION, __float2ull, float, u64);
IN_EVERY_MODE(CONVERSION, __double2int, double, int);
IN_EVERY_MODE(CONVERSION, __double2uint, double, u32);
IN_EVERY_MODE(CONVERSION, __double2ll, double, i64);
IN_EVERY_MODE(CONVERSION, __double2ull, double, u64);

#define TO_WHOLE(name, To, whole)                                     \
  ON_DEVICE(To, (float a), agreed(name##f(a), name(a), std::name(a)), \
            converted<To>(whole(a), rz));                             \
  ON_DEVICE(To, (double a), agreed(name(a), std::name(a)), converted<To>(whole(a), rz))
TO_WHOLE(lrint, long, std::rint);
TO_WHOLE(llrint, i64, std::rint);
TO_WHOLE(lround, long, std::round);
TO_WHOLE(llround, i64, std::round);

GROUP(ConversionsToFloats);
IN_EVERY_MODE(CONVERSION, __int2float, int, float);
IN_EVERY_MODE(CONVERSION, __uint2float, u32, float);
IN_EVERY_MODE(CONVERSION, __ll2float, i64, float);
IN_EVERY_MODE(CONVERSION, __ull2float, u64, float);
IN_EVERY_MODE(CONVERSION, __double2float, double, float);
IN_EVERY_MODE(CONVERSION, __ll2double, i64, double);
IN_EVERY_MODE(CONVERSION, __ull2double, u64, double);
CONVERSION(rn, __int2double, int, double);
CONVERSION(rn, __uint2double, u32, double);

GROUP(Reinterpretations);
ON_DEVICE(int, (u32 a), __float_as_int(from_bits<float>(a)), int(a));
ON_DEVICE(u32, (u32 a), __float_as_uint(from_bits<float>(a)), a);
ON_DEVICE(i64, (u64 a), __double_as_longlong(from_bits<double>(a)), i64(a));
ON_DEVICE(int, (u64 a), __double2hiint(from_bits<double>(a)), int(a >> 32));
ON_DEVICE(int, (u64 a), __double2loint(from_bits<double>(a)), int(a));
ON_DEVICE(float, (int a), __int_as_float(a), from_bits<float>(a));
ON_DEVICE(float, (u32 a), __uint_as_float(a), from_bits<float>(a));
ON_DEVICE(double, (i64 a), __longlong_as_double(a), from_bits<double>(a));
ON_DEVICE(double, (int a, int b), __hiloint2double(a, b), from_bits<double>(u64(a) << 32 | u32(b)));

enum Operation { kAdd, kSubtract, kMultiply, kDivide, kRoot, kMultiplyAdd };

// By the host's own arithmetic, in that rounding mode.
template <class T>
T computed(Rounding rounding, Operation operation, T a, T b = 0, T c = 0) {
  constexpr int kModes[] = {FE_TONEAREST, FE_TOWARDZERO, FE_UPWARD, FE_DOWNWARD};
  const volatile T x = a;
  const volatile T y = b;
  const volatile T z = c;
  std::fesetround(kModes[rounding]);
  const volatile T results[] = {x + y, x - y, x * y, x / y, std::sqrt(x), std::fma(x, y, z)};
  std::fesetround(FE_TONEAREST);
  return results[operation];
}

#define ARITHMETIC(mode, T, letter, fma)                                                   \
  ON_DEVICE(T, (T a, T b), __##letter##add_##mode(a, b), computed(mode, kAdd, a, b));      \
  ON_DEVICE(T, (T a, T b), __##letter##sub_##mode(a, b), computed(mode, kSubtract, a, b)); \
  ON_DEVICE(T, (T a, T b), __##letter##mul_##mode(a, b), computed(mode, kMultiply, a, b)); \
  ON_DEVICE(T, (T a, T b), __##letter##div_##mode(a, b), computed(mode, kDivide, a, b));   \
  ON_DEVICE(T, (T a), __##letter##rcp_##mode(a), computed<T>(mode, kDivide, 1, a));        \
  ON_DEVICE(T, (T a), __##letter##sqrt_##mode(a), computed(mode, kRoot, a));               \
  ON_DEVICE(T, (T a, T b, T c), fma##_##mode(a, b, c), computed(mode, kMultiplyAdd, a, b, c))

// A fused multiply-add would keep the last bits of the product.
#define UNFUSED(T, letter)                                         \
  ON_DEVICE(T, (T a, T b), __##letter##mul_rn(a, a) + b,           \
            computed(rn, kAdd, computed(rn, kMultiply, a, a), b)); \
  ON_DEVICE(T, (T a, T b), __##letter##add_rn(a* a, b),            \
            computed(rn, kAdd, computed(rn, kMultiply, a, a), b)); \
  ON_DEVICE(T, (T a, T b), __##letter##sub_rn(b, a* a),            \
            computed(rn, kSubtract, b, computed(rn, kMultiply, a, a)))

// Operands of 1 to 2, whose product no mode flushes.
__host__ __device__ float ordinary(u32 bits) { return from_bits<float>(0x3f800000 | bits >> 9); }

GROUP(RoundedFloatArithmetic);
IN_EVERY_MODE(ARITHMETIC, float, f, __fmaf);
ON_DEVICE(float, (float a), __frsqrt_rn(a), 1 / sqrtl(a));
#ifndef CONFORMANCE_FAST_MATH
UNFUSED(float, f);
#endif
ON_DEVICE(float, (u32 a), __fmul_rn(ordinary(a), ordinary(~a)) - 2,
          computed(rn, kMultiply, ordinary(a), ordinary(~a)) - 2);
// Under fast math NVIDIA's is __fdividef, which gives 0 for a divisor above 2^126.
ON_DEVICE(float, (float a, float b), a / b,
          kFastMath&& std::isfinite(b) && fabsf(b) > 0x1p126
              ? unspecified()
              : within(kFastMath ? 2 : 0, Real(a) / b));
ON_DEVICE(float, (float a), 1 / a, within(kFastMath ? 1 : 0, 1.0L / a));
ON_DEVICE(float, (float a), agreed(sqrtf(a), sqrt(a), std::sqrt(a)),
          within(kFastMath ? 1 : 0, sqrtl(a)));

GROUP(RoundedDoubleArithmetic);
IN_EVERY_MODE(ARITHMETIC, double, d, __fma);
UNFUSED(double, d);
ON_DEVICE(double, (double a, double b), a / b, computed(rn, kDivide, a, b));
ON_DEVICE(double, (double a), agreed(sqrt(a), std::sqrt(a)), computed(rn, kRoot, a));
// The sum cancels all of the product that a double holds.
ON_DEVICE(double, (double a, double b), __fma_ru(a, b, -__dmul_rn(a, b)),
          computed(ru, kMultiplyAdd, a, b, -computed(rn, kMultiply, a, b)));

GROUP(RoundingAsAnArgument);
#define BY_MODE(mode, Mode)                                                 \
  ON_DEVICE(int, (double a), double2int(a, Mode), converted<int>(a, mode)); \
  ON_DEVICE(double, (double a, double b), dadd(a, b, Mode), computed(mode, kAdd, a, b))
BY_MODE(rn, cudaRoundNearest);
BY_MODE(rz, cudaRoundZero);
BY_MODE(ru, cudaRoundPosInf);
BY_MODE(rd, cudaRoundMinInf);
ON_DEVICE(u32, (double a), double2uint(a), converted<u32>(a, rz));
ON_DEVICE(i64, (double a), double2ll(a), converted<i64>(a, rz));
ON_DEVICE(u64, (double a), double2ull(a), converted<u64>(a, rz));
ON_DEVICE(double, (i64 a), ll2double(a), converted<double>(a, rn));
ON_DEVICE(double, (u64 a), ull2double(a), converted<double>(a, rn));
ON_DEVICE(double, (int a), int2double(a) + uint2double(1) + float2double(1), a + 2.0);
ON_DEVICE(double, (double a, double b), dsub(a, b), computed(rn, kSubtract, a, b));
ON_DEVICE(double, (double a, double b), dmul(a, b), computed(rn, kMultiply, a, b));
ON_DEVICE(double, (double a, double b), fdivide(a, b), computed(rn, kDivide, a, b));
ON_DEVICE(double, (double a, double b), fma(a, a, b, cudaRoundZero),
          computed(rz, kMultiplyAdd, a, a, b));

// As integers, so that no denormal is allowed to pass for zero.
__host__ __device__ u32 bits_unless_nan(float x) {
  return (to_bits(x) & 0x7fffffff) > 0x7f800000 ? ~0U : u32(to_bits(x));
}

GROUP(DenormalsThatAlwaysCount);
#define IEEE_FMA(mode, T)                                                       \
  ON_DEVICE(u32, (T a, T b, T c), bits_unless_nan(__fmaf_ieee_##mode(a, b, c)), \
            bits_unless_nan(computed(mode, kMultiplyAdd, a, b, c)))
IN_EVERY_MODE(IEEE_FMA, float);

// A function of <cmath> in its spellings for a float, and then for a double. T is that type.
#define STANDARD(Result, name, operands, arguments, ...)                                      \
  namespace of_float {                                                                        \
  ON_DEVICE(Result, operands, agreed(name##f arguments, name arguments, std::name arguments), \
            __VA_ARGS__);                                                                     \
  }                                                                                           \
  namespace of_double {                                                                       \
  ON_DEVICE(Result, operands, agreed(name arguments, std::name arguments), __VA_ARGS__);      \
  }
#define AS_ON_HOST(name, operands, arguments) \
  STANDARD(T, name, operands, arguments, std::name arguments)
#define FOR_BOTH_TYPES(...) \
  namespace of_float {      \
  __VA_ARGS__;              \
  }                         \
  namespace of_double {     \
  __VA_ARGS__;              \
  }

namespace of_float {
using T = float;
}
namespace of_double {
using T = double;
}

GROUP(ExactFunctions);
AS_ON_HOST(ceil, (T a), (a))
AS_ON_HOST(floor, (T a), (a))
AS_ON_HOST(trunc, (T a), (a))
AS_ON_HOST(round, (T a), (a))
AS_ON_HOST(rint, (T a), (a))
AS_ON_HOST(nearbyint, (T a), (a))
AS_ON_HOST(fabs, (T a), (a))
AS_ON_HOST(logb, (T a), (a))
AS_ON_HOST(copysign, (T a, T b), (a, b))
AS_ON_HOST(fdim, (T a, T b), (a, b))
AS_ON_HOST(fmod, (T a, T b), (a, b))
AS_ON_HOST(fma, (T a, T b, T c), (a, b, c))
// Under fast math NVIDIA's steps over the denormal floats.
STANDARD(T, nextafter, (T a, T b), (a, b),
         kFastMath && sizeof(T) == 4 && std::fabs(a) <= FLT_MIN ? unspecified()
                                                                : exactly(std::nextafter(a, b)))
AS_ON_HOST(ldexp, (T a, int b), (a, b))
AS_ON_HOST(scalbn, (T a, int b), (a, b))
AS_ON_HOST(scalbln, (T a, long b), (a, b))
STANDARD(T, remainder, (T a, T b), (a, b), remainderl(a, b))
STANDARD(int, ilogb, (T a), (a),
         a == 0 || std::isnan(a) ? INT_MIN
         : std::isinf(a)         ? INT_MAX
                                 : std::ilogb(a))
FOR_BOTH_TYPES(ON_BOTH(T, (T a), agreed(abs(a), std::abs(a)), std::fabs(a)))
ON_BOTH(double, (double a, float b), copysign(a, b), copysignl(a, b));
ON_BOTH(double, (float a, double b), copysign(a, b), copysignl(a, b));
ON_DEVICE(float, (float a), __saturatef(a), a > 0 ? std::fmin(a, 1) : 0);
ON_DEVICE(float, (), nanf(""), NAN);
ON_DEVICE(double, (), nan(""), NAN);

// One of the two results of `call`, which stores through `&out`.
#define RETURNED(Out, call) \
  [=] {                     \
    Out out{};              \
    return call;            \
  }()
#define STORED(Out, call) \
  [=] {                   \
    Out out{};            \
    call;                 \
    return out;           \
  }()
#define TWO_RESULTS(Out, name, operands, arguments, stored, ...)                           \
  namespace of_float {                                                                     \
  ON_DEVICE(T, operands,                                                                   \
            RETURNED(Out, agreed(name##f arguments, name arguments, std::name arguments)), \
            RETURNED(Out, std::name arguments));                                           \
  ON_DEVICE(Out, operands, stored(STORED(Out, name##f arguments)), __VA_ARGS__);           \
  }                                                                                        \
  namespace of_double {                                                                    \
  ON_DEVICE(T, operands, RETURNED(Out, agreed(name arguments, std::name arguments)),       \
            RETURNED(Out, std::name arguments));                                           \
  ON_DEVICE(Out, operands, stored(STORED(Out, name arguments)), __VA_ARGS__);              \
  }

// What remquo promises of a quotient.
__host__ __device__ int low_bits(int quotient) { return quotient % 8; }

GROUP(FunctionsWithTwoResults);
TWO_RESULTS(T, modf, (T a), (a, &out), +, std::trunc(a))
TWO_RESULTS(int, frexp, (T a), (a, &out), +,
            std::isfinite(a) ? exactly(STORED(int, std::frexp(a, &out))) : unspecified())
TWO_RESULTS(int, remquo, (T a, T b), (a, b, &out), low_bits,
            std::isnan(remainderl(a, b)) ? unspecified()
                                         : exactly(low_bits(STORED(int, remquol(a, b, &out)))))

// A NaN gives way to a number, and -0 is less than 0.
Real least(Real a, Real b) { return std::isnan(a) || b < a || (b == a && std::signbit(b)) ? b : a; }
Real greatest(Real a, Real b) { return -least(-a, -b); }
// Compilers and the host's library give either of two zeros.
Expected unordered(Real a, Real b, Real result) { return a == b ? either(a, b) : exactly(result); }

// The host's library lets a signalling NaN win.
template <class T>
bool is_signalling(T a) {
  return std::isnan(a) && (to_bits(a) >> (kFormat<T>.fraction_bits - 1) & 1) == 0;
}

#define EXTREME(name, Result, A, B, reference)                                 \
  ON_DEVICE(Result, (A a, B b), name(a, b), unordered(a, b, reference(a, b))); \
  ON_HOST(Result, (A a, B b), name(a, b),                                      \
          is_signalling(a) || is_signalling(b) ? unspecified() : unordered(a, b, reference(a, b)))
#define MIN_MAX(Result, A, B)        \
  EXTREME(min, Result, A, B, least); \
  EXTREME(max, Result, A, B, greatest)

GROUP(FloatMinAndMax);
STANDARD(T, fmin, (T a, T b), (a, b), unordered(a, b, least(a, b)))
STANDARD(T, fmax, (T a, T b), (a, b), unordered(a, b, greatest(a, b)))
FOR_BOTH_TYPES(ON_DEVICE(T, (T a, T b), fmin(opaque(a), opaque(b)), least(a, b)))
FOR_BOTH_TYPES(ON_DEVICE(T, (T a, T b), fmax(opaque(a), opaque(b)), greatest(a, b)))
MIN_MAX(float, float, float);
MIN_MAX(double, double, double);
MIN_MAX(double, float, double);
MIN_MAX(double, double, float);

#define CLASS(name, of_a_float, of_a_double)                                        \
  FOR_BOTH_TYPES(ON_BOTH(bool, (T a), agreed(name(a), std::name(a)), std::name(a))) \
  ON_DEVICE(bool, (float a), of_a_float(a) != 0, std::name(a));                     \
  ON_DEVICE(bool, (double a), of_a_double(a) != 0, std::name(a))

GROUP(Classes);
CLASS(isnan, __isnanf, __isnan);
CLASS(isinf, __isinff, __isinf);
CLASS(isfinite, __finitef, __finite);
CLASS(signbit, __signbitf, __signbit);

// In global memory NVIDIA's atomicAdd takes a denormal float as zero and returns zero for one, but
// not in shared memory.
Expected atomic_sum(float a, float b) {
  const auto is_denormal = [](float x) { return std::fpclassify(x) == FP_SUBNORMAL; };
  return is_denormal(a) || is_denormal(b) || is_denormal(a + b) ? unspecified() : exactly(a + b);
}

GROUP(FloatAtomics);
ATOMIC(atomicAdd, float, atomic_sum(a, b));
ATOMIC(atomicAdd, double, a + b);
ATOMIC(atomicExch, float, (static_cast<void>(a), b));

// NOLINTEND(bugprone-macro-parentheses)

}  // namespace
