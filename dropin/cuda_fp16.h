// __half and __half2. They take the place of HIP's, also for rocPRIM, since the members of those
// give other results than CUDA's and cannot be replaced.
#pragma once

#include "cuda_runtime.h"

#ifdef CROSSCUB_NO_CUDA_RUNTIME
#include <hip/hip_fp16.h>
#else

#ifdef HIP_INCLUDE_HIP_AMD_DETAIL_HIP_FP16_H
#error "<cuda_fp16.h> must come before HIP's headers: compile with -include cuda_fp16.h"
#endif
#define HIP_INCLUDE_HIP_AMD_DETAIL_HIP_FP16_H

// NOLINTBEGIN(bugprone-reserved-identifier, modernize-use-using)
typedef struct __align__(2) {
  unsigned short x;
} __half_raw;

typedef struct __align__(4) {
  unsigned short x;
  unsigned short y;
} __half2_raw;

#ifdef __cplusplus
#define __CUDA_FP16_TYPES_EXIST__

HIPCUB_DETAIL_BEGIN_QUIET

#include "crosscub/runtime/float16.h"
#include "crosscub/runtime/float16_members.h"

struct __half {
  CROSSCUB_DETAIL_SCALAR_MEMBERS(__half, __half_raw)
#if !defined(__CUDA_NO_HALF_CONVERSIONS__) && !defined(__HIP_NO_HALF_CONVERSIONS__)
  CROSSCUB_DETAIL_REAL_CONVERSIONS(__half)
  CROSSCUB_DETAIL_NATIVE_CONVERSIONS(__half, _Float16)
#if defined(__HIP__) || !defined(__CUDA_FP16_DISABLE_IMPLICIT_INTEGER_CONVERTS_FOR_HOST_COMPILERS__)
  CROSSCUB_DETAIL_INTEGER_CONVERSIONS(__half)
#endif
  __host__ __device__ inline explicit __half(__nv_bfloat16 x);
#endif
};

struct alignas(4) __half2 {
  CROSSCUB_DETAIL_PAIR_MEMBERS(__half2, __half2_raw, __half)
  CROSSCUB_DETAIL_NATIVE_CONVERSIONS(__half2, crosscub::detail::Float16::NativeHalves)
};

CROSSCUB_DETAIL_FLOAT16_FUNCTIONS(half, __half, __half2)
#if !defined(__CUDA_NO_HALF_OPERATORS__) && !defined(__HIP_NO_HALF_OPERATORS__)
CROSSCUB_DETAIL_SCALAR_OPERATORS(__half)
#endif
#if !defined(__CUDA_NO_HALF2_OPERATORS__) && !defined(__HIP_NO_HALF_OPERATORS__)
CROSSCUB_DETAIL_PAIR_OPERATORS(__half2, __half)
#endif

HIPCUB_DETAIL_END_QUIET

#if !defined(CUDA_NO_HALF) && !defined(HIP_NO_HALF)
using half = __half;
using half2 = __half2;
using nv_half = __half;
using nv_half2 = __half2;
using __nv_half = __half;
using __nv_half2 = __half2;
using __nv_half_raw = __half_raw;
using __nv_half2_raw = __half2_raw;
#endif

#define CUDART_INF_FP16 __ushort_as_half(0x7c00)
#define CUDART_MAX_NORMAL_FP16 __ushort_as_half(0x7bff)
#define CUDART_MIN_DENORM_FP16 __ushort_as_half(0x0001)
#define CUDART_NAN_FP16 __ushort_as_half(0x7fff)
#define CUDART_NEG_ZERO_FP16 __ushort_as_half(0x8000)
#define CUDART_ONE_FP16 __ushort_as_half(0x3c00)
#define CUDART_ZERO_FP16 __ushort_as_half(0x0000)

// What else HIP's header has.
#define HIPRT_INF_FP16 CUDART_INF_FP16
#define HIPRT_MAX_NORMAL_FP16 CUDART_MAX_NORMAL_FP16
#define HIPRT_MIN_DENORM_FP16 CUDART_MIN_DENORM_FP16
#define HIPRT_NAN_FP16 CUDART_NAN_FP16
#define HIPRT_NEG_ZERO_FP16 CUDART_NEG_ZERO_FP16
#define HIPRT_ONE_FP16 CUDART_ONE_FP16
#define HIPRT_ZERO_FP16 CUDART_ZERO_FP16

#ifdef __HIP__
using _Float16_2 = crosscub::detail::Float16::NativeHalves;

__device__ inline __half2 __hisinf2(__half2 a) {
  return __floats2half2_rn(__hisinf(a.x) != 0 ? 1 : 0, __hisinf(a.y) != 0 ? 1 : 0);
}

extern "C" __device__ float __ockl_fdot2(_Float16_2 a, _Float16_2 b, float c, bool saturate);
__device__ inline float amd_mixed_dot(__half2 a, __half2 b, float c, bool saturate) {
  return __ockl_fdot2(a, b, c, saturate);
}
#endif

#endif
// NOLINTEND(bugprone-reserved-identifier, modernize-use-using)
#endif
