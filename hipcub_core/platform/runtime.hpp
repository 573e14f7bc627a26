// The `hip*` runtime names and the 16-bit floating types, on either vendor.
#pragma once

#include "hipcub_core/platform/config.hpp"

#if defined(HIPCUB_ROCPRIM_API)
#include <hip/hip_bf16.h>
#include <hip/hip_bfloat16.h>
#include <hip/hip_fp16.h>
#else
#include <cuda_bf16.h>
#include <cuda_fp16.h>
#if defined(__HIP_PLATFORM_NVIDIA__)
#include <hip/hip_runtime.h>
#else
#include "hipcub_core/platform/hip_names_on_cuda.hpp"
using hip_bfloat16 = __nv_bfloat16;
using __hip_bfloat16 = __nv_bfloat16;  // NOLINT(bugprone-reserved-identifier): HIP's name.
#endif
#endif

BEGIN_HIPCUB_NAMESPACE
namespace detail {

// Under the real HIP on NVIDIA the two error types differ, and so do some of their numbers.
#if defined(HIPCUB_CUB_API) && defined(__HIP_PLATFORM_NVIDIA__)
HIPCUB_RUNTIME_FUNCTION inline hipError_t to_hip_error(cudaError_t error) {
  return hipCUDAErrorTohipError(error);
}
#else
HIPCUB_RUNTIME_FUNCTION inline hipError_t to_hip_error(hipError_t error) { return error; }
#endif

}  // namespace detail
END_HIPCUB_NAMESPACE
