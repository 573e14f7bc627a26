// Two- and three-way partitions, as passes of the single-pass kernel.
//
// Before the look-back the wave sorts each row by part, where it lies, and counts the parts.
// Afterwards it copies each part of each row to its output.
#pragma once

#include <cstdint>
#include <type_traits>

#include "hipcub_core/types/contiguous_iterator.hpp"
#include "kernel_backend/single_pass/item_masks.hpp"
#include "kernel_backend/single_pass/launch.hpp"
#include "kernel_backend/single_pass/load.hpp"
#include "kernel_backend/single_pass/store.hpp"

BEGIN_HIPCUB_NAMESPACE
namespace detail::single_pass {

// The rejected items fill the output from its back. Either `Flags` or `Op` is NullType.
template <class Input, class Flags, class Output, class NumSelected, class Op>
struct Partition {
  Input input;
  Flags flags;
  Output output;
  NumSelected num_selected;
  Op op;
  int64_t item_count;

  using Summary = int64_t;
  using Layout = TileLayout<Summary, kItemBytes<Input> + kItemBytes<Flags>, 0,
                            widest(kItemBytes<Input>, kItemBytes<Flags>),
                            tuning::single_pass::kMostChunkItemsToPartition>;
  static constexpr int kItems = Layout::kChunkItems;

  HIPCUB_DEVICE Summary combine(Summary a, Summary b) { return a + b; }
  HIPCUB_DEVICE void prefetch(int64_t first, int count) {
    single_pass::prefetch(input, first, count);
    single_pass::prefetch(flags, first, count);
  }

  HIPCUB_DEVICE HIPCUB_FORCEINLINE void run(Span<kItems> span, WaveMemory<kItems>& memory,
                                            LookBack<Partition>& look_back) {
    const auto tile = tile_for<Input>(memory);
    const auto flag_tile = tile_for<Flags>(memory);
    single_pass::finish_loads(single_pass::start_load(tile, input, span),
                              single_pass::start_load(flag_tile, flags, span));

    int selected = 0;
    RowQueue<int, Layout::kMostRows> selected_in_rows(span, [&](int row) {
      const auto items = tile.read(row);
      const unsigned mask = span.in_chunk(row, [&](auto left) {
        return single_pass::chosen_items(single_pass::tested(tile, flag_tile).read(row), left, op);
      });
      const WaveSum counted(__popc(mask));
      // The rejected items start at the row's end. The places of missing items lie between.
      unsigned front = row * span.kRowItems + counted.before;
      const unsigned back = (row + 1) * span.kRowItems - 1 - span.chunk_start(row);
      Wave::sync();
#pragma unroll
      for (int i = 0; i < kItems; ++i) {
        const unsigned is_selected = mask >> i & 1;
        tile.set(is_selected ? front : front + back - i, items[i]);
        front += is_selected;
      }
      selected += counted.total;
      return counted.total;
    });

    int64_t before = look_back(selected);
#pragma unroll 1
    for (int row = 0; span.has_row(row); ++row) {
      const int start = row * span.kRowItems;
      const int kept = selected_in_rows.pop();
      const int rejected = span.in_row(row) - kept;
      single_pass::store(tile, start, kept, output, before);
      single_pass::store(tile, start + span.kRowItems - rejected, rejected, output,
                         item_count - (span.first + start - before) - rejected);
      before += kept;
    }
    if (both(span.is_last, Wave::lane() == 0)) *num_selected = before;
  }
};

template <class Index, class Input, class First, class Second, class Rest, class NumSelected,
          class FirstOp, class SecondOp>
struct ThreeWayPartition {
  Input input;
  First first_output;
  Second second_output;
  Rest rest_output;
  NumSelected num_selected;
  FirstOp first_op;
  SecondOp second_op;

  struct Summary {
    Index firsts;
    Index seconds;
  };
  using Layout = TileLayout<Summary, kItemBytes<Input>, 0, kItemBytes<Input>>;
  static constexpr int kItems = Layout::kChunkItems;
  static_assert(kItems <= 16);

  HIPCUB_DEVICE Summary combine(Summary a, Summary b) {
    return {a.firsts + b.firsts, a.seconds + b.seconds};
  }
  HIPCUB_DEVICE void prefetch(int64_t first, int count) {
    single_pass::prefetch(input, first, count);
  }

