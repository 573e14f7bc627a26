// Launches the single-pass kernel, and sees to it that no slot looks ready before it is written.
#pragma once

#include <cstddef>
#include <cstdint>
#include <type_traits>

#include "hipcub_core/call/device_call.hpp"
#include "hipcub_core/call/route.hpp"
#include "hipcub_core/platform/launch.hpp"
#include "kernel_backend/parts/tags.hpp"
#include "kernel_backend/single_pass/kernel.hpp"
#include "kernel_backend/single_pass/layout.hpp"
#include "kernel_backend/tuning/single_pass.hpp"

BEGIN_HIPCUB_NAMESPACE
namespace detail::single_pass {

// Unlike a memset, this lets the tiles start to load their items meanwhile.
template <int Threads>
__global__ __launch_bounds__(Threads) void clear_slots(Vector16* vectors, int64_t count) {
  wait_for_previous_launch();
  let_next_launch_start();
  const int64_t threads = int64_t{gridDim.x} * Threads;
#pragma unroll 1
  for (int64_t i = blockIdx.x * Threads + threadIdx.x; i < count; i += threads) vectors[i] = {};
}

// Sets the prefetch and the staggered start, if not all tiles are resident at once.
template <class Pass, class Grid>
HIPCUB_RUNTIME_FUNCTION hipError_t plan_long_input([[maybe_unused]] Grid& grid,
                                                   [[maybe_unused]] int threads,
                                                   [[maybe_unused]] int shared_bytes) {
#if defined(HIPCUB_CUB_API) && !defined(__CUDA_ARCH__)
  namespace numbers = tuning::single_pass;
  if (grid.tiles <= numbers::kMostThreads || shared_bytes == 0) return hipSuccess;
  // The question takes microseconds, and all long inputs have one shape. If another GPU of the
  // program would answer otherwise, it only loses a little time.
  static const int blocks = [&] {
    int count = 0;
    cudaOccupancyMaxActiveBlocksPerMultiprocessor(&count, tile_kernel<Pass>, threads, shared_bytes);
    return count;
  }();
  int processors = 0;
  HIPCUB_DETAIL_RETURN_ON_ERROR(count_processors(processors));
  if (grid.tiles > blocks * processors) {
    grid.prefetch_distance = numbers::kPrefetchBytes / shared_bytes;
    grid.staggered_tiles = blocks * processors;
    grid.stagger_clocks = shared_bytes / numbers::kBytesPerClock;
  }
#endif
  return hipSuccess;
}

// The base of the routes that launch this kernel with `run`.
struct Route : TakesEveryCall {
  static constexpr const char* kName = "single pass";
};

// The unsigned type in which a pass counts. It has room for twice the problem's items.
template <class Problem>
using index_t = std::make_unsigned_t<signed_offset_t<typename Problem::Count>>;

template <class Pass>
HIPCUB_RUNTIME_FUNCTION hipError_t run(void* storage, size_t& bytes, const Pass& pass,
                                       int64_t items, hipStream_t stream) {
  using Layout = typename Pass::Layout;
  using Summary = typename Pass::Summary;
  if (storage == nullptr) {
    bytes = count_slots(Layout::most_tiles(items)) * sizeof(Slot<Summary>);
    return hipSuccess;
  }

  const Shape shape = Layout::shape(items);
  const int64_t tiles = Layout::tiles(items, shape);
  const int64_t slots = count_slots(tiles);
  // So many slots would take 64 GB, and only iterators can have the items for them.
  if (slots >= INT32_MAX) return hipErrorInvalidValue;
  const int shared_bytes = shape.threads * Layout::lane_bytes(shape.rows);
  Grid<Summary> grid{};
  grid.tiles = int(tiles);
  grid.rows = shape.rows;
  const int tile_items = shape.threads * shape.rows * Layout::kChunkItems;
  grid.last_tile_items = int(items - int64_t{grid.tiles - 1} * tile_items);
  grid.slots = static_cast<Slot<Summary>*>(storage);
  grid.near_tiles = tuning::single_pass::near_tiles(grid.tiles, shape.threads, sizeof(Summary));
  HIPCUB_DETAIL_RETURN_ON_ERROR(
      single_pass::plan_long_input<Pass>(grid, shape.threads, shared_bytes));

  // Tickets need clearing, and a single tile needs no slot.
  const int64_t pairs = slots * Slot<Summary>::kPairs;
  if (grid.tiles > 1) grid.tag = kDrawsTickets ? kTagAfterClearing : choose_tag(pairs, stream);
  const bool clears = grid.tag == kTagAfterClearing;
  if (clears) {
    constexpr int kThreads = tuning::single_pass::kMostThreads;
    const int64_t vectors = slots * int64_t{sizeof(Slot<Summary>) / sizeof(Vector16)};
    const auto blocks = smaller_of<int64_t>(divide_up<int64_t>(vectors, kThreads), kThreads);
    HIPCUB_DETAIL_RETURN_ON_ERROR(launch(clear_slots<kThreads>, {int(blocks), kThreads, 0, true},
                                         stream, static_cast<Vector16*>(storage), vectors));
  }
  // With tickets, a launch can go on where the one before has stopped.
  const int64_t most_blocks = kDrawsTickets ? UINT32_MAX / shape.threads : INT32_MAX;
  return launch_in_parts(grid.tiles, most_blocks, [&](int64_t /*first*/, int64_t blocks) {
    return launch(tile_kernel<Pass>, {int(blocks), shape.threads, shared_bytes, clears}, stream,
                  pass, grid);
  });
}

}  // namespace detail::single_pass
END_HIPCUB_NAMESPACE
