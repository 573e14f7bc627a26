#pragma once

#include <cstddef>
#include <cstdio>
#include <map>
#include <mutex>
#include <utility>

#include "rocprim_backend/util_device.hpp"

BEGIN_HIPCUB_NAMESPACE
namespace detail {

// A template only so that programs that do not use it need not compile its maps, which would be a
// twentieth of the whole library's time.
template <class = void>
struct CachingAllocator {
  static constexpr unsigned INVALID_BIN = ~0U;
  static constexpr size_t INVALID_SIZE = ~size_t{0};
  static constexpr int INVALID_DEVICE_ORDINAL = -1;

  struct BlockDescriptor {
    void* d_ptr;
    size_t bytes;
    int device;
    hipStream_t associated_stream;
    hipEvent_t ready_event;  // Recorded when the block enters the cache.
  };

  struct TotalBytes {
    size_t free = 0;
    size_t live = 0;
  };

  // The state is public, under CUB's names, because clients read it for their statistics.
  std::mutex mutex;
  unsigned bin_growth;
  unsigned min_bin;
  unsigned max_bin;
  size_t min_bin_bytes;
  size_t max_bin_bytes;
  size_t max_cached_bytes;  // Per device.
  const bool skip_cleanup;
  bool debug;
  std::map<int, TotalBytes> cached_bytes;                                // By device.
  std::multimap<std::pair<int, size_t>, BlockDescriptor> cached_blocks;  // By device and size.
  std::map<void*, BlockDescriptor> live_blocks;

  /// Requests above the largest bin are neither rounded nor cached. `skip_cleanup` suits a static
  /// allocator, which may outlive the runtime. `debug` prints what happens to each block.
  CachingAllocator(unsigned bin_growth, unsigned min_bin = 1, unsigned max_bin = INVALID_BIN,
                   size_t max_cached_bytes = INVALID_SIZE, bool skip_cleanup = false,
                   bool debug = false)
      : bin_growth(bin_growth),
        min_bin(min_bin),
        max_bin(max_bin),
        min_bin_bytes(bytes_of_bin(bin_growth, min_bin)),
        max_bin_bytes(bytes_of_bin(bin_growth, max_bin)),
        max_cached_bytes(max_cached_bytes),
        skip_cleanup(skip_cleanup),
        debug(debug) {}

  /// Bins of 512 bytes, 4 KB, 32 KB, 256 KB and 2 MB, and less than 6 MB cached per device.
  CachingAllocator(bool skip_cleanup = false, bool debug = false)
      : CachingAllocator(8, 3, 7, 3 * bytes_of_bin(8, 7) - 1, skip_cleanup, debug) {}

  virtual ~CachingAllocator() {
    if (!skip_cleanup) static_cast<void>(FreeAllCached());
  }

  /// Limits what is cached from now on; it frees nothing.
  hipError_t SetMaxCachedBytes(size_t bytes) {
    const std::lock_guard lock(mutex);
    max_cached_bytes = bytes;
    return hipSuccess;
  }

  /// At least `bytes` on the device, for use on the stream. If the device is out of memory, its
  /// cached blocks are freed for a second try.
  hipError_t DeviceAllocate(int device, void** d_ptr, size_t bytes,
                            hipStream_t active_stream = nullptr) {
    if (d_ptr == nullptr) return hipErrorInvalidValue;
    *d_ptr = nullptr;
    if (bin_growth < 2) return hipErrorInvalidValue;
    if (device == INVALID_DEVICE_ORDINAL) HIPCUB_DETAIL_RETURN_ON_ERROR(hipGetDevice(&device));

    BlockDescriptor block{nullptr, rounded_to_bin(bytes), device, active_stream, nullptr};
    if (!take_from_cache(block)) HIPCUB_DETAIL_RETURN_ON_ERROR(create(block));

    const std::lock_guard lock(mutex);
    live_blocks.emplace(block.d_ptr, block);
    cached_bytes[device].live += block.bytes;
    *d_ptr = block.d_ptr;
    return hipSuccess;
  }
  hipError_t DeviceAllocate(void** d_ptr, size_t bytes, hipStream_t active_stream = nullptr) {
    return DeviceAllocate(INVALID_DEVICE_ORDINAL, d_ptr, bytes, active_stream);
  }

  /// Gives a block back, while its stream still exists. An address that is not a live block is
  /// refused. Addresses are unique across devices, so `device` is not needed.
  hipError_t DeviceFree(int /*device*/, void* d_ptr) { return DeviceFree(d_ptr); }
  hipError_t DeviceFree(void* d_ptr) {
    if (d_ptr == nullptr) return hipSuccess;
    std::unique_lock lock(mutex);
    const auto entry = live_blocks.extract(d_ptr);
    if (entry.empty()) return hipErrorInvalidValue;
    const BlockDescriptor& block = entry.mapped();
    TotalBytes& total = cached_bytes[block.device];
    total.live -= block.bytes;

    hipError_t error = hipSuccess;
    if (block.bytes <= max_bin_bytes && total.free + block.bytes <= max_cached_bytes) {
      // Under the lock, or another thread could take the block on the strength of an old event.
      error = record_last_use(block);
      if (error == hipSuccess) {
        cached_blocks.emplace(std::pair(block.device, block.bytes), block);
        total.free += block.bytes;
        report("cached", block);
        return hipSuccess;
      }
    }
    lock.unlock();
    return first_error(error, destroy(block));
  }

