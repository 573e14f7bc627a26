// Small calls and types of the runtime that HIP has no counterpart for.
#pragma once

#include "device_queries.h"

// NOLINTBEGIN(modernize-use-nullptr, modernize-use-using): C reads this too.

enum cudaRoundMode { cudaRoundNearest, cudaRoundZero, cudaRoundPosInf, cudaRoundMinInf };

enum cudaGraphicsMapFlags {
  cudaGraphicsMapFlagsNone,
  cudaGraphicsMapFlagsReadOnly,
  cudaGraphicsMapFlagsWriteDiscard
};

// The flags only promise what the program will not do with the resource.
static inline hipError_t cudaGraphicsResourceSetMapFlags(hipGraphicsResource_t resource,
                                                         unsigned flags) {
  if (resource == NULL) return crosscub_detail_set_last_error(hipErrorInvalidHandle);
  if (flags <= cudaGraphicsMapFlagsWriteDiscard) return hipSuccess;
  return crosscub_detail_set_last_error(hipErrorInvalidValue);
}

// No line of the cache persists, so all that can go wrong is that there is no device.
static inline hipError_t cudaCtxResetPersistingL2Cache(void) {
  int device = 0;
  return hipGetDevice(&device);
}

// The current device stays.
static inline hipError_t cudaInitDevice(int device, unsigned device_flags, unsigned flags) {
  int before = 0;
  hipError_t error = hipGetDevice(&before);
  if (flags > cudaInitDeviceFlagsAreValid) {
    return crosscub_detail_set_last_error(hipErrorInvalidValue);
  }
  if (error == hipSuccess) error = hipSetDevice(device);
  if (error != hipSuccess) return error;
  if (flags != 0) error = hipSetDeviceFlags(device_flags);
  (void)hipSetDevice(before);
  return error;
}

// NOLINTEND(modernize-use-nullptr, modernize-use-using)
