// CUDA's overloads for floats of the functions outside <cmath>. Without them a float would be
// widened, and the result a double.
#pragma once

#include "device_math.h"
#include "host_math.h"

// NOLINTBEGIN(bugprone-macro-parentheses)
#define CROSSCUB_DETAIL_FOR_FLOATS(space, name) \
  space inline float name(float x) CROSSCUB_DETAIL_OVERRIDES_HIP { return name##f(x); }
// NOLINTEND(bugprone-macro-parentheses)
CROSSCUB_DETAIL_FOR_FLOATS(__host__ __device__, cospi)
CROSSCUB_DETAIL_FOR_FLOATS(__device__, cyl_bessel_i0)
CROSSCUB_DETAIL_FOR_FLOATS(__device__, cyl_bessel_i1)
CROSSCUB_DETAIL_FOR_FLOATS(__host__ __device__, erfcinv)
CROSSCUB_DETAIL_FOR_FLOATS(__host__ __device__, erfcx)
CROSSCUB_DETAIL_FOR_FLOATS(__host__ __device__, erfinv)
CROSSCUB_DETAIL_FOR_FLOATS(__host__ __device__, exp10)
CROSSCUB_DETAIL_FOR_FLOATS(__host__ __device__, j0)
CROSSCUB_DETAIL_FOR_FLOATS(__host__ __device__, j1)
CROSSCUB_DETAIL_FOR_FLOATS(__host__ __device__, normcdf)
CROSSCUB_DETAIL_FOR_FLOATS(__host__ __device__, normcdfinv)
CROSSCUB_DETAIL_FOR_FLOATS(__host__ __device__, rcbrt)
CROSSCUB_DETAIL_FOR_FLOATS(__host__ __device__, rsqrt)
CROSSCUB_DETAIL_FOR_FLOATS(__host__ __device__, sinpi)
CROSSCUB_DETAIL_FOR_FLOATS(__host__ __device__, y0)
CROSSCUB_DETAIL_FOR_FLOATS(__host__ __device__, y1)
#undef CROSSCUB_DETAIL_FOR_FLOATS

__host__ __device__ inline float jn(int n, float x) CROSSCUB_DETAIL_OVERRIDES_HIP {
  return jnf(n, x);
}
__host__ __device__ inline float yn(int n, float x) CROSSCUB_DETAIL_OVERRIDES_HIP {
  return ynf(n, x);
}
__host__ __device__ inline void sincos(float x, float* sine,
                                       float* cosine) CROSSCUB_DETAIL_OVERRIDES_HIP {
  sincosf(x, sine, cosine);
}
__host__ __device__ inline void sincospi(float x, float* sine,
                                         float* cosine) CROSSCUB_DETAIL_OVERRIDES_HIP {
  sincospif(x, sine, cosine);
}
