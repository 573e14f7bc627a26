// One block reduces the segments that were dealt to it, but for the long ones. Its waves take the
// shorter segments side by side, and then all of them take the others in turn.
//
// Here each lane of `first_slots` has the segment in that slot of the hand.
#pragma once

#include <cstdint>

#include "kernel_backend/reduce/batch.hpp"
#include "kernel_backend/reduce/deal.hpp"

BEGIN_HIPCUB_NAMESPACE
namespace detail::reduce {

// The segments that a block leaves to all blocks.
struct LongSegments {
  uint64_t items;
  Marks marks;
};

// No segment is long if `least_long` is 0.
template <class Span>
HIPCUB_DEVICE bool is_long(Span span, unsigned least_long) {
  return least_long != 0 && span.length >= least_long;
}

// The longest segment that a wave is given while blocks share the longer ones.
template <class Reduction>
inline constexpr unsigned kMostForWave = 4 * kItemsPerBlockTrip<Reduction>;

// Segments that overlap come from the caches, and a block would mostly wait at its barriers.
template <class Span>
HIPCUB_DEVICE bool any_overlap(Span first_slots) {
  using Length = typename Span::Length;
  const Span other = Wave::shuffle_xor(first_slots, 1);
  return Wave::any(other.length != 0 &&
                   Length(other.begin) - Length(first_slots.begin) < first_slots.length);
}

// The longest segment that a wave takes from this hand. Waves side by side beat a block that takes
// segments in turn, as far as there are enough segments to keep them all busy for as long.
template <class Reduction, class Span>
HIPCUB_DEVICE unsigned longest_for_wave(int slots, Span first_slots) {
  constexpr unsigned kEighth = kItemsPerBlockTrip<Reduction> / 8;
  if (slots <= kWaves) return (slots - 1) * kEighth;
  if (any_overlap(first_slots)) return 2 * kMostForWave<Reduction>;
  // A block takes longer to combine wide accumulators.
  constexpr int kOfMany = sizeof(typename Reduction::Accumulator) > 8 ? 20 : 11;
  return (slots <= 32 ? 6 : kOfMany) * kEighth;
}

// Reduces the hand's segments of at most `most_items` items, and marks the others.
template <class Reduction, class Segments>
HIPCUB_DEVICE HIPCUB_FORCEINLINE Marks reduce_batches(Reduction& reduction, Segments& segments,
                                                      const Deal& deal, unsigned most_items) {
  __shared__ Marks marks;
  // A hand that has only one mark is quicker to look through than to wait for.
  const bool keeps_marks = deal.slots > Wave::kLanes;
  if (keeps_marks) {
    if (threadIdx.x == 0) marks = 0;
    __syncthreads();
  }

  const int batch = smaller_of<int>(divide_up<unsigned>(deal.slots, kWaves), Wave::kLanes);
  const int own_slot = Wave::index() * batch + Wave::lane();
  // Only a hand of one round has idle lanes, and then there are fewer segments than this.
  const auto first_segment =
      Wave::lane() < batch ? int(deal.segment(blockIdx.x, own_slot)) : Limits<int>::max();
  const auto segment_of = [&](int done) { return int64_t{done} * deal.hands + first_segment; };
  auto bounds = read_bounds(segments, first_segment, deal.segments);
#pragma unroll 1
  for (int done = 0; done < deal.slots; done += kThreads) {
    const bool for_block = bounds.span().length > most_items;
    const ShortSpan<typename Segments::Offset> span{bounds.begin,
                                                    for_block ? 0 : unsigned(bounds.span().length)};
    // Early, or each batch would wait for memory twice.
    bounds = read_bounds(segments, segment_of(done + kThreads), deal.segments);

    if (for_block && keeps_marks) atomicOr(&marks, mark_of(done + own_slot));
    const auto result = reduce_batch(reduction, span, batch);
    if (segment_of(done) < deal.segments && !for_block)
      reduction.write(segment_of(done), result, span);
  }
  if (!keeps_marks) return mark_of(0);
  __syncthreads();
  return marks;
}

// For a hand with no more segments than waves, which is what small calls wait for.
template <class Reduction, class Span>
HIPCUB_DEVICE HIPCUB_FORCEINLINE void reduce_one_each(Reduction& reduction, const Deal& deal,
                                                      Span first_slots, unsigned most_items) {
  const Span span = Wave::shuffle(first_slots, Wave::index());
  const int64_t segment = deal.segment(blockIdx.x, Wave::index());
  if (segment >= deal.segments || span.length > most_items) return;
  const auto result = reduce_by_group(
      reduction, ShortSpan<decltype(span.begin)>{span.begin, unsigned(span.length)}, Wave::kLanes);
  if (Wave::lane() == 0) reduction.write(segment, result, span);
}

// The whole block reads segment after segment. It waits only when the rows are full, and then
// its waves finish one segment each.
template <class Reduction, class Span>
class BlockQueue {
 public:
  HIPCUB_DEVICE HIPCUB_FORCEINLINE void add(Reduction& reduction, const Deal& deal, int slot,
                                            Span span) {
    if (rows_ == ShareRows<Reduction>::kRows) {
      finish(reduction, deal);
      __syncthreads();
      rows_ = 0;
    }
    if (threadIdx.x == 0) entry(rows_) = {span, slot, 0};
    const auto share = read_share(reduction, span, threadIdx.x, kThreads);
    ShareRows<Reduction>::store(rows_, share.value);
    if (threadIdx.x == 0) entry(rows_).holders = share.holders;
    ++rows_;
  }

  HIPCUB_DEVICE HIPCUB_FORCEINLINE void finish(Reduction& reduction, const Deal& deal) {
    if (rows_ == 0) return;
    __syncthreads();
    const int row = Wave::index();
    if (row >= rows_) return;
    const auto result = ShareRows<Reduction>::combine(reduction, row, entry(row).holders);
    if (Wave::lane() == 0)
      reduction.write(deal.segment(blockIdx.x, entry(row).slot), result, entry(row).span);
  }

 private:
  struct Entry {
    Span span;
    int slot;
    int holders;
  };

  HIPCUB_DEVICE static Entry& entry(int row) {
    __shared__ Entry entries[ShareRows<Reduction>::kRows];
    return entries[row];
  }

  int rows_ = 0;
};

template <class Reduction, class Segments, class Span>
HIPCUB_DEVICE HIPCUB_FORCEINLINE LongSegments reduce_hand(Reduction& reduction, Segments& segments,
                                                          const Deal& deal, Span first_slots,
                                                          unsigned least_long) {
  // Subtracting from 0 leaves no limit.
  const unsigned most_for_wave =
      smaller_of(longest_for_wave<Reduction>(deal.slots, first_slots), least_long - 1);
  Marks marks = 0;
  if (deal.slots <= kWaves) {
    reduce_one_each(reduction, deal, first_slots, most_for_wave);
    if (Wave::any(first_slots.length > most_for_wave)) marks = mark_of(0);
  } else {
    marks = reduce_batches(reduction, segments, deal, most_for_wave);
  }

  BlockQueue<Reduction, Span> queue;
  LongSegments left{0, 0};
  for_each_marked(segments, deal, blockIdx.x, marks, most_for_wave + 1, [&](int slot, Span span) {
    if (is_long(span, least_long)) {
      left = {left.items + span.length, left.marks | mark_of(slot)};
    } else {
      queue.add(reduction, deal, slot, span);
    }
  });
  queue.finish(reduction, deal);
  return left;
}

}  // namespace detail::reduce
END_HIPCUB_NAMESPACE
