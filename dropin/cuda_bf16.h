// __nv_bfloat16 and __nv_bfloat162. As with __half, they take the place of HIP's, whose names they
// also have.
#pragma once

#include "cuda_fp16.h"

#ifdef CROSSCUB_NO_CUDA_RUNTIME
#include <hip/hip_bf16.h>
#else

#ifdef _HIP_INCLUDE_HIP_AMD_DETAIL_HIP_BF16_H_
#error "<cuda_bf16.h> must come before HIP's headers: compile with -include cuda_bf16.h"
#endif

// NOLINTBEGIN(bugprone-reserved-identifier, modernize-use-using)
#define _HIP_INCLUDE_HIP_AMD_DETAIL_HIP_BF16_H_

typedef struct __align__(2) {
  unsigned short x;
} __hip_bfloat16_raw, __nv_bfloat16_raw;

typedef struct __align__(4) {
  unsigned short x;
  unsigned short y;
} __hip_bfloat162_raw, __nv_bfloat162_raw;

#ifdef __cplusplus
#define __CUDA_BF16_TYPES_EXIST__

HIPCUB_DETAIL_BEGIN_QUIET

struct __nv_bfloat16 {
  CROSSCUB_DETAIL_SCALAR_MEMBERS(__nv_bfloat16, __nv_bfloat16_raw)
#ifndef __CUDA_NO_BFLOAT16_CONVERSIONS__
  CROSSCUB_DETAIL_REAL_CONVERSIONS(__nv_bfloat16)
  CROSSCUB_DETAIL_NATIVE_CONVERSIONS(__nv_bfloat16, __bf16)
#if defined(__HIP__) || !defined(__CUDA_BF16_DISABLE_IMPLICIT_INTEGER_CONVERTS_FOR_HOST_COMPILERS__)
  CROSSCUB_DETAIL_INTEGER_CONVERSIONS(__nv_bfloat16)
#endif
  __host__ __device__ explicit __nv_bfloat16(__half x) : __nv_bfloat16(__half2float(x)) {}
#endif
};

struct alignas(4) __nv_bfloat162 {
  CROSSCUB_DETAIL_PAIR_MEMBERS(__nv_bfloat162, __nv_bfloat162_raw, __nv_bfloat16)
  CROSSCUB_DETAIL_NATIVE_CONVERSIONS(__nv_bfloat162, crosscub::detail::Float16::NativeBfloat16s)
#ifdef __HIP__
  // HIP's header for 8-bit floats needs this.
  template <class Same, std::enable_if_t<std::is_same_v<Same, float2>, int> = 0>
  __host__ __device__ operator Same() const {
    return {crosscub::detail::Float16::to_float(x), crosscub::detail::Float16::to_float(y)};
  }
#endif
};

CROSSCUB_DETAIL_FLOAT16_FUNCTIONS(bfloat16, __nv_bfloat16, __nv_bfloat162)
#ifndef __CUDA_NO_BFLOAT16_OPERATORS__
CROSSCUB_DETAIL_SCALAR_OPERATORS(__nv_bfloat16)
#endif
#ifndef __CUDA_NO_BFLOAT162_OPERATORS__
CROSSCUB_DETAIL_PAIR_OPERATORS(__nv_bfloat162, __nv_bfloat16)
#endif

#if !defined(__CUDA_NO_HALF_CONVERSIONS__) && !defined(__HIP_NO_HALF_CONVERSIONS__)
__host__ __device__ inline __half::__half(__nv_bfloat16 x) : __half(__bfloat162float(x)) {}
#endif

HIPCUB_DETAIL_END_QUIET

#ifndef CUDA_NO_BFLOAT16
using nv_bfloat16 = __nv_bfloat16;
using nv_bfloat162 = __nv_bfloat162;
#endif

#define CUDART_INF_BF16 __ushort_as_bfloat16(0x7f80)
#define CUDART_MAX_NORMAL_BF16 __ushort_as_bfloat16(0x7f7f)
#define CUDART_MIN_DENORM_BF16 __ushort_as_bfloat16(0x0001)
#define CUDART_NAN_BF16 __ushort_as_bfloat16(0x7fff)
#define CUDART_NEG_ZERO_BF16 __ushort_as_bfloat16(0x8000)
#define CUDART_ONE_BF16 __ushort_as_bfloat16(0x3f80)
#define CUDART_ZERO_BF16 __ushort_as_bfloat16(0x0000)

// What else HIP's header has.
#define HIPRT_INF_BF16 CUDART_INF_BF16
#define HIPRT_MAX_NORMAL_BF16 CUDART_MAX_NORMAL_BF16
#define HIPRT_MIN_DENORM_BF16 CUDART_MIN_DENORM_BF16
#define HIPRT_NAN_BF16 CUDART_NAN_BF16
#define HIPRT_NEG_ZERO_BF16 CUDART_NEG_ZERO_BF16
#define HIPRT_ONE_BF16 CUDART_ONE_BF16
#define HIPRT_ZERO_BF16 CUDART_ZERO_BF16

#ifdef __HIP__
using __bf16_2 = crosscub::detail::Float16::NativeBfloat16s;
#endif

#endif
// NOLINTEND(bugprone-reserved-identifier, modernize-use-using)
#endif
