// The calls that take attributes of launches, streams and kernel nodes. Most attributes are hints,
// which are accepted and have no effect. One that AMD cannot honour is an error.
#pragma once

#include "device_queries.h"
#include "launch_types.h"
#include "overloads.h"

// NOLINTBEGIN(modernize-use-nullptr): C reads this too.

static inline hipError_t crosscub_detail_check_attribute(cudaLaunchAttributeID id,
                                                         const cudaLaunchAttributeValue* value) {
  if (value == NULL || (unsigned)id > cudaLaunchAttributePreferredSharedMemoryCarveout) {
    return crosscub_detail_set_last_error(hipErrorInvalidValue);
  }
  if (id == cudaLaunchAttributeClusterDimension &&
      (value->clusterDim.x > 1 || value->clusterDim.y > 1 || value->clusterDim.z > 1)) {
    return crosscub_detail_set_last_error(cudaErrorInvalidClusterSize);
  }
  if (id == cudaLaunchAttributeDeviceUpdatableKernelNode &&
      value->deviceUpdatableKernelNode.deviceUpdatable != 0) {
    return crosscub_detail_set_last_error(hipErrorNotSupported);
  }
  return hipSuccess;
}

static inline hipError_t crosscub_detail_check_launch(const cudaLaunchConfig_t* config) {
  hipError_t error = hipSuccess;
  unsigned i = 0;
  if (config == NULL || (config->numAttrs != 0 && config->attrs == NULL)) {
    return crosscub_detail_set_last_error(hipErrorInvalidValue);
  }
  for (; i < config->numAttrs && error == hipSuccess; ++i) {
    error = crosscub_detail_check_attribute(config->attrs[i].id, &config->attrs[i].val);
  }
  return error;
}

// Null if the launch has no such attribute.
static inline const cudaLaunchAttributeValue* crosscub_detail_find_attribute(
    const cudaLaunchConfig_t* config, cudaLaunchAttributeID id) {
  unsigned i = config->numAttrs;
  while (i-- != 0) {
    if (config->attrs[i].id == id) return &config->attrs[i].val;
  }
  return NULL;
}

// The launch's events may fire before the kernel ends. Here they fire after it.
static inline hipError_t cudaLaunchKernelExC(const cudaLaunchConfig_t* config, const void* kernel,
                                             void** arguments) {
  const cudaLaunchAttributeValue* found = NULL;
  hipStream_t stream = NULL;
  hipError_t error = crosscub_detail_check_launch(config);
  if (error != hipSuccess) return error;
  stream = crosscub_detail_stream(config->stream);
  found = crosscub_detail_find_attribute(config, cudaLaunchAttributeCooperative);
  error = found != NULL && found->cooperative != 0
              ? hipLaunchCooperativeKernel(kernel, config->gridDim, config->blockDim, arguments,
                                           config->dynamicSmemBytes, stream)
              : hipLaunchKernel(kernel, config->gridDim, config->blockDim, arguments,
                                config->dynamicSmemBytes, stream);
  found = crosscub_detail_find_attribute(config, cudaLaunchAttributeProgrammaticEvent);
  if (error == hipSuccess && found != NULL) {
    error = hipEventRecord(found->programmaticEvent.event, stream);
  }
  found = crosscub_detail_find_attribute(config, cudaLaunchAttributeLaunchCompletionEvent);
  if (error == hipSuccess && found != NULL) {
    error = hipEventRecord(found->launchCompletionEvent.event, stream);
  }
  return error;
}

