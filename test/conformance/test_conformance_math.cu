// The mathematical functions, within the errors that the CUDA programming guide states for them.
#include <cmath>

#include "test/conformance/harness.cuh"
#include "test/conformance/special_functions.cuh"

namespace {

using namespace conformance;

// NOLINTBEGIN(bugprone-macro-parentheses)

// In these namespaces T is the operands' type, and `ulps` picks that type's error from two.
namespace of_float {
using T = float;
Expected ulps(double error, double /*of_double*/, Real value) { return within(error, value); }
}  // namespace of_float
namespace of_double {
using T = double;
[[maybe_unused]] Expected ulps(double /*of_float*/, double error, Real value) {
  return within(error, value);
}
}  // namespace of_double

#define FOR_FLOAT(...) \
  namespace of_float { \
  __VA_ARGS__;         \
  }
// Fast math leaves doubles alone.
#ifdef CONFORMANCE_FAST_MATH
#define FOR_DOUBLE(...)
#else
#define FOR_DOUBLE(...) \
  namespace of_double { \
  __VA_ARGS__;          \
  }
#endif

// A function of <cmath>, in each spelling. On the host these are the C library's.
#define STANDARD(name, operands, arguments, ...)                                                   \
  FOR_FLOAT(ON_DEVICE(T, operands, agreed(name##f arguments, name arguments, std::name arguments), \
                      __VA_ARGS__))                                                                \
  FOR_DOUBLE(ON_DEVICE(T, operands, agreed(name arguments, std::name arguments), __VA_ARGS__))
#define UNARY(name, of_float, of_double) \
  STANDARD(name, (T a), (a), ulps(of_float, of_double, name##l(a)))
// Fast math makes an intrinsic of the function for floats.
#define REPLACED(name, of_float, of_double) \
  STANDARD(name, (T a), (a), kFastMath ? fast::name(a) : ulps(of_float, of_double, name##l(a)))
// A function of CUDA's own, with an overload for floats.
#define OVERLOADED(ON, name, operands, arguments, ...)                               \
  FOR_FLOAT(ON(T, operands, agreed(name##f arguments, name arguments), __VA_ARGS__)) \
  FOR_DOUBLE(ON(T, operands, name arguments, __VA_ARGS__))
// One without.
#define SUFFIXED(name, operands, arguments, ...)                    \
  FOR_FLOAT(ON_DEVICE(T, operands, name##f arguments, __VA_ARGS__)) \
  FOR_DOUBLE(ON_DEVICE(T, operands, name arguments, __VA_ARGS__))

// What the intrinsics promise.
namespace fast {

// Outside one turn the error grows with that of the angle.
Expected wave(float a, Real value, Real log_of_error) {
  if (std::isfinite(a) && fabsl(a) > 1e4) return unspecified();
  return within(0, value, exp2l(log_of_error) * fmaxl(1, fabsl(a) > reference::kPi ? fabsl(a) : 0));
}
Expected sin(float a) { return wave(a, sinl(a), -21.41); }
Expected cos(float a) { return wave(a, cosl(a), -21.19); }
// The quotient of those two.
Expected tan(float a) {
  const Real error = 0x1p-21 * fmaxl(1, fabsl(a));
  if (std::isfinite(a) && fabsl(cosl(a)) < 100 * error) return unspecified();
  return within(2, tanl(a), error * (1 + fabsl(tanl(a))) / fabsl(cosl(a)));
}
Expected exponential(Real value, Real growth) {
  return within(2 + floorl(fminl(fabsl(growth), 200)), value);
}
Expected exp(float a) { return exponential(expl(a), 1.173 * a); }
Expected exp10(float a) { return exponential(exp10l(a), 2.97 * a); }
// Near a half, NVIDIA's __log10f is 2 ulps off, which is a little more than the stated 2^-24.
Expected logarithm(float a, Real value, double ulps, Real log_of_error) {
  return a >= 0.5 && a <= 2 ? within(2, value, exp2l(log_of_error)) : within(ulps, value);
}
Expected log(float a) { return logarithm(a, logl(a), 3, -21.41); }
Expected log2(float a) { return logarithm(a, log2l(a), 2, -22); }
Expected log10(float a) { return logarithm(a, log10l(a), 3, -24); }
Expected tanh(float a) { return within(0, tanhl(a), 0x1p-11 * fabsl(tanhl(a))); }
// exp2f(b * __log2f(a)).
Expected pow(float a, float b) {
  const Real exponent = b * log2l(a);
  if (!std::isfinite(exponent)) return exp2l(exponent);
  const Real error = 0x1p-21 * fabsl(b) * fmaxl(1, fabsl(log2l(a)));
  if (error > 0.01) return unspecified();
  return within(2 + error * 0x1p24, exp2l(exponent));
}
Expected divide(float a, float b) {
  if (fabsl(b) > 0x1p126) return a * copysignl(0, b);
  return b != 0 && fabsl(b) < 0x1p-126 ? unspecified() : within(2, Real(a) / b);
}

}  // namespace fast

// The sine and the cosine that `name` stores.
#define SINE(name)   \
  [=] {              \
    T s{};           \
    T c{};           \
    name(a, &s, &c); \
    return s;        \
  }()
#define COSINE(name) \
  [=] {              \
    T s{};           \
    T c{};           \
    name(a, &s, &c); \
    return c;        \
  }()
#define SINE_AND_COSINE(ON, name, sine, cosine)                          \
  FOR_FLOAT(ON(T, (T a), agreed(SINE(name##f), SINE(name)), sine))       \
  FOR_FLOAT(ON(T, (T a), agreed(COSINE(name##f), COSINE(name)), cosine)) \
  FOR_DOUBLE(ON(T, (T a), SINE(name), sine))                             \
  FOR_DOUBLE(ON(T, (T a), COSINE(name), cosine))

GROUP(Intrinsics);
ON_DEVICE(float, (float a), __sinf(a), fast::sin(a));
ON_DEVICE(float, (float a), __cosf(a), fast::cos(a));
ON_DEVICE(float, (float a), __tanf(a), fast::tan(a));
FOR_FLOAT(ON_DEVICE(T, (T a), SINE(__sincosf), fast::sin(a)))
FOR_FLOAT(ON_DEVICE(T, (T a), COSINE(__sincosf), fast::cos(a)))
ON_DEVICE(float, (float a), __tanhf(a), fast::tanh(a));
ON_DEVICE(float, (float a), __expf(a), fast::exp(a));
ON_DEVICE(float, (float a), __exp10f(a), fast::exp10(a));
ON_DEVICE(float, (float a), __logf(a), fast::log(a));
ON_DEVICE(float, (float a), __log2f(a), fast::log2(a));
ON_DEVICE(float, (float a), __log10f(a), fast::log10(a));
ON_DEVICE(float, (float a, float b), __powf(a, b), fast::pow(a, b));
ON_DEVICE(float, (float a, float b), __fdividef(a, b), fast::divide(a, b));
ON_DEVICE(float, (float a, float b), fdividef(a, b),
          kFastMath ? fast::divide(a, b) : exactly(a / b));

// The length of three coordinates in an array. CUDA states no error, but rules out an overflow or
// underflow on the way.
#define OF_ARRAY(name)       \
  [=] {                      \
    const T p[] = {a, b, c}; \
    return name(3, p);       \
  }()

GROUP(RootsAndNorms);
UNARY(cbrt, 1, 1)
OVERLOADED(ON_BOTH, rsqrt, (T a), (a), ulps(2, 1, 1 / sqrtl(a)))
OVERLOADED(ON_BOTH, rcbrt, (T a), (a), ulps(1, 1, 1 / cbrtl(a)))
STANDARD(hypot, (T a, T b), (a, b), ulps(3, 2, reference::norm({a, b})))
SUFFIXED(rhypot, (T a, T b), (a, b), ulps(2, 1, 1 / reference::norm({a, b})))
SUFFIXED(norm3d, (T a, T b, T c), (a, b, c), ulps(3, 2, reference::norm({a, b, c})))
SUFFIXED(rnorm3d, (T a, T b, T c), (a, b, c), ulps(2, 1, 1 / reference::norm({a, b, c})))
SUFFIXED(norm4d, (T a, T b, T c, T d), (a, b, c, d), ulps(3, 2, reference::norm({a, b, c, d})))
SUFFIXED(rnorm4d, (T a, T b, T c, T d), (a, b, c, d), ulps(2, 1, 1 / reference::norm({a, b, c, d})))
FOR_FLOAT(ON_DEVICE(T, (T a, T b, T c), (OF_ARRAY(normf)), within(4, reference::norm({a, b, c}))))
FOR_FLOAT(ON_DEVICE(T, (T a, T b, T c), (OF_ARRAY(rnormf)),
                    within(4, 1 / reference::norm({a, b, c}))))
FOR_DOUBLE(ON_DEVICE(T, (T a, T b, T c), (OF_ARRAY(norm)), within(4, reference::norm({a, b, c}))))
FOR_DOUBLE(ON_DEVICE(T, (T a, T b, T c), (OF_ARRAY(rnorm)),
                     within(4, 1 / reference::norm({a, b, c}))))

// glibc's powl is wrong for -inf to the power of -2^63.
Real exact_power(Real a, Real b) { return powl(fabsl(b) >= 0x1p63 ? fabsl(a) : a, b); }

// Fast math keeps powf's special cases only where __powf has the same.
Expected power(Expected exact, Real a, Real b) {
  if (!kFastMath) return exact;
  return std::signbit(a) || std::isnan(b * log2l(a)) ? unspecified() : fast::pow(a, b);
}

GROUP(ExponentialsAndLogarithms);
REPLACED(exp, 2, 1)
UNARY(exp2, 2, 1)
OVERLOADED(ON_DEVICE, exp10, (T a), (a), kFastMath ? fast::exp10(a) : ulps(2, 1, exp10l(a)))
UNARY(expm1, 1, 1)
REPLACED(log, 1, 1)
REPLACED(log2, 1, 1)
REPLACED(log10, 2, 1)
FOR_DOUBLE(ON_DEVICE(T, (int8_t a), expm1(0.375 + a * 0x1.abcdp-12),
                     within(1, expm1l(0.375 + a * 0x1.abcdp-12))))
UNARY(log1p, 1, 1)
STANDARD(pow, (T a, T b), (a, b), power(ulps(4, 2, exact_power(a, b)), a, b))

GROUP(Trigonometry);
REPLACED(sin, 2, 2)
REPLACED(cos, 2, 2)
REPLACED(tan, 4, 2)
SINE_AND_COSINE(ON_DEVICE, sincos, kFastMath ? fast::sin(a) : within(2, sinl(a)),
                kFastMath ? fast::cos(a) : within(2, cosl(a)))
OVERLOADED(ON_BOTH, sinpi, (T a), (a), ulps(1, 2, reference::sinpi(a)))
OVERLOADED(ON_BOTH, cospi, (T a), (a), ulps(1, 2, reference::cospi(a)))
SINE_AND_COSINE(ON_BOTH, sincospi, ulps(1, 2, reference::sinpi(a)), ulps(1, 2, reference::cospi(a)))
UNARY(asin, 2, 2)
UNARY(acos, 2, 2)
UNARY(atan, 2, 2)
STANDARD(atan2, (T a, T b), (a, b), ulps(3, 2, atan2l(a, b)))

GROUP(HyperbolicFunctions);
UNARY(sinh, 3, 2)
UNARY(cosh, 2, 1)
REPLACED(tanh, 2, 1)
UNARY(asinh, 3, 3)
UNARY(acosh, 4, 3)
UNARY(atanh, 3, 2)

GROUP(ErrorFunctions);
UNARY(erf, 2, 2)
UNARY(erfc, 4, 5)
OVERLOADED(ON_BOTH, erfinv, (T a), (a), ulps(2, 5, reference::erfinv(a)))
OVERLOADED(ON_BOTH, erfcinv, (T a), (a), ulps(4, 6, reference::erfcinv(a)))
OVERLOADED(ON_BOTH, erfcx, (T a), (a), ulps(4, 4, reference::erfcx(a)))
OVERLOADED(ON_BOTH, normcdf, (T a), (a), ulps(5, 5, reference::normcdf(a)))
// At a half, NVIDIA's gives -0 on the host.
OVERLOADED(ON_BOTH, normcdfinv, (T a), (a),
           a == 0.5 ? either(0.0, -0.0) : ulps(5, 8, reference::normcdfinv(a)))
SUFFIXED(normcdfinv, (), (opaque(T{0.5})), 0)
// Where AMD's library changes its method.
FOR_DOUBLE(ON_DEVICE(T, (uint16_t a), erfcx(16 + a * 0x1p-12),
                     within(4, reference::erfcx(16 + a * 0x1p-12))))

// Among its zeros below -2 CUDA says only that the error is larger.
template <class T>
Expected log_of_gamma(T a) {
  constexpr bool kIsFloat = std::is_same_v<T, float>;
  const bool is_among_zeros = a > (kIsFloat ? -10.001 : -23.0001) && a < -2.2637;
  return within(kIsFloat ? 6 : 4, lgammal(a), !is_among_zeros ? 0 : kIsFloat ? 1e-5 : 1e-13);
}

GROUP(GammaFunctions);
STANDARD(lgamma, (T a), (a), log_of_gamma(a))
UNARY(tgamma, 5, 10)

template <class T>
constexpr double kBesselError = std::is_same_v<T, float> ? 2.2e-6 : 5e-12;

// Near a zero, the reference has only the absolute precision of a long double.
template <class T>
Expected bessel(T a, Real value) {
  return fabsl(a) < 8
             ? within(std::is_same_v<T, float> ? 9 : 7, value, fabsl(a) > 0.5 ? 0x1p-62 : 0)
             : within(0, value, kBesselError<T>);
}

// CUDA states this error for the order 128. NVIDIA's gives a NaN near 0.
template <class T>
Expected first_kind(int n, T a) {
  if (n < 0) return NAN;
  return n > 1 && fabsl(a) < 1e-10 ? unspecified() : within(0, jnl(n, a), kBesselError<T>);
}

// For a double up to 1.5n CUDA states no error, and NVIDIA's has some 2^16 ulps. At -0 it is +inf.
template <class T>
Expected second_kind(int n, T a) {
  if (n < 0) return NAN;
  if (n > 1 && a == 0 && std::signbit(a)) return unspecified();
  const double ulps = std::is_same_v<T, float> ? ceil(2 + 2.5 * n) : a <= 1.5 * n ? 0x1p20 : 7;
  return within(n < 2 ? 9 : ulps, ynl(n, a), kBesselError<T>);
}

GROUP(BesselFunctions);
OVERLOADED(ON_DEVICE, j0, (T a), (a), bessel(a, j0l(a)))
OVERLOADED(ON_DEVICE, j1, (T a), (a), bessel(a, j1l(a)))
OVERLOADED(ON_DEVICE, y0, (T a), (a), bessel(a, y0l(a)))
OVERLOADED(ON_DEVICE, y1, (T a), (a), bessel(a, y1l(a)))
OVERLOADED(ON_DEVICE, jn, (int8_t n, T a), (n, a), first_kind(n, a))
OVERLOADED(ON_DEVICE, yn, (int8_t n, T a), (n, a), second_kind(n, a))
OVERLOADED(ON_DEVICE, cyl_bessel_i0, (T a), (a), within(6, reference::bessel_i(0, a)))
OVERLOADED(ON_DEVICE, cyl_bessel_i1, (T a), (a), within(6, reference::bessel_i(1, a)))

#ifndef CONFORMANCE_FAST_MATH
GROUP(MixedOperands);
ON_BOTH(double, (float a, int b), agreed(pow(a, b), std::pow(a, b)), within(2, exact_power(a, b)));
ON_BOTH(double, (double a, int b), agreed(pow(a, b), std::pow(a, b)), within(2, exact_power(a, b)));
ON_BOTH(double, (int a, int b), agreed(pow(a, b), std::pow(a, b)), within(2, exact_power(a, b)));
ON_BOTH(double, (float a, double b), agreed(pow(a, b), std::pow(a, b)),
        within(2, exact_power(a, b)));
ON_BOTH(double, (int a), agreed(sqrt(a), std::sqrt(a)), std::sqrt(double(a)));
ON_BOTH(double, (unsigned a), agreed(log2(a), std::log2(a)), within(1, log2l(a)));
ON_BOTH(double, (short a), agreed(lgamma(a), std::lgamma(a)), within(4, lgammal(a)));
ON_BOTH(double, (float a, int b), atan2(a, b), within(2, atan2l(a, b)));
// Code for both sides finds each side's own function.
ON_BOTH(float, (float a), agreed(log(a), std::log(a)), within(1, logl(a)));
// CUDA gives these of the C library an overload for floats.
ON_HOST(float, (float a), exp10(a), exp10f(a));
ON_HOST(float, (float a), j0(a), j0f(a));
ON_HOST(float, (float a), j1(a), j1f(a));
ON_HOST(float, (float a), y0(a), y0f(a));
ON_HOST(float, (float a), y1(a), y1f(a));
ON_HOST(float, (float a), jn(3, a), jnf(3, a));
ON_HOST(float, (float a), yn(3, a), ynf(3, a));
FOR_FLOAT(ON_HOST(T, (T a), SINE(sincos), SINE(sincosf)))
#endif

// NOLINTEND(bugprone-macro-parentheses)

}  // namespace
