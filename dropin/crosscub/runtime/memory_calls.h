// The calls about memory that HIP declares or answers otherwise than CUDA.
#pragma once

#include "last_error.h"
#include "per_thread.h"

// NOLINTBEGIN(modernize-use-nullptr): C reads this too.

#define hipFreeAsync cudaFreeAsync
#define hipHostMalloc cudaMallocHost
#define hipHostRegister cudaHostRegister
#define hipMallocManaged cudaMallocManaged
#define hipPointerGetAttributes cudaPointerGetAttributes

// ROCm 6 refuses null.
static inline hipError_t cudaFreeAsync(void* memory, hipStream_t stream) {
  return memory == NULL ? hipSuccess : hipFreeAsync(memory, crosscub_detail_stream(stream));
}

static inline hipError_t cudaMallocHost(void** memory, size_t bytes) {
  return hipHostMalloc(memory, bytes, hipHostMallocDefault);
}

// HIP refuses no bytes.
static inline hipError_t cudaMallocManaged(
    void** memory, size_t bytes, unsigned flags CROSSCUB_DETAIL_DEFAULT(hipMemAttachGlobal)) {
  if (memory == NULL || bytes != 0) return hipMallocManaged(memory, bytes, flags);
  *memory = NULL;
  return hipSuccess;
}

static inline hipError_t cudaPointerGetAttributes(hipPointerAttribute_t* attributes,
                                                  const void* pointer) {
  // ROCm 6 refuses null, which is as unknown to it as the address of a local variable.
  const hipError_t error =
      hipPointerGetAttributes(attributes, pointer != NULL ? pointer : (const void*)&pointer);
  if (error == hipSuccess && attributes->type == hipMemoryTypeUnregistered) {
    attributes->hostPointer = (void*)pointer;
  }
  return error;
}

// ROCm 6 registers memory twice, and then loses it at the first cudaHostUnregister.
static inline hipError_t cudaHostRegister(void* memory, size_t bytes, unsigned flags) {
  hipPointerAttribute_t known;
  if (bytes != 0 && cudaPointerGetAttributes(&known, memory) == hipSuccess &&
      known.type == hipMemoryTypeHost && crosscub_detail_runs_on(604)) {
    return crosscub_detail_set_last_error(hipErrorHostMemoryAlreadyRegistered);
  }
  return hipHostRegister(memory, bytes, flags);
}

#ifdef __cplusplus
static inline hipError_t cudaMallocHost(void** memory, size_t bytes, unsigned flags) {
  return hipHostMalloc(memory, bytes, flags);
}

template <class T>
static hipError_t cudaMallocHost(T** memory, size_t bytes, unsigned flags = 0) {
  return hipHostMalloc((void**)memory, bytes, flags);
}

template <class T>
static hipError_t cudaMallocManaged(T** memory, size_t bytes, unsigned flags = hipMemAttachGlobal) {
  return cudaMallocManaged((void**)memory, bytes, flags);
}
#endif

// NOLINTEND(modernize-use-nullptr)