// A cluster is one block.
static inline hipError_t cudaOccupancyMaxActiveClusters(int* clusters, const void* kernel,
                                                        const cudaLaunchConfig_t* config) {
  int device = 0, multiprocessors = 0;
  hipError_t error = crosscub_detail_check_launch(config);
  if (error == hipSuccess) error = hipGetDevice(&device);
  if (error == hipSuccess) {
    error = hipDeviceGetAttribute(&multiprocessors, hipDeviceAttributeMultiprocessorCount, device);
  }
  if (error != hipSuccess) return error;
  error = hipOccupancyMaxActiveBlocksPerMultiprocessor(
      clusters, kernel, (int)(config->blockDim.x * config->blockDim.y * config->blockDim.z),
      config->dynamicSmemBytes);
  if (error == hipSuccess) *clusters *= multiprocessors;
  return error;
}

static inline hipError_t cudaOccupancyMaxPotentialClusterSize(int* blocks, const void* kernel,
                                                              const cudaLaunchConfig_t* config) {
  cudaLaunchConfig_t plain;
  hipError_t error = hipSuccess;
  if (config == NULL) return crosscub_detail_set_last_error(hipErrorInvalidValue);
  plain = *config;
  plain.numAttrs = 0;  // The size that it asks for does not count.
  error = cudaOccupancyMaxActiveClusters(blocks, kernel, &plain);
  if (error == hipSuccess) *blocks = *blocks != 0;
  return error;
}

// A hint reads as its default, which is what is in effect. From ROCm 7.1 on, HIP keeps the policy.
static inline hipError_t cudaStreamGetAttribute(hipStream_t stream, cudaLaunchAttributeID id,
                                                cudaLaunchAttributeValue* value) {
  int priority = 0;
  const hipError_t error = hipStreamGetPriority(crosscub_detail_stream(stream), &priority);
  if (error != hipSuccess) return error;
  if (value == NULL) return crosscub_detail_set_last_error(hipErrorInvalidValue);
  memset(value, 0, sizeof(*value));
  switch (+id) {
    case cudaLaunchAttributeAccessPolicyWindow:
    case cudaLaunchAttributeMemSyncDomain:
    case cudaLaunchAttributeMemSyncDomainMap:
      return hipSuccess;
    case cudaLaunchAttributePriority:
      value->priority = priority;
      return hipSuccess;
    case cudaLaunchAttributeSynchronizationPolicy:
#if HIP_VERSION >= 70100000
      return hipStreamGetAttribute(crosscub_detail_stream(stream), (hipStreamAttrID)id,
                                   (hipStreamAttrValue*)value);
#else
      value->syncPolicy = cudaSyncPolicyAuto;
      return hipSuccess;
#endif
    default:
      return crosscub_detail_set_last_error(hipErrorInvalidValue);
  }
}

static inline hipError_t cudaStreamSetAttribute(hipStream_t stream, cudaLaunchAttributeID id,
                                                const cudaLaunchAttributeValue* value) {
  cudaLaunchAttributeValue before;
  if (value == NULL) return crosscub_detail_set_last_error(hipErrorInvalidValue);
#if HIP_VERSION >= 70100000
  if (id == cudaLaunchAttributeSynchronizationPolicy) {
    return hipStreamSetAttribute(crosscub_detail_stream(stream), (hipStreamAttrID)id,
                                 (const hipStreamAttrValue*)value);
  }
#endif
  return cudaStreamGetAttribute(stream, id, &before);  // It checks the stream and the attribute.
}

static inline hipError_t cudaStreamCopyAttributes(hipStream_t to, hipStream_t from) {
  const cudaLaunchAttributeID id = cudaLaunchAttributeSynchronizationPolicy;
  cudaLaunchAttributeValue value;
  const hipError_t error = cudaStreamGetAttribute(from, id, &value);
  return error == hipSuccess ? cudaStreamSetAttribute(to, id, &value) : error;
}

static inline int crosscub_detail_hip_keeps_for_nodes(cudaLaunchAttributeID id) {
  return id == cudaLaunchAttributeAccessPolicyWindow || id == cudaLaunchAttributeCooperative ||
         id == cudaLaunchAttributePriority;
}

