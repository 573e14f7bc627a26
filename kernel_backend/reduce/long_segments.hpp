// All blocks share the long segments. Laid end to end these form the list, which is cut into equal
// chunks. The list is never stored, so it cannot fill up: each block works out its own part.
//
//   1. Each block adds up the long items in each column, and takes the prefix sums of the columns.
//   2. One of its waves searches the columns for the segments that reach into the block's chunk.
//   3. The block reduces its part of each such segment.
//   4. The block in whose chunk a segment ends collects the other parts (chunk_results.hpp).
//
//   summary  the number of long items among one block's segments, and their slots
//   column   the summaries that thread t reads: t, t + kThreads and so on. The list runs through
//            column after column.
#pragma once

#include <cstdint>

#include "hipcub_core/collectives/block_vote.hpp"
#include "kernel_backend/parts/block_scan.hpp"
#include "kernel_backend/parts/opaque.hpp"
#include "kernel_backend/reduce/block_segments.hpp"
#include "kernel_backend/reduce/chunk_results.hpp"

BEGIN_HIPCUB_NAMESPACE
namespace detail::reduce {

// The segments of at least `least` items. Without `summaries` from an earlier launch, `assignment`
// gives each segment a block of its own, whose summary is made from the segment's offsets.
template <class Segments>
struct LongSegmentList {
  using Offset = typename Segments::Offset;

  Segments& segments;
  SegmentAssignment assignment;
  unsigned least;
  const LongSegmentSummary* summaries;

  HIPCUB_DEVICE LongSegmentSummary summary_of(int block) {
    if (summaries != nullptr)
      return block < assignment.blocks ? summaries[block] : LongSegmentSummary{0, 0};
    const auto length = read_bounds(segments, block, assignment.blocks).span().length;
    return {length >= least ? length : 0, mask_of(0)};
  }
};

// Whether the list has a segment. Most calls stop here, so this keeps several loads in flight.
template <class Segments>
HIPCUB_DEVICE HIPCUB_FORCEINLINE bool has_any(LongSegmentList<Segments>& list) {
  constexpr int kAtOnce = SegmentTuning::kSearchLoads;
  const int blocks = list.assignment.blocks;
  bool found = false;
  const auto search = [&](auto is_long) {
#pragma unroll 1
    for (int first = threadIdx.x; first < blocks; first += kAtOnce * kThreads) {
#pragma unroll
      for (int i = 0; i < kAtOnce; ++i)
        found |= is_long(smaller_of(first + i * kThreads, blocks - 1));
    }
  };
  if (list.summaries != nullptr) {
    search([&](int block) { return list.summaries[block].mask != 0; });
  } else {
    search(
        [&](int block) { return read_bounds(list.segments, block).span().length >= list.least; });
  }
  return any_in_block(found);
}

// Step 1. Stores the place in the list at which each column begins, and then the list's length.
HIPCUB_DEVICE inline void find_column_starts(uint64_t column_items,
                                             uint64_t (&starts)[kThreads + 1]) {
  __shared__ uint64_t wave_sums[kWaves];
  starts[threadIdx.x + 1] = inclusive_block_sum_in_loop(column_items, wave_sums);
  if (threadIdx.x == 0) starts[0] = 0;
  __syncthreads();
}

// A long segment and its place in the list.
template <class Offset>
struct ListEntry {
  int64_t segment;
  uint64_t start;
  Span<Offset> span;

  HIPCUB_DEVICE uint64_t end() const { return start + span.length; }

