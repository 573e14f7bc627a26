// While a blocking stream is being captured, HIP frees nothing in the order of the device's other
// streams, in any capture mode. Such storage is parked: its stream uses it again, and the first
// single call after the capture frees it.
#pragma once

#include "hipcub_core/platform/runtime.hpp"

#ifdef HIPCUB_ROCPRIM_API
#include <algorithm>
#include <atomic>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <mutex>
#include <thread>
#include <utility>
#include <vector>

BEGIN_HIPCUB_NAMESPACE
namespace detail {

class ParkedStorage {
 public:
  struct Block {
    void* address;
    size_t bytes;
  };

  // Never destroyed: calls may come from destructors that run at exit.
  static ParkedStorage& all() {
    static ParkedStorage& storage = *new ParkedStorage();
    return storage;
  }

  // The work that is now queued on the stream may still use the block.
  hipError_t park(Block block, hipStream_t stream) {
    // An event would do, but in ROCm 6 asking about one can invalidate a later capture.
    const auto is_idle = std::make_shared<std::atomic<bool>>(false);
    auto* const argument = new Flag(is_idle);  // `raise` deletes it.
    const hipError_t error = hipLaunchHostFunc(stream, raise, argument);
    if (error != hipSuccess) delete argument;
    const std::lock_guard<std::mutex> lock(mutex_);
    entries_.push_back({block, id_of(block.address), hipGetStreamDeviceId(stream), stream,
                        std::this_thread::get_id(), is_idle});
    is_empty_ = false;
    return error;
  }

  // A block that the stream may use from now on, or one whose address is null.
  Block take(size_t bytes, hipStream_t stream) {
    if (is_empty_) return {};
    const int device = hipGetStreamDeviceId(stream);
    // A default stream's handle may stand for another stream on each thread.
    return take_if([&](const Entry& entry) {
      const bool is_in_order = entry.stream == stream && entry.thread == std::this_thread::get_id();
      return entry.device == device && entry.block.bytes >= bytes &&
             (is_in_order || *entry.is_idle);
    });
  }

  // For a stream outside any capture, on which HIP has just freed something.
  void free_idle_blocks(hipStream_t stream) {
    if (is_empty_) return;
    const int device = hipGetStreamDeviceId(stream);
    const auto is_free = [&](const Entry& entry) {
      return entry.device == device && *entry.is_idle;
    };
    for (Block block = take_if(is_free); block.address != nullptr; block = take_if(is_free)) {
      if (hipFreeAsync(block.address, stream) == hipSuccess) continue;
      static_cast<void>(park(block, stream));  // Another capture has begun.
      static_cast<void>(hipGetLastError());
      return;
    }
  }

 private:
  using Flag = std::shared_ptr<std::atomic<bool>>;

  struct Entry {
    Block block;
    uint64_t id;
    int device;
    hipStream_t stream;
    std::thread::id thread;
    Flag is_idle;
  };

  static void raise(void* flag) { **std::unique_ptr<Flag>(static_cast<Flag*>(flag)) = true; }

  // Unlike its address, an allocation's number is never used again.
  static uint64_t id_of(void* address) {
    uint64_t id = 0;
    if (hipPointerGetAttribute(&id, HIP_POINTER_ATTRIBUTE_BUFFER_ID, address) != hipSuccess) {
      static_cast<void>(hipGetLastError());
    }
    return id;
  }

  template <class Predicate>
  Block take_if(Predicate fits) {
    const std::lock_guard<std::mutex> lock(mutex_);
    for (;;) {
      const auto found = std::find_if(entries_.begin(), entries_.end(), fits);
      if (found == entries_.end()) return {};
      const Entry entry = std::move(*found);
      entries_.erase(found);
      is_empty_ = entries_.empty();
      // Otherwise hipDeviceReset has freed it.
      if (id_of(entry.block.address) == entry.id) return entry.block;
    }
  }

  std::mutex mutex_;
  std::vector<Entry> entries_;
  std::atomic<bool> is_empty_{true};
};

}  // namespace detail
END_HIPCUB_NAMESPACE
#endif