static inline hipError_t crosscub_detail_check_node(hipGraphNode_t node, cudaLaunchAttributeID id,
                                                    const cudaLaunchAttributeValue* value) {
  hipGraphNodeType type = hipGraphNodeTypeEmpty;
  const hipError_t error = hipGraphNodeGetType(node, &type);
  if (error != hipSuccess) return error;
  return crosscub_detail_check_attribute(id, type == hipGraphNodeTypeKernel ? value : NULL);
}

static inline hipError_t cudaGraphKernelNodeGetAttribute(hipGraphNode_t node,
                                                         cudaLaunchAttributeID id,
                                                         cudaLaunchAttributeValue* value) {
  if (crosscub_detail_hip_keeps_for_nodes(id)) {
    return hipGraphKernelNodeGetAttribute(node, (hipKernelNodeAttrID)id,
                                          (hipKernelNodeAttrValue*)value);
  }
  if (value != NULL) memset(value, 0, sizeof(*value));
  return crosscub_detail_check_node(node, id, value);
}

static inline hipError_t cudaGraphKernelNodeSetAttribute(hipGraphNode_t node,
                                                         cudaLaunchAttributeID id,
                                                         const cudaLaunchAttributeValue* value) {
  if (!crosscub_detail_hip_keeps_for_nodes(id)) return crosscub_detail_check_node(node, id, value);
  return hipGraphKernelNodeSetAttribute(node, (hipKernelNodeAttrID)id,
                                        (const hipKernelNodeAttrValue*)value);
}

// HIP refuses the attributes for clusters.
static inline hipError_t crosscub_detail_set_kernel_attribute(const void* kernel,
                                                              hipFuncAttribute attribute,
                                                              int value) {
  hipFuncAttributes unused;
  if (attribute < cudaFuncAttributeClusterDimMustBeSet) {
    return hipFuncSetAttribute(kernel, attribute, value);
  }
  if (attribute >= cudaFuncAttributeRequiredClusterWidth &&
      attribute <= cudaFuncAttributeRequiredClusterDepth && value > 1) {
    return crosscub_detail_set_last_error(cudaErrorInvalidClusterSize);
  }
  return hipFuncGetAttributes(&unused, kernel);  // It checks the kernel.
}
#define hipFuncSetAttribute crosscub_detail_set_kernel_attribute

#ifdef __cplusplus
template <class... Parameters>
static hipError_t hipFuncSetAttribute(void (*kernel)(Parameters...), hipFuncAttribute attribute,
                                      int value) {
  return hipFuncSetAttribute((const void*)kernel, attribute, value);
}

template <class... Parameters, class... Arguments>
static hipError_t cudaLaunchKernelEx(const cudaLaunchConfig_t* config,
                                     void (*kernel)(Parameters...), Arguments&&... arguments) {
  return [&](Parameters... values) {
    void* addresses[] = {(void*)__builtin_addressof(values)..., nullptr};
    return cudaLaunchKernelExC(config, (const void*)kernel, addresses);
  }(static_cast<Arguments&&>(arguments)...);
}

template <class... Parameters>
static hipError_t cudaOccupancyMaxActiveClusters(int* clusters, void (*kernel)(Parameters...),
                                                 const cudaLaunchConfig_t* config) {
  return cudaOccupancyMaxActiveClusters(clusters, (const void*)kernel, config);
}

template <class... Parameters>
static hipError_t cudaOccupancyMaxPotentialClusterSize(int* blocks, void (*kernel)(Parameters...),
                                                       const cudaLaunchConfig_t* config) {
  return cudaOccupancyMaxPotentialClusterSize(blocks, (const void*)kernel, config);
}
#endif

#ifdef __HIP__
// No kernel starts before the one ahead of it has ended, so there is nothing to wait for or allow.
__device__ inline void cudaGridDependencySynchronize() {}
__device__ inline void cudaTriggerProgrammaticLaunchCompletion() {}
#endif

// NOLINTEND(modernize-use-nullptr)
