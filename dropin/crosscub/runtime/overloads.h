// The forms of CUDA's calls that HIP's calls of the same name lack.
#pragma once

#include "last_error.h"
#include "older_rocm.h"
#include "per_thread.h"

// Calling conventions, which are empty on Linux.
#define CUDARTAPI
#define CUDART_CB

// Percentages, for cudaFuncAttributePreferredSharedMemoryCarveout.
enum cudaSharedCarveout {
  cudaSharedmemCarveoutDefault = -1,
  cudaSharedmemCarveoutMaxL1 = 0,
  cudaSharedmemCarveoutMaxShared = 100
};

// HIP's takes the bytes as `unsigned`. An overload would be ambiguous with it.
static inline hipError_t crosscub_detail_launch_cooperatively(const void* kernel, dim3 grid,
                                                              dim3 block, void** arguments,
                                                              size_t shared_bytes,
                                                              hipStream_t stream) {
  return hipLaunchCooperativeKernel(kernel, grid, block, arguments,
                                    shared_bytes < UINT_MAX ? (unsigned)shared_bytes : UINT_MAX,
                                    stream);
}
#undef hipLaunchCooperativeKernel
#define hipLaunchCooperativeKernel crosscub_detail_launch_cooperatively

#ifdef __cplusplus

// A kernel converts to `const void*` only by a cast.

template <class... Parameters>
hipError_t hipFuncSetCacheConfig(void (*kernel)(Parameters...), hipFuncCache_t config) {
  return hipFuncSetCacheConfig(reinterpret_cast<const void*>(kernel), config);
}

template <class... Parameters>
hipError_t hipFuncSetSharedMemConfig(void (*kernel)(Parameters...), hipSharedMemConfig config) {
  return hipFuncSetSharedMemConfig(reinterpret_cast<const void*>(kernel), config);
}

template <class... Parameters>
hipError_t hipLaunchKernel(void (*kernel)(Parameters...), dim3 grid, dim3 block, void** arguments,
                           size_t shared_bytes = 0, hipStream_t stream = nullptr) {
  return hipLaunchKernel(reinterpret_cast<const void*>(kernel), grid, block, arguments,
                         shared_bytes, stream);
}

// HIP's templates call themselves for ever with an unsigned limit, and are ambiguous with a long
// one.
template <class... Parameters>
hipError_t hipOccupancyMaxPotentialBlockSize(int* blocks, int* threads,
                                             void (*kernel)(Parameters...), size_t shared_bytes,
                                             unsigned limit) {
  return hipOccupancyMaxPotentialBlockSize(blocks, threads, (const void*)kernel, shared_bytes,
                                           int(limit));
}

template <class... Parameters, class Limit,
          class = typename std::enable_if<(sizeof(Limit) > sizeof(int))>::type>
hipError_t hipOccupancyMaxPotentialBlockSize(int* blocks, int* threads,
                                             void (*kernel)(Parameters...), size_t shared_bytes,
                                             Limit limit) {
  return hipOccupancyMaxPotentialBlockSize(blocks, threads, (const void*)kernel, shared_bytes,
                                           int(limit));
}

template <class Kernel>
static hipError_t hipLaunchCooperativeKernel(Kernel* kernel, dim3 grid, dim3 block,
                                             void** arguments, size_t shared_bytes = 0,
                                             hipStream_t stream = nullptr) {
  return hipLaunchCooperativeKernel((const void*)kernel, grid, block, arguments, shared_bytes,
                                    stream);
}

template <class T>
hipError_t hipHostGetDevicePointer(T** on_device, void* on_host, unsigned flags) {
  return hipHostGetDevicePointer(reinterpret_cast<void**>(on_device), on_host, flags);
}

inline hipError_t hipEventCreate(hipEvent_t* event, unsigned flags) {
  return hipEventCreateWithFlags(event, flags);
}

// Default arguments that HIP lacks.

template <class T>
hipError_t hipMemcpyToSymbolAsync(const T& symbol, const void* from, size_t bytes,
                                  size_t offset = 0) {
  return hipMemcpyToSymbolAsync((const void*)&symbol, from, bytes, offset, hipMemcpyHostToDevice);
}

template <class T>
hipError_t hipMemcpyFromSymbolAsync(void* to, const T& symbol, size_t bytes, size_t offset = 0) {
  return hipMemcpyFromSymbolAsync(to, (const void*)&symbol, bytes, offset, hipMemcpyDeviceToHost);
}

inline hipError_t hipMalloc3DArray(hipArray_t* array, const hipChannelFormatDesc* format,
                                   hipExtent extent) {
  return hipMalloc3DArray(array, format, extent, 0);
}

