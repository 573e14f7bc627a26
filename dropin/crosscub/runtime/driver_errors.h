// The driver's errors. They have the runtime's numbers but a type of their own, since clients
// overload on the two.
#pragma once

#include "error_texts.h"

// NOLINTBEGIN(modernize-use-nullptr, modernize-use-using): C reads this too.

// clang-format off
#define CROSSCUB_DETAIL_DRIVER_ERRORS(X) \
  X(CUDA_SUCCESS, hipSuccess) \
  X(CUDA_ERROR_INVALID_VALUE, hipErrorInvalidValue) \
  X(CUDA_ERROR_OUT_OF_MEMORY, hipErrorOutOfMemory) \
  X(CUDA_ERROR_NOT_INITIALIZED, hipErrorNotInitialized) \
  X(CUDA_ERROR_DEINITIALIZED, hipErrorDeinitialized) \
  X(CUDA_ERROR_PROFILER_DISABLED, hipErrorProfilerDisabled) \
  X(CUDA_ERROR_PROFILER_NOT_INITIALIZED, hipErrorProfilerNotInitialized) \
  X(CUDA_ERROR_PROFILER_ALREADY_STARTED, hipErrorProfilerAlreadyStarted) \
  X(CUDA_ERROR_PROFILER_ALREADY_STOPPED, hipErrorProfilerAlreadyStopped) \
  X(CUDA_ERROR_STUB_LIBRARY, cudaErrorStubLibrary) \
  X(CUDA_ERROR_DEVICE_UNAVAILABLE, cudaErrorDevicesUnavailable) \
  X(CUDA_ERROR_NO_DEVICE, hipErrorNoDevice) \
  X(CUDA_ERROR_INVALID_DEVICE, hipErrorInvalidDevice) \
  X(CUDA_ERROR_INVALID_IMAGE, hipErrorInvalidImage) \
  X(CUDA_ERROR_INVALID_CONTEXT, hipErrorInvalidContext) \
  X(CUDA_ERROR_CONTEXT_ALREADY_CURRENT, hipErrorContextAlreadyCurrent) \
  X(CUDA_ERROR_MAP_FAILED, hipErrorMapFailed) \
  X(CUDA_ERROR_UNMAP_FAILED, hipErrorUnmapFailed) \
  X(CUDA_ERROR_ARRAY_IS_MAPPED, hipErrorArrayIsMapped) \
  X(CUDA_ERROR_ALREADY_MAPPED, hipErrorAlreadyMapped) \
  X(CUDA_ERROR_NO_BINARY_FOR_GPU, hipErrorNoBinaryForGpu) \
  X(CUDA_ERROR_ALREADY_ACQUIRED, hipErrorAlreadyAcquired) \
  X(CUDA_ERROR_NOT_MAPPED, hipErrorNotMapped) \
  X(CUDA_ERROR_NOT_MAPPED_AS_ARRAY, hipErrorNotMappedAsArray) \
  X(CUDA_ERROR_NOT_MAPPED_AS_POINTER, hipErrorNotMappedAsPointer) \
  X(CUDA_ERROR_ECC_UNCORRECTABLE, hipErrorECCNotCorrectable) \
  X(CUDA_ERROR_UNSUPPORTED_LIMIT, hipErrorUnsupportedLimit) \
  X(CUDA_ERROR_CONTEXT_ALREADY_IN_USE, hipErrorContextAlreadyInUse) \
  X(CUDA_ERROR_PEER_ACCESS_UNSUPPORTED, hipErrorPeerAccessUnsupported) \
  X(CUDA_ERROR_INVALID_PTX, hipErrorInvalidKernelFile) \
  X(CUDA_ERROR_INVALID_GRAPHICS_CONTEXT, hipErrorInvalidGraphicsContext) \
  X(CUDA_ERROR_NVLINK_UNCORRECTABLE, cudaErrorNvlinkUncorrectable) \
  X(CUDA_ERROR_JIT_COMPILER_NOT_FOUND, cudaErrorJitCompilerNotFound) \
  X(CUDA_ERROR_UNSUPPORTED_PTX_VERSION, cudaErrorUnsupportedPtxVersion) \
  X(CUDA_ERROR_JIT_COMPILATION_DISABLED, cudaErrorJitCompilationDisabled) \
  X(CUDA_ERROR_INVALID_SOURCE, hipErrorInvalidSource) \
  X(CUDA_ERROR_FILE_NOT_FOUND, hipErrorFileNotFound) \
  X(CUDA_ERROR_SHARED_OBJECT_SYMBOL_NOT_FOUND, hipErrorSharedObjectSymbolNotFound) \
  X(CUDA_ERROR_SHARED_OBJECT_INIT_FAILED, hipErrorSharedObjectInitFailed) \
  X(CUDA_ERROR_OPERATING_SYSTEM, hipErrorOperatingSystem) \
  X(CUDA_ERROR_INVALID_HANDLE, hipErrorInvalidHandle) \
  X(CUDA_ERROR_ILLEGAL_STATE, hipErrorIllegalState) \
  X(CUDA_ERROR_LOSSY_QUERY, cudaErrorLossyQuery) \
  X(CUDA_ERROR_NOT_FOUND, hipErrorNotFound) \
  X(CUDA_ERROR_NOT_READY, hipErrorNotReady) \
  X(CUDA_ERROR_ILLEGAL_ADDRESS, hipErrorIllegalAddress) \
  X(CUDA_ERROR_LAUNCH_OUT_OF_RESOURCES, hipErrorLaunchOutOfResources) \
  X(CUDA_ERROR_LAUNCH_TIMEOUT, hipErrorLaunchTimeOut) \
  X(CUDA_ERROR_LAUNCH_INCOMPATIBLE_TEXTURING, cudaErrorLaunchIncompatibleTexturing) \
  X(CUDA_ERROR_PEER_ACCESS_ALREADY_ENABLED, hipErrorPeerAccessAlreadyEnabled) \
  X(CUDA_ERROR_PEER_ACCESS_NOT_ENABLED, hipErrorPeerAccessNotEnabled) \
  X(CUDA_ERROR_PRIMARY_CONTEXT_ACTIVE, hipErrorSetOnActiveProcess) \
  X(CUDA_ERROR_CONTEXT_IS_DESTROYED, hipErrorContextIsDestroyed) \
  X(CUDA_ERROR_ASSERT, hipErrorAssert) \
  X(CUDA_ERROR_TOO_MANY_PEERS, cudaErrorTooManyPeers) \
  X(CUDA_ERROR_HOST_MEMORY_ALREADY_REGISTERED, hipErrorHostMemoryAlreadyRegistered) \
  X(CUDA_ERROR_HOST_MEMORY_NOT_REGISTERED, hipErrorHostMemoryNotRegistered) \
  X(CUDA_ERROR_HARDWARE_STACK_ERROR, cudaErrorHardwareStackError) \
  X(CUDA_ERROR_ILLEGAL_INSTRUCTION, cudaErrorIllegalInstruction) \
  X(CUDA_ERROR_MISALIGNED_ADDRESS, cudaErrorMisalignedAddress) \
  X(CUDA_ERROR_INVALID_ADDRESS_SPACE, cudaErrorInvalidAddressSpace) \
  X(CUDA_ERROR_INVALID_PC, cudaErrorInvalidPc) \
  X(CUDA_ERROR_LAUNCH_FAILED, hipErrorLaunchFailure) \
  X(CUDA_ERROR_COOPERATIVE_LAUNCH_TOO_LARGE, hipErrorCooperativeLaunchTooLarge) \
  X(CUDA_ERROR_NOT_PERMITTED, cudaErrorNotPermitted) \
  X(CUDA_ERROR_NOT_SUPPORTED, hipErrorNotSupported) \
  X(CUDA_ERROR_SYSTEM_NOT_READY, cudaErrorSystemNotReady) \
  X(CUDA_ERROR_SYSTEM_DRIVER_MISMATCH, cudaErrorSystemDriverMismatch) \
  X(CUDA_ERROR_COMPAT_NOT_SUPPORTED_ON_DEVICE, cudaErrorCompatNotSupportedOnDevice) \
  X(CUDA_ERROR_STREAM_CAPTURE_UNSUPPORTED, hipErrorStreamCaptureUnsupported) \
  X(CUDA_ERROR_STREAM_CAPTURE_INVALIDATED, hipErrorStreamCaptureInvalidated) \
  X(CUDA_ERROR_STREAM_CAPTURE_MERGE, hipErrorStreamCaptureMerge) \
  X(CUDA_ERROR_STREAM_CAPTURE_UNMATCHED, hipErrorStreamCaptureUnmatched) \
  X(CUDA_ERROR_STREAM_CAPTURE_UNJOINED, hipErrorStreamCaptureUnjoined) \
  X(CUDA_ERROR_STREAM_CAPTURE_ISOLATION, hipErrorStreamCaptureIsolation) \
  X(CUDA_ERROR_STREAM_CAPTURE_IMPLICIT, hipErrorStreamCaptureImplicit) \
  X(CUDA_ERROR_CAPTURED_EVENT, hipErrorCapturedEvent) \
  X(CUDA_ERROR_STREAM_CAPTURE_WRONG_THREAD, hipErrorStreamCaptureWrongThread) \
  X(CUDA_ERROR_TIMEOUT, cudaErrorTimeout) \
  X(CUDA_ERROR_GRAPH_EXEC_UPDATE_FAILURE, hipErrorGraphExecUpdateFailure) \
  X(CUDA_ERROR_EXTERNAL_DEVICE, cudaErrorExternalDevice) \
  X(CUDA_ERROR_INVALID_CLUSTER_SIZE, cudaErrorInvalidClusterSize) \
  X(CUDA_ERROR_UNKNOWN, hipErrorUnknown)
