// Deals the segments out to blocks, and finds the longer ones in a block's hand again.
#pragma once

#include <cstdint>

#include "kernel_backend/reduce/group.hpp"

BEGIN_HIPCUB_NAMESPACE
namespace detail::reduce {

// Offsets as they were loaded. Nothing waits for the loads before span().
template <class Offset>
struct Bounds {
  Offset begin;
  Offset end;

  HIPCUB_DEVICE Span<Offset> span() const {
    using Length = typename Span<Offset>::Length;
    return {begin, end > begin ? Length(end) - Length(begin) : 0};
  }
};

template <class Segments>
HIPCUB_DEVICE auto read_bounds(Segments& segments, int64_t segment) {
  using Offset = typename Segments::Offset;
  return Bounds<Offset>{Offset(segments.begins[segment]), Offset(segments.ends[segment])};
}

// Empty from `count` on.
template <class Segments>
HIPCUB_DEVICE auto read_bounds(Segments& segments, int64_t segment, int64_t count) {
  Bounds<typename Segments::Offset> bounds{0, 0};
  if (segment < count) bounds = read_bounds(segments, segment);
  return bounds;
}

// The hands take turns to get a run of 2^`log_run` neighbours. Runs keep accesses together, and
// turns spread a cluster of long segments over many blocks.
struct Deal {
  static constexpr int kMostRounds = 4;

  int64_t segments;
  int hands;
  int slots;  // Of a hand. The last ones may be unused.
  int log_run;

  // For a device that runs `resident` blocks at once.
  HIPCUB_HOST_DEVICE static Deal among(int resident, int64_t segments) {
    // More rounds of blocks even out the hands, but a block costs as much as a few short segments.
    constexpr int kSlotsPerRound = 6;
    const int64_t wanted = (segments / resident + kSlotsPerRound / 2) / kSlotsPerRound;
    const int64_t rounds = smaller_of<int64_t>(larger_of<int64_t>(wanted, 1), kMostRounds);
    const int64_t share = smaller_of<int64_t>(divide_up(segments, rounds * resident), 1 << 30);
    // All waves of a block should get the same number of segments.
    const int64_t step = share > kThreads ? kThreads : share > 32 ? 8 : 1;
    const auto slots = int(divide_up(share, step) * step);
    // Runs grow while a hand has 32 of them, and need not be longer than a block is wide.
    int log_run = 0;
    while (1 << log_run < kThreads && 64 << log_run <= slots && slots % (2 << log_run) == 0)
      ++log_run;
    return {segments, int(divide_up<int64_t>(segments, slots)), slots, log_run};
  }

  // At least `segments` for a slot that is unused or beyond the hand.
  HIPCUB_DEVICE int64_t segment(int hand, int slot) const {
    const int in_run = slot & ((1 << log_run) - 1);
    return int64_t{slot - in_run} * hands + ((hand << log_run) + in_run);
  }
};

// Each lane reads one slot of the hand.
template <class Segments>
HIPCUB_DEVICE auto read_slots(Segments& segments, const Deal& deal, int hand, int first) {
  return read_bounds(segments, deal.segment(hand, first + Wave::lane()), deal.segments);
}

// A set of a hand's slots, kept so coarsely that it takes one word.
using Marks = uint32_t;

HIPCUB_DEVICE inline Marks mark_of(int slot) {
  return Marks{1} << (unsigned(slot) / Wave::kLanes % kBits<Marks>);
}

// Calls visit(lane) for each lane that votes.
template <class Visit>
HIPCUB_DEVICE HIPCUB_FORCEINLINE void for_each_voter(bool vote, Visit visit) {
#pragma unroll 1
  for (auto left = Wave::ballot(vote); left != 0; left &= left - 1) visit(Wave::first(left));
}

// Calls visit(slot, span) for the marked segments of at least `least` items. All waves of a block
// can do so side by side, and see the same segments in the same order.
template <class Segments, class Visit>
HIPCUB_DEVICE HIPCUB_FORCEINLINE void for_each_marked(Segments& segments, const Deal& deal,
                                                      int hand, Marks marks, unsigned least,
                                                      Visit visit) {
#pragma unroll 1
  for (; marks != 0; marks &= marks - 1) {
#pragma unroll 1
    for (int first = Wave::first(marks) * Wave::kLanes; first < deal.slots;
         first += kBits<Marks> * Wave::kLanes) {
      const auto span = read_slots(segments, deal, hand, first).span();
      for_each_voter(span.length >= least,
                     [&](int lane) { visit(first + lane, Wave::shuffle(span, lane)); });
    }
  }
}

}  // namespace detail::reduce
END_HIPCUB_NAMESPACE
