// Run-length encoding, as a pass of the single-pass kernel.
//
// Before the look-back each lane marks the tails of its chunks. Afterwards the wave lists the marks
// of as many rows as the list holds, and writes their runs. A run's length is the distance from the
// mark before.
#pragma once

#include <cstdint>
#include <type_traits>

#include "hipcub_core/problem/runs.hpp"
#include "hipcub_core/types/contiguous_iterator.hpp"
#include "kernel_backend/single_pass/item_masks.hpp"
#include "kernel_backend/single_pass/launch.hpp"
#include "kernel_backend/single_pass/load.hpp"
#include "kernel_backend/single_pass/run_list.hpp"

BEGIN_HIPCUB_NAMESPACE
namespace detail::single_pass {

// For `NonTrivial` runs the marks are the items that are a head or a tail, but not both. Those
// alternate, so an even mark gives a run's offset, and the next one its length.
template <bool NonTrivial, class Index, class Input, class Labels, class Lengths, class NumRuns>
struct Encode {
  Input input;
  Labels labels;  // A run's last key, or the offset of a non-trivial one.
  Lengths lengths;
  NumRuns num_runs;

  struct Summary {
    Index marks;
    Index end;  // The position after the last mark, or 0.
  };
  using Layout = TileLayout<Summary, kItemBytes<Input>, RunList<1>::kRowBytes, kItemBytes<Input>>;
  static constexpr int kItems = Layout::kChunkItems;

  HIPCUB_DEVICE Summary combine(Summary a, Summary b) {
    return {a.marks + b.marks, larger_of(a.end, b.end)};
  }
  HIPCUB_DEVICE void prefetch(int64_t first, int count) {
    single_pass::prefetch(input, first, count);
  }

  HIPCUB_DEVICE HIPCUB_FORCEINLINE void run(Span<kItems> span, WaveMemory<kItems>& memory,
                                            LookBack<Encode>& look_back) {
    const auto keys = tile_for<Input>(memory);
    const RunFinder<Boundary::kTail, Input, kItems> tails(input, span);
    RowShuffle<unsigned> follows_tail{};
    if (NonTrivial && span.count > 0) {
      follows_tail.carry = StartsRun<Input, Equality>{input, {}}(span.first);
    }
    single_pass::finish_loads(single_pass::start_load(keys, input, span));

    int found = 0;
    int end = 0;
    RowQueue<unsigned, Layout::kMostRows> marks_of_rows(span, [&](int row) {
      const unsigned marks = span.in_chunk(row, [&](auto left) {
        Equality equal;
        const unsigned own = tails.of_row(keys, row, left, equal);
        if constexpr (!NonTrivial) return own;
        return (own ^ (own << 1 | follows_tail.up(own >> (kItems - 1)))) &
               items_below<kItems>(left);
      });
      found += __popc(marks);
      if (marks != 0) end = span.chunk_start(row) + highest_bit(marks) + 1;
      return marks;
    });
    const auto later = [](int a, int b) { return larger_of(a, b); };
    end = Wave::of_last_lane(Wave::inclusive_scan(end, later));

    Summary before =
        look_back({Index(WaveSum(found).total), end == 0 ? 0 : Index(span.first + end)});
    const RunList<kItems> list(memory);
    int listed = 0;
#pragma unroll 1
    for (int row = 0;; ++row) {
      const bool has_row = span.has_row(row);
      const unsigned marks = has_row ? marks_of_rows.pop() : 0;
      if (has_row && !Wave::any(marks != 0)) continue;
      const WaveSum counted(__popc(marks));
      if (both(listed > 0, either(!has_row, listed + counted.total > span.kRowItems))) {
        write_listed(span, keys, list, listed, before);
        listed = 0;
      }
      if (!has_row) break;
      list.fill(row, marks, listed + counted.before);
      listed += counted.total;
    }
    if (both(span.is_last, Wave::lane() == 0))
      *num_runs = Count(before.marks / (NonTrivial ? 2 : 1));
  }

 private:
  using Count = std::make_signed_t<Index>;

  // Writes the runs of the `listed` marks that follow `before`, and adds them to that.
  HIPCUB_DEVICE HIPCUB_FORCEINLINE void write_listed(Span<kItems> span,
                                                     WaveTile<value_t<Input>, kItems> keys,
                                                     RunList<kItems> list, int listed,
                                                     Summary& before) {
    const unsigned phase = single_pass::phase_of(labels, lengths) * (NonTrivial ? 2 : 1);
    list.for_each(listed, phase + unsigned(before.marks), [&](int entry, bool is_first) {
      const int place = list[entry];
      const Count distance =
          is_first ? Count(span.first + place + 1 - before.end) : place - list[entry - 1];
      const int64_t mark = int64_t(before.marks) + entry;
      if constexpr (!NonTrivial) {
        labels[mark] = keys.get(place);
        lengths[mark] = distance;
      } else if ((mark & 1) == 0) {
        labels[mark >> 1] = Count(span.first + place);
      } else {
        lengths[mark >> 1] = Count(distance + 1);
      }
    });
    before = {before.marks + listed, Index(span.first + list[listed - 1] + 1)};
  }
};

}  // namespace detail::single_pass

namespace detail::kernel {

struct Encode : single_pass::Route {
  template <class Problem>
  using Pass =
      single_pass::Encode<Problem::kNonTrivial, single_pass::index_t<Problem>,
                          unwrapped_t<decltype(Problem::input)>,
                          unwrapped_t<decltype(Problem::labels)>,
                          unwrapped_t<decltype(Problem::lengths)>, decltype(Problem::num_runs)>;

  template <class Problem>
  static constexpr bool kTakes = Pass<Problem>::Layout::kFits;

  template <class Problem>
  HIPCUB_RUNTIME_FUNCTION static hipError_t run(void* storage, size_t& bytes,
                                                const Problem& problem) {
    const Pass<Problem> pass{detail::pointer_if_contiguous(problem.input),
                             detail::pointer_if_contiguous(problem.labels),
                             detail::pointer_if_contiguous(problem.lengths), problem.num_runs};
    return single_pass::run(storage, bytes, pass, problem.count, problem.stream);
  }
};

}  // namespace detail::kernel
END_HIPCUB_NAMESPACE
