// Fresh storage holds garbage, so that code which relies on zeros fails.
#pragma once

#include <cstddef>
#include <utility>

namespace hipemu {

std::size_t page_bytes();

void fill_with_garbage(void* memory, std::size_t bytes);

/// Owned memory, full of garbage and aligned as hipMalloc's is. Large buffers cost only the pages
/// that are touched.
class GarbageBuffer {
 public:
  static constexpr std::size_t kAlignment = 256;

  /// data() is null if the host is out of memory. A buffer with pages of its own can be protected.
  GarbageBuffer(std::size_t bytes, bool has_own_pages);
  GarbageBuffer(GarbageBuffer&& other) noexcept
      : data_(std::exchange(other.data_, nullptr)),
        bytes_(other.bytes_),
        is_mapped_(other.is_mapped_) {}
  ~GarbageBuffer();

  std::byte* data() const { return static_cast<std::byte*>(data_); }

  /// Gives back what memory it can but keeps the addresses, and returns how many bytes it keeps.
  std::size_t retire();

 private:
  void* data_ = nullptr;
  std::size_t bytes_;
  bool is_mapped_ = false;  ///< Otherwise it is from the heap.
};

}  // namespace hipemu
