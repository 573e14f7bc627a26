// Includes HIP's runtime, less the parts whose names mean something else in CUDA.
#pragma once

// Only the HIP compiler defines this unasked.
#ifndef __HIP_PLATFORM_AMD__
#define __HIP_PLATFORM_AMD__  // NOLINT(bugprone-reserved-identifier)
#endif

#ifdef CROSSCUB_NO_CUDA_RUNTIME
#include <hip/hip_runtime.h>
#else

#if defined(__HIP__) && defined(HIP_INCLUDE_HIP_AMD_DETAIL_WARP_FUNCTIONS_H)
#error "<cuda_runtime.h> must come before HIP's headers: compile with -include cuda_runtime.h"
#endif

#if defined(CUDA_API_PER_THREAD_DEFAULT_STREAM) && !defined(HIP_API_PER_THREAD_DEFAULT_STREAM)
#define HIP_API_PER_THREAD_DEFAULT_STREAM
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

// hipError_t is [[nodiscard]] and cudaError_t is not, yet they must be one type.
#define nodiscard maybe_unused
#include <hip/hip_runtime_api.h>
#undef nodiscard

// warp.h gives these names CUDA's meaning. HIP's keep the hardware's width under other names.
// NOLINTBEGIN(bugprone-reserved-identifier)
#ifndef HIP_DISABLE_WARP_SYNC_BUILTINS
#define HIP_DISABLE_WARP_SYNC_BUILTINS
#endif
#define warpSize __crosscub_wave_size
#define __shfl __crosscub_wave_shfl
#define __shfl_up __crosscub_wave_shfl_up
#define __shfl_down __crosscub_wave_shfl_down
#define __shfl_xor __crosscub_wave_shfl_xor
// NOLINTEND(bugprone-reserved-identifier)
#include <hip/hip_runtime.h>
#undef warpSize
#undef __shfl
#undef __shfl_up
#undef __shfl_down
#undef __shfl_xor

#endif