inline hipError_t hipMemcpy2DArrayToArray(hipArray_t to, size_t to_x, size_t to_y,
                                          hipArray_const_t from, size_t from_x, size_t from_y,
                                          size_t width, size_t height) {
  return hipMemcpy2DArrayToArray(to, to_x, to_y, from, from_x, from_y, width, height,
                                 hipMemcpyDeviceToDevice);
}

static inline hipError_t hipSignalExternalSemaphoresAsync(
    const hipExternalSemaphore_t* semaphores, const hipExternalSemaphoreSignalParams* parameters,
    unsigned count) {
  return hipSignalExternalSemaphoresAsync(semaphores, parameters, count, nullptr);
}

static inline hipError_t hipWaitExternalSemaphoresAsync(
    const hipExternalSemaphore_t* semaphores, const hipExternalSemaphoreWaitParams* parameters,
    unsigned count) {
  return hipWaitExternalSemaphoresAsync(semaphores, parameters, count, nullptr);
}

inline hipError_t hipLaunchCooperativeKernelMultiDevice(hipLaunchParams* launches, unsigned count) {
  return hipLaunchCooperativeKernelMultiDevice(launches, int(count), 0);
}

// CUDA 13's forms.

static inline hipError_t hipMemPrefetchAsync(const void* address, size_t bytes,
                                             hipMemLocation location, unsigned flags,
                                             hipStream_t stream = nullptr) {
  return hipMemPrefetchAsync_v2(address, bytes, location, flags, stream);
}

static inline hipError_t hipMemAdvise(const void* address, size_t bytes, hipMemoryAdvise advice,
                                      hipMemLocation location) {
  return hipMemAdvise_v2(address, bytes, advice, location);
}

// Batches of copies. CUDA 12 reports which copy failed, and CUDA 13 does not.

template <class To, class From>
static hipError_t hipMemcpyBatchAsync(To** to, From** from, size_t* sizes, size_t count,
                                      hipMemcpyAttributes* attributes, size_t* starts, size_t runs,
                                      size_t* failed, hipStream_t stream) {
  return hipMemcpyBatchAsync((void**)to, (void**)from, sizes, count, attributes, starts, runs,
                             failed, stream);
}

template <class To, class From>
static hipError_t hipMemcpyBatchAsync(To** to, From** from, size_t* sizes, size_t count,
                                      hipMemcpyAttributes attributes, size_t* failed,
                                      hipStream_t stream) {
  size_t start = 0;
  return hipMemcpyBatchAsync(to, from, sizes, count, &attributes, &start, 1, failed, stream);
}

static inline hipError_t hipMemcpyBatchAsync(void* const* to, const void* const* from,
                                             const size_t* sizes, size_t count,
                                             hipMemcpyAttributes* attributes, size_t* starts,
                                             size_t runs, hipStream_t stream) {
  size_t failed = 0;
  return hipMemcpyBatchAsync(const_cast<void**>(to), const_cast<void**>(from),
                             const_cast<size_t*>(sizes), count, attributes, starts, runs, &failed,
                             stream);
}

template <class To, class From>
static hipError_t hipMemcpyBatchAsync(To* const* to, From* const* from, const size_t* sizes,
                                      size_t count, hipMemcpyAttributes* attributes, size_t* starts,
                                      size_t runs, hipStream_t stream) {
  return hipMemcpyBatchAsync((void* const*)to, (const void* const*)from, sizes, count, attributes,
                             starts, runs, stream);
}

template <class To, class From>
static hipError_t hipMemcpyBatchAsync(To* const* to, From* const* from, const size_t* sizes,
                                      size_t count, hipMemcpyAttributes attributes,
                                      hipStream_t stream) {
  size_t start = 0;
  return hipMemcpyBatchAsync(to, from, sizes, count, &attributes, &start, 1, stream);
}

#if HIP_VERSION >= 70100000

// HIP only reads these arguments, but does not declare them const.

inline hipError_t hipMemcpy3DPeer(const hipMemcpy3DPeerParms* copy) {
  return hipMemcpy3DPeer(const_cast<hipMemcpy3DPeerParms*>(copy));
}

static inline hipError_t hipMemcpy3DPeerAsync(const hipMemcpy3DPeerParms* copy,
                                              hipStream_t stream = nullptr) {
  return hipMemcpy3DPeerAsync(const_cast<hipMemcpy3DPeerParms*>(copy), stream);
}

static inline hipError_t hipMemcpy3DBatchAsync(size_t count, hipMemcpy3DBatchOp* copies,
                                               unsigned long long flags, hipStream_t stream) {
  size_t failed = 0;
  return hipMemcpy3DBatchAsync(count, copies, &failed, flags, stream);
}

#endif
#endif
