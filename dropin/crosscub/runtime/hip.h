// Includes HIP's runtime, less the parts whose names mean something else in CUDA.
#pragma once

#include "../../../hipcub_core/platform/quiet.hpp"

// Only the HIP compiler defines this unasked.
#ifndef __HIP_PLATFORM_AMD__
#define __HIP_PLATFORM_AMD__  // NOLINT(bugprone-reserved-identifier)
#endif

#ifdef CROSSCUB_NO_CUDA_RUNTIME
#include <hip/hip_runtime.h>
#else

#if defined(HIP_INCLUDE_HIP_AMD_DETAIL_HIP_VECTOR_TYPES_H) || \
    (defined(__HIP__) && defined(HIP_INCLUDE_HIP_AMD_DETAIL_WARP_FUNCTIONS_H))
#error "<cuda_runtime.h> must come before HIP's headers: compile with -include cuda_runtime.h"
#endif

// The fences and atomics are chosen by the GPU.
#if defined(__HIP__) && defined(__SPIRV__)
#error \
    "crosscub needs the GPU and its wave size at compile time, which amdgcnspirv lacks: name each GPU, as in --offload-arch=gfx942."
#endif

#if defined(CUDA_API_PER_THREAD_DEFAULT_STREAM) && !defined(HIP_API_PER_THREAD_DEFAULT_STREAM)
#define HIP_API_PER_THREAD_DEFAULT_STREAM
#define CROSSCUB_DETAIL_REDIRECTS_LAUNCHES
#endif

// CUDA source counts on these coming with the runtime.
#include <assert.h>
#include <limits.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

// What HIP's API header includes, so that the macro below does not reach it.
#ifdef __cplusplus
#include <array>
#include <iosfwd>
#include <type_traits>
#include <utility>
#endif

// Marks a function whose namesake in HIP gives other results than CUDA's. clang allows an overload
// that differs only in this attribute, and prefers it. GCC lacks it, and there a call of such a
// function is ambiguous, which is better than wrong.
#ifdef __clang__
#define CROSSCUB_DETAIL_OVERRIDES_HIP __attribute__((enable_if(true, "")))
#else
#define CROSSCUB_DETAIL_OVERRIDES_HIP
#endif

// HIP uses these as names, and CUDA leaves them free for a client's macros.
#pragma push_macro("B")
#pragma push_macro("F")
#pragma push_macro("FP")
#pragma push_macro("V")
#undef B
#undef F
#undef FP
#undef V

HIPCUB_DETAIL_BEGIN_QUIET
#include "vectors.h"
#ifdef __HIP__
#include "texture_declarations.h"
#endif
HIPCUB_DETAIL_END_QUIET

#include "rename_hip_vectors.h"

// HIP's calls and CUDA's need one dim3, so HIP's gains CUDA's conversion. Its constructor is the
// only place in that header where a parenthesis follows the name.
#ifdef __cplusplus
#define dim3(...)                                                \
  operator crosscub::detail::Uint3() const { return {x, y, z}; } \
  constexpr __host__ __device__ dim3(__VA_ARGS__)
#endif

// hipError_t is [[nodiscard]] and cudaError_t is not, yet they must be one type.
#define nodiscard maybe_unused
// A pool's properties gain CUDA's hint `usage`. Their size must stay, so it shares the place of a
// member that only Windows reads. The function uses up the type that stands before that name.
#ifdef __cplusplus
#define win32SecurityAttributes    \
  crosscub_detail_never_defined(); \
  union {                          \
    void* win32SecurityAttributes; \
    unsigned short usage;          \
  }
#endif
#include <hip/hip_runtime_api.h>
#undef win32SecurityAttributes
#undef nodiscard
#undef dim3

// warp.h, atomics.h and indices.h give these names CUDA's meaning. HIP's live on under other names.
// NOLINTBEGIN(bugprone-reserved-identifier)
#ifndef HIP_DISABLE_WARP_SYNC_BUILTINS
#define HIP_DISABLE_WARP_SYNC_BUILTINS
#endif
#define threadIdx __crosscub_hip_threadIdx
#define blockIdx __crosscub_hip_blockIdx
#define blockDim __crosscub_hip_blockDim
#define gridDim __crosscub_hip_gridDim
#define warpSize __crosscub_wave_size
#define __shfl __crosscub_wave_shfl
#define __shfl_up __crosscub_wave_shfl_up
#define __shfl_down __crosscub_wave_shfl_down
#define __shfl_xor __crosscub_wave_shfl_xor
#define atomicAdd __crosscub_hip_atomicAdd
#define atomicSub __crosscub_hip_atomicSub
#define atomicExch __crosscub_hip_atomicExch
#define atomicMin __crosscub_hip_atomicMin
#define atomicMax __crosscub_hip_atomicMax
#define atomicCAS __crosscub_hip_atomicCAS
#define atomicAnd __crosscub_hip_atomicAnd
#define atomicOr __crosscub_hip_atomicOr
#define atomicXor __crosscub_hip_atomicXor
// NOLINTEND(bugprone-reserved-identifier)
#include <hip/hip_runtime.h>
#include "restore_vectors.h"
#undef threadIdx
#undef blockIdx
#undef blockDim
#undef gridDim
#undef warpSize
#undef __shfl
#undef __shfl_up
#undef __shfl_down
#undef __shfl_xor
#undef atomicAdd
#undef atomicSub
#undef atomicExch
#undef atomicMin
#undef atomicMax
#undef atomicCAS
#undef atomicAnd
#undef atomicOr
#undef atomicXor
#pragma pop_macro("B")
#pragma pop_macro("F")
#pragma pop_macro("FP")
#pragma pop_macro("V")

#ifdef __cplusplus
#include "textures.h"
#endif
#ifdef __HIP__
#include "indices.h"
#endif

// Without -fgpu-default-stream, clang launches by the plain name whatever the macros say, and the
// thread's stream would not wait for its kernels. So in this unit that name is ours.
#if defined(CROSSCUB_DETAIL_REDIRECTS_LAUNCHES) && defined(__HIP__)
static hipError_t crosscub_detail_launch(const void*, dim3, dim3, void**, size_t,
                                         hipStream_t) __asm__("hipLaunchKernel");
__attribute__((used)) static hipError_t crosscub_detail_launch(const void* kernel, dim3 grid,
                                                               dim3 block, void** arguments,
                                                               size_t shared_bytes,
                                                               hipStream_t stream) {
  return hipLaunchKernel_spt(kernel, grid, block, arguments, shared_bytes, stream);
}
#endif

// HIP leaks these, and CUDA source may use the names.
#undef MASK1
#undef MASK2

// NOLINTBEGIN(bugprone-reserved-identifier)
#ifndef __align__
#define __align__(bytes) __attribute__((aligned(bytes)))
#endif
#define __builtin_align__(bytes) __align__(bytes)
// Hints for NVIDIA's compiler.
#define __grid_constant__
#define __maxnreg__(registers)
#define __local_maxnreg__(registers)
#define __inline_hint__
#define __nv_pure__ __attribute__((pure))
// Macros, because clients declare these structs ahead under the name of either vendor.
#define __nv_bfloat16 __hip_bfloat16
#define __nv_bfloat162 __hip_bfloat162
// NOLINTEND(bugprone-reserved-identifier)

#endif
