// The numbers of the segmented sort. It was timed with them on an H100. Not measured on AMD, where
// only the emulator's instruction counts are known.
#pragma once

#include <cstdint>

#include "kernel_backend/tuning/speed_kernels.hpp"

BEGIN_HIPCUB_NAMESPACE
namespace detail::tuning {

HIPCUB_HOST_DEVICE constexpr int power_of_two_in(int limit) {
  return limit < 2 ? 1 : 2 * power_of_two_in(limit / 2);
}

struct SegmentedSort {
  // On AMD too: rocPRIM's fast sort waits for the device, which a call must not, and its other one
  // gives even the shortest segment a block.
  HIPCUB_HOST_DEVICE static constexpr bool is_on_by_default(Arch /*arch*/) { return true; }

  static constexpr bool kMayLose = !kIsAmd;

  // Our sort takes a merge step for each doubling of a segment. CUB's takes a pass for each 6 bits,
  // which costs about three such steps. It gives a segment one block, so it needs many long ones.
  template <class Problem>
  HIPCUB_HOST_DEVICE static Counts loses(const Problem& problem, Device& /*device*/) {
    constexpr int kMinSegments = 256;
    constexpr int64_t kMinMeanLength = 4096;
    constexpr int kBitsPerPass = 6;
    constexpr int kStepsPerPass = 3;
    // The doublings that cost us nothing in comparison. Keys alone, by all their bits, save two.
    const int free_steps = !Problem::kHasValues && problem.is_by_all_bits() ? 7 : 5;
    const int passes = divide_up(problem.bits.end - problem.bits.begin, kBitsPerPass);
    const int steps = kStepsPerPass * passes + free_steps;
    if (!kMayLose || problem.segment_count < kMinSegments || steps >= 32) return Counts::none();
    const int64_t mean_length = larger_of(int64_t{1} << steps, +kMinMeanLength);
    return Counts::from(mean_length * smaller_of<int64_t>(problem.segment_count, INT32_MAX));
  }

  // Small blocks wait less at their barriers, but each doubling of the tile saves long segments a
  // pass. So the host starts from the largest block within this much shared memory...
  static constexpr int kMinThreads = 64;
  static constexpr int kSmallBlockSharedBytes = 32 * 1024;
  // ...and doubles it while segments of the mean length would leave over this share of its threads
  // idle, as long as shared memory has room for this many blocks.
  static constexpr int kIdleThreadsOneIn = 4;
  static constexpr int kMinBlocksPerProcessor = 2;

  // A batch is a few whole tiles, as long as each resident block gets several to even out the load.
  static constexpr int kMaxBatchTiles = 4;
  static constexpr int kBatchesPerBlock = 4;
  // Neighbouring segments stay in one batch up to this many items. A cluster of long segments is
  // then shared among blocks.
  static constexpr int kGroupItems = 512;

  // With up to this many segments for each thread of a block, one block lists all long ones. It
  // clears the list's counters itself, which saves a launch.
  static constexpr int kMaxListedPerThread = 4;

  // A wave sorts its segments in registers if fewer than this share of them are too long for that.
  static constexpr int kTinyOutliersOneIn = 4;

  // With several chunks in a pass, one block searches while others move items. A search in global
  // memory waits for each step, so several lanes probe at once. A chunk's tiles and its end then
  // take one search by 256 threads.
  static constexpr int kChunksPerBlock = 4;
  static constexpr int kSearchLanes = 8;
  static constexpr int kMaxChunkTiles = 31;
};

// The tile for encoded keys and values of these sizes. `ValueBytes` is 0 without values.
template <int WordBytes, int ValueBytes>
struct SegmentedSortTile {
  // A thread's keys must fit 32 registers, and so must its values. An AMD processor has only 64 KB
  // of shared memory for all its blocks.
  static constexpr int kRegisterBytes = 32 * 4;
  static constexpr int kItemsPerThread =
      smaller_of(ValueBytes > 0 || kIsAmd ? 16 : 32,
                 power_of_two_in(kRegisterBytes / larger_of(WordBytes, ValueBytes)));
  static constexpr int kLoadsInFlight = power_of_two_in(kRegisterBytes / (WordBytes + ValueBytes));

  // As launch bounds, these leave a thread 64 registers on NVIDIA, or 80 where shared memory has no
  // room for more threads anyway.
  static constexpr bool kIsLarge = (kItemsPerThread + 1) * (WordBytes + ValueBytes) > 208;
  static constexpr int kMaxThreads = kIsLarge ? 256 : 512;
  static constexpr int kBlocksPerProcessor = kIsLarge ? 3 : 2;

  // A tiny segment would leave at least half of a thread's slots empty. A thread fills
  // `kTinySlots` at once with such segments: with fewer, too few bytes would be in flight.
  static constexpr int kLongestTinySegment = smaller_of(kItemsPerThread / 2, 16);
  static constexpr int kTinySlots = smaller_of(+kItemsPerThread, 16);
};

}  // namespace detail::tuning
END_HIPCUB_NAMESPACE
