// One block reduces the segments that are assigned to it, except the long ones.
//
//   1. The block picks the longest length that one wave should take.
//   2. Its waves reduce the segments up to that length, side by side (batch.hpp).
//   3. The whole block reduces each of the others in turn, but only records the long ones.
//
// In `first_slots`, lane i has the span of the segment in the block's slot i.
#pragma once

#include <cstdint>

#include "kernel_backend/reduce/assignment.hpp"
#include "kernel_backend/reduce/batch.hpp"

BEGIN_HIPCUB_NAMESPACE
namespace detail::reduce {

// The long segments among one block's: how many items they have together, and their slots.
struct LongSegmentSummary {
  uint64_t items;
  SlotMask mask;
};

// No segment is long if `least_long` is 0.
template <class Span>
HIPCUB_DEVICE bool is_long(Span span, unsigned least_long) {
  return least_long != 0 && span.length >= least_long;
}

// Compares each segment with one neighbour, which is enough to recognise sliding windows.
template <class Span>
HIPCUB_DEVICE bool any_overlap(Span first_slots) {
  using Length = typename Span::Length;
  const Span other = Wave::shuffle_xor(first_slots, 1);
  return Wave::any(other.length != 0 &&
                   Length(other.begin) - Length(first_slots.begin) < first_slots.length);
}

// Step 1.
template <class Reduction, class Span>
HIPCUB_DEVICE unsigned longest_for_wave(int slots, Span first_slots) {
  constexpr unsigned kTile = kTileItems<Reduction>;
  constexpr size_t kBytes = sizeof(typename Reduction::Accumulator);
  const bool are_lone = slots <= kWaves;
  if (slots > kWaves / 2 && any_overlap(first_slots))
    return SegmentTuning::kTilesIfOverlapping * kTile;
  const unsigned most = are_lone
                            ? smaller_of(slots, int{SegmentTuning::kMostTilesForLoneWave}) * kTile
                            : SegmentTuning::eighths_of_tile(slots, kBytes) * (kTile / 8);
  if (Wave::all(first_slots.length <= most)) return most;
  return smaller_of(slots - 1, int{SegmentTuning::kEighthsOfTileBesideBlock}) * (kTile / 8);
}

// Step 2, for the segments of at most `most_items` items. Returns a mask with the others' slots.
template <class Reduction, class Segments>
HIPCUB_DEVICE HIPCUB_FORCEINLINE SlotMask reduce_batches(Reduction& reduction, Segments& segments,
                                                         const SegmentAssignment& assignment,
                                                         unsigned most_items) {
  __shared__ SlotMask mask;
  // If one bit covers all slots, reading them again is quicker than the barriers for a mask.
  const bool builds_mask = assignment.slots > Wave::kLanes;
  if (builds_mask) {
    if (threadIdx.x == 0) mask = 0;
    __syncthreads();
  }

  const int batch = smaller_of<int>(divide_up<unsigned>(assignment.slots, kWaves), Wave::kLanes);
  const int own_slot = Wave::index() * batch + Wave::lane();
  // Lanes are idle only if a block has few slots, and then the largest int is beyond all segments.
  const auto first_segment =
      Wave::lane() < batch ? int(assignment.segment(blockIdx.x, own_slot)) : Limits<int>::max();
  const auto segment_of = [&](int done) {
    return int64_t{done} * assignment.blocks + first_segment;
  };
  auto bounds = read_bounds(segments, first_segment, assignment.segments);
#pragma unroll 1
  for (int done = 0; done < assignment.slots; done += kThreads) {
    const bool for_block = bounds.span().length > most_items;
    const ShortSpan<typename Segments::Offset> span{bounds.begin,
                                                    for_block ? 0 : unsigned(bounds.span().length)};
    // Load the next batch's offsets now, or each batch would wait for memory twice.
    bounds = read_bounds(segments, segment_of(done + kThreads), assignment.segments);

    if (for_block && builds_mask) atomicOr(&mask, mask_of(done + own_slot));
    const auto result = reduce_batch(reduction, span, batch);
    if (segment_of(done) < assignment.segments && !for_block)
      reduction.write(segment_of(done), result, span);
  }
  if (!builds_mask) return mask_of(0);
  __syncthreads();
  return mask;
}

// Step 2 for a block with no more segments than waves. This path is shorter than a batch's.
template <class Reduction, class Span>
HIPCUB_DEVICE HIPCUB_FORCEINLINE void reduce_one_per_wave(Reduction& reduction,
                                                          const SegmentAssignment& assignment,
                                                          Span first_slots, unsigned most_items) {
  const Span span = Wave::shuffle(first_slots, Wave::index());
  const int64_t segment = assignment.segment(blockIdx.x, Wave::index());
  if (segment >= assignment.segments || span.length > most_items) return;
  const auto result = reduce_by_group<kPacksForLoneSegment<Reduction>>(
      reduction, ShortSpan<decltype(span.begin)>{span.begin, unsigned(span.length)}, Wave::kLanes);
  if (Wave::lane() == 0) reduction.write(segment, result, span);
}

// Step 3. The whole block reads segment after segment, each into a row of partial results. It meets
// at a barrier only when all rows are full, and then one wave combines each row.
template <class Reduction, class Span>
class BlockQueue {
 public:
  HIPCUB_DEVICE HIPCUB_FORCEINLINE void add(Reduction& reduction,
                                            const SegmentAssignment& assignment, int slot,
                                            Span span) {
    if (rows_ == PartialRows<Reduction>::kRows) {
      finish(reduction, assignment);
      __syncthreads();
      rows_ = 0;
    }
    if (threadIdx.x == 0) entry(rows_) = {span, slot, 0};
    const auto partial = reduce_in_thread(reduction, span, threadIdx.x, kThreads);
    PartialRows<Reduction>::store(rows_, partial.value);
    if (threadIdx.x == 0) entry(rows_).valid_threads = partial.valid_threads;
    ++rows_;
  }

