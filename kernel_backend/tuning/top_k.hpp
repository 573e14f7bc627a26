// The numbers of our top-k. The kernel was timed with them on an H100, where docs/performance.md
// compares it with CUB's. Not measured on AMD.
#pragma once

#include <cstdint>

#include "kernel_backend/tuning/speed_kernels.hpp"

BEGIN_HIPCUB_NAMESPACE
namespace detail::tuning {

struct TopK : SpeedKernel {
  // Two blocks of this size fit a processor's registers and shared memory on both vendors.
  static constexpr int kThreads = 512;
  static constexpr int kBlocksPerProcessor = 2;

  // What each thread loads of a tile, so that enough loads are in flight.
  static constexpr int kThreadBytes = 64;

  // Three digits cover a 4-byte key, and the counters of one take 8 KB of shared memory.
  static constexpr int kDigitBits = 11;

  // Keys in a wave's queue, for each lane. With more, two blocks would not fit into an AMD
  // processor's shared memory.
  static constexpr int kQueuedPerLane = 7;

  // One block goes through this many tiles in less time than all blocks need to agree on a step.
  static constexpr int kMaxTilesForOneBlock = 3;

  // The buffer holds one key in this many. A larger one would let more calls save a read of the
  // input, at the cost of storage.
  static constexpr int kKeysPerBufferPlace = 64;

  // The size of the sample. It bounds how close the guess comes to the k-th key.
  static constexpr int kSamples = 8192;

  // Fewer keys are read again in less time than it takes to sample them.
  static constexpr int64_t kMinSampledKeys = 12'000'000;
};

}  // namespace detail::tuning
END_HIPCUB_NAMESPACE
