// The second kernel: sorts the listed segments, which are longer than a tile.
//
// Pass 0 sorts each tile of a segment. Each later pass merges pairs of sorted runs into runs of
// twice the length. A piece is one tile of a pass's output, and a chunk is some neighbouring
// pieces. Until no chunk is left, a block
//   1. takes the next chunk, and waits until the passes before it are done;
//   2. finds each piece's segment, and where the piece starts in its two runs;
//   3. sorts or merges each piece.
//
// The host cannot know how many passes there are, so one launch makes them all. Chunks are taken in
// order, so a block waits only for blocks that already run: the grid need not be resident at once.
#pragma once

#include <cstdint>

#include "hipcub_core/collectives/block_vote.hpp"
#include "hipcub_core/platform/fence.hpp"
#include "kernel_backend/parts/opaque.hpp"
#include "kernel_backend/parts/search.hpp"
#include "kernel_backend/segmented_sort/long_list.hpp"
#include "kernel_backend/segmented_sort/tile_steps.hpp"

BEGIN_HIPCUB_NAMESPACE
namespace detail::segment_sort {

// The block's current chunk, in shared memory.
template <class Position>
struct Chunk {
  struct Piece {
    Position target;
    Position left;  // Where it starts in the left run.
    Position right;
    uint16_t count;
    uint16_t fewest_from_left;
    uint16_t most_from_left;
    bool to_output;
  };

  unsigned long long listed[kMaxPasses + 1];
  uint32_t pass;
  uint32_t pass_tiles;      // Of all the segments that need this pass.
  uint32_t earlier_chunks;  // Of the passes before.
  uint32_t first_tile;
  int tiles;
  Piece pieces[Tuning::kMaxChunkTiles + 1];  // The extra one tells where the last ends.

  // Step 1, by one thread. It first reports the previous chunk as done. At the end `tiles` is 0.
  HIPCUB_DEVICE void take_next(Counters& counters, uint32_t chunks_per_pass) {
    if (tiles > 0) {
      ::crosscub::detail::full_fence();
      atomicAdd(&counters.chunks_done, 1U);
    }
    tiles = 0;
    const uint32_t ticket = atomicAdd(&counters.chunks_taken, 1U);
    while (pass_tiles > 0) {
      const uint32_t size =
          smaller_of<uint32_t>(divide_up(pass_tiles, chunks_per_pass), Tuning::kMaxChunkTiles);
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

  // Step 2 for piece `index`. The whole wave calls, with a group of lanes for each piece, of which
  // one `writes` the result.
  template <class Problem>
  HIPCUB_DEVICE HIPCUB_FORCEINLINE void locate(const Problem& problem,
                                               const LongList<Position>& list, int index,
                                               bool writes) {
    const uint32_t tile_items = blockDim.x * Tile<Problem>::kItems;
    uint32_t tile = smaller_of(first_tile + smaller_of(index, tiles), pass_tiles - 1);
    int passes = int(pass);
    while (tile >= uint32_t(listed[passes])) tile -= uint32_t(listed[passes++]);
    const auto* const entries = list.entries_of(passes);
    const auto after = search_together<Tuning::kSearchLanes, uint32_t>(
        1, larger_of(smaller_of(uint32_t(listed[passes] >> 32), list.capacity(passes)), 1U),
        [&](uint32_t entry) { return entries[entry].first_tile <= tile; });
    const auto [span, segment_tile] = entries[after - 1];

    // If overlapping segments overflowed the list, a tile may have no segment. It stays empty.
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
    const auto sort_bits_at = [&](Position position) {
      return problem.order.sort_bits(problem.order.encode(keys[position]));
    };
    const Position from_left = search_together<Tuning::kSearchLanes, Position>(
        diagonal - smaller_of<Position>(diagonal, pair_items - left_items),
        smaller_of(diagonal, left_items), [&](Position probe) {
          return sort_bits_at(left + probe) <= sort_bits_at(right + (diagonal - probe - 1));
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
__global__ void __launch_bounds__(Tile<Problem>::kMaxThreads, Tile<Problem>::kBlocksPerProcessor)
    sort_long_segments(Problem problem, LongList<typename Problem::Position> list,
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
    for (int index = thread; (index & -Wave::kLanes) / Tuning::kSearchLanes <= tiles;
         index += blockDim.x) {
      chunk.locate(problem, list, index / Tuning::kSearchLanes, index % Tuning::kSearchLanes == 0);
    }
    __syncthreads();

    for (int i = 0; i < tiles; ++i) {
      // Passes alternate in direction, so each starts with what is still in the L2 cache.
      const int index = chunk.pass % 2 == 0 ? i : tiles - 1 - i;
      const auto piece = chunk.pieces[index];
      if (chunk.pass == 0) {
        sort_spans(problem, problem.output_or_spare(piece.to_output), piece.target, piece.count,
                   opaque(threadIdx.x));
      } else {
        // A piece ends where the next begins. For the last piece of a pair of runs, the two bounds
        // are equal.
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
