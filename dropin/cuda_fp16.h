// __half and __half2, which are HIP's, with CUDA's functions on them.
#pragma once

#include "cuda_runtime.h"

#include <hip/hip_fp16.h>

HIPCUB_DETAIL_BEGIN_QUIET

#ifndef CROSSCUB_NO_CUDA_RUNTIME
// NOLINTBEGIN(bugprone-reserved-identifier)
using __nv_half = __half;
using __nv_half2 = __half2;
using __nv_half_raw = __half_raw;
using __nv_half2_raw = __half2_raw;
using nv_half = __half;
using nv_half2 = __half2;

#define CUDART_INF_FP16 __ushort_as_half(0x7c00)
#define CUDART_MAX_NORMAL_FP16 __ushort_as_half(0x7bff)
#define CUDART_MIN_DENORM_FP16 __ushort_as_half(0x0001)
#define CUDART_NAN_FP16 __ushort_as_half(0x7fff)
#define CUDART_NEG_ZERO_FP16 __ushort_as_half(0x8000)
#define CUDART_ONE_FP16 __ushort_as_half(0x3c00)
#define CUDART_ZERO_FP16 __ushort_as_half(0x0000)

#ifdef __HIP__
#include "crosscub/runtime/float16.h"

template <>
struct crosscub::detail::Float16<__half> {
  __host__ __device__ static float widen(__half x) { return __half2float(x); }
  __host__ __device__ static __half nearest(float x) { return __float2half(x); }
};

CROSSCUB_DETAIL_FLOAT16_FUNCTIONS(half, __half, __half2)

__host__ __device__ inline __half __double2half(double x) {
  return __builtin_bit_cast(__half, static_cast<_Float16>(x));
}
#endif
// NOLINTEND(bugprone-reserved-identifier)
#endif

HIPCUB_DETAIL_END_QUIET
