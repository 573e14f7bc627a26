// Assigns the segments to blocks, and finds the longer ones among a block's segments again.
//
//   slot   a position in the sequence of one block's segments
//   range  neighbouring segments that go to the same block
#pragma once

#include <cstdint>

#include "kernel_backend/reduce/group.hpp"

BEGIN_HIPCUB_NAMESPACE
namespace detail::reduce {

// A segment's offsets as they were loaded. Only span() waits for the loads.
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

// The same, where segments from `count` on are empty.
template <class Segments>
HIPCUB_DEVICE auto read_bounds(Segments& segments, int64_t segment, int64_t count) {
  Bounds<typename Segments::Offset> bounds{0, 0};
  if (segment < count) bounds = read_bounds(segments, segment);
  return bounds;
}

// The most blocks of a launch. One wave reads a column of their summaries (long_segments.hpp), and
// a wave may have only 32 lanes.
inline constexpr int kMaxListedBlocks = 32 * kThreads;

// The blocks take turns to get a range of 2^`log_range` neighbours. Ranges keep accesses together,
// and turns spread a cluster of long segments over many blocks.
struct SegmentAssignment {
  int64_t segments;
  int blocks;
  int slots;  // Of each block. The last ones may be unused.
  int log_range;

  // For a device that runs `resident` blocks at once.
  HIPCUB_HOST_DEVICE static SegmentAssignment make(int resident, int64_t segments,
                                                   size_t accumulator_bytes) {
    const int64_t wanted =
        (segments / resident + SegmentTuning::kWantedSlots / 2) / SegmentTuning::kWantedSlots;
    int64_t multiple =
        smaller_of<int64_t>(larger_of<int64_t>(wanted, 1), SegmentTuning::kMostGridMultiple);
    const auto for_lone_waves =
        divide_up<int64_t>(segments, SegmentTuning::kSlotMultiple * resident);
    if (for_lone_waves <= SegmentTuning::most_multiple_for_lone_waves(accumulator_bytes) &&
        for_lone_waves * resident <= kMaxListedBlocks) {
      multiple = larger_of(multiple, for_lone_waves);
    }
    const int64_t least_slots =
        smaller_of<int64_t>(divide_up(segments, multiple * resident), 1 << 30);
    // All waves of a block should get the same number of segments.
    int64_t step = least_slots > SegmentTuning::kFewSlots ? SegmentTuning::kSlotMultiple : 1;
    if (least_slots > kThreads) step = kThreads;
    const auto slots = int(divide_up(least_slots, step) * step);
    // A range need not be longer than a block is wide.
    int log_range = 0;
    while (1 << log_range < kThreads &&
           SegmentTuning::kLeastRangesPerBlock * (2 << log_range) <= slots &&
           slots % (2 << log_range) == 0)
      ++log_range;
    // With so few slots, filling each block would leave some processors a block short.
    const int64_t blocks = slots <= SegmentTuning::kSlotMultiple
                               ? smaller_of(segments, multiple * resident)
                               : divide_up<int64_t>(segments, slots);
    return {segments, int(blocks), slots, log_range};
  }

  // The segment in a slot. It is at least `segments` if the slot is unused or beyond `slots`.
  HIPCUB_DEVICE int64_t segment(int block, int slot) const {
    const int in_range = slot & ((1 << log_range) - 1);
    return int64_t{slot - in_range} * blocks + ((block << log_range) + in_range);
  }
};

// Each lane reads the offsets of one of the block's slots, from slot `first` on.
template <class Segments>
HIPCUB_DEVICE auto read_slots(Segments& segments, const SegmentAssignment& assignment, int block,
                              int first) {
  return read_bounds(segments, assignment.segment(block, first + Wave::lane()),
                     assignment.segments);
}

// A coarse set of a block's slots. Each bit stands for a wave's width of slots, and after the last
// bit they wrap round to the first.
using SlotMask = uint32_t;

HIPCUB_DEVICE inline SlotMask mask_of(int slot) {
  return SlotMask{1} << (unsigned(slot) / Wave::kLanes % kBits<SlotMask>);
}

// The whole wave calls `visit(lane)` for each lane whose `vote` is true.
template <class Visit>
HIPCUB_DEVICE HIPCUB_FORCEINLINE void for_each_lane_where(bool vote, Visit visit) {
#pragma unroll 1
  for (auto left = Wave::ballot(vote); left != 0; left &= left - 1) visit(Wave::first(left));
}

// Calls `visit(slot, span)` for the segments in the mask that have at least `least` items. All
// waves of a block can do so side by side, and see the same segments in the same order.
template <class Segments, class Visit>
HIPCUB_DEVICE HIPCUB_FORCEINLINE void for_each_in_mask(Segments& segments,
                                                       const SegmentAssignment& assignment,
                                                       int block, SlotMask mask, unsigned least,
                                                       Visit visit) {
#pragma unroll 1
  for (; mask != 0; mask &= mask - 1) {
#pragma unroll 1
    for (int first = Wave::first(mask) * Wave::kLanes; first < assignment.slots;
         first += kBits<SlotMask> * Wave::kLanes) {
      const auto span = read_slots(segments, assignment, block, first).span();
      for_each_lane_where(span.length >= least,
                          [&](int lane) { visit(first + lane, Wave::shuffle(span, lane)); });
    }
  }
}

}  // namespace detail::reduce
END_HIPCUB_NAMESPACE
