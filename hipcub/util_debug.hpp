// Debug and Log, and their macros. They are ours on both vendors: CUB's Debug also takes the
// runtime's pending error, and clears it.
#pragma once

#include <cstdio>

#include "hipcub/hipcub_version.hpp"
#include "hipcub_core/platform/runtime.hpp"

/// Define it to have `Debug` print errors. `DEBUG` or `_DEBUG` defines it too.
#if !defined(HIPCUB_STDERR) && (defined(DEBUG) || defined(_DEBUG))
#define HIPCUB_STDERR
#endif

BEGIN_HIPCUB_NAMESPACE

/// Returns `error`. With HIPCUB_STDERR defined it first prints any that is not success: to
/// standard error on the host, to standard output in a kernel.
HIPCUB_HOST_DEVICE inline hipError_t Debug(hipError_t error, [[maybe_unused]] const char* filename,
                                           [[maybe_unused]] int line) {
#ifdef HIPCUB_STDERR
  if (error == hipSuccess) return error;
#if defined(__HIP_DEVICE_COMPILE__) || defined(__CUDA_ARCH__)
  printf("HIP error %d [%s, %d]\n", int(error), filename, line);
#else
  fprintf(stderr, "HIP error %d [%s, %d]: %s\n", int(error), filename, line,
          hipGetErrorString(error));
#endif
#endif
  return error;
}

/// Prints a message and its place to standard output.
HIPCUB_HOST_DEVICE inline void Log(const char* message, const char* filename, int line) {
  printf("hipcub: %s [%s:%d]\n", message, filename, line);
}

END_HIPCUB_NAMESPACE

/// Calls `Debug` with the error, and the file and line of the call.
#ifndef HipcubDebug
#define HipcubDebug(error) ::hipcub::Debug(static_cast<hipError_t>(error), __FILE__, __LINE__)
#endif
/// Calls `Log` with the message, and the file and line of the call.
#ifndef HipcubLog
#define HipcubLog(message) ::hipcub::Log(message, __FILE__, __LINE__)
#endif

/// Calls `printf`. As in hipCUB, it brings its own semicolon.
// NOLINTNEXTLINE(bugprone-reserved-identifier)
#define _HipcubLog(...) printf(__VA_ARGS__);

#ifdef HIPCUB_DEBUG_SYNC
#define HIPCUB_DETAIL_DEBUG_SYNC_VALUE true
#else
#define HIPCUB_DETAIL_DEBUG_SYNC_VALUE false
#endif

// An internal of hipCUB, for code that was copied from it. It follows a launch on `stream` that
// began at the time point `start`, and returns from the function if that has failed.
#define HIPCUB_DETAIL_HIP_SYNC_AND_RETURN_ON_ERROR(name, size, start)                              \
  do {                                                                                             \
    HIPCUB_DETAIL_RETURN_ON_ERROR(hipGetLastError());                                              \
    if (HIPCUB_DETAIL_DEBUG_SYNC_VALUE) {                                                          \
      HIPCUB_DETAIL_RETURN_ON_ERROR(hipStreamSynchronize(stream));                                 \
      printf("%s(%zu) %g ms\n", name, size_t(size),                                                \
             std::chrono::duration<double, std::milli>(std::chrono::high_resolution_clock::now() - \
                                                       (start))                                    \
                 .count());                                                                        \
    }                                                                                              \
  } while (false)
