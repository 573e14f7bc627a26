// Chooses the backend from the compiler, and defines the macros that every header uses.
#pragma once

#include "hipcub/hipcub_version.hpp"

#if __cplusplus < 201703L
#error "crosscub needs C++17: compile with -std=c++17 or later."
#endif

#if defined(__HIP__)
#include <hip/hip_runtime.h>
#define HIPCUB_ROCPRIM_API 1
#define HIPCUB_RUNTIME_FUNCTION __host__
#elif defined(__CUDACC__)
#include <cub/config.cuh>
#define HIPCUB_CUB_API 1
// With relocatable device code this includes __device__, so that kernels can make device calls.
#define HIPCUB_RUNTIME_FUNCTION CUB_RUNTIME_FUNCTION
#else
#error "crosscub needs a GPU compiler: compile this file with nvcc, or as HIP (clang++ -x hip)."
#endif

#define HIPCUB_HOST __host__
#define HIPCUB_DEVICE __device__
#define HIPCUB_HOST_DEVICE __host__ __device__
#define HIPCUB_FORCEINLINE __forceinline__

// The inline namespace keeps our symbols apart from those of AMD's hipCUB in the same process.
#define HIPCUB_NAMESPACE hipcub
#define BEGIN_HIPCUB_NAMESPACE \
  namespace HIPCUB_NAMESPACE { \
  inline namespace crosscub_v1 {
#define END_HIPCUB_NAMESPACE \
  }                          \
  }

// Precedes a host-and-device template that calls user code, which may exist on one side only.
#ifdef __NVCC__
#define HIPCUB_DETAIL_CALLS_USER_CODE _Pragma("nv_exec_check_disable")
#else
#define HIPCUB_DETAIL_CALLS_USER_CODE
#endif

#define HIPCUB_DETAIL_RETURN_ON_ERROR(call)                                                \
  do {                                                                                     \
    if (const hipError_t call_error = (call); call_error != hipSuccess) return call_error; \
  } while (false)
