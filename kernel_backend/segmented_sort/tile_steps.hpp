// The two things that a block does with a tile: sort the spans in it, or merge parts of two runs.
#pragma once

#include "hipcub_core/collectives/block_vote.hpp"
#include "kernel_backend/parts/merge.hpp"
#include "kernel_backend/parts/opaque.hpp"
#include "kernel_backend/segmented_sort/tile.hpp"

BEGIN_HIPCUB_NAMESPACE
namespace detail::segment_sort {

template <class Order>
struct BySortBits {
  const Order& order;

  HIPCUB_DEVICE bool operator()(typename Order::Word a, typename Order::Word b) const {
    return order.sort_bits(a) < order.sort_bits(b);
  }
};

// Each round joins the runs of `threads` threads in pairs, until every span is one run.
template <class Problem, class Before>
HIPCUB_DEVICE HIPCUB_FORCEINLINE void merge_runs(const Tile<Problem>& tile, int length, int rank,
                                                 Before before) {
  constexpr int kItems = Tile<Problem>::kItems;
  constexpr int kSlots = Tile<Problem>::kSlots;
  for (int threads = 1; any_in_block(threads * kItems < length); threads *= 2) {
    const int rank_in_pair = rank & (2 * threads - 1);
    const int left_items = threads * kItems;
    const int right_items =
        smaller_of(length - (rank - rank_in_pair) * kItems - left_items, left_items);
    const int left = (tile.thread - rank_in_pair) * kSlots;
    const int right = left + threads * kSlots;
    merging::RunMerge<Tile<Problem>, Before>(tile.thread, {left, left + left_items},
                                             {right, right + right_items}, before)
        .run(right_items > 0, smaller_of(rank_in_pair * kSlots, left_items + right_items));
  }
}

// Sorts spans of the input that fit the tile side by side, and writes them to `to`. A span has one
// thread for every kItems items, of which the calling thread is number `rank`. The whole block
// calls; an idle thread passes an empty span.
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
  // In each step of a load or a store, a lane moves item `column` of the thread `owner(step)`.
  const int column = tile.lane % kItems;
  const auto owner = [&](int step) { return step * (Wave::kLanes / kItems) + tile.lane / kItems; };
  const auto place = [&](int step, int owner_count) -> typename Tile::Place {
    return {Wave::shuffle(position, owner(step)) + column, column < owner_count};
  };

  bool needs_sort_bits = false;
  if (wave_has_items) {
    tile.template load<kItems>(
        problem.input, [&](int step) { return tile.template slot_in_step<kItems>(step); },
        [&](int step) { return place(step, Wave::shuffle(count, owner(step))); });
    if (!Problem::kHasValues) {
      Tile::keys()[tile.thread * Tile::kSlots + kItems] = Tile::Order::kLast;  // The sentinel.
    }
    Wave::sync();
    needs_sort_bits = tile.template sort_in_thread<kItems>();
  }
  if (Problem::kHasValues ||
      (Tile::Order::kFloating ? any_in_block(needs_sort_bits) : !problem.order.by_all_bits())) {
    segment_sort::merge_runs(tile, length, rank, BySortBits<typename Tile::Order>{problem.order});
  } else if constexpr (!Problem::kHasValues) {
    segment_sort::merge_runs(tile, length, rank, merging::Unsigned{});
  }

  if (!wave_has_items) return;
  // The merges have closed the gaps within a span, one for each thread before this one.
  const int slot_and_count = (tile.thread * Tile::kSlots - rank) << 8 | count;
#pragma unroll
  for (int step = 0; step < kItems; ++step) {
    const int theirs = Wave::shuffle(slot_and_count, owner(step));
    tile.store(to, (theirs >> 8) + column, place(step, theirs & 0xff));
  }
}

// Merges `count` items, of which the first `left_count` lie at `left` and the others at `right`,
// and writes them at `target`. The whole block calls.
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
  merging::RunMerge<Tile, BySortBits<typename Tile::Order>>(tile.thread, {0, left_count},
                                                            {left_count, count}, {problem.order})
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
