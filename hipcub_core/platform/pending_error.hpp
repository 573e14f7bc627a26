// The runtime keeps the error of an earlier call until the program asks for it. Both vendors, and
// our own launches, would take it for theirs, and stop after their first kernel.
#pragma once

#include "hipcub_core/platform/runtime.hpp"

#ifdef HIPCUB_ROCPRIM_API
#define HIPCUB_DETAIL_RUNTIME(name) hip##name
#else
#define HIPCUB_DETAIL_RUNTIME(name) cuda##name
#endif

BEGIN_HIPCUB_NAMESPACE
namespace detail {

// Whether only a function that also returns it can have caused the error, so that the program has
// had its chance to see it. Any other may be the only trace of a launch that failed.
HIPCUB_HOST_DEVICE inline bool was_returned(HIPCUB_DETAIL_RUNTIME(Error_t) error) {
  switch (error) {
    case HIPCUB_DETAIL_RUNTIME(ErrorMemoryAllocation):
    case HIPCUB_DETAIL_RUNTIME(ErrorInvalidDevice):
    case HIPCUB_DETAIL_RUNTIME(ErrorInvalidDevicePointer):
    case HIPCUB_DETAIL_RUNTIME(ErrorInvalidSymbol):
    case HIPCUB_DETAIL_RUNTIME(ErrorInvalidMemcpyDirection):
    case HIPCUB_DETAIL_RUNTIME(ErrorInvalidPitchValue):
    case HIPCUB_DETAIL_RUNTIME(ErrorNotReady):
    case HIPCUB_DETAIL_RUNTIME(ErrorNotSupported):
    case HIPCUB_DETAIL_RUNTIME(ErrorUnsupportedLimit):
    case HIPCUB_DETAIL_RUNTIME(ErrorSetOnActiveProcess):
    case HIPCUB_DETAIL_RUNTIME(ErrorFileNotFound):
    case HIPCUB_DETAIL_RUNTIME(ErrorPeerAccessUnsupported):
    case HIPCUB_DETAIL_RUNTIME(ErrorPeerAccessAlreadyEnabled):
    case HIPCUB_DETAIL_RUNTIME(ErrorPeerAccessNotEnabled):
    case HIPCUB_DETAIL_RUNTIME(ErrorHostMemoryAlreadyRegistered):
    case HIPCUB_DETAIL_RUNTIME(ErrorHostMemoryNotRegistered):
    case HIPCUB_DETAIL_RUNTIME(ErrorCooperativeLaunchTooLarge):
    case HIPCUB_DETAIL_RUNTIME(ErrorGraphExecUpdateFailure):
      return true;
    default:
      return false;
  }
}

// Makes `call()` with no error pending. One that may stem from a launch is returned instead, and
// stays pending. This must come before any other runtime call, which in ROCm 6 erases the error.
template <class Call>
HIPCUB_RUNTIME_FUNCTION hipError_t without_pending_error(Call call) {
  const auto pending = HIPCUB_DETAIL_RUNTIME(PeekAtLastError)();
  // An invalid value may have come from either. But the host can cause that error again.
#ifdef __CUDA_ARCH__
  constexpr bool kCanRestore = false;
#else
  constexpr bool kCanRestore = true;
#endif
  const bool restores = kCanRestore && pending == HIPCUB_DETAIL_RUNTIME(ErrorInvalidValue);
  if (pending != HIPCUB_DETAIL_RUNTIME(Success)) {
    if (!restores && !was_returned(pending)) return to_hip_error(pending);
    static_cast<void>(HIPCUB_DETAIL_RUNTIME(GetLastError)());
  }
  const hipError_t error = call();
#ifndef __CUDA_ARCH__
  if (restores) static_cast<void>(HIPCUB_DETAIL_RUNTIME(DriverGetVersion)(nullptr));
#endif
  return error;
}

}  // namespace detail
END_HIPCUB_NAMESPACE

#undef HIPCUB_DETAIL_RUNTIME
