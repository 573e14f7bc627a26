// The last error of each thread, and the names of errors.
#include <cstdlib>

#include "runtime/runtime.hpp"

namespace hipemu {
namespace {

thread_local hipError_t last_error = hipSuccess;

struct ErrorText {
  hipError_t error;
  const char* name;
  const char* description;
};

#define HIPEMU_ERROR(error, description) {error, #error, description}
constexpr ErrorText kErrorTexts[] = {
    HIPEMU_ERROR(hipSuccess, "no error"),
    HIPEMU_ERROR(hipErrorInvalidValue, "invalid argument"),
    HIPEMU_ERROR(hipErrorOutOfMemory, "out of memory"),
    HIPEMU_ERROR(hipErrorNotInitialized, "the runtime is not initialised"),
    HIPEMU_ERROR(hipErrorInvalidConfiguration, "invalid launch configuration"),
    HIPEMU_ERROR(hipErrorInvalidPitchValue, "invalid pitch"),
    HIPEMU_ERROR(hipErrorInvalidSymbol, "invalid device symbol"),
    HIPEMU_ERROR(hipErrorInvalidDevicePointer, "invalid device pointer"),
    HIPEMU_ERROR(hipErrorInvalidMemcpyDirection, "invalid direction of a copy"),
    HIPEMU_ERROR(hipErrorMissingConfiguration, "a launch has no configuration"),
    HIPEMU_ERROR(hipErrorInvalidDeviceFunction, "invalid device function"),
    HIPEMU_ERROR(hipErrorNoDevice, "no device"),
    HIPEMU_ERROR(hipErrorInvalidDevice, "invalid device number"),
    HIPEMU_ERROR(hipErrorInvalidImage, "the device code is damaged"),
    HIPEMU_ERROR(hipErrorNoBinaryForGpu, "no code for this device"),
    HIPEMU_ERROR(hipErrorInvalidHandle, "invalid handle"),
    HIPEMU_ERROR(hipErrorIllegalState, "the object is in the wrong state for this call"),
    HIPEMU_ERROR(hipErrorNotFound, "not found"),
    HIPEMU_ERROR(hipErrorNotReady, "the work has not finished"),
    HIPEMU_ERROR(hipErrorIllegalAddress, "a kernel used a bad address"),
    HIPEMU_ERROR(hipErrorLaunchOutOfResources, "a launch needs more resources than there are"),
    HIPEMU_ERROR(hipErrorAssert, "an assertion failed in a kernel"),
    HIPEMU_ERROR(hipErrorLaunchFailure, "the launch failed"),
    HIPEMU_ERROR(hipErrorCooperativeLaunchTooLarge, "too many blocks for a cooperative launch"),
    HIPEMU_ERROR(hipErrorNotSupported, "operation not supported"),
    HIPEMU_ERROR(hipErrorStreamCaptureUnsupported, "the call is not allowed during a capture"),
    HIPEMU_ERROR(hipErrorStreamCaptureInvalidated, "an earlier error invalidated the capture"),
    HIPEMU_ERROR(hipErrorStreamCaptureMerge, "the call would merge two captures"),
    HIPEMU_ERROR(hipErrorStreamCaptureUnmatched, "the capture began on another stream"),
    HIPEMU_ERROR(hipErrorStreamCaptureUnjoined, "a forked stream was not joined in the capture"),
    HIPEMU_ERROR(hipErrorStreamCaptureIsolation, "a dependency would cross the edge of a capture"),
    HIPEMU_ERROR(hipErrorStreamCaptureImplicit, "the null stream would wait for captured work"),
    HIPEMU_ERROR(hipErrorCapturedEvent, "the event was recorded during a capture"),
    HIPEMU_ERROR(hipErrorStreamCaptureWrongThread, "the capture began on another thread"),
    HIPEMU_ERROR(hipErrorHostMemoryAlreadyRegistered, "the host memory is registered already"),
    HIPEMU_ERROR(hipErrorHostMemoryNotRegistered, "the host memory is not registered"),
    HIPEMU_ERROR(hipErrorPeerAccessNotEnabled, "peer access is not enabled"),
    HIPEMU_ERROR(hipErrorUnsupportedLimit, "the device has no such limit"),
    HIPEMU_ERROR(hipErrorGraphExecUpdateFailure, "the graph differs too much to be updated"),
    HIPEMU_ERROR(hipErrorUnknown, "unknown error"),
};
#undef HIPEMU_ERROR

const ErrorText& text_of(hipError_t error) {
  for (const ErrorText& text : kErrorTexts) {
    if (text.error == error) return text;
  }
  return text_of(hipErrorUnknown);
}

}  // namespace

bool is_known(hipError_t error) { return text_of(error).error == error; }

hipError_t note_status(hipError_t status) {
  // ROCm 7 keeps a failure until it is read, as CUDA does. In ROCm 6 each call replaces it,
  // unless the lowest bit of this variable was set before the first call.
  static const bool is_replaced = [] {
    const char* const preview = std::getenv("DEBUG_HIP_7_PREVIEW");
    return settings().runtime < 700 &&
           (preview == nullptr || std::strtol(preview, nullptr, 10) % 2 == 0);
  }();
  const bool is_failure = status != hipSuccess && status != hipErrorNotReady;
  if (is_failure || is_replaced) last_error = status;
  return status;
}

}  // namespace hipemu

hipError_t hipGetLastError() { return std::exchange(hipemu::last_error, hipSuccess); }
hipError_t hipPeekAtLastError() { return hipemu::last_error; }
const char* hipGetErrorName(hipError_t hip_error) { return hipemu::text_of(hip_error).name; }
const char* hipGetErrorString(hipError_t hipError) { return hipemu::text_of(hipError).description; }
