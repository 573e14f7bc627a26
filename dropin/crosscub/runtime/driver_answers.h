// The driver's answers that are not HIP's.
#pragma once

#include "device_queries.h"
#include "driver_errors.h"
#include "driver_types.h"
#include "memory_calls.h"
#include "memsets.h"

// NOLINTBEGIN(modernize-use-nullptr): C reads this too.

static inline hipError_t crosscub_detail_capability(int* major, int* minor, hipDevice_t device) {
  const hipError_t error =
      cudaDeviceGetAttribute(major, hipDeviceAttributeComputeCapabilityMajor, device);
  if (error != hipSuccess) return error;
  return cudaDeviceGetAttribute(minor, hipDeviceAttributeComputeCapabilityMinor, device);
}

static inline hipError_t crosscub_detail_kernel_attribute(int* value,
                                                          hipFunction_attribute attribute,
                                                          hipFunction_t kernel) {
  const hipError_t error = hipFuncGetAttribute(value, attribute, kernel);
  if (error == hipSuccess && (attribute == HIP_FUNC_ATTRIBUTE_PTX_VERSION ||
                              attribute == HIP_FUNC_ATTRIBUTE_BINARY_VERSION)) {
    *value = crosscub_detail_architecture() / 10;
  }
  if (error == hipSuccess && attribute == HIP_FUNC_ATTRIBUTE_PREFERRED_SHARED_MEMORY_CARVEOUT)
    *value = -1;
  return error;
}

// CUDA takes null for an answer that is not wanted.
static inline hipError_t crosscub_detail_address_range(void** start, size_t* bytes, void* memory) {
  void* unwanted_start = NULL;
  size_t unwanted_bytes = 0;
  return hipMemGetAddressRange(start != NULL ? start : &unwanted_start,
                               bytes != NULL ? bytes : &unwanted_bytes, memory);
}

// HIP writes fewer bytes than CUDA for several attributes and none for a null pointer, and it calls
// managed memory the host's.
static inline hipError_t crosscub_detail_pointer_attribute(void* value,
                                                           hipPointer_attribute attribute,
                                                           void* memory) {
  hipPointerAttribute_t known;
  if (value == NULL) return hipErrorInvalidValue;
  switch (+attribute) {
    case HIP_POINTER_ATTRIBUTE_BUFFER_ID:
      *(unsigned long long*)value = 0;
      break;
    case HIP_POINTER_ATTRIBUTE_DEVICE_ORDINAL:
      *(int*)value = hipInvalidDeviceId;
      break;
    case HIP_POINTER_ATTRIBUTE_CONTEXT:
    case HIP_POINTER_ATTRIBUTE_DEVICE_POINTER:
    case HIP_POINTER_ATTRIBUTE_HOST_POINTER:
      *(void**)value = NULL;
      break;
    case HIP_POINTER_ATTRIBUTE_IS_MANAGED:
    case HIP_POINTER_ATTRIBUTE_MAPPED:
    case HIP_POINTER_ATTRIBUTE_SYNC_MEMOPS:
      *(unsigned*)value = 0;
      break;
    case HIP_POINTER_ATTRIBUTE_MEMORY_TYPE:
      *(unsigned*)value = 0;
      if (cudaPointerGetAttributes(&known, memory) != hipSuccess || !known.isManaged) break;
      *(unsigned*)value = hipMemoryTypeDevice;
      return hipSuccess;
    case HIP_POINTER_ATTRIBUTE_RANGE_SIZE:
      *(size_t*)value = 0;
      return crosscub_detail_address_range(NULL, (size_t*)value, memory) == hipSuccess
                 ? hipSuccess
                 : hipErrorInvalidValue;
    default:
      break;
  }
  return hipPointerGetAttribute(value, attribute, memory);
}

// This call gives defaults for memory that the driver does not know, and succeeds.
static inline hipError_t crosscub_detail_pointer_attributes(unsigned count,
                                                            hipPointer_attribute* attributes,
                                                            void** values, void* memory) {
  const hipError_t pending = cudaPeekAtLastError();
  unsigned i = 0;
  if (count == 0 || attributes == NULL || values == NULL) return hipErrorInvalidValue;
  for (; i < count; ++i) {
    const hipError_t error = crosscub_detail_pointer_attribute(values[i], attributes[i], memory);
    if (error != hipSuccess && (error != hipErrorInvalidValue || values[i] == NULL)) return error;
  }
  (void)crosscub_detail_set_last_error(pending);
  return hipSuccess;
}

static inline hipError_t crosscub_detail_memset_16(void* memory, unsigned short value, size_t count,
                                                   hipStream_t stream) {
  if (count == 0) return hipSuccess;
  if (!crosscub_detail_memset_is_wrong(stream))
    return hipMemsetD16Async(memory, value, count, stream);
  return crosscub_detail_fill_by_copies(memory, 0, value * 0x10001U, count * sizeof(value), 1,
                                        stream);
}

static inline hipError_t crosscub_detail_memset_32(void* memory, unsigned value, size_t count,
                                                   hipStream_t stream) {
  if (count == 0) return hipSuccess;
  if (!crosscub_detail_memset_is_wrong(stream))
    return hipMemsetD32Async(memory, (int)value, count, stream);
  return crosscub_detail_fill_by_copies(memory, 0, value, count * sizeof(value), 1, stream);
}

// AMD's GPUs, like most of NVIDIA's, have no engine for this, and their attributes say so.
static inline hipError_t crosscub_detail_decompress(const CUmemDecompressParams* jobs, size_t count,
                                                    unsigned flags, size_t* failed,
                                                    hipStream_t stream) {
  (void)stream;
  if (failed != NULL) *failed = SIZE_MAX;  // No one job is at fault.
  return (jobs == NULL && count != 0) || flags != 0 ? hipErrorInvalidValue : hipErrorNotSupported;
}

// NOLINTEND(modernize-use-nullptr)
