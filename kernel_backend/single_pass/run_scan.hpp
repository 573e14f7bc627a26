// The scan of the lanes' sums within runs, which the scans and the reduction by key share.
#pragma once

#include <cstdint>
#include <type_traits>

#include "hipcub_core/types/traits.hpp"
#include "kernel_backend/single_pass/item_masks.hpp"

BEGIN_HIPCUB_NAMESPACE
namespace detail::single_pass {

// The summary of a range of items: the aggregate of its last run, as far as that lies in the range.
template <class Accumulator, class Marks>
struct LastRun {
  Accumulator value;
  // Twice the number of tails before the last item, plus 1 if the last item is a tail too.
  Marks marks;

  template <class Other>
  HIPCUB_DEVICE static LastRun of(const Accumulator& value, Other marks) {
    return {value, Marks(marks)};
  }
};

// Without keys there are no tails.
template <class Accumulator>
struct LastRun<Accumulator, NullType> {
  Accumulator value;
  static constexpr unsigned marks = 0;  // NOLINT(readability-identifier-naming): as above.

  HIPCUB_DEVICE static LastRun of(const Accumulator& value, unsigned /*marks*/) { return {value}; }
};

template <class Summary>
HIPCUB_DEVICE auto count_tails(const Summary& summary) {
  return (summary.marks + 1) / 2;
}

template <class Summary, class Op>
HIPCUB_DEVICE HIPCUB_FORCEINLINE Summary combine_runs(Summary a, Summary b, Op& op) {
  if (!either(a.marks % 2 != 0, b.marks > 1)) b.value = op(a.value, b.value);
  return Summary::of(b.value, 2 * single_pass::count_tails(a) + b.marks);
}

// Whether the first run after a range, whose summary is `before`, began in that range.
template <class Summary, int ChunkItems>
HIPCUB_DEVICE bool continues_run(Span<ChunkItems> span, const Summary& before) {
  return both(!span.is_first, before.marks % 2 == 0);
}

// What comes before a lane's chunk in its wave tile.
template <class Accumulator>
struct BeforeChunk {
  Chunk<Accumulator> sum;  // Of the last run, unless the chunk is the first.
  bool ends_in_tail;
  bool has_tail;
};

// Goes through a wave tile row by row. `Marks` is the unsigned type that can count the input's
// runs, or NullType without keys.
template <class Accumulator, class Marks, int ChunkItems>
class RunScan {
 public:
  using Summary = LastRun<Accumulator, Marks>;

  // `sum` is that of the last run in the lane's chunk, and `tails` the chunk's mask.
  template <class Op>
  HIPCUB_DEVICE HIPCUB_FORCEINLINE BeforeChunk<Accumulator> add_row(Span<ChunkItems> span, int row,
                                                                    const Accumulator& sum,
                                                                    unsigned tails, Op& op) {
    BeforeChunk<Accumulator> before{};
    Wave::Mask restarts = 0;  // The lanes whose last run starts in their own chunk.
    if constexpr (std::is_integral_v<Marks>) {
      const Wave::Mask end_in_tail = Wave::ballot(tails >> (ChunkItems - 1) != 0);
      const Wave::Mask follow_tail = end_in_tail << 1 | Wave::Mask{ends_in_tail_};
      const Wave::Mask have_inner_tail =
          Wave::ballot((tails & items_below<ChunkItems>(ChunkItems - 1)) != 0);
      const Wave::Mask have_tail = have_inner_tail | end_in_tail;
      restarts = follow_tail | have_inner_tail;
      before.ends_in_tail = (follow_tail >> Wave::lane() & 1) != 0;
      before.has_tail = either(has_tail_, (have_tail & Wave::lanes_below()) != 0);
      has_tail_ |= have_tail != 0;
      ends_in_tail_ = end_in_tail >> (Wave::kLanes - 1) != 0;
    }

    const auto combine = [&](const Chunk<Accumulator>& a, const Chunk<Accumulator>& b) {
      Accumulator left = a[0];
      Accumulator right = b[0];
      return Chunk<Accumulator>::of(op(left, right));
    };
    auto so_far = Chunk<Accumulator>::of(sum);
    if (both(both(row > 0, Wave::lane() == 0), restarts % 2 == 0))
      so_far = combine(shuffle_.carry, so_far);
    const int first =
        std::is_integral_v<Marks> ? highest_bit(restarts & (Wave::lanes_below() << 1 | 1)) : 0;
    const bool has_items = span.chunk_start(row) < span.count;
    before.sum =
        shuffle_.up(Wave::inclusive_scan(so_far, combine, has_items ? first : Wave::kLanes));
    return before;
  }

  // Of the wave tile, which has so many tails. Only the first lane's counts.
  HIPCUB_DEVICE HIPCUB_FORCEINLINE Summary summary(int tails) const {
    return Summary::of(shuffle_.carry[0], 2 * tails - int{ends_in_tail_});
  }

 private:
  RowShuffle<Chunk<Accumulator>> shuffle_{};
  bool has_tail_ = false;
  bool ends_in_tail_ = false;
};

// The sum of the last run in a chunk. On the way it calls `visit(i, sum)` with the sum of each
// item's run up to that item, as far as the run lies in the chunk.
template <class Accumulator, class Value, int ChunkItems, class Op, class Visit>
HIPCUB_DEVICE HIPCUB_FORCEINLINE Accumulator sum_chunk(const Chunk<Value, ChunkItems>& values,
                                                       int left, unsigned tails, Op& op,
                                                       Visit visit) {
  auto sum = placeholder<Accumulator>();
  for_each_item<ChunkItems>(left, [&](int i) {
    Accumulator value = values[i];
    if (i > 0 && (tails >> (i - 1) & 1) == 0) value = op(sum, value);
    sum = value;
    visit(i, sum);
  });
  return sum;
}

}  // namespace detail::single_pass
END_HIPCUB_NAMESPACE
