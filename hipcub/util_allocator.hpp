// CachingDeviceAllocator: keeps freed device memory for later requests, with regard to streams.
// It is ours on NVIDIA too, since CUB's hangs on a growth of 1, frees a cached block that is given
// back twice, and takes all threads' default streams for one.
#pragma once

#include <cstddef>
#include <cstdio>
#include <functional>
#include <map>
#include <mutex>
#include <set>
#include <thread>

#include "hipcub/config.hpp"
#include "hipcub/util_device.hpp"

BEGIN_HIPCUB_NAMESPACE
namespace detail {

// A template only so that programs that do not use it need not compile its maps, which would be a
// twentieth of the whole library's time.
template <class = void>
struct CachingAllocator {
  static constexpr unsigned INVALID_BIN = ~0U;        ///< No bin, or no last bin.
  static constexpr size_t INVALID_SIZE = ~size_t{0};  ///< No limit on a size.
  static constexpr int INVALID_DEVICE_ORDINAL = -1;   ///< Stands for the current device.

  /// One allocation of device memory.
  struct BlockDescriptor {
    void* d_ptr;                              ///< Its address.
    size_t bytes = 0;                         ///< Its size, after rounding.
    unsigned bin = INVALID_BIN;               ///< Its bin, if it has one.
    int device;                               ///< The device that it is on.
    hipStream_t associated_stream = nullptr;  ///< The stream that last asked for it.
    hipEvent_t ready_event = nullptr;         ///< Recorded when the block enters the cache.
    std::thread::id stream_owner;             ///< Set if each thread has its own such stream.

    /// A key for a search by address.
    BlockDescriptor(void* d_ptr, int device) : d_ptr(d_ptr), device(device) {}
    /// A key for a search by size, once `bytes` is set.
    BlockDescriptor(int device) : BlockDescriptor(nullptr, device) {}

    /// Orders blocks by device, and then by address.
    static bool PtrCompare(const BlockDescriptor& a, const BlockDescriptor& b) {
      return a.device != b.device ? a.device < b.device : std::less<>()(a.d_ptr, b.d_ptr);
    }
    /// Orders blocks by device, and then by size.
    static bool SizeCompare(const BlockDescriptor& a, const BlockDescriptor& b) {
      return a.device != b.device ? a.device < b.device : a.bytes < b.bytes;
    }
  };

  /// The bytes that the allocator holds on one device.
  struct TotalBytes {
    size_t free = 0;  ///< In cached blocks.
    size_t live = 0;  ///< In blocks that are in use.
  };

  /// An order of blocks.
  using Compare = bool (*)(const BlockDescriptor&, const BlockDescriptor&);
  /// The type of `cached_blocks`.
  using CachedBlocks = std::multiset<BlockDescriptor, Compare>;
  /// The type of `live_blocks`.
  using BusyBlocks = CachedBlocks;
  /// The type of `cached_bytes`.
  using GpuCachedBytes = std::map<int, TotalBytes>;

  // The state is public, under CUB's names, because clients read it for their statistics.
  std::mutex mutex;             ///< Guards the totals and the sets of blocks.
  unsigned bin_growth;          ///< Bin `n` holds blocks of this to the power of `n` bytes.
  unsigned min_bin;             ///< The first bin.
  unsigned max_bin;             ///< The last bin.
  size_t min_bin_bytes;         ///< The size of the first bin's blocks.
  size_t max_bin_bytes;         ///< The size of the last bin's blocks.
  size_t max_cached_bytes;      ///< The most that is cached on each device.
  const bool skip_cleanup;      ///< Whether the destructor leaves the cached blocks alone.
  bool debug;                   ///< Whether each event is printed.
  GpuCachedBytes cached_bytes;  ///< The totals, by device.
  /// The blocks that wait to be used again.
  CachedBlocks cached_blocks{BlockDescriptor::SizeCompare};
  /// The blocks that are in use.
  BusyBlocks live_blocks{BlockDescriptor::PtrCompare};

