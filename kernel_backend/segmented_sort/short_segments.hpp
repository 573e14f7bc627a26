// The first kernel: sorts the segments that fit a tile, and lists the others.
//
// A batch is the segments of one block. The block
//   1. reads their offsets, and adds the long ones to the list for the second kernel;
//   2. sorts the tiny ones in registers;
//   3. packs the others side by side into as few tiles as it can, and sorts each tile.
#pragma once

#include <cstdint>

#include "hipcub_core/collectives/block_vote.hpp"
#include "hipcub_core/platform/fence.hpp"
#include "kernel_backend/parts/block_scan.hpp"
#include "kernel_backend/parts/opaque.hpp"
#include "kernel_backend/segmented_sort/long_list.hpp"
#include "kernel_backend/segmented_sort/tile_steps.hpp"
#include "kernel_backend/segmented_sort/tiny_segments.hpp"

BEGIN_HIPCUB_NAMESPACE
namespace detail::segment_sort {

// Assigns groups of neighbouring segments to the batches in rotation, so that a cluster of long
// segments is shared among blocks.
struct Batches {
  int64_t segments;
  int64_t count;
  int size;                     // The segments in a batch: a whole number of groups.
  int group_shift;              // A group has 2^group_shift segments.
  int64_t first_of_launch = 0;  // The batch of block 0.

  // The thread's segment among those of the batch from `first_index` on. Beyond the batch's end the
  // result is at least `segments`.
  HIPCUB_DEVICE int64_t own_segment(int first_index) const {
    const unsigned index = first_index + opaque(threadIdx.x);
    const unsigned in_group = index & ((1 << group_shift) - 1);
    return (index - in_group) * count + ((first_of_launch + blockIdx.x) << group_shift) + in_group;
  }
};

// One segment from each thread, laid end to end. Each is padded to whole threads' worth of items,
// so that no thread holds items of two segments. A tile takes as many whole segments as fit.
template <class Problem>
class PackedSegments {
 public:
  using Position = typename Problem::Position;
  using Tile = segment_sort::Tile<Problem>;

  HIPCUB_HOST_DEVICE static constexpr int shared_bytes(int threads) {
    return threads * (sizeof(Position) + sizeof(int)) + (kMaxWaves + 1) * sizeof(int);
  }

  // The whole block calls.
  HIPCUB_DEVICE HIPCUB_FORCEINLINE static void sort(const Problem& problem, Position begin,
                                                    int length) {
    const int threads = blockDim.x;
    pack(begin, length);
    for (int start = 0; start < ends()[threads - 1];) {
      const int thread = opaque(threadIdx.x);
      const int item = start + thread * Tile::kItems;
      const int tile_end = start + threads * Tile::kItems;
      int segment = 0;  // The first that ends after `item`.
      for (int step = threads / 2; step > 0; step /= 2) {
        if (ends()[segment + step - 1] <= item) segment += step;
      }
      const int first = segment == 0 ? 0 : padded(ends()[segment - 1]);
      const int end = ends()[segment];
      const bool fits = item < end && end <= tile_end;
      if (thread == threads - 1) next_start() = end > tile_end ? first : tile_end;

      sort_spans(problem, problem.output, begins()[segment], fits ? end - first : 0,
                 fits ? (item - first) / Tile::kItems : 0);
      start = next_start();
      __syncthreads();
    }
  }

 private:
  static constexpr int kMaxWaves = Tile::kMaxThreads / kNarrowestWarp;

  HIPCUB_DEVICE static Position* begins() { return static_cast<Position*>(Tile::rest()); }
  HIPCUB_DEVICE static int* ends() { return reinterpret_cast<int*>(begins() + blockDim.x); }
  HIPCUB_DEVICE static int* wave_totals() { return ends() + blockDim.x; }
  HIPCUB_DEVICE static int& next_start() { return wave_totals()[kMaxWaves]; }

  // Works out the address only where it is used. The kernel is at its limit of registers, and with
  // a pointer in place of this, sorts of `float` in short segments took up to 13% longer on an
  // H200.
  struct WaveTotals {
    HIPCUB_DEVICE int& operator[](int wave) const { return wave_totals()[wave]; }
  };

  HIPCUB_DEVICE static int padded(int items) { return (items + Tile::kItems - 1) & -Tile::kItems; }

  HIPCUB_DEVICE HIPCUB_FORCEINLINE static void pack(Position begin, int length) {
    const int thread = opaque(threadIdx.x);
    const int lane = thread & (Wave::kLanes - 1);
    const int sum = inclusive_block_sum_in_loop(padded(length), WaveTotals{}, thread, lane);
    begins()[thread] = begin;
    ends()[thread] = sum - padded(length) + length;
    __syncthreads();
  }
};

// Who lists the long segments.
enum class Listing {
  kByEachBlock,  // The host has cleared the counters.
  kByLastBlock,  // An extra block, which first clears the counters itself.
};

template <class Problem, class Segments>
__global__ void __launch_bounds__(Tile<Problem>::kMaxThreads, Tile<Problem>::kBlocksPerProcessor)
    sort_short_segments(Problem problem, Segments segments, Batches batches,
                        LongList<typename Problem::Position> long_list, Listing listing) {
  using Position = typename Problem::Position;
  using Tiny = TinySegments<Problem>;
  const int tile_items = blockDim.x * Tile<Problem>::kItems;
  const auto span_of = [&](int64_t segment) -> Span<Position> {
    if (segment >= batches.segments) return {0, 0};
    return {Position(segments.begin(segment)),
            Position(segments.end(segment) - segments.begin(segment))};
  };

  let_next_launch_start();
  if (listing == Listing::kByLastBlock && blockIdx.x == gridDim.x - 1) {
    if (threadIdx.x < sizeof(Counters) / 8) {
      reinterpret_cast<unsigned long long*>(long_list.counters)[threadIdx.x] = 0;
    }
    ::crosscub::detail::full_fence();
    __syncthreads();
    for (int segment = threadIdx.x; segment < batches.segments; segment += blockDim.x) {
      const Span<Position> span = span_of(segment);
      if (span.length > Position(tile_items)) long_list.add(span, tile_items);
    }
    return;
  }

  Span<Position> spans[Tiny::kPerThread];
#pragma unroll
  for (int i = 0; i < Tiny::kPerThread; ++i)
    spans[i] = span_of(batches.own_segment(i * blockDim.x));
  const int tiny = Tiny::width_for(spans[0].length);
  bool has_more = false;
#pragma unroll
  for (const Span<Position>& span : spans) {
    if (span.length <= Position(tile_items)) {
      has_more = either(has_more, span.length > Position(tiny));
    } else if (listing == Listing::kByEachBlock) {
      long_list.add(span, tile_items);
    }
  }
  Tiny::sort(problem, spans, tiny);
  if (!any_in_block(has_more)) return;

  for (int first = 0; first < batches.size; first += blockDim.x) {
    const auto [begin, length] = span_of(batches.own_segment(first));
    const bool is_short = length > Position(tiny) && length <= Position(tile_items);
    PackedSegments<Problem>::sort(problem, begin, is_short ? int(length) : 0);
  }
}

}  // namespace detail::segment_sort
END_HIPCUB_NAMESPACE