  HIPCUB_DEVICE HIPCUB_FORCEINLINE void run(Span<kItems> span, WaveMemory<kItems>& memory,
                                            LookBack<ThreeWayPartition>& look_back) {
    const auto tile = tile_for<Input>(memory);
    single_pass::finish_loads(single_pass::start_load(tile, input, span));

    Summary own{};
    RowQueue<int, Layout::kMostRows> counts_of_rows(span, [&](int row) {
      const auto items = tile.read(row);
      const unsigned both_masks = span.in_chunk(row, [&](auto left) {
        unsigned masks = 0;
        for_each_item<kItems>(left, [&](int i) {
          value_t<Input> item = items[i];
          if (first_op(item)) {
            masks |= 1U << i;
          } else if (second_op(item)) {
            masks |= 1U << (16 + i);
          }
        });
        return opaque(masks);
      });
      const unsigned firsts = both_masks & 0xffff;
      const unsigned seconds = both_masks >> 16;
      const WaveSum counted(__popc(firsts) | __popc(seconds) << 16);
      const Summary before = unpack(counted.before);
      const Summary total = unpack(counted.total);
      // Missing items count among the rest, and so end up last.
      unsigned to_first = row * span.kRowItems + before.firsts;
      unsigned to_second = row * span.kRowItems + total.firsts + before.seconds;
      unsigned to_rest =
          span.chunk_start(row) + total.firsts + total.seconds - before.firsts - before.seconds;
      Wave::sync();
#pragma unroll
      for (int i = 0; i < kItems; ++i) {
        const unsigned is_first = firsts >> i & 1;
        const unsigned is_second = seconds >> i & 1;
        tile.set(is_first ? to_first : is_second ? to_second : to_rest, items[i]);
        to_first += is_first;
        to_second += is_second;
        to_rest += 1 - is_first - is_second;
      }
      own = combine(own, total);
      return counted.total;
    });

    Summary before = look_back(own);
#pragma unroll 1
    for (int row = 0; span.has_row(row); ++row) {
      const int start = row * span.kRowItems;
      const Summary in_row = unpack(counts_of_rows.pop());
      const int chosen = in_row.firsts + in_row.seconds;
      single_pass::store(tile, start, in_row.firsts, first_output, before.firsts);
      single_pass::store(tile, start + in_row.firsts, in_row.seconds, second_output,
                         before.seconds);
      single_pass::store(tile, start + chosen, span.in_row(row) - chosen, rest_output,
                         span.first + start - before.firsts - before.seconds);
      before = combine(before, in_row);
    }
    if (both(span.is_last, Wave::lane() == 0)) {
      num_selected[0] = before.firsts;
      num_selected[1] = before.seconds;
    }
  }

 private:
  // Both counts of a row share a word, so that one scan serves them.
  HIPCUB_DEVICE static Summary unpack(unsigned counts) { return {counts & 0xffff, counts >> 16}; }
};

}  // namespace detail::single_pass

namespace detail::kernel {

struct Partition : single_pass::Route {
  template <class Problem>
  using Pass = single_pass::Partition<unwrapped_t<decltype(Problem::input)>,
                                      unwrapped_t<decltype(Problem::flags)>,
                                      unwrapped_t<decltype(Problem::output)>,
                                      decltype(Problem::num_selected), decltype(Problem::op)>;

  template <class Problem>
  static constexpr bool kTakes = Pass<Problem>::Layout::kFits;

  template <class Problem>
  HIPCUB_RUNTIME_FUNCTION static hipError_t run(void* storage, size_t& bytes,
                                                const Problem& problem) {
    const Pass<Problem> pass{detail::pointer_if_contiguous(problem.input),
                             detail::pointer_if_contiguous(problem.flags),
                             detail::pointer_if_contiguous(problem.output),
                             problem.num_selected,
                             problem.op,
                             problem.count};
    return single_pass::run(storage, bytes, pass, problem.count, problem.stream);
  }
};

struct ThreeWayPartition : single_pass::Route {
  template <class Problem>
  using Pass = single_pass::ThreeWayPartition<
      single_pass::index_t<Problem>, unwrapped_t<decltype(Problem::input)>,
      unwrapped_t<decltype(Problem::first)>, unwrapped_t<decltype(Problem::second)>,
      unwrapped_t<decltype(Problem::rest)>, decltype(Problem::num_selected),
      decltype(Problem::first_op), decltype(Problem::second_op)>;

  template <class Problem>
  static constexpr bool kTakes = Pass<Problem>::Layout::kFits;

  template <class Problem>
  HIPCUB_RUNTIME_FUNCTION static hipError_t run(void* storage, size_t& bytes,
                                                const Problem& problem) {
    const Pass<Problem> pass{detail::pointer_if_contiguous(problem.input),
                             detail::pointer_if_contiguous(problem.first),
                             detail::pointer_if_contiguous(problem.second),
                             detail::pointer_if_contiguous(problem.rest),
                             problem.num_selected,
                             problem.first_op,
                             problem.second_op};
    return single_pass::run(storage, bytes, pass, problem.count, problem.stream);
  }
};

}  // namespace detail::kernel
END_HIPCUB_NAMESPACE