// clang-format on

#undef CUDA_SUCCESS  // HIP defines it as its own success.
#define CROSSCUB_DETAIL_ENUMERATOR(name, code) name = (code),
enum cudaError_enum { CROSSCUB_DETAIL_DRIVER_ERRORS(CROSSCUB_DETAIL_ENUMERATOR) };
#undef CROSSCUB_DETAIL_ENUMERATOR

// A client with its own layer over HIP may have made this a macro for HIP's type.
#ifdef CUresult
#define CUDA_SUCCESS hipSuccess
#else
typedef enum cudaError_enum CUresult;
#endif

// Null if the driver has no such error.
static inline const char* crosscub_detail_driver_name(hipError_t code) {
#define CROSSCUB_DETAIL_NAME(name, its_code) \
  if (code == (its_code)) return #name;
  CROSSCUB_DETAIL_DRIVER_ERRORS(CROSSCUB_DETAIL_NAME)
#undef CROSSCUB_DETAIL_NAME
  // Driver calls over HIP can also fail with an error of the runtime's.
  return crosscub_detail_find_error(code) != NULL || crosscub_detail_is_hips_error(code)
             ? cudaGetErrorName(code)
             : NULL;
}

#undef CROSSCUB_DETAIL_DRIVER_ERRORS

// The texts are the runtime's.
static inline const char* crosscub_detail_driver_text(hipError_t code) {
  if (code == hipErrorContextAlreadyCurrent) return "context already current";
  return crosscub_detail_driver_name(code) != NULL ? cudaGetErrorString(code) : NULL;
}

static inline hipError_t crosscub_detail_hand_over(const char** destination, const char* words) {
  if (destination == NULL) return hipErrorInvalidValue;
  *destination = words;
  return words != NULL ? hipSuccess : hipErrorInvalidValue;
}

// NOLINTEND(modernize-use-nullptr, modernize-use-using)
