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

GarbageBuffer::GarbageBuffer(std::size_t bytes) {
  // The gap keeps a small overrun from landing in the next buffer, where it would look valid.
  const std::size_t padded = round_up(bytes, kAlignment) + kAlignment;
  if (padded >= kLargeBytes) {
    mapped_bytes_ = round_up(padded, kFileBytes);
    data_ = map_garbage(mapped_bytes_);
  } else {
    data_ = std::aligned_alloc(kAlignment, padded);
    if (data_ != nullptr) fill_with_garbage(data_, padded);
  }
}

GarbageBuffer::~GarbageBuffer() {
  if (mapped_bytes_ == 0) {
    std::free(data_);
  } else if (data_ != nullptr) {
    munmap(data_, mapped_bytes_);
  }
}

}  // namespace hipemu
