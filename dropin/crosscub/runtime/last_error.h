// The last error of a host thread. HIP keeps it, but has no call that sets it.
#pragma once

#include "function_names.h"
#include "program.h"

// An error that HIP does not hold. It is older than any that HIP does hold.
// NOLINTNEXTLINE(misc-definitions-in-headers): it is weak.
CROSSCUB_DETAIL_SHARED __thread hipError_t crosscub_detail_last_error;

#define hipGetLastError cudaGetLastError
#define hipPeekAtLastError cudaPeekAtLastError

static inline hipError_t crosscub_detail_set_last_error(hipError_t error) {
  (void)hipGetLastError();
  return crosscub_detail_last_error = error;
}

static inline hipError_t cudaPeekAtLastError(void) {
  const hipError_t error = hipPeekAtLastError();
  return error != hipSuccess ? error : crosscub_detail_last_error;
}

static inline hipError_t cudaGetLastError(void) {
  const hipError_t error = cudaPeekAtLastError();
  if (error != hipSuccess) (void)crosscub_detail_set_last_error(hipSuccess);
  return error;
}
