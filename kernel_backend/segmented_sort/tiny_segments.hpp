// Sorts tiny segments, which would leave most of a thread's slots empty, several to a thread.
//
//   1. A wave picks a width that most of its segments fit, and gives each that many slots.
//   2. Its lanes load the segments together, and pad each to the width.
//   3. Each thread sorts the groups of `width` slots that it holds, in registers.
//   4. The lanes store the segments together.
#pragma once

#include "kernel_backend/parts/opaque.hpp"
#include "kernel_backend/segmented_sort/tile.hpp"

BEGIN_HIPCUB_NAMESPACE
namespace detail::segment_sort {

template <class Problem>
class TinySegments {
 public:
  using Position = typename Problem::Position;
  using Tile = segment_sort::Tile<Problem>;

  static constexpr int kNarrowestGroup = merging::kNarrowestGroup;

  // A segment gets `width` slots: a power of two from kNarrowestGroup to kWidest.
  static constexpr int kWidest = Tile::Shape::kLongestTinySegment;
  // The slots that a thread fills at once, and the most segments that those hold.
  static constexpr int kCount = Tile::Shape::kTinySlots;
  static constexpr int kPerThread = divide_up(+kCount, +kNarrowestGroup);

  // The least width that serves most of the wave's segments, or 0 if those are not tiny.
  HIPCUB_DEVICE static int width_for(Position length) {
    const int segments = Wave::count(Wave::ballot(length > 0));
    for (int width = kNarrowestGroup; width <= kWidest; width *= 2) {
      const int outliers = Wave::count(Wave::ballot(length > Position(width)));
      if (Tuning::kTinyOutliersOneIn * outliers < segments) return width;
    }
    return 0;
  }

  // The whole wave calls. It sorts those of its lanes' spans that have at most `width` items.
  HIPCUB_DEVICE HIPCUB_FORCEINLINE static void sort(const Problem& problem,
                                                    const Span<Position> (&all)[kPerThread],
                                                    int width) {
    if constexpr (kWidest >= kNarrowestGroup) {
      Tiny spans[kPerThread];
#pragma unroll
      for (int i = 0; i < kPerThread; ++i) {
        spans[i] = {all[i].begin, all[i].length > Position(width) ? 0 : int(all[i].length)};
      }
      for (int first = 0; first < width / kNarrowestGroup; ++first) {
        // Each kNarrowestGroup steps of the load take the same one of each lane's spans.
        Tiny served[kPerThread];
        bool has_items = false;
#pragma unroll
        for (int i = 0; i < kPerThread; ++i) {
          served[i] = pick(spans, (first * kCount + i * kNarrowestGroup) >> lowest_bit(width));
          has_items = either(has_items, served[i].length > 0);
        }
        if (Wave::any(has_items)) fill_slots_and_sort(problem, served, width);
      }
    }
  }

 private:
  struct Tiny {
    Position begin;
    int length;
  };

  // `spans[index]`, without the indexing that would move the array out of registers.
  HIPCUB_DEVICE HIPCUB_FORCEINLINE static Tiny pick(const Tiny (&spans)[kPerThread], int index) {
    Tiny span{0, 0};
#pragma unroll
    for (int i = 0; i < kPerThread; ++i) {
      span.begin |= i == index ? +spans[i].begin : 0;
      span.length |= i == index ? +spans[i].length : 0;
    }
    return span;
  }

  HIPCUB_DEVICE HIPCUB_FORCEINLINE static void fill_slots_and_sort(const Problem& problem,
                                                                   const Tiny (&served)[kPerThread],
                                                                   int width) {
    const Tile tile(problem.order);
    int lane = tile.lane;
    const auto slot_of = [&](int step) { return tile.template slot_in_step<kCount>(step); };
    const auto place_of = [&](int step) -> typename Tile::Place {
      const Tiny& span = served[step / kNarrowestGroup];
      const int owner = (step * Wave::kLanes + lane) >> lowest_bit(width);
      const int column = lane & (width - 1);
      return {Wave::shuffle(span.begin, owner) + column,
              column < Wave::shuffle(span.length, owner)};
    };
    tile.template load<kCount>(problem.input, slot_of, place_of);
    Wave::sync();
    tile.template sort_in_thread<kCount>(width);
    Wave::sync();
    lane = opaque(lane);
#pragma unroll
    for (int step = 0; step < kCount; ++step) {
      tile.store(problem.output, slot_of(step), place_of(step));
    }
    Wave::sync();
  }
};

}  // namespace detail::segment_sort
END_HIPCUB_NAMESPACE
