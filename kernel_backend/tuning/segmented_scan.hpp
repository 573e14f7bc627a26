// The numbers of our segmented scan. It was tuned on an H100, and nothing has been timed on AMD.
// "Not measured" marks a number for which no timing of other values is on record.
#pragma once

#include <cstddef>

#include "hipcub_core/platform/device.hpp"
#include "kernel_backend/tuning/speed_kernels.hpp"

BEGIN_HIPCUB_NAMESPACE
namespace detail::tuning {

// The vendor gives each segment one block, whatever its length, so ours takes every call.
struct SegmentedScan : SpeedKernel {
  static constexpr int kThreads = 256;

  // The items of a thread in a tile. They are odd, so that neighbouring lanes use different banks
  // of shared memory. On an H100, smaller tiles in six blocks for each processor were no faster.
  template <class T>
  static constexpr int kItems = sizeof(T) <= 4    ? 15
                                : sizeof(T) <= 8  ? 7
                                : sizeof(T) <= 16 ? 3
                                                  : 1;

  // Each block scans one share of the items. On an H100, three times as many shares were no faster.
  static constexpr int kBlocksPerProcessor = 4;

  // It bounds the storage, which then need not depend on the device. Not measured.
  static constexpr int kMostShares = 2048;

  // The blocks that a processor's registers must leave room for. On AMD shared memory is the limit.
  template <class T>
  static constexpr int kResidentBlocks = sizeof(T) > 8 || kIsAmd ? 1 : kBlocksPerProcessor;

  // The parts of a share, each of which one block reduces. With a single part, one long segment
  // would keep the device waiting for that block. Large items get one to save storage. Not
  // measured.
  template <class T>
  static constexpr int kParts = sizeof(T) <= 16 ? 8 : 1;

  // A segment weighs its length and this much more, so that empty ones are shared out too.
  // Not measured.
  static constexpr int kSegmentWeight = 2;

  // The weights that a thread reads in one step of a search. Not measured.
  static constexpr int kWeightsPerThread = 8;

  // The segments that a thread looks at for one tile. Not measured.
  static constexpr int kSegmentsPerThread = 2;

  // Tiles end at a multiple of this many output items, which aligns those that follow. Not
  // measured.
  static constexpr int kTileAlignment = 32;
};

}  // namespace detail::tuning
END_HIPCUB_NAMESPACE
