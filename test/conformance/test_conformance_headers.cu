// cuComplex.h and math_constants.h.
#include <cuComplex.h>
#include <math_constants.h>

#include <cmath>
#include <limits>

#include "test/conformance/harness.cuh"
#include "test/conformance/special_functions.cuh"

namespace {

using namespace conformance;
using reference::kPi;

struct Complex {
  Real x;
  Real y;
};

Real size_of(Complex z) { return hypotl(z.x, z.y); }
Complex product(Complex a, Complex b) { return {a.x * b.x - a.y * b.y, a.x * b.y + a.y * b.x}; }

// NOLINTBEGIN(bugprone-macro-parentheses)

static_assert(std::is_same_v<cuComplex, float2>);
static_assert(std::is_same_v<cuFloatComplex, float2>);
static_assert(std::is_same_v<cuDoubleComplex, double2>);

template <class Z, class Actual>
__host__ __device__ auto part(Actual z, bool is_imaginary) {
  static_assert(std::is_same_v<Actual, Z>);
  return is_imaginary ? z.y : z.x;
}

// CUDA states no error. This is that of a few roundings of terms up to `size`, if none overflows.
template <class T>
Expected part_within(Complex z, bool is_imaginary, Real size) {
  using Limits = std::numeric_limits<T>;
  if (!(size < Limits::max() / 4)) return unspecified();
  return within(0, is_imaginary ? z.y : z.x, 6 * Limits::epsilon() * size + 4 * Limits::min());
}

template <class T>
Expected multiply_add(Complex x, Complex y, Complex z, bool is_imaginary) {
  const Complex p = product(x, y);
  return part_within<T>({p.x + z.x, p.y + z.y}, is_imaginary, size_of(x) * size_of(y) + size_of(z));
}

// The square of the divisor may be out of range.
template <class T>
Expected quotient(Complex x, Complex y, bool is_imaginary) {
  using Limits = std::numeric_limits<T>;
  if (size_of(y) == 0 || !std::isfinite(size_of(y))) return NAN;
  if (size_of(y) < 4 * Limits::min() || size_of(y) > Limits::max() / 8) return unspecified();
  const Real square = y.x * y.x + y.y * y.y;
  return part_within<T>(product(x, {y.x / square, -y.y / square}), is_imaginary,
                        size_of(x) / size_of(y));
}

template <class T>
Expected length(T a, T b) {
  if (std::isnan(a) || std::isnan(b)) return NAN;
  // Fast math divides by way of a reciprocal, which is zero there.
  if (kFastMath && std::isfinite(hypotl(a, b)) && hypotl(a, b) > 0x1p126) return unspecified();
  return within(3, hypotl(a, b));
}

#define OF_TWO(T, Z, name, ...)                                                              \
  ON_BOTH(T, (T a, T b, T c, T d, bool i), part<Z>(name(make_##Z(a, b), make_##Z(c, d)), i), \
          __VA_ARGS__)
#define COMPLEX(T, Z, f)                                                             \
  ON_BOTH(T, (T a, T b), cuCreal##f(make_##Z(a, b)), (static_cast<void>(b), a));     \
  ON_BOTH(T, (T a, T b), cuCimag##f(make_##Z(a, b)), (static_cast<void>(a), b));     \
  ON_BOTH(T, (T a, T b, bool i), part<Z>(cuConj##f(make_##Z(a, b)), i), i ? -b : a); \
  ON_BOTH(T, (T a, T b), cuCabs##f(make_##Z(a, b)), length(a, b));                   \
  OF_TWO(T, Z, cuCadd##f, i ? b + d : a + c);                                        \
  OF_TWO(T, Z, cuCsub##f, i ? b - d : a - c);                                        \
  OF_TWO(T, Z, cuCmul##f, multiply_add<T>({a, b}, {c, d}, {0, 0}, i));               \
  OF_TWO(T, Z, cuCdiv##f, quotient<T>({a, b}, {c, d}, i));                           \
  ON_BOTH(T, (T a, T b, T c, T d, bool i),                                           \
          part<Z>(cuCfma##f(make_##Z(a, b), make_##Z(c, d), make_##Z(d, a)), i),     \
          multiply_add<T>({a, b}, {c, d}, {d, a}, i))

GROUP(ComplexNumbers);
COMPLEX(float, cuFloatComplex, f);
COMPLEX(double, cuDoubleComplex, );
ON_BOTH(double, (float a, float b, bool i),
        part<cuDoubleComplex>(cuComplexFloatToDouble(make_cuComplex(a, b)), i), i ? b : a);
ON_BOTH(float, (double a, double b, bool i),
        part<cuComplex>(cuComplexDoubleToFloat(make_cuDoubleComplex(a, b)), i), i ? b : a);

#define OF_FLOAT(name, value) ON_HOST(float, (), CUDART_##name##_F, value)
#define OF_DOUBLE(name, value) ON_HOST(double, (), CUDART_##name, value)
#define OF_BOTH(name, value)                    \
  ON_HOST(float, (), CUDART_##name##_F, value); \
  ON_HOST(double, (), CUDART_##name, value)
// Also as the sum of two doubles, of which the reference knows the first bits of the second.
#define SPLIT(name, value)                        \
  ON_HOST(double, (), CUDART_##name, value);      \
  ON_HOST(double, (), CUDART_##name##_HI, value); \
  ON_HOST(double, (), CUDART_##name##_LO, within(0, (value) - double(value), 0x1p-62 * (value)))
#define SPLIT_AND_FLOAT(name, value) \
  OF_FLOAT(name, value);             \
  SPLIT(name, value)

GROUP(Constants);
ON_DEVICE(float, (), CUDART_INF_F, INFINITY);
ON_DEVICE(float, (), CUDART_NAN_F, NAN);
ON_DEVICE(float, (), CUDART_NEG_ZERO_F, -0.0);
ON_DEVICE(float, (), CUDART_MIN_DENORM_F, 0x1p-149);
ON_DEVICE(float, (), CUDART_MAX_NORMAL_F, 0x1.fffffep127);
ON_DEVICE(double, (), CUDART_INF, INFINITY);
ON_DEVICE(double, (), CUDART_NAN, NAN);
ON_DEVICE(double, (), CUDART_NEG_ZERO, -0.0);
ON_DEVICE(double, (), CUDART_MIN_DENORM, 0x1p-1074);
OF_BOTH(ZERO, 0);
OF_BOTH(ONE, 1);
OF_BOTH(THIRD, 1 / 3.0L);
OF_DOUBLE(TWOTHIRD, 2 / 3.0L);
OF_BOTH(SQRT_TWO, sqrtl(2));
SPLIT_AND_FLOAT(SQRT_HALF, sqrtl(0.5));
OF_FLOAT(SQRT_HALF_HI, sqrtl(0.5));
OF_FLOAT(SQRT_HALF_LO, sqrtl(0.5) - sqrtf(0.5));
SPLIT_AND_FLOAT(PI, kPi);
SPLIT_AND_FLOAT(PIO2, kPi / 2);
SPLIT_AND_FLOAT(PIO4, kPi / 4);
OF_BOTH(3PIO4, 3 * kPi / 4);
OF_BOTH(2_OVER_PI, 2 / kPi);
OF_FLOAT(SQRT_2_OVER_PI, sqrtl(2 / kPi));
OF_DOUBLE(SQRT_2OPI, sqrtl(2 / kPi));
SPLIT(SQRT_2PI, sqrtl(2 * kPi));
SPLIT(SQRT_PIO2, sqrtl(kPi / 2));
SPLIT_AND_FLOAT(L2E, 1 / logl(2));
SPLIT_AND_FLOAT(LG2, log10l(2));
SPLIT_AND_FLOAT(LGE, 1 / logl(10));
SPLIT_AND_FLOAT(LN2, logl(2));
SPLIT_AND_FLOAT(LNT, logl(10));
OF_BOTH(L2T, log2l(10));
OF_BOTH(LNPI, logl(kPi));
OF_DOUBLE(LN2_X_1024, 1024 * logl(2));
OF_DOUBLE(LN2_X_1025, 1025 * logl(2));
OF_DOUBLE(LN2_X_1075, 1075 * logl(2));
OF_DOUBLE(LG2_X_1024, 1024 * log10l(2));
OF_DOUBLE(LG2_X_1075, 1075 * log10l(2));
OF_BOTH(TWO_TO_23, 0x1p23);
OF_FLOAT(TWO_TO_24, 0x1p24);
OF_FLOAT(TWO_TO_31, 0x1p31);
OF_FLOAT(TWO_TO_32, 0x1p32);
OF_FLOAT(TWO_TO_126, 0x1p126);
OF_FLOAT(TWO_TO_M126, 0x1p-126);
OF_FLOAT(NORM_HUGE, 0x1.fffffep127);
OF_DOUBLE(TWO_TO_52, 0x1p52);
OF_DOUBLE(TWO_TO_53, 0x1p53);
OF_DOUBLE(TWO_TO_54, 0x1p54);
OF_DOUBLE(TWO_TO_M54, 0x1p-54);
OF_DOUBLE(TWO_TO_M1022, 0x1p-1022);
OF_DOUBLE(DBL2INT_CVT, 0x1.8p52);
OF_FLOAT(TRIG_PLOSS, 105615);
OF_DOUBLE(TRIG_PLOSS, 0x1p31);
ON_HOST(unsigned, (), CUDART_REMQUO_BITS_F, 3);
ON_HOST(unsigned, (), CUDART_REMQUO_MASK_F, 7);

// NOLINTEND(bugprone-macro-parentheses)

}  // namespace
