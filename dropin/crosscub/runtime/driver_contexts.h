// The driver's contexts. HIP has one for each device, and a stack of them, but neither creating nor
// popping one changes the current device. Its calls for a primary context fail or do nothing.
#pragma once

#include "last_error.h"

// NOLINTBEGIN(modernize-use-nullptr): C reads this too.

#pragma GCC diagnostic push
#pragma GCC diagnostic ignored "-Wdeprecated-declarations"

// The devices that were current before each push of this thread's. The deepest are overwritten.
enum { crosscub_detail_remembered_pushes = 64 };
// NOLINTBEGIN(misc-definitions-in-headers): they are weak.
CROSSCUB_DETAIL_SHARED __thread int
    crosscub_detail_covered_devices[crosscub_detail_remembered_pushes];
CROSSCUB_DETAIL_SHARED __thread unsigned crosscub_detail_pushes;
// NOLINTEND(misc-definitions-in-headers)

static inline hipError_t crosscub_detail_cover(int device) {
  crosscub_detail_covered_devices[crosscub_detail_pushes++ % crosscub_detail_remembered_pushes] =
      device;
  return hipSuccess;
}

static inline hipError_t crosscub_detail_uncover(void) {
  if (crosscub_detail_pushes == 0) return hipSuccess;
  return hipSetDevice(crosscub_detail_covered_devices[--crosscub_detail_pushes %
                                                      crosscub_detail_remembered_pushes]);
}

static inline hipError_t crosscub_detail_create_context(hipCtx_t* context, unsigned flags,
                                                        hipDevice_t device) {
  int before = 0;
  hipError_t error = context == NULL ? hipErrorInvalidValue : hipGetDevice(&before);
  if (error == hipSuccess) error = hipSetDevice(device);
  if (error == hipSuccess) error = hipCtxCreate(context, flags, device);
  return error == hipSuccess ? crosscub_detail_cover(before) : error;
}

static inline hipError_t crosscub_detail_push_context(hipCtx_t context) {
  int before = 0;
  hipError_t error = hipGetDevice(&before);
  if (error == hipSuccess) error = hipCtxPushCurrent(context);
  return error == hipSuccess ? crosscub_detail_cover(before) : error;
}

static inline hipError_t crosscub_detail_pop_context(hipCtx_t* context) {
  const hipError_t pending = cudaPeekAtLastError();
  const hipError_t error = hipCtxPopCurrent(context);
  if (error == hipSuccess) return crosscub_detail_uncover();
  if (error != hipErrorInvalidContext) return error;
  // The runtime's own context is on CUDA's stack, and not on HIP's.
  (void)crosscub_detail_set_last_error(pending);
  return context == NULL ? hipSuccess : hipCtxGetCurrent(context);
}

static inline hipError_t crosscub_detail_destroy_context(hipCtx_t context) {
  hipCtx_t current = NULL;
  hipError_t error = hipCtxGetCurrent(&current);
  if (error == hipSuccess) error = hipCtxDestroy(context);
  return error == hipSuccess && context == current ? crosscub_detail_uncover() : error;
}

// Returns the result of `call`, which it makes with `device` as the current one.
#define CROSSCUB_DETAIL_RETURN_ON(device, call)          \
  int before = 0;                                        \
  hipError_t error = hipGetDevice(&before);              \
  if (error == hipSuccess) error = hipSetDevice(device); \
  if (error != hipSuccess) return error;                 \
  error = call;                                          \
  (void)hipSetDevice(before);                            \
  return error

static inline hipError_t crosscub_detail_set_flags_of(hipDevice_t device, unsigned flags) {
  CROSSCUB_DETAIL_RETURN_ON(device, hipSetDeviceFlags(flags));
}

static inline hipError_t crosscub_detail_flags_of(hipDevice_t device, unsigned* flags) {
  CROSSCUB_DETAIL_RETURN_ON(device, hipGetDeviceFlags(flags));
}

static inline hipError_t crosscub_detail_reset(hipDevice_t device) {
  CROSSCUB_DETAIL_RETURN_ON(device, hipDeviceReset());
}

#undef CROSSCUB_DETAIL_RETURN_ON

static inline hipError_t crosscub_detail_state_of(hipDevice_t device, unsigned* flags,
                                                  int* is_active) {
  const hipError_t error = hipDevicePrimaryCtxGetState(device, flags, is_active);
  return error == hipSuccess && flags != NULL ? crosscub_detail_flags_of(device, flags) : error;
}

#pragma GCC diagnostic pop

// NOLINTEND(modernize-use-nullptr)
