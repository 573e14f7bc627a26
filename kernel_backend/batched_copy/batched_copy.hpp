// A batched copy in equal shares of work, whatever the ranges' sizes. slots.hpp defines slots and
// tiles. A share is a run of slots.
//
//   1. A first launch counts the slots of each tile.
//   2. In the second, each block takes one share after another, and finds the share's first tile.
//   3. It reads a tile of ranges into shared memory. The tile's slots that are in the share make a
//      window.
//   4. Its threads take the window's slots in turn. Each searches for its slot's range, and copies.
//
// A `Copier` says what a slot is. byte_copier.hpp and item_copier.hpp each have one:
//   slots(size)                          the number of a range's slots
//   read(problem, index)                 starts a Range, which is what the block keeps of one
//   in_window(range, size, first_slot)   completes it; `first_slot` counts from the window's start
//   Move                                 copies a slot. A thread starts kSlotsPerThread moves
//                                        before it finishes the first.
#pragma once

#include <cstddef>
#include <cstdint>
#include <type_traits>

#include "hipcub_core/call/device_call.hpp"
#include "hipcub_core/call/route.hpp"
#include "hipcub_core/platform/launch.hpp"
#include "hipcub_core/problem/copy.hpp"
#include "kernel_backend/batched_copy/byte_copier.hpp"
#include "kernel_backend/batched_copy/item_copier.hpp"
#include "kernel_backend/batched_copy/slots.hpp"
#include "kernel_backend/parts/block_scan.hpp"
#include "kernel_backend/tuning/batched_copy.hpp"

BEGIN_HIPCUB_NAMESPACE
namespace detail::batched {

template <class Copier>
struct Window {
  typename Copier::Range ranges[kTileRanges];
  int ends[kTileRanges];  // Of each range's slots, cut to the window.

