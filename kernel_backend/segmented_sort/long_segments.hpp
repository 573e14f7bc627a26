// The second kernel: sorts the tiles of the listed segments, and merges them in passes.
//
// The host cannot know how many passes there are, so one launch makes them all. Blocks take chunks
// of a pass in order, and wait until the passes before are done. They wait only for blocks that
// already run, so the grid need not be resident at once.
#pragma once

#include <cstdint>

#include "hipcub_core/collectives/block_vote.hpp"
#include "hipcub_core/platform/fence.hpp"
#include "kernel_backend/parts/opaque.hpp"
#include "kernel_backend/segmented_sort/long_list.hpp"
#include "kernel_backend/segmented_sort/tile_steps.hpp"

BEGIN_HIPCUB_NAMESPACE
namespace detail::segment_sort {

// A search in global memory waits for each step, so several lanes probe at once.
inline constexpr int kSearchLanes = 8;
inline constexpr int kMaxChunkTiles = 31;

// The first index in [low, high) for which `holds` does not, as it then does for no later one.
// The whole wave calls, and each group of kSearchLanes lanes makes a search of its own.
template <class Index, class Holds>
HIPCUB_DEVICE HIPCUB_FORCEINLINE Index search_together(Index low, Index high, Holds holds) {
  const unsigned lane = opaque(Wave::lane());
  const unsigned member = lane % kSearchLanes;
  while (Wave::any(low < high)) {
    const Index step = (high - low) / (kSearchLanes + 1) + 1;
    const Index skipped = (member + 1) * step - 1;
    const auto votes = Wave::ballot(skipped < high - low && holds(low + skipped));
    low += step * __popc(unsigned(votes >> (lane - member)) & ((1U << kSearchLanes) - 1));
    high = low + smaller_of<Index>(high - low, step - 1);
  }
  return low;
}

// What a block has taken on: neighbouring tiles of one pass. Pass 0 sorts each tile.
template <class Position>
struct Chunk {
  struct Piece {
    Position target;
    Position left;
    Position right;
    uint16_t count;
    uint16_t fewest_from_left;
    uint16_t most_from_left;
    bool to_output;
  };

  unsigned long long listed[kMaxPasses + 1];
  uint32_t pass;
  uint32_t pass_tiles;
  uint32_t earlier_chunks;  // Of the passes before.
  uint32_t first_tile;
  int tiles;
  Piece pieces[kMaxChunkTiles + 1];

  // One thread calls. With no tiles, all is done.
  HIPCUB_DEVICE void take_next(Counters& counters, uint32_t chunks_per_pass) {
    if (tiles > 0) {
      ::crosscub::detail::full_fence();
      atomicAdd(&counters.chunks_done, 1U);
    }
    tiles = 0;
    const uint32_t ticket = atomicAdd(&counters.chunks_taken, 1U);
    while (pass_tiles > 0) {
      const uint32_t size =
          smaller_of<uint32_t>(divide_up(pass_tiles, chunks_per_pass), kMaxChunkTiles);
      if (ticket - earlier_chunks < divide_up(pass_tiles, size)) {
        first_tile = (ticket - earlier_chunks) * size;
        tiles = int(smaller_of(size, pass_tiles - first_tile));
        while (*static_cast<volatile unsigned*>(&counters.chunks_done) < earlier_chunks) {
        }
        ::crosscub::detail::full_fence();
        return;
      }
      earlier_chunks += divide_up(pass_tiles, size);
      pass_tiles -= uint32_t(listed[pass++]);
    }
  }

