// Temporary storage in stream order, from the runtime or from a user's memory resource.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>

#include "hipcub_core/call/parked_storage.hpp"
#include "hipcub_core/platform/capture_mode.hpp"
#include "hipcub_core/platform/runtime.hpp"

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
  const cudaError_t error = cudaMemPoolCreate(&pool, &properties);
  if (error == cudaSuccess) {
    return cudaMemPoolSetAttribute(pool, cudaMemPoolAttrReleaseThreshold, &kept);
  }
  pool = nullptr;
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

struct RuntimeMemory {
  // A failure is returned but not left pending, or a program might take it for a later call's.
  static hipError_t allocate(void*& pointer, size_t bytes, hipStream_t stream) {
    const RelaxedCaptureMode relaxed;
    cudaMemPool_t pool = nullptr;
    cudaError_t error = current_pool(pool);
    if (error == cudaSuccess) error = cudaMallocFromPoolAsync(&pointer, bytes, pool, stream);
    if (error != cudaSuccess) static_cast<void>(cudaGetLastError());
    return to_hip_error(error);
  }

  static hipError_t free(void* pointer, size_t /*bytes*/, hipStream_t stream) {
    const RelaxedCaptureMode relaxed;
    return hipFreeAsync(pointer, stream);
  }
};
#else
// Serves one allocation at a time.
class RuntimeMemory {
 public:
  // A failure is returned but not left pending, or a program might take it for a later call's.
  hipError_t allocate(void*& pointer, size_t bytes, hipStream_t stream) {
    // HIP will not say this of a null stream while it would refuse, or crash, to free on it.
    hipStreamCaptureStatus capture = hipStreamCaptureStatusNone;
    is_blocked_ = hipStreamIsCapturing(stream, &capture) == hipErrorStreamCaptureImplicit;
    is_captured_ = capture != hipStreamCaptureStatusNone;
    // A graph may be launched on any stream, so it needs storage of its own.
    block_ = is_captured_ ? ParkedStorage::Block{} : ParkedStorage::all().take(bytes, stream);
    const hipError_t error = block_.address == nullptr ? take_from_pool(bytes, stream) : hipSuccess;
    static_cast<void>(hipGetLastError());
    pointer = block_.address;
    return error;
  }

  hipError_t free(void* pointer, size_t /*bytes*/, hipStream_t stream) const {
    if (is_captured_) return hipFreeAsync(pointer, stream);
    if (!is_blocked_) {
      const hipError_t error = hipFreeAsync(pointer, stream);
      if (error == hipSuccess) ParkedStorage::all().free_idle_blocks(stream);
      if (error != hipErrorStreamCaptureUnsupported) return error;
      static_cast<void>(hipGetLastError());
    }
    return ParkedStorage::all().park(block_, stream);
  }

 private:
  // hipMallocAsync does the same, but refuses while a blocking stream is being captured.
  hipError_t take_from_pool(size_t bytes, hipStream_t stream) {
    hipMemPool_t pool = nullptr;
    HIPCUB_DETAIL_RETURN_ON_ERROR(hipDeviceGetMemPool(&pool, hipGetStreamDeviceId(stream)));
    block_.bytes = bytes;
    return hipMallocFromPoolAsync(&block_.address, bytes, pool, stream);
  }

  ParkedStorage::Block block_{};
  bool is_captured_ = false;
  bool is_blocked_ = false;
};
#endif

// A resource fails by throwing, or by returning null.
template <class Resource>
struct ResourceMemory {
  Resource resource;

  hipError_t allocate(void*& pointer, size_t bytes, hipStream_t stream) {
    return attempt(stream, [&] {
      pointer = resource.allocate(stream, bytes, kAlignment);
      return pointer != nullptr;
    });
  }

  hipError_t free(void* pointer, size_t bytes, hipStream_t stream) {
    return attempt(stream, [&] {
      resource.deallocate(stream, pointer, bytes, kAlignment);
      return true;
    });
  }

  static constexpr size_t kAlignment = alignof(std::max_align_t);

  template <class Step>
  static hipError_t attempt(hipStream_t stream, Step step) {
    // In the stream's own capture the rule stays: it stops memory that the graph would outlive.
    std::optional<RelaxedCaptureMode> relaxed;
    if (is_outside_capture(stream)) relaxed.emplace();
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
