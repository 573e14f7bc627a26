// One rank's work on its GPU, a chunk of bytes at a time. Errors are thrown as std::runtime_error.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <string>
#include <vector>

#include "../gpu_memory.hpp"

constexpr int kByteValues = 256;
using Histogram = std::array<uint64_t, kByteValues>;

// Chooses this thread's device. Ranks share devices only if the node has too few.
void choose_device(int rank_on_node);

// Such as "device 1 (NVIDIA H100 80GB HBM3)".
std::string describe_device();

class ChunkProcessor {
 public:
  static constexpr size_t kMaxChunkBytes = 4 << 20;

  struct Scanned {
    uint64_t last;      // Of the running sums.
    uint64_t checksum;  // Their sum, modulo 2^64.
  };

  ChunkProcessor();

  Histogram count(const std::vector<uint8_t>& chunk);

  // Computes the running sums of a chunk that is not empty, on top of `carry`.
  Scanned scan(const std::vector<uint8_t>& chunk, uint64_t carry);

  // Fills `sums` with the first of those of the latest scan.
  void download_sums(std::vector<uint64_t>& sums) const;

 private:
  struct Memory;

  DevicePointer<Memory> device_;
  TemporaryStorage storage_;
};
