// The queries whose answers must agree with the code that was compiled, or that HIP answers in
// another sense than CUDA.
#pragma once

#include "constant_names.h"
#include "last_error.h"

// NOLINTBEGIN(modernize-use-nullptr): C reads this too.

#undef hipGetDeviceProperties
#define hipGetDeviceProperties cudaGetDeviceProperties
#define hipDeviceGetAttribute cudaDeviceGetAttribute
#define hipFuncGetAttributes cudaFuncGetAttributes
#define hipGetDeviceFlags cudaGetDeviceFlags
#define hipRuntimeGetVersion cudaRuntimeGetVersion
#define hipDriverGetVersion cudaDriverGetVersion

#if HIP_VERSION_MAJOR < 7
#define hipDeviceAttributePciDomainId hipDeviceAttributePciDomainID
#endif
#if HIP_VERSION < 70200000
#define hipDeviceAttributeHostNumaId ((hipDeviceAttribute_t)9134)
#endif

// In HIP this name is a macro for the versioned one.
static inline hipError_t hipGetDeviceProperties(hipDeviceProp_t* properties, int device) {
  return hipGetDevicePropertiesR0600(properties, device);
}

static inline hipError_t cudaGetDeviceProperties(hipDeviceProp_t* properties, int device) {
  const hipError_t error = hipGetDeviceProperties(properties, device);
  if (error != hipSuccess) return error;
  // ROCm 6 counts only blocks of the largest size, and adds up the memory of all multiprocessors.
  properties->maxBlocksPerMultiProcessor =
      properties->maxThreadsPerMultiProcessor / properties->warpSize;
  properties->sharedMemPerMultiprocessor = properties->maxSharedMemoryPerMultiProcessor;
  // In HIP it says whether the host can read device memory. The address space is always one.
  properties->unifiedAddressing = 1;
  properties->warpSize = 32;
  properties->major = crosscub_detail_architecture() / 100;
  properties->minor = crosscub_detail_architecture() / 10 % 10;
  return hipSuccess;
}

// Stands for each attribute that asks about hardware which only NVIDIA has. Its value is 0.
#define crosscub_detail_absent_feature ((hipDeviceAttribute_t)9000)

// For the attributes that the call above changes, and those that HIP has only as a property.
#define CROSSCUB_DETAIL_FROM_PROPERTY(attribute, property) \
  CROSSCUB_DETAIL_ANSWER(attribute, properties.property)
#define CROSSCUB_DETAIL_ANSWER(attribute, answer)         \
  case attribute:                                         \
    if (value == NULL) break;                             \
    error = cudaGetDeviceProperties(&properties, device); \
    if (error == hipSuccess) *value = (answer);           \
    return error

static inline hipError_t cudaDeviceGetAttribute(int* value, hipDeviceAttribute_t attribute,
                                                int device) {
  hipDeviceProp_t properties;
  hipError_t error = hipSuccess;
  switch (+attribute) {
    CROSSCUB_DETAIL_FROM_PROPERTY(hipDeviceAttributeComputeCapabilityMajor, major);
    CROSSCUB_DETAIL_FROM_PROPERTY(hipDeviceAttributeComputeCapabilityMinor, minor);
    CROSSCUB_DETAIL_FROM_PROPERTY(hipDeviceAttributeMaxBlocksPerMultiProcessor,
                                  maxBlocksPerMultiProcessor);
    CROSSCUB_DETAIL_FROM_PROPERTY(hipDeviceAttributeMaxSurfaceCubemap, maxSurfaceCubemap);
    CROSSCUB_DETAIL_FROM_PROPERTY(hipDeviceAttributeMaxTexture1DLayered, maxTexture1DLayered[0]);
    CROSSCUB_DETAIL_FROM_PROPERTY(hipDeviceAttributeSingleToDoublePrecisionPerfRatio,
                                  singleToDoublePrecisionPerfRatio);
    CROSSCUB_DETAIL_FROM_PROPERTY(hipDeviceAttributeTccDriver, tccDriver);
    CROSSCUB_DETAIL_FROM_PROPERTY(hipDeviceAttributeWarpSize, warpSize);
    CROSSCUB_DETAIL_FROM_PROPERTY(cudaDevAttrClusterLaunch, clusterLaunch);
    CROSSCUB_DETAIL_FROM_PROPERTY(cudaDevAttrDeferredMappingCudaArraySupported,
                                  deferredMappingHipArraySupported);
    CROSSCUB_DETAIL_FROM_PROPERTY(cudaDevAttrGPUDirectRDMASupported, gpuDirectRDMASupported);
    CROSSCUB_DETAIL_FROM_PROPERTY(cudaDevAttrHostRegisterReadOnlySupported,
                                  hostRegisterReadOnlySupported);
    CROSSCUB_DETAIL_FROM_PROPERTY(cudaDevAttrIpcEventSupport, ipcEventSupported);
    CROSSCUB_DETAIL_FROM_PROPERTY(cudaDevAttrSparseCudaArraySupported, sparseHipArraySupported);
    CROSSCUB_DETAIL_FROM_PROPERTY(cudaDevAttrTimelineSemaphoreInteropSupported,
                                  timelineSemaphoreInteropSupported);
    CROSSCUB_DETAIL_ANSWER(cudaDevAttrMemSyncDomainCount, 1);
    CROSSCUB_DETAIL_ANSWER(crosscub_detail_absent_feature, 0);
#if HIP_VERSION < 70200000
    CROSSCUB_DETAIL_ANSWER(hipDeviceAttributeHostNumaId, -1);  // As on a host without NUMA.
#endif
    default:
      break;
  }
  return hipDeviceGetAttribute(value, attribute, device);
}

#undef CROSSCUB_DETAIL_ANSWER
#undef CROSSCUB_DETAIL_FROM_PROPERTY

static inline hipError_t cudaFuncGetAttributes(hipFuncAttributes* attributes, const void* kernel) {
  const hipError_t error = hipFuncGetAttributes(attributes, kernel);
  if (error != hipSuccess) return error;
  attributes->ptxVersion = attributes->binaryVersion = crosscub_detail_architecture() / 10;
  attributes->preferredShmemCarveout = -1;  // No preference: on AMD the split is fixed.
  return hipSuccess;
}

#ifdef __cplusplus
template <class... Parameters>
static hipError_t cudaFuncGetAttributes(hipFuncAttributes* attributes,
                                        void (*kernel)(Parameters...)) {
  return cudaFuncGetAttributes(attributes, reinterpret_cast<const void*>(kernel));
}
#endif

// Pinned memory is always mapped, and programs test this flag for that.
static inline hipError_t cudaGetDeviceFlags(unsigned* flags) {
  const hipError_t error = hipGetDeviceFlags(flags);
  if (error == hipSuccess) *flags |= hipDeviceMapHost;
  return error;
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

// NOLINTEND(modernize-use-nullptr)
