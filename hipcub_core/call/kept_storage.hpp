// On NVIDIA, a small block of temporary storage for each of a few streams. Asking for the size,
// allocating and freeing take 3 µs, which is a tenth of a sum of 2^24 items.
#pragma once

#include <cstddef>

#include "hipcub_core/call/stream_memory.hpp"

#ifdef HIPCUB_CUB_API
#include <algorithm>
#include <array>
#include <atomic>
#include <cstdlib>
#include <mutex>

BEGIN_HIPCUB_NAMESPACE
namespace detail {

// Holds a stream's block while one call queues its work. The stream then orders the calls.
class KeptStorage {
 public:
  static constexpr size_t kBytes = size_t{256} << 10;

  // The stream is not null, whose meaning depends on the unit.
  explicit KeptStorage(cudaStream_t stream) {
    Owner owner{0, stream == cudaStreamLegacy ? thread_number() : 0};
    // A graph may be launched on any stream, so it needs storage of its own.
    if (!is_outside_capture(stream) || cudaStreamGetId(stream, &owner.stream) != cudaSuccess)
      return;
    const std::lock_guard<std::mutex> lock(table().mutex);
    Block* const block = find_or_add(owner, stream);
    if (block == nullptr || block->is_held) return;
    block->is_held = true;
    block_ = block;
  }
  KeptStorage(const KeptStorage&) = delete;
  KeptStorage& operator=(const KeptStorage&) = delete;
  ~KeptStorage() {
    if (block_ == nullptr) return;
    const std::lock_guard<std::mutex> lock(table().mutex);
    block_->is_held = false;
  }

  // Null if the stream has no block, or another thread holds it.
  void* address() const { return block_ == nullptr ? nullptr : block_->address; }

 private:
  // Unlike handles, these numbers are never used again. The legacy stream has a block for each
  // thread: where units of both kinds share a kernel, its launch may go to the thread's own stream.
  struct Owner {
    unsigned long long stream;
    unsigned long long thread;
  };

  struct Block {
    Owner owner;
    void* address;
    bool is_held;
  };

  struct Table {
    std::mutex mutex;
    std::array<Block, 16> blocks{};
    int count = 0;
    bool is_closed = false;
  };

  // Never destroyed: calls may come from destructors that run at exit.
  static Table& table() {
    static Table& table = *new Table();
    return table;
  }

  static unsigned long long thread_number() {
    static std::atomic<unsigned long long> threads{0};
    static thread_local const unsigned long long number = ++threads;
    return number;
  }

  static Block* find_or_add(Owner owner, cudaStream_t stream) {
    Table& all = table();
    if (all.is_closed) return nullptr;
    Block* const end = all.blocks.data() + all.count;
    Block* const block = std::find_if(all.blocks.data(), end, [&](const Block& known) {
      return known.owner.stream == owner.stream && known.owner.thread == owner.thread;
    });
    if (block != end) return block;
    if (all.count == int(all.blocks.size())) return nullptr;
    if (RuntimeMemory::allocate(block->address, kBytes, stream) != hipSuccess) return nullptr;
    block->owner = owner;
    if (all.count++ == 0) std::atexit(free_all);
    return block;
  }

  // Otherwise a leak check would report them.
  static void free_all() {
    Table& all = table();
    const std::lock_guard<std::mutex> lock(all.mutex);
    all.is_closed = true;
    for (const Block& block : all.blocks) {
      if (block.address != nullptr && !block.is_held) cudaFree(block.address);
    }
  }

  Block* block_ = nullptr;
};

}  // namespace detail
END_HIPCUB_NAMESPACE
#endif
