#pragma once

#include <cstdio>
#include <cstdlib>

#include "cub/config.cuh"
#include "cuda_runtime_api.h"
#include "hipcub/config.hpp"

#if !defined(CUB_STDERR) && (defined(DEBUG) || defined(_DEBUG))
#define CUB_STDERR
#endif

#ifdef CROSSCUB_NO_CUDA_RUNTIME
#define CROSSCUB_DETAIL_RUNTIME(call) hip##call
#else
#define CROSSCUB_DETAIL_RUNTIME(call) cuda##call
#endif

CUB_NAMESPACE_BEGIN

/// Returns `error`, or if that is success the host thread's pending error, which it clears. With
/// CUB_STDERR defined it first prints any error.
HIPCUB_HOST_DEVICE inline hipError_t Debug(hipError_t error, [[maybe_unused]] const char* filename,
                                           [[maybe_unused]] int line) {
#ifdef __HIP_DEVICE_COMPILE__
#ifdef CUB_STDERR
  if (error != hipSuccess) printf("CUDA error %d [%s, %d]\n", int(error), filename, line);
#endif
#else
  const hipError_t pending = CROSSCUB_DETAIL_RUNTIME(GetLastError)();
  if (error == hipSuccess) error = pending;
#ifdef CUB_STDERR
  if (error != hipSuccess) {
    fprintf(stderr, "CUDA error %d [%s, %d]: %s\n", int(error), filename, line,
            CROSSCUB_DETAIL_RUNTIME(GetErrorString)(error));
  }
#endif
#endif
  return error;
}

CUB_NAMESPACE_END

#undef CROSSCUB_DETAIL_RUNTIME

#ifndef CubDebug
#define CubDebug(error) CUB_NS_QUALIFIER::Debug((hipError_t)(error), __FILE__, __LINE__)
#endif

// A bare `if`, since clients leave out the semicolon after it.
#ifndef CubDebugExit
#define CubDebugExit(error)                                                             \
  if (CUB_NS_QUALIFIER::Debug((hipError_t)(error), __FILE__, __LINE__) != hipSuccess) { \
    exit(1);                                                                            \
  }
#endif

// NOLINTBEGIN(bugprone-reserved-identifier): CUB's name.
#if !defined(_CubLog) && defined(__HIP_DEVICE_COMPILE__)
#define _CubLog(format, ...)                                                                      \
  printf("[block (%u,%u,%u), thread (%u,%u,%u)]: " format, +blockIdx.z, +blockIdx.y, +blockIdx.x, \
         +threadIdx.z, +threadIdx.y, +threadIdx.x, __VA_ARGS__)
#elif !defined(_CubLog)
#define _CubLog(format, ...) printf(format, __VA_ARGS__)
#endif
// NOLINTEND(bugprone-reserved-identifier)
