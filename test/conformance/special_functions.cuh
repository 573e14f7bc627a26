// References in extended precision for the functions that CUDA adds to C's.
#pragma once

#include <cmath>
#include <initializer_list>

#include "test/conformance/formats.cuh"

namespace conformance::reference {

constexpr Real kPi = 3.14159265358979323846264338327950288L;

inline Real sinpi(Real x) {
  const Real turns = remainderl(x, 2);
  const Real folded = fabsl(turns) > 0.5 ? copysignl(1, turns) - turns : turns;
  return folded == 0 ? copysignl(0, x) : sinl(kPi * folded);
}

inline Real cospi(Real x) { return sinl(kPi * (0.5L - fabsl(remainderl(x, 2)))); }

// An infinite coordinate outweighs a NaN.
inline Real norm(std::initializer_list<Real> coordinates) {
  Real sum = 0;
  for (const Real x : coordinates) {
    if (std::isinf(x)) return INFINITY;
    sum += x * x;
  }
  return sqrtl(sum);
}

// The x from 2^-1100 to 32 at which `is_beyond` starts to hold.
template <class Predicate>
Real bisect(Predicate is_beyond) {
  Real low = ldexpl(1, -1100);
  Real high = 32;
  for (int i = 0; i < 80; ++i) {
    const Real middle = high > 2 * low ? sqrtl(low * high) : (low + high) / 2;
    (is_beyond(middle) ? high : low) = middle;
  }
  return high;
}

inline Real erfcinv(Real y) {
  if (!(y >= 0 && y <= 2)) return NAN;
  if (y > 1) return -erfcinv(2 - y);
  if (y == 0 || y == 1) return y == 0 ? INFINITY : 0;
  return bisect([&](Real x) { return y < 0.5 ? erfcl(x) <= y : erfl(x) >= 1 - y; });
}

inline Real erfinv(Real y) {
  if (y == 0) return y;
  const Real size = fabsl(y);
  return copysignl(size < 0.5 ? bisect([&](Real x) { return erfl(x) >= size; }) : erfcinv(1 - size),
                   y);
}

inline Real normcdfinv(Real y) { return y == 0.5 ? 0 : -sqrtl(2) * erfcinv(2 * y); }

inline Real normcdf(Real x) {
  if (fabsl(x) > 100) return x > 0 ? 1 : 0;
  // In the tail erfc magnifies the rounding of its argument, so the rest of that is put back.
  const Real root = sqrtl(0.5L);
  const Real z = -x * root;
  const Real rest = fmal(-x, root, -z) + x * fmal(root, root, -0.5L) * root;
  return erfcl(z) / 2 - rest * expl(-z * z) / sqrtl(kPi);
}

inline Real erfcx(Real x) {
  if (x < -100) return INFINITY;
  if (!(x > 100)) return expl(x * x) * (1 + fmal(x, x, -(x * x))) * erfcl(x);
  Real sum = 1;
  for (int k = 12; k > 0; --k) sum = 1 - sum * (2 * k - 1) / (2 * x * x);
  return sum / (x * sqrtl(kPi));
}

// The modified Bessel function of order 0 or 1.
inline Real bessel_i(int order, Real x) {
  if (std::isnan(x)) return x;
  if (fabsl(x) > 800) return order == 0 ? INFINITY : x * INFINITY;
  Real term = order == 0 ? 1 : x / 2;
  Real sum = term;
  for (int k = 1; k < 30 + fabsl(x); ++k) {
    term = term * x * x / (4 * k * (k + order));
    sum += term;
  }
  return sum;
}

}  // namespace conformance::reference
