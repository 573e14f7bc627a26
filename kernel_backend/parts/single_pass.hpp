// The kernel that scans, selections and runs share. It reads each item once, in large tiles.
// docs/kernels/scan-and-select.md has the design.
//
//   1. A block takes the next tile, and each of its waves a part of that: a wave tile.
//   2. Each wave loads its wave tile into shared memory, and works out its summary: what later
//      items need to know about these, such as their sum or how many are selected.
//   3. The first wave combines the summaries, and looks back for that of all earlier tiles.
//   4. Each wave writes its outputs, given the summary of everything before its wave tile.
//
// A `Pass` fills in steps 2 and 4 for one algorithm. It has these members:
//   kRows, kVectors                    a wave tile's rows, and a thread's vectors of shared memory
//   Summary, combine(a, b)             a summary, and that of two neighbouring ranges
//   LaneState                          what a lane keeps in registers from step 2 to step 4
//   summarize(shared, span, state)     step 2; the last lane's result counts
//   emit(shared, span, state, before)  step 4; the very first wave tile gets a zeroed `before`
//   prefetch(first, count)             starts to fetch the items of a later tile
#pragma once

#include <cstddef>
#include <cstdint>

#include "hipcub_core/call/device_call.hpp"
#include "hipcub_core/call/route.hpp"
#include "hipcub_core/platform/fill_bytes.hpp"
#include "hipcub_core/platform/launch.hpp"
#include "kernel_backend/parts/look_back.hpp"
#include "kernel_backend/parts/shared_wave_tile.hpp"
#include "kernel_backend/parts/vector.hpp"
#include "kernel_backend/tuning/single_pass.hpp"

BEGIN_HIPCUB_NAMESPACE
namespace detail::single_pass {

using tuning::single_pass::kThreads;

// The vectors of shared memory that each thread can have. One is left for the waves' summaries.
inline constexpr int kMaxVectors = kPlainSharedBytes / kThreads / sizeof(Vector16) - 1;

// A summary needs this many bits for a count of up to kMaxItems + 1.
inline constexpr int kCountBits = 41;

// The rows of a wave tile, given the vectors that a thread needs for each row, and once for all.
HIPCUB_HOST_DEVICE constexpr int rows_that_fit(int for_each_row, int once) {
  return smaller_of(+tuning::single_pass::kTileVectors, kMaxVectors - once) / for_each_row;
}

// Floating sums stay with the vendor: ours would be rounded by the order in which tiles finish.
template <class Accumulator, class Item>
inline constexpr bool combines_exactly_v =
    is_integer_v<Item> && is_integer_v<Accumulator> && sizeof(Accumulator) <= 8;

template <class Pass>
inline constexpr int kTileItems = kThreads * Pass::kRows * kChunkItems;

struct Tiles {
  int64_t items;
  int prefetch_distance;
  unsigned* next_tile;
  Slot* slots;
};

// Step 3, for one wave. Replaces each wave tile's summary by that of everything before it.
template <int Waves, class Pass, class Summary>
HIPCUB_DEVICE void scan_wave_tiles(Pass& pass, Summary (&summaries)[Waves], Slot* slots, int tile) {
  const auto combine = [&](Summary a, Summary b) { return pass.combine(a, b); };
  const int lane = Wave::lane();
  const bool publishes = lane == Waves - 1;
  Summary so_far = Wave::inclusive_scan<Waves>(summaries[lane % Waves], combine);
  Summary earlier{};
  if (tile > 0) {
    if (publishes) publish(slots[tile], TileStatus::kPartial, so_far);
    earlier = look_back<Summary>(slots, tile, combine);
    if (lane < Waves) so_far = combine(earlier, so_far);
  }
  if (publishes) publish(slots[tile], TileStatus::kInclusive, so_far);
  Wave::sync();
  if (lane == 0) summaries[0] = earlier;
  if (lane < Waves - 1) summaries[lane + 1] = so_far;
}

template <class Pass>
__global__ __launch_bounds__(kThreads) void tile_kernel(Pass pass, Tiles tiles) {
  constexpr int kItems = kTileItems<Pass>;
  __shared__ Vector16 vectors[kThreads * Pass::kVectors];
  __shared__ typename Pass::Summary summaries[kThreads / Wave::kLanes];
  __shared__ int own_tile;

  // Blocks may start in any order. By taking tiles from a counter, a block only ever waits for
  // tiles whose blocks are running.
  if (threadIdx.x == 0) own_tile = atomicAdd(tiles.next_tile, 1U);
  // A tile waits for the slowest load of all earlier tiles, so every load should hit the L2 cache.
  const int64_t later = int64_t{blockIdx.x} + tiles.prefetch_distance;
  if (threadIdx.x == kThreads - 1 && (later + 1) * kItems <= tiles.items) {
    pass.prefetch(later * kItems, kItems);
    prefetch(tiles.slots, later, 1);
  }
  __syncthreads();

  const int tile = own_tile;
  const int wave = Wave::index();
  const int64_t first = int64_t{tile} * kItems + wave * Pass::kRows * kRowItems;
  const Span span{first, int(smaller_of<int64_t>(tiles.items - first, kItems))};
  Vector16* const shared = vectors + wave * Wave::kLanes * Pass::kVectors;
  typename Pass::LaneState state;
  const auto summary = pass.summarize(shared, span, state);
  if (Wave::lane() == Wave::kLanes - 1) summaries[wave] = summary;
  __syncthreads();
  if (wave == 0) scan_wave_tiles(pass, summaries, tiles.slots, tile);
  __syncthreads();
  if (span.left >= 0) pass.emit(shared, span, state, summaries[wave]);
}

// The base of the routes that launch this kernel with `run`.
struct Route : TakesEveryCall {
  static constexpr const char* kName = "single pass";
};

template <class Pass>
HIPCUB_RUNTIME_FUNCTION hipError_t run(void* storage, size_t& bytes, const Pass& pass,
                                       int64_t items, hipStream_t stream) {
  // The position after the last item needs a tile too: it ends the last run, and writes the count.
  const int count = int(items / kTileItems<Pass>) + 1;
  StorageParts parts(storage);
  unsigned* const next_tile = parts.take<unsigned>(1);
  Slot* const slots = parts.take<Slot>(count);
  if (storage == nullptr) {
    bytes = parts.bytes();
    return hipSuccess;
  }
  int processors = 0;
  HIPCUB_DETAIL_RETURN_ON_ERROR(count_processors(processors));
  HIPCUB_DETAIL_RETURN_ON_ERROR(clear_async(storage, parts.bytes(), stream));
  return launch(tile_kernel<Pass>, {count, kThreads}, stream, pass,
                Tiles{items, tuning::single_pass::prefetch_distance(processors), next_tile, slots});
}

}  // namespace detail::single_pass
END_HIPCUB_NAMESPACE
