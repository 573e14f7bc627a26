// Numbers the slots of a batched copy, and finds the tile that has a given one.
//
// A slot is what one thread copies at a time. How many a range has depends on its size alone, and
// even an empty range has one. The slots of all ranges are numbered in order. A tile is as many
// ranges as a block has threads, and a group is a run of tiles. There are no more groups than a
// block has threads.
#pragma once

#include <cstdint>

#include "hipcub_core/call/device_call.hpp"
#include "hipcub_core/platform/launch.hpp"
#include "hipcub_core/types/numbers.hpp"
#include "hipcub_core/types/traits.hpp"
#include "kernel_backend/parts/block_scan.hpp"
#include "kernel_backend/parts/wave.hpp"
#include "kernel_backend/tuning/batched_copy.hpp"

BEGIN_HIPCUB_NAMESPACE
namespace detail::batched {

inline constexpr int kThreads = tuning::BatchedCopy::kThreads;
inline constexpr int kTileRanges = kThreads;
inline constexpr int kMostWaves = kThreads / 32;

// A block takes so few slots at a time that an int can number their bytes.
inline constexpr int kMostShareSlots = 1 << 20;

// The number of slots in each tile and in each group, in temporary storage.
struct SlotCounts {
  int64_t tiles;
  int64_t tiles_per_group;
  int groups;
  int64_t* of_group;
  int64_t* of_tile;
  unsigned long long* tickets;  // For the second launch. The first clears it.

  HIPCUB_HOST_DEVICE SlotCounts(StorageParts& parts, int64_t ranges)
      : tiles(divide_up<int64_t>(ranges, kTileRanges)),
        tiles_per_group(larger_of<int64_t>(divide_up<int64_t>(tiles, kThreads), 1)),
        groups(int(divide_up(tiles, tiles_per_group))),
        of_group(parts.take<int64_t>(kThreads)),
        of_tile(parts.take<int64_t>(tiles)),
        tickets(parts.take<unsigned long long>(1)) {}
};

template <class Sizes>
HIPCUB_DEVICE int64_t size_of_range(Sizes& sizes, int64_t range) {
  const value_t<Sizes> size = sizes[range];
  return int64_t(size);
}

// A block for each group, and a wave for each tile.
template <class Copier, class Sizes>
__global__ __launch_bounds__(tuning::BatchedCopy::kCountingThreads) void count_slots(
    Sizes sizes, int64_t ranges, SlotCounts counts) {
  constexpr int kCountingThreads = tuning::BatchedCopy::kCountingThreads;
  __shared__ int64_t wave_sums[kCountingThreads / 32];
  let_next_launch_start();
  if (blockIdx.x == 0 && threadIdx.x == 0) *counts.tickets = 0;
  const int64_t first = blockIdx.x * counts.tiles_per_group;
  const int64_t end = smaller_of(first + counts.tiles_per_group, counts.tiles);
  int64_t in_group = 0;
  for (int64_t tile = first + Wave::index(); tile < end; tile += kCountingThreads / Wave::kLanes) {
    int64_t own = 0;
#pragma unroll
    for (int i = 0; i < kTileRanges; i += Wave::kLanes) {
      // A lane past the end reads the last size, so that no load is behind a branch.
      const int64_t range = tile * kTileRanges + i + Wave::lane();
      const int64_t size = batched::size_of_range(sizes, smaller_of(range, ranges - 1));
      own += range < ranges ? Copier::slots(size) : 0;
    }
    in_group += own;
    const int64_t in_tile = Wave::inclusive_sum(own);
    if (Wave::lane() == Wave::kLanes - 1) counts.of_tile[tile] = in_tile;
  }
  in_group = inclusive_block_sum(in_group, wave_sums);
  if (threadIdx.x == kCountingThreads - 1) counts.of_group[blockIdx.x] = in_group;
}

// A tile or a group, and the number of its first slot.
struct Start {
  int64_t index;
  int64_t slot;
};

// Finds the tile that has a slot. The whole block calls each function.
class TileFinder {
 public:
  // In shared memory.
  struct Storage {
    int64_t group_starts[kThreads + 1];
    int64_t wave_sums[kMostWaves];
    Start found;
  };

  HIPCUB_DEVICE TileFinder(const SlotCounts& counts, Storage& storage)
      : counts_(counts), storage_(storage) {
    const int64_t own = int(threadIdx.x) < counts.groups ? counts.of_group[threadIdx.x] : 0;
    const BlockSums<int64_t> sums = exclusive_block_sum<kThreads>(own, storage.wave_sums);
    storage.group_starts[threadIdx.x] = sums.before;
    if (threadIdx.x == 0) storage.group_starts[kThreads] = sums.total;
    __syncthreads();
  }

  HIPCUB_DEVICE int64_t all_slots() const { return storage_.group_starts[kThreads]; }

  // The block must pass a barrier between two calls.
  HIPCUB_DEVICE Start tile_of(int64_t slot) const {
    const auto note_if_it_has_slot = [&](Start start, int64_t end) {
      if (start.slot <= slot && slot < end) storage_.found = start;
      __syncthreads();
    };
    const int64_t* const group = storage_.group_starts + threadIdx.x;
    note_if_it_has_slot({threadIdx.x * counts_.tiles_per_group, group[0]}, group[1]);
    if (counts_.tiles_per_group > 1) {
      for (Start next = storage_.found; next.slot <= slot;) {
        const int64_t tile = next.index + threadIdx.x;
        const int64_t own = tile < counts_.tiles ? counts_.of_tile[tile] : 0;
        const BlockSums<int64_t> sums = exclusive_block_sum<kThreads>(own, storage_.wave_sums);
        note_if_it_has_slot({tile, next.slot + sums.before}, next.slot + sums.before + own);
        next = {next.index + kThreads, next.slot + sums.total};
      }
    }
    return storage_.found;
  }

 private:
  const SlotCounts& counts_;
  Storage& storage_;
};

}  // namespace detail::batched
END_HIPCUB_NAMESPACE