  /// Frees the cached blocks of all devices.
  hipError_t FreeAllCached() { return free_cached(INVALID_DEVICE_ORDINAL); }

 private:
  static size_t saturated_product(size_t a, size_t b) {
    return a > INVALID_SIZE / b ? INVALID_SIZE : a * b;
  }

  static size_t bytes_of_bin(unsigned growth, unsigned bin) {
    size_t bytes = 1;
    for (unsigned i = 0; growth > 1 && i < bin && bytes != INVALID_SIZE; ++i) {
      bytes = saturated_product(bytes, growth);
    }
    return bytes;
  }

  static hipError_t first_error(hipError_t a, hipError_t b) { return a != hipSuccess ? a : b; }

  static hipError_t record_last_use(const BlockDescriptor& block) {
    const SwitchDevice scope(block.device);
    HIPCUB_DETAIL_RETURN_ON_ERROR(scope.error_);
    return hipEventRecord(block.ready_event, block.associated_stream);
  }

  static bool is_ready_for(const BlockDescriptor& block, hipStream_t stream) {
    // The per-thread handle names another stream in each host thread.
    if (stream == block.associated_stream && stream != hipStreamPerThread) return true;
    return hipEventQuery(block.ready_event) == hipSuccess;
  }

  size_t rounded_to_bin(size_t bytes) const {
    if (bytes > max_bin_bytes) return bytes;
    size_t rounded = min_bin_bytes;
    while (rounded < bytes) rounded = saturated_product(rounded, bin_growth);
    return rounded;
  }

  bool take_from_cache(BlockDescriptor& block) {
    const std::lock_guard lock(mutex);
    const auto [first, last] = cached_blocks.equal_range({block.device, block.bytes});
    for (auto entry = first; entry != last; ++entry) {
      if (!is_ready_for(entry->second, block.associated_stream)) continue;
      block.d_ptr = entry->second.d_ptr;
      block.ready_event = entry->second.ready_event;
      cached_bytes[block.device].free -= block.bytes;
      cached_blocks.erase(entry);
      report("reused", block);
      return true;
    }
    return false;
  }

  hipError_t create(BlockDescriptor& block) {
    const SwitchDevice scope(block.device);
    HIPCUB_DETAIL_RETURN_ON_ERROR(scope.error_);
    hipError_t error = hipMalloc(&block.d_ptr, block.bytes);
    if (error == hipErrorOutOfMemory) {
      static_cast<void>(hipGetLastError());  // The first try's error must not outlive the second.
      HIPCUB_DETAIL_RETURN_ON_ERROR(free_cached(block.device));
      error = hipMalloc(&block.d_ptr, block.bytes);
    }
    if (error != hipSuccess) return error;

    error = hipEventCreateWithFlags(&block.ready_event, hipEventDisableTiming);
    if (error != hipSuccess) return first_error(error, hipFree(block.d_ptr));
    report("allocated", block);
    return hipSuccess;
  }

  // hipFree waits for the work that may still use the block.
  hipError_t destroy(const BlockDescriptor& block) const {
    report("freed", block);
    const SwitchDevice scope(block.device);
    HIPCUB_DETAIL_RETURN_ON_ERROR(scope.error_);
    const hipError_t error = hipFree(block.d_ptr);
    return first_error(error, hipEventDestroy(block.ready_event));
  }

  // Of one device, or of all for INVALID_DEVICE_ORDINAL.
  hipError_t free_cached(int device) {
    const std::lock_guard lock(mutex);
    hipError_t error = hipSuccess;
    for (auto entry = cached_blocks.begin(); entry != cached_blocks.end();) {
      const BlockDescriptor& block = entry->second;
      if (device == INVALID_DEVICE_ORDINAL || device == block.device) {
        error = first_error(error, destroy(block));
        cached_bytes[block.device].free -= block.bytes;
        entry = cached_blocks.erase(entry);
      } else {
        ++entry;
      }
    }
    return error;
  }

  void report(const char* event, const BlockDescriptor& block) const {
    if (!debug) return;
    printf("hipcub: device %d %s %zu bytes at %p, stream %p\n", block.device, event, block.bytes,
           block.d_ptr, static_cast<void*>(block.associated_stream));
  }
};

}  // namespace detail

/// Rounds each request up to a bin, a power of `bin_growth`, and keeps freed blocks by device and
/// bin. The stream that used a block may have it again at once; any other, once the work that was
/// queued when it was freed is done. Any host thread may call any member.
struct CachingDeviceAllocator : detail::CachingAllocator<> {
  using CachingAllocator::CachingAllocator;
};

END_HIPCUB_NAMESPACE
