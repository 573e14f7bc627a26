// The numbers of our reductions. kernel_backend/reduce/group.hpp defines pack, tile and row.
//
// The kernels have been timed with these numbers on an H100. Not measured: anything on AMD, where
// the same numbers apply.
#pragma once

#include <cstddef>
#include <cstdint>

#include "hipcub_core/types/contiguous_iterator.hpp"
#include "hipcub_core/types/numbers.hpp"
#include "hipcub_core/types/traits.hpp"
#include "kernel_backend/parts/vector.hpp"
#include "kernel_backend/tuning/speed_kernels.hpp"

BEGIN_HIPCUB_NAMESPACE
namespace detail::tuning {

// For whole arrays. The segmented kernel uses the block's numbers too.
struct Reduce : SpeedKernel {
  // The vendors read items one by one when they need the index, and always launch twice. Without
  // the index, our kernel keeps up with theirs on narrow items only if it can read vectors.
  template <class Problem, class Input = unwrapped_t<typename Problem::Reduction::Input>>
  static constexpr bool kWins = is_number_v<value_t<Input>> && sizeof(value_t<Input>) <= 8 &&
                                (Problem::Reduction::kIndexed || is_vector_array_v<Input>);

  static constexpr int kThreads = 256;

  // Wide accumulators and users' types need more registers than four blocks leave a thread.
  HIPCUB_HOST_DEVICE static constexpr int blocks_per_processor(bool items_are_numbers,
                                                               size_t accumulator_bytes) {
    return items_are_numbers && accumulator_bytes <= 8 ? 4 : 3;
  }
  // ArgMin and ArgMax of an array still fit four blocks with a 4-byte index and an 8-byte item.
  HIPCUB_HOST_DEVICE static constexpr int blocks_per_processor_with_index(bool items_are_numbers,
                                                                          size_t item_bytes,
                                                                          size_t index_bytes) {
    return items_are_numbers && item_bytes <= 8 && index_bytes <= 4 ? 4 : 3;
  }

  // What a thread loads before it uses any of it. Less leaves the memory system idle.
  static constexpr int kPacksInFlight = 4;
  // Behind an iterator each item of a pack is a load of its own, into a register of its own.
  static constexpr int kMostItemsInIteratorPack = 4;
  // ArgMin and ArgMax keep a thread's best pack from this size on. Keeping a smaller one would only
  // cost registers.
  static constexpr int kLeastItemsInKeptPack = 3;

  // Wide accumulators are slow to combine, so a fourth wave helps. For the others, more rows would
  // only shrink the L1 cache. A processor's blocks must fit AMD's 64 KB together.
  HIPCUB_HOST_DEVICE static constexpr int rows(size_t accumulator_bytes, int blocks) {
    return accumulator_bytes > 4 && 4 * kThreads * accumulator_bytes * blocks < 65'536 ? 4 : 3;
  }

  // Sets the size of the storage, and is enough for four blocks on each of 512 processors.
  static constexpr int kMaxChunks = 2048;
  // How often a block polls for another before it goes on without it. A poll takes less time than
  // reading a tile, so with these the wait for a chunk is about as long as reducing it.
  static constexpr int kLeastPolls = 64;
  static constexpr int kPollsPerTile = 4;
};

// The vendors give every segment one block, whatever its length, so ours gets every call it takes.
struct SegmentedReduce : SpeedKernel {
  // The assignment of segments to blocks.

  // The grid is up to this many times the blocks that run at once. More blocks even out the work,
  // but a block costs as much as a few short segments, so each should get about kWantedSlots.
  static constexpr int kMostGridMultiple = 4;
  static constexpr int kWantedSlots = 6;
  // Up to this many segments, a block has few.
  static constexpr int kFewSlots = 32;
  // A block with more gets a multiple of this, so that its waves get the same number.
  static constexpr int kSlotMultiple = 8;
  // Ranges of neighbours grow while a block keeps this many, which spreads a cluster of long
  // segments.
  static constexpr int kLeastRangesPerBlock = 32;