  HIPCUB_DEVICE HIPCUB_FORCEINLINE void finish(Reduction& reduction,
                                               const SegmentAssignment& assignment) {
    if (rows_ == 0) return;
    __syncthreads();
    const int row = Wave::index();
    if (row >= rows_) return;
    const auto result = PartialRows<Reduction>::combine(reduction, row, entry(row).valid_threads);
    if (Wave::lane() == 0)
      reduction.write(assignment.segment(blockIdx.x, entry(row).slot), result, entry(row).span);
  }

 private:
  struct Entry {
    Span span;
    int slot;
    int valid_threads;
  };

  HIPCUB_DEVICE static Entry& entry(int row) {
    __shared__ Entry entries[PartialRows<Reduction>::kRows];
    return entries[row];
  }

  int rows_ = 0;
};

template <class Reduction, class Segments, class Span>
HIPCUB_DEVICE HIPCUB_FORCEINLINE LongSegmentSummary
reduce_block_segments(Reduction& reduction, Segments& segments, const SegmentAssignment& assignment,
                      Span first_slots, unsigned least_long) {
  // If `least_long` is 0, the subtraction wraps and sets no limit.
  const unsigned most_for_wave =
      smaller_of(longest_for_wave<Reduction>(assignment.slots, first_slots), least_long - 1);
  SlotMask mask = 0;
  if (assignment.slots <= kWaves) {
    reduce_one_per_wave(reduction, assignment, first_slots, most_for_wave);
    if (Wave::any(first_slots.length > most_for_wave)) mask = mask_of(0);
  } else {
    mask = reduce_batches(reduction, segments, assignment, most_for_wave);
  }

  BlockQueue<Reduction, Span> queue;
  LongSegmentSummary left{0, 0};
  for_each_in_mask(segments, assignment, blockIdx.x, mask, most_for_wave + 1,
                   [&](int slot, Span span) {
                     if (is_long(span, least_long)) {
                       left = {left.items + span.length, left.mask | mask_of(slot)};
                     } else {
                       queue.add(reduction, assignment, slot, span);
                     }
                   });
  queue.finish(reduction, assignment);
  return left;
}

}  // namespace detail::reduce
END_HIPCUB_NAMESPACE
