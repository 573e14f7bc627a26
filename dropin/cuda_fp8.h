// The 8-bit floats e4m3, e5m2 and e8m0, with NVIDIA's bits on every GPU.
#pragma once

#include "cuda_bf16.h"

#ifdef CROSSCUB_NO_CUDA_RUNTIME
#include <hip/hip_fp8.h>
#else

// NOLINTBEGIN(bugprone-reserved-identifier, modernize-use-using)
typedef unsigned char __nv_fp8_storage_t;
typedef unsigned short __nv_fp8x2_storage_t;
typedef unsigned __nv_fp8x4_storage_t;
typedef enum __nv_saturation_t { __NV_NOSAT, __NV_SATFINITE } __nv_saturation_t;
typedef enum __nv_fp8_interpretation_t { __NV_E4M3, __NV_E5M2 } __nv_fp8_interpretation_t;

#ifdef __cplusplus
#define __CUDA_FP8_TYPES_EXIST__

HIPCUB_DETAIL_BEGIN_QUIET

#include "crosscub/runtime/narrow_float_types.h"

__host__ __device__ constexpr crosscub::detail::NarrowFormat crosscub_detail_format(
    __nv_fp8_interpretation_t kind) {
  return {8, kind == __NV_E4M3 ? 3 : 2, kind == __NV_E4M3 ? 0x7eU : 0x7bU};
}

template <class Real>
__host__ __device__ unsigned crosscub_detail_encode(Real x, __nv_saturation_t saturation,
                                                    __nv_fp8_interpretation_t kind) {
  return crosscub_detail_format(kind).encode(x, saturation == __NV_SATFINITE, cudaRoundNearest);
}

template <class Real>
__host__ __device__ unsigned crosscub_detail_encode(Real x, __nv_saturation_t saturation,
                                                    cudaRoundMode mode) {
  return crosscub::detail::PowerOfTwo::encode(x, saturation == __NV_SATFINITE, mode);
}

CROSSCUB_DETAIL_NARROWINGS(fp8, bfloat16raw2, __nv_fp8x2_storage_t, 8, crosscub_detail_encode,
                           (__nv_saturation_t saturation, __nv_fp8_interpretation_t kind),
                           (saturation, kind))
CROSSCUB_DETAIL_WIDENINGS(fp8, 8)
CROSSCUB_DETAIL_NARROWINGS(e8m0, bfloat162raw, __nv_fp8x2_storage_t, 8, crosscub_detail_encode,
                           (__nv_saturation_t saturation, cudaRoundMode mode), (saturation, mode))

__host__ __device__ inline __nv_bfloat16_raw __nv_cvt_e8m0_to_bf16raw(__nv_fp8_storage_t x) {
  return crosscub::detail::PowerOfTwo::decode(x);
}

__host__ __device__ inline __nv_bfloat162_raw __nv_cvt_e8m0x2_to_bf162raw(__nv_fp8x2_storage_t x) {
  using crosscub::detail::PowerOfTwo;
  return __nv_bfloat162(PowerOfTwo::decode(x), PowerOfTwo::decode(x >> 8));
}

#if defined(__CUDA_NO_FP8_CONVERSIONS__)
#define CROSSCUB_DETAIL_KEPT CROSSCUB_DETAIL_NO_CONVERSIONS
#elif defined(__CUDA_NO_FP8_CONVERSION_OPERATORS__)
#define CROSSCUB_DETAIL_KEPT CROSSCUB_DETAIL_CONSTRUCTORS
#else
#define CROSSCUB_DETAIL_KEPT CROSSCUB_DETAIL_ALL_CONVERSIONS
#endif
CROSSCUB_DETAIL_SIGNED_NARROW_TYPES(fp8, e4m3, CROSSCUB_DETAIL_KEPT, 8,
                                    crosscub_detail_format(__NV_E4M3))
CROSSCUB_DETAIL_SIGNED_NARROW_TYPES(fp8, e5m2, CROSSCUB_DETAIL_KEPT, 8,
                                    crosscub_detail_format(__NV_E5M2))
CROSSCUB_DETAIL_NARROW_TYPES(fp8, e8m0, CROSSCUB_DETAIL_KEPT, 8,
                             crosscub::detail::PowerOfTwo::encode(x, true, cudaRoundPosInf),
                             __nv_bfloat16, crosscub::detail::PowerOfTwo::decode(bits))
#undef CROSSCUB_DETAIL_KEPT

HIPCUB_DETAIL_END_QUIET
#endif
// NOLINTEND(bugprone-reserved-identifier, modernize-use-using)
#endif
