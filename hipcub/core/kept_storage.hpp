// On NVIDIA, a small block of temporary storage for each of a few streams. Asking for the size,
// allocating and freeing take 3 µs, which is a tenth of a sum of 2^24 items.
#pragma once

#include <cstddef>

#include "hipcub/core/stream_memory.hpp"

#ifdef HIPCUB_CUB_API
#include <algorithm>
#include <array>
#include <cstdlib>
#include <mutex>

BEGIN_HIPCUB_NAMESPACE
namespace detail {

// Holds a stream's block while one call queues its work. The stream then orders the calls.
class KeptStorage {
 public:
  static constexpr size_t kBytes = size_t{256} << 10;

  explicit KeptStorage(cudaStream_t stream) {
    // A graph may be launched on any stream, so it needs storage of its own.
    cudaStreamCaptureStatus capture = cudaStreamCaptureStatusNone;
    unsigned long long id = 0;  // Unlike a stream's handle, it is never used again.
    if (cudaStreamIsCapturing(stream, &capture) != cudaSuccess ||
        capture != cudaStreamCaptureStatusNone || cudaStreamGetId(stream, &id) != cudaSuccess) {
      return;
    }
    const std::lock_guard<std::mutex> lock(table().mutex);
    Block* const block = find_or_add(id, stream);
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
  struct Block {
    unsigned long long stream_id;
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

  static Block* find_or_add(unsigned long long id, cudaStream_t stream) {
    Table& all = table();
    if (all.is_closed) return nullptr;
    Block* const end = all.blocks.data() + all.count;
    Block* const block = std::find_if(all.blocks.data(), end,
                                      [&](const Block& known) { return known.stream_id == id; });
    if (block != end) return block;
    if (all.count == int(all.blocks.size())) return nullptr;
    if (RuntimeMemory::allocate(block->address, kBytes, stream) != hipSuccess) return nullptr;
    block->stream_id = id;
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
