// The forms of CUDA's calls that HIP's calls of the same name lack.
#pragma once

#include "hip.h"

// Calling conventions, which are empty on Linux.
#define CUDARTAPI
#define CUDART_CB

// Percentages, for cudaFuncAttributePreferredSharedMemoryCarveout.
enum cudaSharedCarveout {
  cudaSharedmemCarveoutDefault = -1,
  cudaSharedmemCarveoutMaxL1 = 0,
  cudaSharedmemCarveoutMaxShared = 100
};

#ifdef __cplusplus

// A kernel converts to `const void*` only by a cast.

template <class... Parameters>
hipError_t hipFuncSetAttribute(void (*kernel)(Parameters...), hipFuncAttribute attribute,
                               int value) {
  return hipFuncSetAttribute(reinterpret_cast<const void*>(kernel), attribute, value);
}

template <class... Parameters>
hipError_t hipFuncGetAttributes(hipFuncAttributes* attributes, void (*kernel)(Parameters...)) {
  return hipFuncGetAttributes(attributes, reinterpret_cast<const void*>(kernel));
}

template <class... Parameters>
hipError_t hipFuncSetCacheConfig(void (*kernel)(Parameters...), hipFuncCache_t config) {
  return hipFuncSetCacheConfig(reinterpret_cast<const void*>(kernel), config);
}

template <class... Parameters>
hipError_t hipFuncSetSharedMemConfig(void (*kernel)(Parameters...), hipSharedMemConfig config) {
  return hipFuncSetSharedMemConfig(reinterpret_cast<const void*>(kernel), config);
}

template <class... Parameters>
hipError_t hipLaunchKernel(void (*kernel)(Parameters...), dim3 grid, dim3 block, void** arguments,
                           size_t shared_bytes = 0, hipStream_t stream = nullptr) {
  return hipLaunchKernel(reinterpret_cast<const void*>(kernel), grid, block, arguments,
                         shared_bytes, stream);
}

template <class Kernel>
hipError_t hipLaunchCooperativeKernel(Kernel* kernel, dim3 grid, dim3 block, void** arguments,
                                      size_t shared_bytes = 0) {
  return hipLaunchCooperativeKernel(reinterpret_cast<const void*>(kernel), grid, block, arguments,
                                    static_cast<unsigned>(shared_bytes), nullptr);
}

template <class T>
hipError_t hipHostGetDevicePointer(T** on_device, void* on_host, unsigned flags) {
  return hipHostGetDevicePointer(reinterpret_cast<void**>(on_device), on_host, flags);
}

inline hipError_t hipEventCreate(hipEvent_t* event, unsigned flags) {
  return hipEventCreateWithFlags(event, flags);
}

// CUDA 12's forms. HIP's are those of CUDA 11.

inline hipError_t hipGraphInstantiate(hipGraphExec_t* executable, hipGraph_t graph,
                                      unsigned long long flags = 0) {
  return hipGraphInstantiateWithFlags(executable, graph, flags);
}

struct cudaGraphExecUpdateResultInfo {
  hipGraphExecUpdateResult result;
  hipGraphNode_t errorNode;
  hipGraphNode_t errorFromNode;  // HIP does not report it.
};

inline hipError_t hipGraphExecUpdate(hipGraphExec_t executable, hipGraph_t graph,
                                     cudaGraphExecUpdateResultInfo* info) {
  if (info == nullptr) return hipErrorInvalidValue;
  *info = {};
  return hipGraphExecUpdate(executable, graph, &info->errorNode, &info->result);
}

inline hipError_t hipStreamGetCaptureInfo(hipStream_t stream, hipStreamCaptureStatus* status) {
  unsigned long long id = 0;
  return hipStreamGetCaptureInfo(stream, status, &id);
}

inline hipError_t hipStreamGetCaptureInfo(hipStream_t stream, hipStreamCaptureStatus* status,
                                          unsigned long long* id, hipGraph_t* graph,
                                          const hipGraphNode_t** dependencies = nullptr,
                                          size_t* count = nullptr) {
  return hipStreamGetCaptureInfo_v2(stream, status, id, graph, dependencies, count);
}

// CUDA 13's forms. ROCm 6 has no calls that take a location, and no location but a device.

inline hipError_t hipMemPrefetchAsync(const void* address, size_t bytes, hipMemLocation location,
                                      unsigned flags, hipStream_t stream = nullptr) {
#if HIP_VERSION_MAJOR >= 7
  return hipMemPrefetchAsync_v2(address, bytes, location, flags, stream);
#else
  if (flags != 0 || location.type != hipMemLocationTypeDevice) return hipErrorInvalidValue;
  return hipMemPrefetchAsync(address, bytes, location.id, stream);
#endif
}

inline hipError_t hipMemAdvise(const void* address, size_t bytes, hipMemoryAdvise advice,
                               hipMemLocation location) {
#if HIP_VERSION_MAJOR >= 7
  return hipMemAdvise_v2(address, bytes, advice, location);
#else
  if (location.type != hipMemLocationTypeDevice) return hipErrorInvalidValue;
  return hipMemAdvise(address, bytes, advice, location.id);
#endif
}

#endif