  /// Has the bins from `min_bin` to `max_bin`. Requests above the last bin are neither rounded nor
  /// cached. `skip_cleanup` suits a static allocator, which may outlive the runtime. `debug` prints
  /// what happens to each block.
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

  /// Has bins of 512 bytes, 4 KB, 32 KB, 256 KB and 2 MB, and caches less than 6 MB per device.
  CachingAllocator(bool skip_cleanup = false, bool debug = false)
      : CachingAllocator(8, 3, 7, 3 * bytes_of_bin(8, 7) - 1, skip_cleanup, debug) {}

  /// Frees the cached blocks, unless `skip_cleanup` is set.
  virtual ~CachingAllocator() {
    if (!skip_cleanup) static_cast<void>(FreeAllCached());
  }

  /// `base` to the power of `exponent`, modulo 2^32.
  static unsigned IntPow(unsigned base, unsigned exponent) {
    if (exponent == 0) return 1;
    return IntPow(base * base, exponent / 2) * (exponent % 2 == 1 ? base : 1);
  }

  /// Finds the lowest power of `base` that is at least `value`. If there is none, `power` is the
  /// width of a `size_t` and `rounded_bytes` is `INVALID_SIZE`.
  static void NearestPowerOf(unsigned& power, size_t& rounded_bytes, unsigned base, size_t value) {
    for (power = 0, rounded_bytes = 1; rounded_bytes < value; ++power) {
      if (base < 2 || rounded_bytes > INVALID_SIZE / base) {
        power = 8 * sizeof(size_t);
        rounded_bytes = INVALID_SIZE;
        return;
      }
      rounded_bytes *= base;
    }
  }

  /// Limits what is cached from now on; it frees nothing.
  hipError_t SetMaxCachedBytes(size_t bytes) {
    const std::lock_guard lock(mutex);
    max_cached_bytes = bytes;
    return hipSuccess;
  }

  /// Allocates at least `bytes` on the device, for use on the stream. If the device is out of
  /// memory, its cached blocks are freed for a second try.
  hipError_t DeviceAllocate(int device, void** d_ptr, size_t bytes,
                            hipStream_t active_stream = nullptr) {
    if (d_ptr == nullptr) return hipErrorInvalidValue;
    *d_ptr = nullptr;
    if (bin_growth < 2) return hipErrorInvalidValue;
    if (device == INVALID_DEVICE_ORDINAL) HIPCUB_DETAIL_RETURN_ON_ERROR(hipGetDevice(&device));

    BlockDescriptor block(device);
    round_to_bin(block, bytes);
    block.associated_stream = active_stream;
    block.stream_owner = owner_of(active_stream);
    if (!take_from_cache(block)) {
      HIPCUB_DETAIL_RETURN_ON_ERROR(on_device(device, [&] { return create(block); }));
    }

    const std::lock_guard lock(mutex);
    live_blocks.insert(block);
    cached_bytes[device].live += block.bytes;
    *d_ptr = block.d_ptr;
    return hipSuccess;
  }
  /// Allocates at least `bytes` on the current device, for use on the stream.
  hipError_t DeviceAllocate(void** d_ptr, size_t bytes, hipStream_t active_stream = nullptr) {
    return DeviceAllocate(INVALID_DEVICE_ORDINAL, d_ptr, bytes, active_stream);
  }

