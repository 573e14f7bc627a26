// The numbers of the single-pass kernel, which scans, selections, partitions and runs share. They
// were tuned on an H100, and nothing has been timed on AMD. "Points" are percentage points of a
// copy's bandwidth, at 2^28 items.
#pragma once

#include <cstddef>

#include "hipcub_core/platform/device.hpp"
#include "kernel_backend/tuning/speed_kernels.hpp"

BEGIN_HIPCUB_NAMESPACE
namespace detail::tuning {

// It takes every size: short inputs gain from having one launch where the vendor has two.
struct SinglePass : SpeedKernel {};

namespace single_pass {

// The threads of a block, if the input is short. More of them get through a tile sooner.
inline constexpr int kMostThreads = 256;

// The same for long inputs. Every wave takes part in the look-back, so large summaries gain up to
// 10 points from fewer waves. Narrow items take many instructions, and need many waves.
HIPCUB_HOST_DEVICE constexpr int long_input_threads(int item_bytes, size_t summary_bytes) {
  return kIsAmd || item_bytes <= 2 || summary_bytes <= 8 ? 256 : 128;
}

// The blocks of kMostThreads that a processor's registers must leave room for. With one more, the
// passes of that size spill.
HIPCUB_HOST_DEVICE constexpr int resident_blocks(int item_bytes, size_t summary_bytes) {
  if (kIsAmd || summary_bytes > 16) return 1;
  return summary_bytes > 8 ? 4 : item_bytes <= 2 ? 6 : 5;
}

// Speed follows the bytes that can wait in a processor for their look-back: six such tiles on an
// H100. AMD's processors have 64 KB of shared memory.
inline constexpr int kTileBytes = kIsAmd ? 16 * 1024 : 32 * 1024;

// A lane's chunk takes 16 registers at most. Chunks of 32 narrow items were no faster.
inline constexpr int kChunkBytes = 64;
inline constexpr int kMostChunkItems = 16;

// A two-way partition writes each row apart, so its rows of bytes are longer. Not measured.
inline constexpr int kMostChunkItemsToPartition = 32;

// How many of the tiles before its own a tile reads directly, at most: a multiple of a wave's
// lanes. A group's summary is published one round trip later than those of its tiles, so reading
// the recent tiles gains 2 to 5 points. Large summaries cost more to read than that saves. A short
// input has a window for each wave, and needs no groups.
HIPCUB_HOST_DEVICE constexpr int near_tiles(int tiles, int threads, size_t summary_bytes) {
  if (tiles <= threads) return threads;
  if (kIsAmd) return 64;
  return summary_bytes <= 16 ? 160 : 32;
}

// A block prefetches the tile that is this far after its own, so that it is in the L2 cache when
// its own block starts. Passes that write much prefer half of it, and those that write little more,
// by about a point.
inline constexpr int kPrefetchBytes = 2560 << 10;

// The first blocks start at this rate, which is a little below that of reading the memory. On an
// H200 that makes scans of 2^24 items a tenth faster.
inline constexpr int kBytesPerClock = 1250;

// What a lane has under way at a time: the bytes of an array, and the stores of single items. Not
// measured.
inline constexpr int kBytesInFlight = 64;
inline constexpr int kStoresInFlight = 4;

// A selection visits only the selected items of a row that has at most so many. Not measured on its
// own.
inline constexpr int kFewSelected = 16;

// The runs that a lane writes in one round of its loop, so that their reads of shared memory
// overlap. Not measured on its own.
inline constexpr int kRunsPerRound = 4;

// A wave aligns its writes of runs to the cache's sectors if each lane has more than this many to
// make. Writing part of a sector is slow, but aligning can cost one more round.
inline constexpr int kMostUnalignedRounds = 2;

}  // namespace single_pass
}  // namespace detail::tuning
END_HIPCUB_NAMESPACE
