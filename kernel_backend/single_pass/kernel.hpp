// The kernel that scans, selections, partitions and runs share. It reads each item once.
// docs/kernels/scan-and-select.md has the design.
//
//   1. A block takes a tile, and each of its waves a part of that: a wave tile.
//   2. Each wave loads its wave tile into shared memory, and works out its summary: what later
//      items need to know about these, such as their sum or how many are selected.
//   3. It looks back, for the summary of everything before its wave tile.
//   4. It writes its outputs.
//
// A `Pass` is one algorithm's arguments, and its code for steps 2 to 4. It has these members:
//   Layout                        how much shared memory it takes: see layout.hpp
//   Summary, combine(a, b)        a summary, and that of two neighbouring ranges
//   run(span, memory, look_back)  steps 2 to 4, for one wave; every wave calls `look_back` once
//   prefetch(first, count)        starts to fetch the items of a later tile
#pragma once

#include <cstdint>

#include "kernel_backend/parts/global_memory.hpp"
#include "kernel_backend/single_pass/look_back.hpp"
#include "kernel_backend/single_pass/wave_tile.hpp"
#include "kernel_backend/tuning/single_pass.hpp"

BEGIN_HIPCUB_NAMESPACE
namespace detail::single_pass {

// NVIDIA starts blocks in the order of their index, which CUB relies on too. On AMD a block takes
// its tile from a counter. Either way it only ever waits for blocks that have started.
inline constexpr bool kDrawsTickets = kIsAmd;

// The block's tile. The last one publishes nothing, so its slot holds the counter.
template <class Summary>
HIPCUB_DEVICE int take_tile(const Grid<Summary>& grid) {
  if (!kDrawsTickets || grid.tiles == 1) return blockIdx.x;
  __shared__ int ticket;
  if (threadIdx.x == 0) ticket = atomicAdd(reinterpret_cast<int*>(grid.slots + grid.tiles - 1), 1);
  __syncthreads();
  return Wave::uniform(ticket);
}

// Blocks that start together would finish loading together, and then leave the memory idle while
// they look back. The delay suits the ratio of Hopper's clock to its bandwidth.
HIPCUB_DEVICE inline void stagger([[maybe_unused]] unsigned clocks) {
#if defined(HIPCUB_CUB_API) && __CUDA_ARCH__ == 900
  const auto start = unsigned(clock());
  while (unsigned(clock()) - start < clocks) __nanosleep(100);
#endif
}

template <class Pass>
__global__ __launch_bounds__(
    tuning::single_pass::kMostThreads,
    Pass::Layout::kResidentBlocks) void tile_kernel(Pass pass, Grid<typename Pass::Summary> grid) {
  using Layout = typename Pass::Layout;
  constexpr int kChunkItems = Layout::kChunkItems;
  alignas(kCacheLineBytes) extern __shared__ Vector16 single_pass_shared_memory[];
  __shared__ SharedSummaries<typename Pass::Summary> summaries;

  const int tile = single_pass::take_tile(grid);
  const int wave = Wave::uniform(Wave::index());
  const int capacity = grid.rows * Span<kChunkItems>::kRowItems;
  const int tile_items = blockDim.x * grid.rows * kChunkItems;
  if (grid.prefetch_distance > 0) {
    if (tile < grid.staggered_tiles) stagger(tile * grid.stagger_clocks);
    // A tile waits for the slowest load of all earlier tiles, so every load should hit the L2
    // cache.
    if (both(threadIdx.x == blockDim.x - 1, grid.prefetch_distance < grid.tiles - 1 - tile)) {
      const int later = tile + grid.prefetch_distance;
      pass.prefetch(int64_t{later} * tile_items, tile_items);
      prefetch_line(grid.slots + later);
      prefetch_line(grid.slots + grid.tiles + later / Wave::kLanes);
    }
  }

  Span<kChunkItems> span{int64_t{tile} * tile_items + wave * capacity, capacity, (tile | wave) == 0,
                         false};
  int own_items = tile_items;
  if (tile == grid.tiles - 1) {
    own_items = grid.last_tile_items;
    const int left = grid.last_tile_items - wave * capacity;
    span.is_last = both(left <= capacity, either(left > 0, wave == 0));
    if (left < capacity) span.count = larger_of(left, 0);
  }

  auto* const shared = reinterpret_cast<unsigned char*>(single_pass_shared_memory);
  WaveMemory<kChunkItems> memory(
      Wave::uniform_shared(shared + wave * Wave::kLanes * Layout::lane_bytes(grid.rows)),
      grid.rows);
  // The address of the summaries must not be made uniform too: see docs/compiler-faults.md.
  LookBack<Pass> look_back(pass, summaries, grid, tile, wave, span.count > 0,
                           (Wave::lane() + 1) * capacity <= own_items);
  pass.run(span, memory, look_back);
}

}  // namespace detail::single_pass
END_HIPCUB_NAMESPACE
