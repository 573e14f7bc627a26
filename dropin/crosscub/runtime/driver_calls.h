// The calls of the CUDA driver, and their lookup by name. They are functions, since a failed one
// must not set the runtime's last error as HIP's does.
#pragma once

#include "driver_answers.h"
#include "driver_contexts.h"
#include "driver_names.h"
#include "driver_types.h"

// NOLINTBEGIN(modernize-use-nullptr, modernize-use-using): C reads this too.

// The source may ask for per-thread streams after the runtime's header has been read.
static inline hipStream_t crosscub_detail_driver_stream(hipStream_t stream) {
#ifdef CUDA_API_PER_THREAD_DEFAULT_STREAM
  if (stream == NULL) return hipStreamPerThread;
#endif
  return crosscub_detail_stream(stream);
}

#define CROSSCUB_DETAIL_DRIVER(name, parameters, call)                       \
  static inline CUresult name parameters {                                   \
    const hipError_t pending = cudaPeekAtLastError();                        \
    const hipError_t result = call;                                          \
    if (result != hipSuccess) (void)crosscub_detail_set_last_error(pending); \
    return (CUresult)result;                                                 \
  }

// HIP deprecates its contexts, which CUDA's driver cannot do without.
#pragma GCC diagnostic push
#pragma GCC diagnostic ignored "-Wdeprecated-declarations"

#include "driver_call_list.h"
#undef CROSSCUB_DETAIL_DRIVER

// Null if the layer has no such call.
static inline void* crosscub_detail_find_driver_call(const char* wanted) {
#define CROSSCUB_DETAIL_DRIVER(name, parameters, call) \
  if (strcmp(wanted, #name) == 0) return (void*)(name);
#include "driver_call_list.h"
#undef CROSSCUB_DETAIL_DRIVER
  return NULL;
}

// Each call has one form, CUDA 12's, and takes the default stream of the unit that looks it up.
static inline CUresult cuGetProcAddress(
    const char* name, void** function, int version, cuuint64_t flags,
    CUdriverProcAddressQueryResult* found CROSSCUB_DETAIL_DEFAULT(NULL)) {
  if (name == NULL || function == NULL || version > CUDA_VERSION ||
      flags > cudaEnablePerThreadDefaultStream) {
    return (CUresult)hipErrorInvalidValue;
  }
  *function = crosscub_detail_find_driver_call(name);
  if (found != NULL) {
    *found = *function != NULL ? cudaDriverEntryPointSuccess : cudaDriverEntryPointSymbolNotFound;
  }
  return (CUresult)hipSuccess;
}

// These two belong to the runtime, but need the calls above, as their caller needs cuda.h's types.
static inline hipError_t cudaGetDriverEntryPointByVersion(
    const char* name, void** function, unsigned version, unsigned long long flags,
    cudaDriverEntryPointQueryResult* found CROSSCUB_DETAIL_DEFAULT(NULL)) {
  const hipError_t error = (hipError_t)cuGetProcAddress(name, function, (int)version, flags, found);
  return error == hipSuccess ? error : crosscub_detail_set_last_error(error);
}

static inline hipError_t cudaGetDriverEntryPoint(
    const char* name, void** function, unsigned long long flags,
    cudaDriverEntryPointQueryResult* found CROSSCUB_DETAIL_DEFAULT(NULL)) {
  return cudaGetDriverEntryPointByVersion(name, function, CUDA_VERSION, flags, found);
}

// CUDA 13's form. AMD has no contexts for a part of a GPU, or for sharing it with graphics.
typedef struct CUctxCreateParams_st {
  struct CUexecAffinityParam_st* execAffinityParams;
  int numExecAffinityParams;
  struct CUctxCigParam_st* cigParams;
} CUctxCreateParams;

#ifdef __cplusplus
static inline CUresult cuCtxCreate(CUcontext* context, CUctxCreateParams* parameters,
                                   unsigned flags, CUdevice device) {
  if (parameters != nullptr &&
      (parameters->numExecAffinityParams != 0 || parameters->cigParams != nullptr))
    return (CUresult)hipErrorNotSupported;
  return cuCtxCreate(context, flags, device);
}
#endif

#pragma GCC diagnostic pop

// NOLINTEND(modernize-use-nullptr, modernize-use-using)