  HIPCUB_DEVICE Span<Offset> within(uint64_t low, uint64_t high) const {
    const uint64_t from = larger_of(start, low);
    return span.part(from - start, smaller_of(end(), high) - from);
  }
};

// Step 2. Finds up to kFoundAtOnce segments that reach into [low, high) of the list, and returns
// their number.
template <class List, class ListEntry>
HIPCUB_DEVICE HIPCUB_FORCEINLINE int find_entries(List& list, const uint64_t* starts, uint64_t low,
                                                  uint64_t high, ListEntry* found) {
  // AMD has too few scalar registers for so many nested loops, so `opaque` moves values out of
  // them.
  SegmentAssignment assignment = list.assignment;
  assignment.blocks = int(opaque(assignment.blocks));
  assignment.log_range = int(opaque(assignment.log_range));
  int count = 0;
  const auto reaches = [&](uint64_t from, uint64_t to) {
    return both(count < SegmentTuning::kFoundAtOnce, larger_of(from, low) < smaller_of(to, high));
  };
  const auto search_block = [&](int block, SlotMask mask, uint64_t start) {
    for_each_in_mask(list.segments, assignment, block, mask, list.least, [&](int slot, auto span) {
      if (reaches(start, start + span.length)) {
        if (opaque(Wave::lane()) == 0)
          found[count] = {assignment.segment(block, slot), start, span};
        ++count;
      }
      start += span.length;
    });
  };
  const auto search_column = [&](int column) {
    const LongSegmentSummary own = list.summary_of(column + Wave::lane() * kThreads);
    uint64_t start = starts[column];
    for_each_lane_where(own.items != 0, [&](int lane) {
      const LongSegmentSummary summary = Wave::shuffle(own, lane);
      if (reaches(start, start + summary.items))
        search_block(column + lane * kThreads, summary.mask, start);
      start += summary.items;
    });
  };
#pragma unroll 1
  for (int first = 0; first < kThreads && starts[first] < high; first += Wave::kLanes) {
    const int own = first + Wave::lane();
    for_each_lane_where(reaches(starts[own], starts[own + 1]),
                        [&](int lane) { search_column(int(opaque(first + lane))); });
  }
  return count;
}

// Steps 2 to 4, for one chunk of `size` items.
template <class Reduction, class List>
HIPCUB_DEVICE HIPCUB_FORCEINLINE void reduce_chunk(Reduction& reduction, List& list,
                                                   const uint64_t* starts, int chunk, uint64_t size,
                                                   const ChunkResults<Reduction>& results) {
  using ListEntry = reduce::ListEntry<typename List::Offset>;
  __shared__ ListEntry found[SegmentTuning::kFoundAtOnce];
  __shared__ int count;
  // A segment that began in an earlier chunk and ends in this one. It is finished last.
  __shared__ ListEntry collected;
  __shared__ Words<typename Reduction::Accumulator> collected_here;
  int first_collected = chunk;

  BlockReducer<Reduction> block(reduction);
  const uint64_t low = opaque(chunk) * size;
  for (uint64_t from = low;;) {
    if (Wave::index() == 0) {
      const int entries = find_entries(list, starts, from, low + size, found);
      if (threadIdx.x == 0) count = entries;
    }
    __syncthreads();
    if (count > 0 && found[0].start < low && found[0].end() <= low + size) {
      first_collected = int(found[0].start / size);
      results.expect(first_collected, chunk);
      if (threadIdx.x == 0) collected = found[0];
    }
#pragma unroll 1
    for (int i = 0; i < count; ++i) {
      const auto result = block.reduce(found[i].within(low, low + size));
      if (threadIdx.x != 0) continue;
      if (found[i].end() > low + size) {
        results.deliver(chunk, result);
      } else if (found[i].start < low) {
        collected_here = decltype(collected_here)::of(result);
      } else {
        reduction.write(found[i].segment, result, found[i].span);
      }
    }
    if (count < SegmentTuning::kFoundAtOnce) break;
    from = found[SegmentTuning::kFoundAtOnce - 1].end();
    __syncthreads();
  }
  if (first_collected == chunk) return;

  const auto before = results.collect(
      reduction, block, first_collected, chunk, size,
      [&](int other) { return collected.within(other * size, (other + 1) * size); });
  if (threadIdx.x == 0) {
    reduction.write(collected.segment, reduction.combine(before, collected_here.value()),
                    collected.span);
  }
}

// The first `chunk_blocks` blocks call this, if the list has any segment.
template <class Reduction, class List>
HIPCUB_DEVICE HIPCUB_FORCEINLINE void reduce_long_segments(Reduction& reduction, List& list,
                                                           int chunk_blocks,
                                                           const ChunkResults<Reduction>& results) {
  uint64_t column_items = 0;
#pragma unroll 1
  for (int i = threadIdx.x; i < list.assignment.blocks; i += kThreads)
    column_items += list.summary_of(i).items;

  __shared__ uint64_t starts[kThreads + 1];
  find_column_starts(column_items, starts);
  const uint64_t size = chunk_items<Reduction>(starts[kThreads], chunk_blocks);
  const int chunk = int(divide_up(starts[kThreads], size)) - 1 - int(blockIdx.x);
  if (chunk >= 0) reduce_chunk(reduction, list, starts, chunk, size, results);
  __syncthreads();
}

}  // namespace detail::reduce
END_HIPCUB_NAMESPACE
