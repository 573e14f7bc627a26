// The kernel that scans, selections and runs share: it reads each item once, in large tiles.
//
// A block takes a tile, and each of its waves a strip of that. What they do is up to a `Pass`:
//   kRows, kVectors                   rows in a strip, and shared vectors for each thread
//   Summary, combine(a, b)            what later items need to know about earlier ones
//   Memo                              what a lane keeps between the next two
//   summarize(shared, span, memo)     loads the strip; the last lane returns its summary
//   emit(shared, span, memo, before)  writes the outputs; the first strip gets a zeroed summary
//   prefetch(first, count)            for the items of a later tile
#pragma once

#include <cstddef>
#include <cstdint>

#include "hipcub_core/call/device_call.hpp"
#include "hipcub_core/call/route.hpp"
#include "hipcub_core/platform/fill_bytes.hpp"
#include "hipcub_core/platform/launch.hpp"
#include "kernel_backend/parts/look_back.hpp"
#include "kernel_backend/parts/strip.hpp"
#include "kernel_backend/parts/vector.hpp"
#include "kernel_backend/tuning/single_pass.hpp"

BEGIN_HIPCUB_NAMESPACE
namespace detail::single_pass {

using tuning::single_pass::kThreads;

// Of plain shared memory for each thread, with some left for the summaries.
inline constexpr int kMaxVectors = kPlainSharedBytes / kThreads / sizeof(Vector16) - 1;

// For a count of up to kMaxItems, and one more.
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
  unsigned* tickets;
  Slot* slots;
};

// For one wave. Turns the summaries of the tile's strips into those of all that is before each.
template <int Strips, class Pass, class Summary>
HIPCUB_DEVICE void join_strips(Pass& pass, Summary (&strips)[Strips], Slot* slots, int tile) {
  const auto combine = [&](Summary a, Summary b) { return pass.combine(a, b); };
  const int lane = Wave::lane();
  const bool publishes = lane == Strips - 1;
  Summary so_far = Wave::inclusive_scan<Strips>(strips[lane % Strips], combine);
  Summary earlier{};
  if (tile > 0) {
    if (publishes) publish(slots[tile], Extent::kOwnItems, so_far);
    earlier = look_back<Summary>(slots, tile, combine);
    if (lane < Strips) so_far = combine(earlier, so_far);
  }
  if (publishes) publish(slots[tile], Extent::kFromStart, so_far);
  Wave::sync();
  if (lane == 0) strips[0] = earlier;
  if (lane < Strips - 1) strips[lane + 1] = so_far;
}

template <class Pass>
__global__ __launch_bounds__(kThreads) void tile_kernel(Pass pass, Tiles tiles) {
  constexpr int kItems = kTileItems<Pass>;
  __shared__ Vector16 vectors[kThreads * Pass::kVectors];
  __shared__ typename Pass::Summary strips[kThreads / Wave::kLanes];
  __shared__ int ticket;

  // With tickets, a tile only ever waits for tiles that have started.
  if (threadIdx.x == 0) ticket = atomicAdd(tiles.tickets, 1U);
  // A tile waits for the slowest load of all before it, so none should have to go to memory.
  const int64_t later = int64_t{blockIdx.x} + tiles.prefetch_distance;
  if (threadIdx.x == kThreads - 1 && (later + 1) * kItems <= tiles.items) {
    pass.prefetch(later * kItems, kItems);
    prefetch(tiles.slots, later, 1);
  }
  __syncthreads();

  const int tile = ticket;
  const int wave = Wave::index();
  const int64_t first = int64_t{tile} * kItems + wave * Pass::kRows * kRowItems;
  const Span span{first, int(smaller_of<int64_t>(tiles.items - first, kItems))};
  Vector16* const shared = vectors + wave * Wave::kLanes * Pass::kVectors;
  typename Pass::Memo memo;
  const auto summary = pass.summarize(shared, span, memo);
  if (Wave::lane() == Wave::kLanes - 1) strips[wave] = summary;
  __syncthreads();
  if (wave == 0) join_strips(pass, strips, tiles.slots, tile);
  __syncthreads();
  if (span.left >= 0) pass.emit(shared, span, memo, strips[wave]);
}

// The base of the routes that end in `run`.
struct Route : TakesEveryCall {
  static constexpr const char* kName = "single pass";
};

template <class Pass>
HIPCUB_RUNTIME_FUNCTION hipError_t run(void* storage, size_t& bytes, const Pass& pass,
                                       int64_t items, hipStream_t stream) {
  const int count = int(items / kTileItems<Pass>) + 1;  // The place after the last item counts.
  StorageParts parts(storage);
  unsigned* const tickets = parts.take<unsigned>(1);
  Slot* const slots = parts.take<Slot>(count);
  if (storage == nullptr) {
    bytes = parts.bytes();
    return hipSuccess;
  }
  int processors = 0;
  HIPCUB_DETAIL_RETURN_ON_ERROR(count_processors(processors));
  HIPCUB_DETAIL_RETURN_ON_ERROR(clear_async(storage, parts.bytes(), stream));
  return launch(tile_kernel<Pass>, {count, kThreads}, stream, pass,
                Tiles{items, tuning::single_pass::prefetch_distance(processors), tickets, slots});
}

}  // namespace detail::single_pass
END_HIPCUB_NAMESPACE
