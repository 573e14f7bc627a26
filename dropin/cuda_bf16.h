// __nv_bfloat16 and __nv_bfloat162, which are HIP's types, with CUDA's functions on them.
#pragma once

#include "cuda_fp16.h"

#include <hip/hip_bf16.h>

HIPCUB_DETAIL_BEGIN_QUIET

#ifndef CROSSCUB_NO_CUDA_RUNTIME
// NOLINTBEGIN(bugprone-reserved-identifier)
using __nv_bfloat16 = __hip_bfloat16;
using __nv_bfloat162 = __hip_bfloat162;
using __nv_bfloat16_raw = __hip_bfloat16_raw;
using __nv_bfloat162_raw = __hip_bfloat162_raw;
using nv_bfloat16 = __hip_bfloat16;
using nv_bfloat162 = __hip_bfloat162;

#define CUDART_INF_BF16 HIPRT_INF_BF16
#define CUDART_MAX_NORMAL_BF16 HIPRT_MAX_NORMAL_BF16
#define CUDART_MIN_DENORM_BF16 HIPRT_MIN_DENORM_BF16
#define CUDART_NAN_BF16 HIPRT_NAN_BF16
#define CUDART_NEG_ZERO_BF16 HIPRT_NEG_ZERO_BF16
#define CUDART_ONE_BF16 HIPRT_ONE_BF16
#define CUDART_ZERO_BF16 HIPRT_ZERO_BF16

__host__ __device__ inline __nv_bfloat162 make_bfloat162(__nv_bfloat16 x, __nv_bfloat16 y) {
  return {x, y};
}
__host__ __device__ inline __nv_bfloat162 __floats2bfloat162_rn(float x, float y) {
  return {__float2bfloat16(x), __float2bfloat16(y)};
}
__host__ __device__ inline __nv_bfloat162 __float2bfloat162_rn(float x) {
  return __floats2bfloat162_rn(x, x);
}

#ifdef __HIP__
template <>
struct crosscub::detail::Float16<__nv_bfloat16> {
  __host__ __device__ static float widen(__nv_bfloat16 x) { return __bfloat162float(x); }
  __host__ __device__ static __nv_bfloat16 nearest(float x) { return __float2bfloat16(x); }
};

CROSSCUB_DETAIL_FLOAT16_FUNCTIONS(bfloat16, __nv_bfloat16, __nv_bfloat162)

// HIP's compare the second element of one pair with the first of the other.
#define CROSSCUB_DETAIL_ORDER(op, function)                                                     \
  __host__ __device__ inline bool operator op(const __nv_bfloat162& a, const __nv_bfloat162& b) \
      CROSSCUB_DETAIL_OVERRIDES_HIP {                                                           \
    return function(a, b);                                                                      \
  }
CROSSCUB_DETAIL_ORDER(<, __hblt2)
CROSSCUB_DETAIL_ORDER(<=, __hble2)
CROSSCUB_DETAIL_ORDER(>, __hbgt2)
CROSSCUB_DETAIL_ORDER(>=, __hbge2)
#undef CROSSCUB_DETAIL_ORDER
#endif
// NOLINTEND(bugprone-reserved-identifier)
#endif

HIPCUB_DETAIL_END_QUIET