  // Finds the segment of the chunk's `index`th tile, and what it merges in this pass.
  template <class Problem>
  HIPCUB_DEVICE HIPCUB_FORCEINLINE void locate(const Problem& problem,
                                               const LongList<Position>& list, int index,
                                               bool writes) {
    const uint32_t tile_items = blockDim.x * Tile<Problem>::kItems;
    uint32_t tile = smaller_of(first_tile + smaller_of(index, tiles), pass_tiles - 1);
    int passes = int(pass);
    while (tile >= uint32_t(listed[passes])) tile -= uint32_t(listed[passes++]);
    const auto* const entries = list.entries_of(passes);
    const auto after = search_together<uint32_t>(
        1, larger_of(smaller_of(uint32_t(listed[passes] >> 32), list.capacity(passes)), 1U),
        [&](uint32_t entry) { return entries[entry].first_tile <= tile; });
    const auto [span, segment_tile] = entries[after - 1];

    // Past a full list, a tile has no segment and stays empty.
    const uint64_t length = list.capacity(passes) == 0 ? 0 : span.length;
    const uint64_t offset = smaller_of(uint64_t{tile - segment_tile} * tile_items, length);
    const uint64_t run = uint64_t{tile_items} << pass >> 1;
    const uint64_t pair_offset = offset & ~(2 * run - 1);
    const auto pair_items = Position(smaller_of(2 * run, length - pair_offset));
    const auto left_items = Position(smaller_of<uint64_t>(run, pair_items));
    const auto diagonal = Position(offset - pair_offset);
    const Position left = span.begin + Position(pair_offset);
    const Position right = left + left_items;
    const bool to_output = (passes - pass) % 2 == 0;

    const auto* const keys = problem.output_or_spare(!to_output).keys;
    const auto weight_at = [&](Position position) {
      return problem.order.sort_bits(problem.order.encode(keys[position]));
    };
    const Position from_left = search_together<Position>(
        diagonal - smaller_of<Position>(diagonal, pair_items - left_items),
        smaller_of(diagonal, left_items), [&](Position probe) {
          return weight_at(left + probe) <= weight_at(right + (diagonal - probe - 1));
        });
    if (index <= tiles && writes) {
      const Position from_right = diagonal - from_left;
      const Position count = smaller_of<Position>(pair_items - diagonal, tile_items);
      pieces[index] = {
          left + diagonal,
          left + from_left,
          right + from_right,
          uint16_t(count),
          uint16_t(count - smaller_of<Position>(pair_items - left_items - from_right, count)),
          uint16_t(smaller_of<Position>(left_items - from_left, count)),
          to_output};
    }
  }
};

template <class Problem>
__global__ __launch_bounds__(
    Tile<Problem>::kMaxThreads,
    Tile<Problem>::kBlocksPerProcessor) void sort_long_segments(Problem problem,
                                                                LongList<typename Problem::Position>
                                                                    list,
                                                                uint32_t chunks_per_pass) {
  auto& chunk = *static_cast<Chunk<typename Problem::Position>*>(Tile<Problem>::rest());
  wait_for_previous_launch();
  const auto listed = threadIdx.x <= kMaxPasses ? list.counters->listed[threadIdx.x] : 0;
  if (threadIdx.x <= kMaxPasses) chunk.listed[threadIdx.x] = listed;
  if (!any_in_block(listed != 0)) return;
  if (threadIdx.x == 0) {
    chunk.pass = chunk.pass_tiles = chunk.earlier_chunks = chunk.tiles = 0;
    for (const auto of_passes : chunk.listed) chunk.pass_tiles += uint32_t(of_passes);
  }

  while (true) {
    const int thread = opaque(threadIdx.x);
    if (thread == 0) chunk.take_next(*list.counters, opaque(chunks_per_pass));
    __syncthreads();
    const int tiles = chunk.tiles;
    if (tiles == 0) return;
    for (int index = thread; (index & -Wave::kLanes) / kSearchLanes <= tiles; index += blockDim.x) {
      chunk.locate(problem, list, index / kSearchLanes, index % kSearchLanes == 0);
    }
    __syncthreads();

    for (int turn = 0; turn < tiles; ++turn) {
      // What the last pass wrote last is still in the L2 cache.
      const int index = chunk.pass % 2 == 0 ? turn : tiles - 1 - turn;
      const auto piece = chunk.pieces[index];
      if (chunk.pass == 0) {
        sort_spans(problem, problem.output_or_spare(piece.to_output), piece.target, piece.count,
                   opaque(threadIdx.x));
      } else {
        // A piece ends where the next begins. For the last of a pair the bounds leave no choice.
        const int left_count = smaller_of<int>(
            larger_of<int>(int(chunk.pieces[index + 1].left - piece.left), piece.fewest_from_left),
            piece.most_from_left);
        merge_pieces(problem, piece.to_output, piece.left, piece.right, piece.target, left_count,
                     piece.count);
      }
      __syncthreads();
    }
  }
}

}  // namespace detail::segment_sort
END_HIPCUB_NAMESPACE
