// The 4-bit float e2m1, two to a byte. It has no infinity and no NaN.
#pragma once

#include "cuda_fp6.h"

#ifndef CROSSCUB_NO_CUDA_RUNTIME

// NOLINTBEGIN(bugprone-reserved-identifier, modernize-use-using)
typedef __nv_fp8_storage_t __nv_fp4_storage_t;
typedef __nv_fp8_storage_t __nv_fp4x2_storage_t;
typedef __nv_fp8x2_storage_t __nv_fp4x4_storage_t;
typedef enum __nv_fp4_interpretation_t { __NV_E2M1 } __nv_fp4_interpretation_t;

#ifdef __cplusplus
#define __CUDA_FP4_TYPES_EXIST__

HIPCUB_DETAIL_BEGIN_QUIET

__host__ __device__ constexpr crosscub::detail::NarrowFormat crosscub_detail_format(
    __nv_fp4_interpretation_t /*kind*/) {
  return {4, 1, 7};
}

CROSSCUB_DETAIL_ROUNDED_NARROWINGS(fp4, 4)

#if defined(__CUDA_NO_FP4_CONVERSIONS__)
#define CROSSCUB_DETAIL_KEPT CROSSCUB_DETAIL_NO_CONVERSIONS
#elif defined(__CUDA_NO_FP4_CONVERSION_OPERATORS__)
#define CROSSCUB_DETAIL_KEPT CROSSCUB_DETAIL_CONSTRUCTORS
#else
#define CROSSCUB_DETAIL_KEPT CROSSCUB_DETAIL_ALL_CONVERSIONS
#endif
CROSSCUB_DETAIL_SIGNED_NARROW_TYPES(fp4, e2m1, CROSSCUB_DETAIL_KEPT, 4,
                                    crosscub_detail_format(__NV_E2M1))
#undef CROSSCUB_DETAIL_KEPT

HIPCUB_DETAIL_END_QUIET
#endif
// NOLINTEND(bugprone-reserved-identifier, modernize-use-using)
#endif
