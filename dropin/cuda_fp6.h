// The 6-bit floats e2m3 and e3m2, each in a byte. They have no infinity and no NaN.
#pragma once

#include "cuda_fp8.h"

#ifndef CROSSCUB_NO_CUDA_RUNTIME

// NOLINTBEGIN(bugprone-reserved-identifier, modernize-use-using)
typedef __nv_fp8_storage_t __nv_fp6_storage_t;
typedef __nv_fp8x2_storage_t __nv_fp6x2_storage_t;
typedef __nv_fp8x4_storage_t __nv_fp6x4_storage_t;
typedef enum __nv_fp6_interpretation_t { __NV_E2M3, __NV_E3M2 } __nv_fp6_interpretation_t;

#ifdef __cplusplus
#define __CUDA_FP6_TYPES_EXIST__

HIPCUB_DETAIL_BEGIN_QUIET

__host__ __device__ constexpr crosscub::detail::NarrowFormat crosscub_detail_format(
    __nv_fp6_interpretation_t kind) {
  return {6, kind == __NV_E2M3 ? 3 : 2, 0x1f};
}

CROSSCUB_DETAIL_ROUNDED_NARROWINGS(fp6, 8)

#if defined(__CUDA_NO_FP6_CONVERSIONS__)
#define CROSSCUB_DETAIL_KEPT CROSSCUB_DETAIL_NO_CONVERSIONS
#elif defined(__CUDA_NO_FP6_CONVERSION_OPERATORS__)
#define CROSSCUB_DETAIL_KEPT CROSSCUB_DETAIL_CONSTRUCTORS
#else
#define CROSSCUB_DETAIL_KEPT CROSSCUB_DETAIL_ALL_CONVERSIONS
#endif
CROSSCUB_DETAIL_SIGNED_NARROW_TYPES(fp6, e2m3, CROSSCUB_DETAIL_KEPT, 8,
                                    crosscub_detail_format(__NV_E2M3))
CROSSCUB_DETAIL_SIGNED_NARROW_TYPES(fp6, e3m2, CROSSCUB_DETAIL_KEPT, 8,
                                    crosscub_detail_format(__NV_E3M2))
#undef CROSSCUB_DETAIL_KEPT

HIPCUB_DETAIL_END_QUIET
#endif
// NOLINTEND(bugprone-reserved-identifier, modernize-use-using)
#endif
