// Reduction by key, as a pass of the single-pass kernel.
//
// Before the look-back, row by row, the wave moves the key and the aggregate of each run that ends
// in its wave tile to the front. A lane's first run may have begun in earlier lanes, and is
// completed after the wave's scan. The wave tile's first run is completed after the look-back.
#pragma once

#include <cstdint>
#include <type_traits>

#include "hipcub_core/types/contiguous_iterator.hpp"
#include "kernel_backend/single_pass/item_masks.hpp"
#include "kernel_backend/single_pass/launch.hpp"
#include "kernel_backend/single_pass/load.hpp"
#include "kernel_backend/single_pass/run_scan.hpp"
#include "kernel_backend/single_pass/store.hpp"

BEGIN_HIPCUB_NAMESPACE
namespace detail::single_pass {

template <class Accumulator, class Index, class Keys, class Unique, class Values, class Aggregates,
          class NumRuns, class Op>
struct ReduceByKey {
  Keys keys;
  Unique unique;
  Values values;
  Aggregates aggregates;
  NumRuns num_runs;
  Op op;

  using Result = staged_result_t<Accumulator, Aggregates>;
  // Results of the values' size replace them in shared memory.
  static constexpr bool kReplacesValues = sizeof(Result) == kItemBytes<Values>;
  using Summary = LastRun<Accumulator, Index>;
  using Layout =
      TileLayout<Summary,
                 kItemBytes<Keys> + kItemBytes<Values> + (kReplacesValues ? 0 : sizeof(Result)), 0,
                 widest(kItemBytes<Keys>, kItemBytes<Values>, sizeof(Result))>;
  static constexpr int kItems = Layout::kChunkItems;
  static constexpr bool kFits = Layout::kFits && sizeof(Accumulator) <= kLargestItem;

  HIPCUB_DEVICE Summary combine(const Summary& a, const Summary& b) {
    return single_pass::combine_runs(a, b, op);
  }
  HIPCUB_DEVICE void prefetch(int64_t first, int count) {
    single_pass::prefetch(keys, first, count);
    single_pass::prefetch(values, first, count);
  }

  HIPCUB_DEVICE HIPCUB_FORCEINLINE void run(Span<kItems> span, WaveMemory<kItems>& memory,
                                            LookBack<ReduceByKey>& look_back) {
    const auto key_tile = tile_for<Keys>(memory);
    const auto value_tile = tile_for<Values>(memory);
    const RunFinder<Boundary::kTail, Keys, kItems> tails(keys, span);
    single_pass::finish_loads(single_pass::start_load(key_tile, keys, span),
                              single_pass::start_load(value_tile, values, span));

    const auto results = [&] {
      if constexpr (kReplacesValues) {
        return value_tile.template as<Result>();
      } else {
        return memory.template take<Result>();
      }
    }();
    RunScan<Accumulator, Index, kItems> scan;
    int runs = 0;
    bool ends_first_run = false;
    auto first_run = placeholder<Accumulator>();
#pragma unroll 1
    for (int row = 0; span.has_row(row); ++row) {
      unsigned mask = 0;
      int place = 0;
      auto own_first_run = placeholder<Accumulator>();
      const Accumulator sum = span.in_chunk(row, [&](auto left) {
        Equality equal;
        mask = tails.of_row(key_tile, row, left, equal);
        const auto own_values = value_tile.read(row);
        if (!Wave::any(mask != 0)) {
          return single_pass::sum_chunk<Accumulator>(own_values, left, 0, op,
                                                     [](int /*i*/, const Accumulator& /*sum*/) {});
        }
        const auto own_keys = key_tile.read(row);
        const WaveSum counted(__popc(mask));
        place = runs + counted.before;
        runs += counted.total;
        const unsigned first_tail = mask & -mask;
        int next = place;
        Wave::sync();
        return single_pass::sum_chunk<Accumulator>(
            own_values, left, mask, op, [&](int i, const Accumulator& so_far) {
              if ((first_tail >> i & 1) != 0) own_first_run = so_far;
              if ((mask >> i & 1) == 0) return;
              key_tile.set(next, own_keys[i]);
              results.set(next++, static_cast<Result>(so_far));
            });
      });
      const auto before = scan.add_row(span, row, sum, mask, op);
      if (mask == 0) continue;
      if (both(!before.ends_in_tail, span.chunk_start(row) > 0)) {
        Accumulator earlier = before.sum[0];
        own_first_run = op(earlier, own_first_run);
        results.set(place, static_cast<Result>(own_first_run));
      }
      if (place == 0) {
        ends_first_run = true;
        first_run = own_first_run;
      }
    }

    Summary before = look_back(scan.summary(runs));
    if (both(ends_first_run, single_pass::continues_run(span, before))) {
      first_run = op(before.value, first_run);
      results.set(0, static_cast<Result>(first_run));
    }
    Wave::sync();
    const Index runs_before = single_pass::count_tails(before);
    single_pass::store(key_tile, 0, runs, unique, runs_before);
    single_pass::store(results, 0, runs, aggregates, runs_before);
    if (both(span.is_last, Wave::lane() == 0))
      *num_runs = std::make_signed_t<Index>(runs_before + runs);
  }
};

}  // namespace detail::single_pass

namespace detail::kernel {

struct ReduceByKey : single_pass::Route {
  template <class Problem>
  using Pass = single_pass::ReduceByKey<
      typename Problem::Accumulator, single_pass::index_t<Problem>,
      unwrapped_t<decltype(Problem::keys)>, unwrapped_t<decltype(Problem::unique)>,
      unwrapped_t<decltype(Problem::values)>, unwrapped_t<decltype(Problem::aggregates)>,
      decltype(Problem::num_runs), decltype(Problem::op)>;

  template <class Problem>
  static constexpr bool kTakes = Pass<Problem>::kFits;

  template <class Problem>
  HIPCUB_RUNTIME_FUNCTION static hipError_t run(void* storage, size_t& bytes,
                                                const Problem& problem) {
    const Pass<Problem> pass{detail::pointer_if_contiguous(problem.keys),
                             detail::pointer_if_contiguous(problem.unique),
                             detail::pointer_if_contiguous(problem.values),
                             detail::pointer_if_contiguous(problem.aggregates),
                             problem.num_runs,
                             problem.op};
    return single_pass::run(storage, bytes, pass, problem.count, problem.stream);
  }
};

}  // namespace detail::kernel
END_HIPCUB_NAMESPACE