  HIPCUB_DEVICE int range_of(int slot) const {
    int range = 0;
#pragma unroll
    for (int step = kTileRanges / 2; step > 0; step /= 2) {
      if (ends[range + step - 1] <= slot) range += step;
    }
    return range;
  }
};

// Step 4.
template <class Copier, class Problem>
HIPCUB_DEVICE void copy_window(Problem& problem, const Window<Copier>& window, int slots) {
  constexpr int kMoves = Copier::kSlotsPerThread;
#pragma unroll 1
  for (int first = threadIdx.x; first < slots; first += kMoves * kThreads) {
    int ranges[kMoves];
    typename Copier::Move moves[kMoves];
#pragma unroll
    for (int i = 0; i < kMoves; ++i) ranges[i] = window.range_of(first + i * kThreads);
#pragma unroll
    for (int i = 0; i < kMoves; ++i) {
      const int slot = first + i * kThreads;
      if (slot < slots) moves[i].start(window.ranges[ranges[i]], slot);
    }
#pragma unroll
    for (int i = 0; i < kMoves; ++i) {
      const int slot = first + i * kThreads;
      if (slot < slots) moves[i].finish(problem, window.ranges[ranges[i]], slot);
    }
  }
}

// Steps 3 and 4, for the `slots` slots from `begin`, which is in `tile`.
template <class Copier, class Problem>
HIPCUB_DEVICE void copy_share(Problem& problem, Start tile, int64_t begin, int slots) {
  __shared__ Window<Copier> window;
  __shared__ int64_t wave_sums[kMostWaves];
  int64_t tile_begin = tile.slot - begin;  // Counted from the window's start.
  for (int64_t index = tile.index * kTileRanges + threadIdx.x; slots > 0; index += kTileRanges) {
    typename Copier::Range range{};
    int64_t size = 0;
    int64_t own_slots = 0;
    if (index < problem.count) {
      range = Copier::read(problem, index);
      size = batched::size_of_range(problem.sizes, index);
      own_slots = Copier::slots(size);
    }
    // Its barrier also ends the use of the previous window.
    const BlockSums<int64_t> sums = exclusive_block_sum<kThreads>(own_slots, wave_sums);
    const int in_window = int(smaller_of<int64_t>(tile_begin + sums.total, slots));
    const int64_t first_slot = tile_begin + sums.before;
    window.ranges[threadIdx.x] = Copier::in_window(range, size, first_slot);
    window.ends[threadIdx.x] =
        int(smaller_of<int64_t>(larger_of<int64_t>(first_slot + own_slots, 0), in_window));
    __syncthreads();
    batched::copy_window(problem, window, in_window);
    slots -= in_window;
    tile_begin = 0;
  }
}

template <class Copier>
inline constexpr int kRequiredBlocks =
    tuning::BatchedCopy::required_blocks(Copier::kBlocksPerProcessor);

template <class Copier, class Problem>
__global__ __launch_bounds__(kThreads, kRequiredBlocks<Copier>) void copy_shares(Problem problem,
                                                                                 SlotCounts counts,
                                                                                 int most_slots) {
  __shared__ TileFinder::Storage storage;
  __shared__ int64_t next_share;
  wait_for_previous_launch();
  const TileFinder finder(counts, storage);

  // A short copy has shorter shares, so that every block gets one.
  constexpr int kStep = kThreads * Copier::kSlotsPerThread;
  const auto capped = unsigned(smaller_of<int64_t>(finder.all_slots(), INT32_MAX));
  const int length =
      smaller_of<int>(divide_up<unsigned>(capped, kStep * gridDim.x) * kStep, most_slots);

  for (int64_t begin = int64_t{blockIdx.x} * length; begin < finder.all_slots();
       begin = next_share * length) {
    const Start tile = finder.tile_of(begin);
    batched::copy_share<Copier>(problem, tile, begin,
                                int(smaller_of<int64_t>(finder.all_slots() - begin, length)));
    if (threadIdx.x == 0) next_share = gridDim.x + atomicAdd(counts.tickets, 1ULL);
    __syncthreads();
  }
}

template <class Problem>
HIPCUB_HOST_DEVICE constexpr auto choose_copier() {
  using Item = typename Problem::Item;
  if constexpr (Problem::kAreBytesEnough) {
    return ByteCopier<sizeof(Item), alignof(Item) % 4 == 0>{};
  } else {
    return ItemCopier<tuning::BatchedCopy::Items::items_per_slot(sizeof(Item))>{};
  }
}

}  // namespace detail::batched

namespace detail::kernel {

struct BatchedCopy : TakesEveryCall {
  static constexpr const char* kName = "copy in equal shares";

  template <class Problem>
  HIPCUB_RUNTIME_FUNCTION static hipError_t run(void* storage, size_t& bytes,
                                                const Problem& problem) {
    using Copier = decltype(batched::choose_copier<Problem>());
    StorageParts parts(storage);
    const batched::SlotCounts counts(parts, problem.count);
    if (storage == nullptr) bytes = parts.bytes();
    if (storage == nullptr || problem.count == 0) return hipSuccess;

    int processors = 0;
    HIPCUB_DETAIL_RETURN_ON_ERROR(count_processors(processors));
    HIPCUB_DETAIL_RETURN_ON_ERROR(
        detail::launch(batched::count_slots<Copier, decltype(Problem::sizes)>,
                       {counts.groups, tuning::BatchedCopy::kCountingThreads}, problem.stream,
                       problem.sizes, problem.count, counts));
    // With very many tiles, finding a share's first takes several steps. Longer shares pay for
    // them.
    const int64_t steps = divide_up<int64_t>(counts.tiles_per_group, batched::kThreads);
    const auto share_slots =
        int(smaller_of<int64_t>(steps * Copier::kShareSlots, batched::kMostShareSlots));
    const LaunchShape shape{processors * Copier::kBlocksPerProcessor, batched::kThreads, 0,
                            /*starts_early=*/true};
    return detail::launch(batched::copy_shares<Copier, Problem>, shape, problem.stream, problem,
                          counts, share_slots);
  }
};

}  // namespace detail::kernel
END_HIPCUB_NAMESPACE