  /// Gives a block back. Addresses are unique across devices, so `device` is ignored.
  hipError_t DeviceFree(int /*device*/, void* d_ptr) { return DeviceFree(d_ptr); }
  /// Gives a block back, while its stream still exists. An address that is not a live block is
  /// refused.
  hipError_t DeviceFree(void* d_ptr) {
    if (d_ptr == nullptr) return hipSuccess;
    std::unique_lock lock(mutex);
    const auto entry = take_live_block(d_ptr);
    if (entry.empty()) return hipErrorInvalidValue;
    const BlockDescriptor& block = entry.value();
    TotalBytes& total = cached_bytes[block.device];
    total.live -= block.bytes;

    hipError_t error = hipSuccess;
    // No event can be recorded in another thread's own stream.
    const bool reaches_stream = block.stream_owner == owner_of(block.associated_stream);
    if (reaches_stream && block.bin != INVALID_BIN &&
        total.free + block.bytes <= max_cached_bytes) {
      // Under the lock, or another thread could take the block on the strength of an old event.
      error = on_device(block.device,
                        [&] { return hipEventRecord(block.ready_event, block.associated_stream); });
      if (error == hipSuccess) {
        cached_blocks.insert(block);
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

  template <class Action>
  static hipError_t on_device(int device, Action action) {
    int previous = 0;
    HIPCUB_DETAIL_RETURN_ON_ERROR(hipGetDevice(&previous));
    if (device == previous) return action();
    HIPCUB_DETAIL_RETURN_ON_ERROR(hipSetDevice(device));
    const hipError_t error = action();
    return first_error(error, hipSetDevice(previous));
  }

  static std::thread::id owner_of(hipStream_t stream) {
#if defined(HIP_API_PER_THREAD_DEFAULT_STREAM) || defined(CUDA_API_PER_THREAD_DEFAULT_STREAM)
    if (stream == nullptr) return std::this_thread::get_id();
#endif
    return stream == hipStreamPerThread ? std::this_thread::get_id() : std::thread::id();
  }

  // A thread's id, unlike its stream, can pass to a later thread. So those streams always ask.
  static bool is_ready_for(const BlockDescriptor& cached, hipStream_t stream) {
    const bool same_stream =
        cached.associated_stream == stream && cached.stream_owner == std::thread::id();
    return same_stream || hipEventQuery(cached.ready_event) == hipSuccess;
  }

  void round_to_bin(BlockDescriptor& block, size_t bytes) const {
    block.bytes = bytes;
    if (bytes > max_bin_bytes) return;
    block.bytes = min_bin_bytes;
    for (block.bin = min_bin; block.bytes < bytes; ++block.bin) {
      block.bytes = saturated_product(block.bytes, bin_growth);
    }
  }

  typename BusyBlocks::node_type take_live_block(void* d_ptr) {
    for (const auto& device : cached_bytes) {
      auto entry = live_blocks.extract(BlockDescriptor(d_ptr, device.first));
      if (!entry.empty()) return entry;
    }
    return {};
  }

  bool take_from_cache(BlockDescriptor& block) {
    const std::lock_guard lock(mutex);
    const auto [first, last] = cached_blocks.equal_range(block);
    for (auto entry = first; entry != last; ++entry) {
      if (!is_ready_for(*entry, block.associated_stream)) continue;
      block.d_ptr = entry->d_ptr;
      block.ready_event = entry->ready_event;
      cached_bytes[block.device].free -= block.bytes;
      cached_blocks.erase(entry);
      report("reused", block);
      return true;
    }
    return false;
  }

  hipError_t create(BlockDescriptor& block) {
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
    return on_device(block.device, [&] {
      const hipError_t error = hipFree(block.d_ptr);
      return first_error(error, hipEventDestroy(block.ready_event));
    });
  }

  // Of one device, or of all for INVALID_DEVICE_ORDINAL.
  hipError_t free_cached(int device) {
    const std::lock_guard lock(mutex);
    hipError_t error = hipSuccess;
    for (auto entry = cached_blocks.begin(); entry != cached_blocks.end();) {
      const BlockDescriptor& block = *entry;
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

/// Keeps freed device memory for later requests. It rounds each request up to a bin, a power of
/// `bin_growth`, and keeps freed blocks by device and bin. The stream that used a block may have it
/// again at once; any other, once the work that was queued when it was freed is done. Any host
/// thread may call any member.
struct CachingDeviceAllocator : detail::CachingAllocator<> {
  using CachingAllocator::CachingAllocator;
};

END_HIPCUB_NAMESPACE
