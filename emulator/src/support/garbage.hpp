// Fresh storage holds garbage, so that code which relies on zeros fails.
#pragma once

#include <cstddef>
#include <utility>

namespace hipemu {

void fill_with_garbage(void* memory, std::size_t bytes);

/// Owned memory, full of garbage and aligned as hipMalloc's is. Large buffers cost only the pages
/// that are touched.
class GarbageBuffer {
 public:
  static constexpr std::size_t kAlignment = 256;

  /// data() is null if the host is out of memory.
  explicit GarbageBuffer(std::size_t bytes);
  GarbageBuffer(GarbageBuffer&& other) noexcept
      : data_(std::exchange(other.data_, nullptr)), mapped_bytes_(other.mapped_bytes_) {}
  ~GarbageBuffer();

  std::byte* data() const { return static_cast<std::byte*>(data_); }

 private:
  void* data_ = nullptr;
  std::size_t mapped_bytes_ = 0;  ///< Zero if the memory is from the heap.
};

}  // namespace hipemu
