// The numbers of our segmented scan. It was tuned on an H100, and nothing has been timed on AMD.
// "Not measured" marks a number for which no timing of other values is on record.
#pragma once

#include <cstddef>
#include <cstdint>

#include "hipcub_core/platform/device.hpp"
#include "hipcub_core/types/numbers.hpp"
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
  static constexpr int kMostShares = 1280;

  // The blocks that a processor's registers must leave room for. On AMD shared memory is the limit.
  template <class T>
  static constexpr int kResidentBlocks = sizeof(T) > 8 || kIsAmd ? 1 : kBlocksPerProcessor;

  // Up to this many segments, each block weighs them all, which is quicker than waiting for others.
  static constexpr int kFewSegments = 8192;

  // If those are all short, each gets a wave, which scans this many rows of items in a round. Items
  // with none always take tiles. On an H100, tiles are faster beyond this many rounds.
  template <class T>
  static constexpr int kWaveRows = sizeof(T) <= 4    ? 8
                                   : sizeof(T) <= 8  ? 4
                                   : sizeof(T) <= 16 ? 2
                                                     : 0;
  template <class T>
  static constexpr int kMostWaveRounds = sizeof(T) <= 4 ? 8 : 5;

  // Smaller groups shorten the search for a cut, but every block reads all their sums.
  static constexpr int kWantedGroupSize = 8192;
  static constexpr int kMostGroupsPerTask = 4;
  // The smallest group, in steps of a search. A second step takes less time than polling for twice
  // as many sums, once there are dozens.
  HIPCUB_HOST_DEVICE static constexpr int least_group_steps(int64_t segments) {
    return segments > 100'000 ? 2 : 1;
  }

  // The blocks get equal numbers of segments unless a share could then exceed the mean by this
  // fraction of it and this many tiles. Finding cuts and joining tails takes about as long.
  static constexpr int kExcessDivisor = 16;
  static constexpr int kExcessTiles = 4;

  // A cut moves to the end of a group or a segment by up to a tile and this fraction of a share,
  // which saves a search or a tail. Not measured.
  static constexpr int kSlackDivisor = 32;

  // Looking for unclaimed tasks slows down a small call, so a block first waits longer than one
  // takes.
  static constexpr int kPollsBeforeHelping = 64;

  // With three, an H100's threads read all blocks' results in one step.
  static constexpr int kPollsInFlight = 3;

  // A segment weighs its length and this much more, so that empty ones are shared out too.
  // Not measured.
  static constexpr int kSegmentWeight = 2;

  // The weights that a thread reads in one step of a search. Not measured.
  static constexpr int kWeightsPerThread = 8;

  // The segments that a block looks at for one tile. The most fill it with 4 items each, which on
  // an H200 is 25% faster than half as many. But longer ones are then 3% slower, so the window
  // follows the number that the tile before has used.
  static constexpr int kMostWindow = 4 * kThreads;
  HIPCUB_DEVICE static constexpr int next_window(int used) {
    return smaller_of(2 * used + kThreads, int{kMostWindow});
  }

  // Tiles end at a multiple of this many output items, which aligns those that follow. Not
  // measured.
  static constexpr int kTileAlignment = 32;
};

}  // namespace detail::tuning
END_HIPCUB_NAMESPACE
