// Errors: their numbers, names and texts, and the last error of a thread.
#include <cuda.h>

#include <string>
#include <thread>

#include "test/support/cuda_source.cuh"

namespace {

using test::check;

template <class Code>
struct Error {
  Code code;
  const char* name;
  int number;
};

#define ERROR(code, number) {code, #code, number}
const Error<cudaError_t> kRuntimeErrors[] = {
    ERROR(cudaSuccess, 0),
    ERROR(cudaErrorInvalidValue, 1),
    ERROR(cudaErrorMemoryAllocation, 2),
    ERROR(cudaErrorInitializationError, 3),
    ERROR(cudaErrorCudartUnloading, 4),
    ERROR(cudaErrorProfilerDisabled, 5),
    ERROR(cudaErrorProfilerNotInitialized, 6),
    ERROR(cudaErrorProfilerAlreadyStarted, 7),
    ERROR(cudaErrorProfilerAlreadyStopped, 8),
    ERROR(cudaErrorInvalidConfiguration, 9),
    ERROR(cudaErrorInvalidPitchValue, 12),
    ERROR(cudaErrorInvalidSymbol, 13),
    ERROR(cudaErrorInvalidDevicePointer, 17),
    ERROR(cudaErrorInvalidMemcpyDirection, 21),
    ERROR(cudaErrorInsufficientDriver, 35),
    ERROR(cudaErrorMissingConfiguration, 52),
    ERROR(cudaErrorPriorLaunchFailure, 53),
    ERROR(cudaErrorInvalidDeviceFunction, 98),
    ERROR(cudaErrorNoDevice, 100),
    ERROR(cudaErrorInvalidDevice, 101),
    ERROR(cudaErrorInvalidKernelImage, 200),
    ERROR(cudaErrorDeviceUninitialized, 201),
    ERROR(cudaErrorMapBufferObjectFailed, 205),
    ERROR(cudaErrorUnmapBufferObjectFailed, 206),
    ERROR(cudaErrorArrayIsMapped, 207),
    ERROR(cudaErrorAlreadyMapped, 208),
    ERROR(cudaErrorNoKernelImageForDevice, 209),
    ERROR(cudaErrorAlreadyAcquired, 210),
    ERROR(cudaErrorNotMapped, 211),
    ERROR(cudaErrorNotMappedAsArray, 212),
    ERROR(cudaErrorNotMappedAsPointer, 213),
    ERROR(cudaErrorECCUncorrectable, 214),
    ERROR(cudaErrorUnsupportedLimit, 215),
    ERROR(cudaErrorDeviceAlreadyInUse, 216),
    ERROR(cudaErrorPeerAccessUnsupported, 217),
    ERROR(cudaErrorInvalidPtx, 218),
    ERROR(cudaErrorInvalidGraphicsContext, 219),
    ERROR(cudaErrorInvalidSource, 300),
    ERROR(cudaErrorFileNotFound, 301),
    ERROR(cudaErrorSharedObjectSymbolNotFound, 302),
    ERROR(cudaErrorSharedObjectInitFailed, 303),
    ERROR(cudaErrorOperatingSystem, 304),
    ERROR(cudaErrorInvalidResourceHandle, 400),
    ERROR(cudaErrorIllegalState, 401),
    ERROR(cudaErrorSymbolNotFound, 500),
    ERROR(cudaErrorNotReady, 600),
    ERROR(cudaErrorIllegalAddress, 700),
    ERROR(cudaErrorLaunchOutOfResources, 701),
    ERROR(cudaErrorLaunchTimeout, 702),
    ERROR(cudaErrorPeerAccessAlreadyEnabled, 704),
    ERROR(cudaErrorPeerAccessNotEnabled, 705),
    ERROR(cudaErrorSetOnActiveProcess, 708),
    ERROR(cudaErrorContextIsDestroyed, 709),
    ERROR(cudaErrorAssert, 710),
    ERROR(cudaErrorHostMemoryAlreadyRegistered, 712),
    ERROR(cudaErrorHostMemoryNotRegistered, 713),
    ERROR(cudaErrorLaunchFailure, 719),
    ERROR(cudaErrorCooperativeLaunchTooLarge, 720),
    ERROR(cudaErrorNotSupported, 801),
    ERROR(cudaErrorStreamCaptureUnsupported, 900),
    ERROR(cudaErrorStreamCaptureInvalidated, 901),
    ERROR(cudaErrorStreamCaptureMerge, 902),
    ERROR(cudaErrorStreamCaptureUnmatched, 903),
    ERROR(cudaErrorStreamCaptureUnjoined, 904),
    ERROR(cudaErrorStreamCaptureIsolation, 905),
    ERROR(cudaErrorStreamCaptureImplicit, 906),
    ERROR(cudaErrorCapturedEvent, 907),
    ERROR(cudaErrorStreamCaptureWrongThread, 908),
    ERROR(cudaErrorGraphExecUpdateFailure, 910),
    ERROR(cudaErrorDevicesUnavailable, 46),
    ERROR(cudaErrorUnsupportedPtxVersion, 222),
    ERROR(cudaErrorMisalignedAddress, 716),
    ERROR(cudaErrorUnknown, 999),
};
const Error<CUresult> kDriverErrors[] = {
    ERROR(CUDA_SUCCESS, 0),
    ERROR(CUDA_ERROR_INVALID_VALUE, 1),
    ERROR(CUDA_ERROR_OUT_OF_MEMORY, 2),
    ERROR(CUDA_ERROR_NOT_INITIALIZED, 3),
    ERROR(CUDA_ERROR_DEINITIALIZED, 4),
    ERROR(CUDA_ERROR_PROFILER_DISABLED, 5),
    ERROR(CUDA_ERROR_PROFILER_NOT_INITIALIZED, 6),
    ERROR(CUDA_ERROR_PROFILER_ALREADY_STARTED, 7),
    ERROR(CUDA_ERROR_PROFILER_ALREADY_STOPPED, 8),
    ERROR(CUDA_ERROR_NO_DEVICE, 100),
    ERROR(CUDA_ERROR_INVALID_DEVICE, 101),
    ERROR(CUDA_ERROR_INVALID_IMAGE, 200),
    ERROR(CUDA_ERROR_INVALID_CONTEXT, 201),
    ERROR(CUDA_ERROR_CONTEXT_ALREADY_CURRENT, 202),
    ERROR(CUDA_ERROR_MAP_FAILED, 205),
    ERROR(CUDA_ERROR_UNMAP_FAILED, 206),
    ERROR(CUDA_ERROR_ARRAY_IS_MAPPED, 207),
    ERROR(CUDA_ERROR_ALREADY_MAPPED, 208),
    ERROR(CUDA_ERROR_NO_BINARY_FOR_GPU, 209),
    ERROR(CUDA_ERROR_ALREADY_ACQUIRED, 210),
    ERROR(CUDA_ERROR_NOT_MAPPED, 211),
    ERROR(CUDA_ERROR_NOT_MAPPED_AS_ARRAY, 212),
    ERROR(CUDA_ERROR_NOT_MAPPED_AS_POINTER, 213),
    ERROR(CUDA_ERROR_ECC_UNCORRECTABLE, 214),
    ERROR(CUDA_ERROR_UNSUPPORTED_LIMIT, 215),
    ERROR(CUDA_ERROR_CONTEXT_ALREADY_IN_USE, 216),
    ERROR(CUDA_ERROR_PEER_ACCESS_UNSUPPORTED, 217),
    ERROR(CUDA_ERROR_INVALID_PTX, 218),
    ERROR(CUDA_ERROR_INVALID_GRAPHICS_CONTEXT, 219),
    ERROR(CUDA_ERROR_INVALID_SOURCE, 300),
    ERROR(CUDA_ERROR_FILE_NOT_FOUND, 301),
    ERROR(CUDA_ERROR_SHARED_OBJECT_SYMBOL_NOT_FOUND, 302),
    ERROR(CUDA_ERROR_SHARED_OBJECT_INIT_FAILED, 303),
    ERROR(CUDA_ERROR_OPERATING_SYSTEM, 304),
    ERROR(CUDA_ERROR_INVALID_HANDLE, 400),
    ERROR(CUDA_ERROR_ILLEGAL_STATE, 401),
    ERROR(CUDA_ERROR_NOT_FOUND, 500),
    ERROR(CUDA_ERROR_NOT_READY, 600),
    ERROR(CUDA_ERROR_ILLEGAL_ADDRESS, 700),
    ERROR(CUDA_ERROR_LAUNCH_OUT_OF_RESOURCES, 701),
    ERROR(CUDA_ERROR_LAUNCH_TIMEOUT, 702),
    ERROR(CUDA_ERROR_PEER_ACCESS_ALREADY_ENABLED, 704),
    ERROR(CUDA_ERROR_PEER_ACCESS_NOT_ENABLED, 705),
    ERROR(CUDA_ERROR_PRIMARY_CONTEXT_ACTIVE, 708),
    ERROR(CUDA_ERROR_CONTEXT_IS_DESTROYED, 709),
    ERROR(CUDA_ERROR_ASSERT, 710),
    ERROR(CUDA_ERROR_HOST_MEMORY_ALREADY_REGISTERED, 712),
    ERROR(CUDA_ERROR_HOST_MEMORY_NOT_REGISTERED, 713),
    ERROR(CUDA_ERROR_LAUNCH_FAILED, 719),
    ERROR(CUDA_ERROR_COOPERATIVE_LAUNCH_TOO_LARGE, 720),
    ERROR(CUDA_ERROR_NOT_SUPPORTED, 801),
    ERROR(CUDA_ERROR_STREAM_CAPTURE_UNSUPPORTED, 900),
    ERROR(CUDA_ERROR_STREAM_CAPTURE_INVALIDATED, 901),
    ERROR(CUDA_ERROR_STREAM_CAPTURE_MERGE, 902),
    ERROR(CUDA_ERROR_STREAM_CAPTURE_UNMATCHED, 903),
    ERROR(CUDA_ERROR_STREAM_CAPTURE_UNJOINED, 904),
    ERROR(CUDA_ERROR_STREAM_CAPTURE_ISOLATION, 905),
    ERROR(CUDA_ERROR_STREAM_CAPTURE_IMPLICIT, 906),
    ERROR(CUDA_ERROR_CAPTURED_EVENT, 907),
    ERROR(CUDA_ERROR_STREAM_CAPTURE_WRONG_THREAD, 908),
    ERROR(CUDA_ERROR_GRAPH_EXEC_UPDATE_FAILURE, 910),
    ERROR(CUDA_ERROR_ILLEGAL_INSTRUCTION, 715),
    ERROR(CUDA_ERROR_NOT_PERMITTED, 800),
    ERROR(CUDA_ERROR_UNKNOWN, 999),
};
#undef ERROR

TEST(ErrorWords, TheRuntimeHasCudasNumbersAndNames) {
  for (const auto& [code, name, number] : kRuntimeErrors) {
    EXPECT_EQ(int{code}, number) << name;
    EXPECT_STREQ(cudaGetErrorName(code), name);
  }
}

TEST(ErrorWords, TheRuntimeHasCudasTexts) {
  EXPECT_STREQ(cudaGetErrorString(cudaSuccess), "no error");
  EXPECT_STREQ(cudaGetErrorString(cudaErrorInvalidValue), "invalid argument");
  EXPECT_STREQ(cudaGetErrorString(cudaErrorMemoryAllocation), "out of memory");
  EXPECT_STREQ(cudaGetErrorString(cudaErrorInvalidConfiguration), "invalid configuration argument");
  EXPECT_STREQ(cudaGetErrorString(cudaErrorNoDevice), "no CUDA-capable device is detected");
  EXPECT_STREQ(cudaGetErrorString(cudaErrorInvalidDevice), "invalid device ordinal");
  EXPECT_STREQ(cudaGetErrorString(cudaErrorNotReady), "device not ready");
  EXPECT_STREQ(cudaGetErrorString(cudaErrorIllegalAddress),
               "an illegal memory access was encountered");
  EXPECT_STREQ(cudaGetErrorString(cudaErrorAssert), "device-side assert triggered");
  EXPECT_STREQ(cudaGetErrorString(cudaErrorLaunchFailure), "unspecified launch failure");
  const auto unknown = static_cast<cudaError_t>(99);
  EXPECT_STREQ(cudaGetErrorName(unknown), "unrecognized error code");
  EXPECT_STREQ(cudaGetErrorString(unknown), "unrecognized error code");
}

TEST(ErrorWords, TheDriverHasItsOwnNamesAndTheSameTexts) {
  const char* words = nullptr;
  for (const auto& [code, name, number] : kDriverErrors) {
    EXPECT_EQ(int{code}, number) << name;
    ASSERT_EQ(cuGetErrorName(code, &words), CUDA_SUCCESS) << name;
    EXPECT_STREQ(words, name);
    ASSERT_EQ(cuGetErrorString(code, &words), CUDA_SUCCESS) << name;
    EXPECT_STREQ(words, code == CUDA_ERROR_CONTEXT_ALREADY_CURRENT
                            ? "context already current"
                            : cudaGetErrorString(static_cast<cudaError_t>(number)));
  }
  EXPECT_EQ(cuGetErrorName(static_cast<CUresult>(99), &words), CUDA_ERROR_INVALID_VALUE);
  EXPECT_EQ(words, nullptr);
}

// As in the helpers of NVIDIA's samples.
std::string owner(cudaError_t /*error*/) { return "runtime"; }
std::string owner(CUresult /*error*/) { return "driver"; }

TEST(ErrorWords, TheDriverHasATypeOfItsOwn) {
  EXPECT_EQ(owner(cudaFree(nullptr)), "runtime");
  EXPECT_EQ(owner(cuInit(0)), "driver");
  EXPECT_EQ(owner(CUDA_SUCCESS), "driver");
}

__global__ void nothing() {}

TEST(LastError, OutlastsCallsAndLaunchesThatSucceed) {
  EXPECT_EQ(cudaSetDevice(1000), cudaErrorInvalidDevice);
  nothing<<<1, 1>>>();
  check(cudaDeviceSynchronize());
  EXPECT_EQ(cudaPeekAtLastError(), cudaErrorInvalidDevice);
  EXPECT_EQ(cudaGetLastError(), cudaErrorInvalidDevice);
  EXPECT_EQ(cudaGetLastError(), cudaSuccess);
}

TEST(LastError, OfALaunchOutlastsTheNextLaunch) {
  nothing<<<1, 2048>>>();
  nothing<<<1, 1>>>();
  check(cudaDeviceSynchronize());
  EXPECT_NE(cudaGetLastError(), cudaSuccess);  // CUDA 12 and 13 give different codes.
}

TEST(LastError, IsNeverThatWorkIsNotReady) {
  nothing<<<1, 1>>>();
  while (cudaStreamQuery(nullptr) == cudaErrorNotReady)
    EXPECT_EQ(cudaPeekAtLastError(), cudaSuccess);
  EXPECT_EQ(cudaGetLastError(), cudaSuccess);
}

TEST(LastError, IsTheNewestOfItsThreadAndNeverTheDrivers) {
  check(cudaFree(nullptr));
  CUdevice device = 0;
  EXPECT_EQ(cuDeviceGet(&device, 1000), CUDA_ERROR_INVALID_DEVICE);
  EXPECT_EQ(cudaPeekAtLastError(), cudaSuccess);

  void* memory = nullptr;
  EXPECT_EQ(cudaMalloc(&memory, size_t{1} << 50), cudaErrorMemoryAllocation);
  EXPECT_EQ(cuDeviceGet(&device, 1000), CUDA_ERROR_INVALID_DEVICE);
  EXPECT_EQ(cudaPeekAtLastError(), cudaErrorMemoryAllocation);
  std::thread([] { EXPECT_EQ(cudaGetLastError(), cudaSuccess); }).join();

  EXPECT_EQ(cudaFree(&device), cudaErrorInvalidValue);
  EXPECT_EQ(cudaGetLastError(), cudaErrorInvalidValue);
  EXPECT_EQ(cudaGetLastError(), cudaSuccess);
}

}  // namespace