  // The grid grows up to this multiple if that gives each segment a wave of its own, which evens
  // out uneven lengths. On an H100 doubles gain 8%, and short segments lose up to 6 µs.
  HIPCUB_HOST_DEVICE static constexpr int most_multiple_for_lone_waves(size_t accumulator_bytes) {
    return accumulator_bytes >= 8 ? 8 : kMostGridMultiple;
  }
  // An H100 puts neighbouring blocks on two processors that share their path to the cache. So with
  // few enough segments, only every other block gets one.
  HIPCUB_HOST_DEVICE static constexpr int log_spacing(int64_t segments, int processors) {
    return 2 * segments <= processors ? 1 : 0;
  }

  // A wave or a block with only one segment has registers to spare, and a small call ends when the
  // longest such segment does. A block uses them beyond this many tiles.
  HIPCUB_HOST_DEVICE static constexpr int packs_for_lone_segment(bool are_vectors) {
    return (are_vectors ? 2 : 1) * Reduce::kPacksInFlight;
  }
  static constexpr int kLeastTilesForMorePacks = 4;

  // Segments for one lane.

  // Up to this length, working out a segment's alignment costs more than vectors save.
  HIPCUB_HOST_DEVICE static constexpr int most_items_for_lane(size_t item_bytes) {
    if (item_bytes == 1) return 24;
    return item_bytes == 2 ? 16 : 8;
  }
  // The loads that such a lane has in flight, as far as its registers allow.
  HIPCUB_HOST_DEVICE static constexpr int lane_loads(size_t item_bytes) {
    return item_bytes > 8 ? 4 : 8;
  }

  // Segments for a group of lanes.

  // Groups are so wide that only one segment in this many needs a second round of loads.
  static constexpr int kSegmentsPerSecondRound = 4;
  // Eight lanes read whole cache lines. Wider groups do better at half the width, with more rounds
  // of loads and fewer passes.
  static constexpr int kLogLanesPerCacheLine = 3;
  // A segment that needs more rounds than this would keep the other groups waiting.
  static constexpr int kMostRoundsInGroup = 4;
  // A batch is prefetched only up to this many vectors. More would crowd the cache.
  static constexpr int kMostPrefetchedVectors = 1024;

  // The longest segment for a wave. Waves side by side beat a block that takes segments in turn, as
  // far as there are enough segments to keep them all busy for as long. So the limit grows with the
  // block's segments, and is higher for wide accumulators, which a block is slow to combine.

  HIPCUB_HOST_DEVICE static constexpr int eighths_of_tile(int slots, size_t accumulator_bytes) {
    if (accumulator_bytes >= 8) return 20;
    return slots <= kFewSlots ? 6 : 11;
  }
  // Once the whole block has segments to do, it would wait for a wave with more than this.
  static constexpr int kEighthsOfTileBesideBlock = 6;
  // If each segment can have a wave, the limit is a tile for each of them, up to this many.
  static constexpr int kMostTilesForLoneWave = 4;
  // Segments that overlap come from the caches, and a block would mostly wait at its barriers.
  static constexpr int kTilesIfOverlapping = 8;

  // Long segments, which all blocks share.

  // A block is quicker alone up to this length.
  static constexpr int kMostTilesForBlock = 32;
  // A block that first has a chunk of long segments to do keeps less, or it would finish last.
  static constexpr int kMostTilesAfterChunk = 4;
  // The sample spares a call the search unless it leaves room for a segment that exceeds the limit
  // by more than this fraction of it.
  static constexpr int kSampleSlackDivisor = 4;
  // The loads that a thread has in flight while it looks for any long segment.
  static constexpr int kSearchLoads = 4;
  // Searching and reducing take turns on this many, since each needs most of the registers.
  static constexpr int kFoundAtOnce = 64;
};

}  // namespace detail::tuning
END_HIPCUB_NAMESPACE
