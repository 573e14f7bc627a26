// Temporary storage in stream order, from the runtime or from a user's memory resource.
#pragma once

#include <cstddef>
#include <cstdint>

#include "hipcub/core/runtime.hpp"

#ifdef HIPCUB_CUB_API
#include <map>
#include <mutex>
#endif

BEGIN_HIPCUB_NAMESPACE
namespace detail {

#ifdef HIPCUB_CUB_API
// CUDA's default pool gives its memory back at every synchronisation, and the next call then waits
// for fresh pages. A pool of our own keeps this much, and leaves the user's settings alone.
inline constexpr uint64_t kKeptPoolBytes = uint64_t{512} << 20;

inline cudaError_t create_pool(int device, cudaMemPool_t& pool) {
  cudaMemPoolProps properties{};
  properties.allocType = cudaMemAllocationTypePinned;
  properties.location = {cudaMemLocationTypeDevice, device};
  uint64_t kept = kKeptPoolBytes;
  // A stream may be capturing, which would forbid these two calls.
  cudaStreamCaptureMode mode = cudaStreamCaptureModeRelaxed;
  cudaThreadExchangeStreamCaptureMode(&mode);
  cudaError_t error = cudaMemPoolCreate(&pool, &properties);
  if (error == cudaSuccess) {
    error = cudaMemPoolSetAttribute(pool, cudaMemPoolAttrReleaseThreshold, &kept);
  } else {
    pool = nullptr;
  }
  cudaThreadExchangeStreamCaptureMode(&mode);
  return error;
}

// The pools live as long as the process: calls may come from destructors that run at exit.
inline cudaError_t current_pool(cudaMemPool_t& pool) {
  static std::mutex mutex;
  static auto& pools = *new std::map<int, cudaMemPool_t>();
  int device = 0;
  cudaError_t error = cudaGetDevice(&device);
  if (error != cudaSuccess) return error;
  const std::lock_guard<std::mutex> lock(mutex);
  cudaMemPool_t& known = pools[device];
  if (known == nullptr) error = create_pool(device, known);
  pool = known;
  return error;
}
#endif

struct RuntimeMemory {
  // A failure is returned but not left pending, or the next call would return it again.
  static hipError_t allocate(void*& pointer, size_t bytes, hipStream_t stream) {
#ifdef HIPCUB_ROCPRIM_API
    const hipError_t error = hipMallocAsync(&pointer, bytes, stream);
#else
    cudaMemPool_t pool = nullptr;
    hipError_t error = to_hip_error(current_pool(pool));
    if (error == hipSuccess) {
      error = to_hip_error(cudaMallocFromPoolAsync(&pointer, bytes, pool, stream));
    }
#endif
    if (error != hipSuccess) static_cast<void>(hipGetLastError());
    return error;
  }

  static hipError_t free(void* pointer, size_t /*bytes*/, hipStream_t stream) {
    return hipFreeAsync(pointer, stream);
  }
};

// A resource fails by throwing, or by returning null.
template <class Resource>
struct ResourceMemory {
  Resource resource;

  hipError_t allocate(void*& pointer, size_t bytes, hipStream_t stream) {
    return attempt([&] {
      pointer = resource.allocate(stream, bytes, kAlignment);
      return pointer != nullptr;
    });
  }

  hipError_t free(void* pointer, size_t bytes, hipStream_t stream) {
    return attempt([&] {
      resource.deallocate(stream, pointer, bytes, kAlignment);
      return true;
    });
  }

  static constexpr size_t kAlignment = alignof(std::max_align_t);

  template <class Step>
  static hipError_t attempt(Step step) {
#ifdef __cpp_exceptions
    try {
      if (step()) return hipSuccess;
    } catch (...) {  // NOLINT(bugprone-empty-catch): the error code below reports it.
    }
#else
    if (step()) return hipSuccess;
#endif
    if (hipPeekAtLastError() == hipErrorOutOfMemory) static_cast<void>(hipGetLastError());
    return hipErrorOutOfMemory;
  }
};

}  // namespace detail
END_HIPCUB_NAMESPACE
