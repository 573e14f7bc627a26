// The calls whose answers must agree with the code that was compiled: warps of 32, the compute
// capability of __CUDA_ARCH__, and CUDART_VERSION. Under HIP's names they give HIP's answers.
//
// Clients define `cudaX` as `hipX` themselves, so ours must be that very macro. Defining `hipX` as
// `cudaX` as well makes each name expand to itself, and so each can be a function of its own.
#pragma once

#include "function_names.h"
#include "hip.h"
#include "version.h"

#undef hipGetDeviceProperties
#define hipGetDeviceProperties cudaGetDeviceProperties
#define hipDeviceGetAttribute cudaDeviceGetAttribute
#define hipRuntimeGetVersion cudaRuntimeGetVersion
#define hipDriverGetVersion cudaDriverGetVersion

// In HIP this name is a macro for the versioned one.
static inline hipError_t hipGetDeviceProperties(hipDeviceProp_t* properties, int device) {
  return hipGetDevicePropertiesR0600(properties, device);
}

static inline hipError_t cudaGetDeviceProperties(hipDeviceProp_t* properties, int device) {
  const hipError_t error = hipGetDeviceProperties(properties, device);
  if (error != hipSuccess) return error;
  properties->warpSize = 32;
  properties->major = CROSSCUB_CUDA_ARCH / 100;
  properties->minor = CROSSCUB_CUDA_ARCH / 10 % 10;
  return hipSuccess;
}

static inline hipError_t cudaDeviceGetAttribute(int* value, hipDeviceAttribute_t attribute,
                                                int device) {
  const hipError_t error = hipDeviceGetAttribute(value, attribute, device);
  if (error != hipSuccess) return error;
  if (attribute == hipDeviceAttributeWarpSize) *value = 32;
  if (attribute == hipDeviceAttributeComputeCapabilityMajor) *value = CROSSCUB_CUDA_ARCH / 100;
  if (attribute == hipDeviceAttributeComputeCapabilityMinor) *value = CROSSCUB_CUDA_ARCH / 10 % 10;
  return hipSuccess;
}

static inline hipError_t cudaRuntimeGetVersion(int* version) {
  const hipError_t error = hipRuntimeGetVersion(version);
  if (error == hipSuccess) *version = CUDART_VERSION;
  return error;
}

static inline hipError_t cudaDriverGetVersion(int* version) {
  const hipError_t error = hipDriverGetVersion(version);
  if (error == hipSuccess) *version = CUDA_VERSION;
  return error;
}
