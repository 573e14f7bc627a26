// Chooses the backend from the compiler, and defines the macros that every header uses.
#pragma once

#include "hipcub_core/platform/quiet.hpp"

#if __cplusplus < 201703L
#error "crosscub needs C++17: compile with -std=c++17 or later."
#endif

#if !defined(HIPCUB_DEBUG_SYNC) &&                                    \
    (defined(CUB_DEBUG_SYNC) || defined(CUB_DEBUG_HOST_ASSERTIONS) || \
     defined(CUB_DEBUG_DEVICE_ASSERTIONS) || defined(CUB_DEBUG_ALL))
#define HIPCUB_DEBUG_SYNC
#endif

#if defined(__HIP__)
#include "hipcub_core/platform/hide_macros.hpp"

#include <hip/hip_runtime.h>

#include "hipcub_core/platform/restore_macros.hpp"

#if HIP_VERSION_MAJOR * 100 + HIP_VERSION_MINOR < 604
#error "crosscub needs ROCm 6.4 or later: install one, and give its folder as ROCM_PATH."
#endif
#ifdef __SPIRV__
#error \
    "crosscub needs the wave size at compile time, which amdgcnspirv lacks: name each GPU, as in --offload-arch=gfx942."
#endif
#define HIPCUB_ROCPRIM_API 1
#define HIPCUB_RUNTIME_FUNCTION __host__
#elif defined(__CUDACC__)
// On AMD the CUDA runtime layer warns of each test of __NVCC__ itself.
#ifdef __NVCC__
#define HIPCUB_DETAIL_NVCC
#endif
// CUB reads its switches in its first header.
#if defined(HIPCUB_DEBUG_SYNC) && !defined(CUB_DEBUG_SYNC)
#define CUB_DEBUG_SYNC
#endif
#if defined(HIPCUB_IGNORE_DEPRECATED_API) && !defined(CUB_IGNORE_DEPRECATED_API)
#define CUB_IGNORE_DEPRECATED_API
#endif
#if defined(HIPCUB_STDERR) && !defined(CUB_STDERR)
#define CUB_STDERR
#endif
#include <cub/config.cuh>
#if CUB_VERSION < 200800
#error "crosscub needs CUB 2.8 or later: use CUDA 12.9 or later, or put a newer CCCL on the path."
#endif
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
#ifdef HIPCUB_DISABLE_INLINE_NAMESPACE
#define HIPCUB_INLINE_NAMESPACE
#define BEGIN_HIPCUB_INLINE_NAMESPACE
#define END_HIPCUB_INLINE_NAMESPACE
#else
#ifndef HIPCUB_INLINE_NAMESPACE
#define HIPCUB_INLINE_NAMESPACE crosscub_v1
#endif
#define BEGIN_HIPCUB_INLINE_NAMESPACE inline namespace HIPCUB_INLINE_NAMESPACE {
#define END_HIPCUB_INLINE_NAMESPACE }
#endif

#define HIPCUB_NAMESPACE hipcub
#define BEGIN_HIPCUB_NAMESPACE \
  HIPCUB_DETAIL_BEGIN_QUIET    \
  namespace HIPCUB_NAMESPACE { \
  BEGIN_HIPCUB_INLINE_NAMESPACE
#define END_HIPCUB_NAMESPACE  \
  END_HIPCUB_INLINE_NAMESPACE \
  }                           \
  HIPCUB_DETAIL_END_QUIET

// Expands its arguments, and pastes the first between the other two.
#define HIPCUB_CONCAT(separator, left, right) HIPCUB_CONCAT_(separator, left, right)
#define HIPCUB_CONCAT_(separator, left, right) left##separator##right

// Precedes a host-and-device template that calls user code, which may exist on one side only.
#ifdef HIPCUB_DETAIL_NVCC
#define HIPCUB_DETAIL_CALLS_USER_CODE _Pragma("nv_exec_check_disable")
#else
#define HIPCUB_DETAIL_CALLS_USER_CODE
#endif

#define HIPCUB_DETAIL_RETURN_ON_ERROR(call)                                                \
  do {                                                                                     \
    if (const hipError_t call_error = (call); call_error != hipSuccess) return call_error; \
  } while (false)
