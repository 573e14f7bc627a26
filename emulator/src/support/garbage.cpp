#include "support/garbage.hpp"

#include <sys/mman.h>
#include <unistd.h>

#include <cstdlib>

#include "support/failure.hpp"
#include "support/random.hpp"
#include "support/settings.hpp"

namespace hipemu {
namespace {

constexpr std::size_t kPatternBytes = 4096;
constexpr std::size_t kFileBytes = std::size_t{4} << 20;
constexpr std::size_t kLargeBytes = std::size_t{32} << 20;

struct Pattern {
  Pattern() {
    Random random(settings().seed);
    for (u32& word : words) word = random.next();
  }
  u32 words[kPatternBytes / sizeof(u32)];
};

int create_garbage_file() {
  const int file = memfd_create("hipemu-garbage", MFD_CLOEXEC);
  void* content = file >= 0 && ftruncate(file, kFileBytes) == 0
                      ? mmap(nullptr, kFileBytes, PROT_WRITE, MAP_SHARED, file, 0)
                      : MAP_FAILED;
  if (content == MAP_FAILED) fatal("cannot create the in-memory file behind large allocations");
  fill_with_garbage(content, kFileBytes);
  munmap(content, kFileBytes);
  return file;
}

/// Tiles an address range with copy-on-write views of one file of garbage.
void* map_garbage(std::size_t bytes) {
  static const int file = create_garbage_file();
  constexpr int kFlags = MAP_PRIVATE | MAP_NORESERVE;
  void* range = mmap(nullptr, bytes, PROT_NONE, kFlags | MAP_ANONYMOUS, -1, 0);
  if (range == MAP_FAILED) return nullptr;
  for (std::size_t offset = 0; offset < bytes; offset += kFileBytes) {
    void* tile = static_cast<std::byte*>(range) + offset;
    if (mmap(tile, kFileBytes, PROT_READ | PROT_WRITE, kFlags | MAP_FIXED, file, 0) == MAP_FAILED) {
      munmap(range, bytes);
      return nullptr;
    }
  }
  return range;
}

}  // namespace

void fill_with_garbage(void* memory, std::size_t bytes) {
  static const Pattern pattern;
  for (std::size_t offset = 0; offset < bytes; offset += kPatternBytes) {
    const std::size_t rest = bytes - offset;
    std::memcpy(static_cast<std::byte*>(memory) + offset, pattern.words,
                rest < kPatternBytes ? rest : kPatternBytes);
  }
}

std::size_t page_bytes() { return sysconf(_SC_PAGESIZE); }

// The gap keeps a small overrun from landing in the next buffer, where it would look valid.
GarbageBuffer::GarbageBuffer(std::size_t bytes, bool has_own_pages)
    : bytes_(round_up(bytes, kAlignment) + kAlignment) {
  if (bytes_ >= kLargeBytes) {
    bytes_ = round_up(bytes_, kFileBytes);
    is_mapped_ = true;
    data_ = map_garbage(bytes_);
  } else {
    const std::size_t alignment = has_own_pages ? page_bytes() : kAlignment;
    bytes_ = round_up(bytes_, alignment);
    data_ = std::aligned_alloc(alignment, bytes_);
    if (data_ != nullptr) fill_with_garbage(data_, bytes_);
  }
}

GarbageBuffer::~GarbageBuffer() {
  if (!is_mapped_) {
    std::free(data_);
  } else if (data_ != nullptr) {
    munmap(data_, bytes_);
  }
}

std::size_t GarbageBuffer::retire() {
  constexpr int kFlags = MAP_PRIVATE | MAP_NORESERVE | MAP_ANONYMOUS | MAP_FIXED;
  return is_mapped_ && mmap(data_, bytes_, PROT_NONE, kFlags, -1, 0) != MAP_FAILED ? 0 : bytes_;
}

}  // namespace hipemu
