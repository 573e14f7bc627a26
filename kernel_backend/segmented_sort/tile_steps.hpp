// The two things that a block does with a tile: sort the spans in it, or merge two pieces.
#pragma once

#include "hipcub_core/collectives/block_vote.hpp"
#include "kernel_backend/parts/opaque.hpp"
#include "kernel_backend/segmented_sort/run_merge.hpp"

BEGIN_HIPCUB_NAMESPACE
namespace detail::segment_sort {

// Each round joins the runs of `threads` threads in pairs, until every span is one run.
template <bool ByWeight, class Problem>
HIPCUB_DEVICE HIPCUB_FORCEINLINE void merge_runs(const Tile<Problem>& tile, int length, int rank) {
  constexpr int kItems = Tile<Problem>::kItems;
  constexpr int kSlots = Tile<Problem>::kSlots;
  for (int threads = 1; any_in_block(threads * kItems < length); threads *= 2) {
    const int rank_in_pair = rank & (2 * threads - 1);
    const int left_items = threads * kItems;
    const int right_items =
        smaller_of(length - (rank - rank_in_pair) * kItems - left_items, left_items);
    const int left = (tile.thread - rank_in_pair) * kSlots;
    const int right = left + threads * kSlots;
    RunMerge<Problem, ByWeight>(tile, {left, left + left_items}, {right, right + right_items})
        .run(right_items > 0, smaller_of(rank_in_pair * kSlots, left_items + right_items));
  }
}

// Sorts spans of the input that fit the tile side by side, each on one thread for every kItems
// items. The calling thread is the `rank`th of its span's. An idle one has an empty span.
template <class Problem>
HIPCUB_DEVICE HIPCUB_FORCEINLINE void sort_spans(const Problem& problem,
                                                 const typename Problem::Arrays& to,
                                                 typename Problem::Position begin, int length,
                                                 int rank) {
  using Tile = segment_sort::Tile<Problem>;
  constexpr int kItems = Tile::kItems;
  const Tile tile(problem.order);
  const auto position = begin + rank * kItems;
  const int count = smaller_of(larger_of(length - rank * kItems, 0), kItems);
  const bool wave_has_items = Wave::any(count > 0);
  const int column = tile.lane % kItems;
  const auto owner = [&](int step) { return step * (Wave::kLanes / kItems) + tile.lane / kItems; };
  const auto place = [&](int step, int owner_count) -> typename Tile::Place {
    return {Wave::shuffle(position, owner(step)) + column, column < owner_count};
  };

  bool needs_weights = false;
  if (wave_has_items) {
    tile.template load<kItems>(
        problem.input, [&](int step) { return tile.template slot_in_step<kItems>(step); },
        [&](int step) { return place(step, Wave::shuffle(count, owner(step))); });
    if (!Problem::kHasValues)
      Tile::words()[tile.thread * Tile::kSlots + kItems] = Tile::Order::kLast;
    Wave::sync();
    needs_weights = tile.template sort_in_thread<kItems>();
  }
  if (Problem::kHasValues ||
      (Tile::Order::kFloating ? any_in_block(needs_weights) : !problem.order.by_all_bits())) {
    merge_runs<true>(tile, length, rank);
  } else if constexpr (!Problem::kHasValues) {
    merge_runs<false>(tile, length, rank);
  }

  if (!wave_has_items) return;
  const int slot_and_count = (tile.thread * Tile::kSlots - rank) << 8 | count;
#pragma unroll
  for (int step = 0; step < kItems; ++step) {
    const int theirs = Wave::shuffle(slot_and_count, owner(step));
    tile.store(to, (theirs >> 8) + column, place(step, theirs & 0xff));
  }
}

// Merges `count` items, of which the first `left_count` lie at `left` and the others at `right`.
template <class Problem, class Position>
HIPCUB_DEVICE HIPCUB_FORCEINLINE void merge_pieces(const Problem& problem, bool to_output,
                                                   Position left, Position right, Position target,
                                                   int left_count, int count) {
  using Tile = segment_sort::Tile<Problem>;
  const Tile tile(problem.order);
  int first = (tile.thread - tile.lane) * Tile::kItems + tile.lane;
  const auto slot_of = [&](int step) { return first + step * Wave::kLanes; };
  tile.template load<Tile::kItems>(problem.output_or_spare(!to_output), slot_of, [&](int step) {
    const int slot = opaque(slot_of(step));
    return
        typename Tile::Place{(slot < left_count ? left : right - left_count) + slot, slot < count};
  });
  __syncthreads();
  const int own_slots = tile.thread * Tile::kSlots;
  RunMerge<Problem, true>(tile, {0, left_count}, {left_count, count})
      .run(own_slots < count, own_slots);
  __syncthreads();

  first = opaque(first);
  const auto [keys, values] = problem.output_or_spare(to_output);
#pragma unroll
  for (int step = 0; step < Tile::kItems; ++step) {
    tile.store({keys + (target + first), values + (target + first)}, slot_of(step),
               {Position(step * Wave::kLanes), slot_of(step) < count});
  }
}

}  // namespace detail::segment_sort
END_HIPCUB_NAMESPACE
