// cuCabs and cuCdiv, also for C. HIP's square their operands as they are, which overflows or
// underflows for half of a type's range.
#pragma once

#include "hip.h"

#include <hip/hip_complex.h>

// NOLINTBEGIN(bugprone-macro-parentheses)
#define CROSSCUB_DETAIL_SCALED(T, Pair, f)                            \
  __host__ __device__ static inline T cuCabs##f(Pair z) {             \
    return z.x == z.x && z.y == z.y ? hypot##f(z.x, z.y) : z.x + z.y; \
  }                                                                   \
  __host__ __device__ static inline Pair cuCdiv##f(Pair a, Pair b) {  \
    const T scale = 1 / (fabs##f(b.x) + fabs##f(b.y));                \
    return hipCdiv##f(make_##Pair(a.x * scale, a.y * scale),          \
                      make_##Pair(b.x * scale, b.y * scale));         \
  }
// NOLINTEND(bugprone-macro-parentheses)
CROSSCUB_DETAIL_SCALED(float, hipFloatComplex, f)
CROSSCUB_DETAIL_SCALED(double, hipDoubleComplex, )
#undef CROSSCUB_DETAIL_SCALED
