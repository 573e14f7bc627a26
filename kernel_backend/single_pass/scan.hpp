// Scans, plain and by key, as passes of the single-pass kernel.
//
// Before the look-back, row by row, each lane combines its chunk and the wave scans the results. A
// lane keeps what comes before its chunk in the wave tile. After the look-back it puts the earlier
// wave tiles in front of that, and goes through its chunk again.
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

// An initial value, which may be a FutureValue, as an Accumulator. NullType stays.
template <class Accumulator, class Init>
HIPCUB_DEVICE HIPCUB_FORCEINLINE auto read_init(Init& init) {
  if constexpr (std::is_same_v<Init, NullType>) {
    return init;
  } else {
    // NOLINTNEXTLINE(performance-unnecessary-copy-initialization): this reads a FutureValue.
    init_value_t<Init> value = init;
    return Accumulator(value);
  }
}

// A plain scan has NullType for `Marks`, `Keys` and `Equal`.
template <bool Exclusive, class Accumulator, class Marks, class Keys, class Input, class Output,
          class Op, class Init, class Equal>
struct Scan {
  Keys keys;
  Input input;
  Output output;
  Op op;
  Init init;
  Equal equal;

  using Result = staged_result_t<Accumulator, Output>;
  // Results of the items' size replace them in shared memory. Others get one row of their own.
  static constexpr bool kReplacesItems = sizeof(Result) == kItemBytes<Input>;
  using Summary = LastRun<Accumulator, Marks>;
  using Layout =
      TileLayout<Summary, kItemBytes<Keys> + kItemBytes<Input>, kReplacesItems ? 0 : sizeof(Result),
                 widest(kItemBytes<Keys>, kItemBytes<Input>, sizeof(Result))>;
  static constexpr int kItems = Layout::kChunkItems;
  static constexpr bool kFits = Layout::kFits && sizeof(Accumulator) <= kLargestItem;

  HIPCUB_DEVICE Summary combine(const Summary& a, const Summary& b) {
    return single_pass::combine_runs(a, b, op);
  }
  HIPCUB_DEVICE void prefetch(int64_t first, int count) {
    single_pass::prefetch(keys, first, count);
    single_pass::prefetch(input, first, count);
  }

  HIPCUB_DEVICE HIPCUB_FORCEINLINE void run(Span<kItems> span, WaveMemory<kItems>& memory,
                                            LookBack<Scan>& look_back) {
    const auto key_tile = tile_for<Keys>(memory);
    const auto values = tile_for<Input>(memory);
    const RunFinder<Boundary::kTail, Keys, kItems> tails(keys, span);
    const auto start = single_pass::read_init<Accumulator>(init);
    single_pass::finish_loads(single_pass::start_load(key_tile, keys, span),
                              single_pass::start_load(values, input, span));

    RunScan<Accumulator, Marks, kItems> scan;
    int own_tails = 0;
    RowQueue<RowState, Layout::kMostRows> rows(span, [&](int row) {
      unsigned mask = 0;
      const Accumulator sum = span.in_chunk(row, [&](auto left) {
        mask = tails.of_row(key_tile, row, left, equal);
        return single_pass::sum_chunk<Accumulator>(values.read(row), left, mask, op,
                                                   [](int /*i*/, const Accumulator& /*sum*/) {});
      });
      own_tails += __popc(mask);
      const auto before = scan.add_row(span, row, sum, mask, op);
      return RowState{before.sum,
                      mask << 1 | unsigned{before.ends_in_tail} | (before.has_tail ? kHasTail : 0)};
    });

    const Summary before = look_back(scan.summary(kHasKeys ? WaveSum(own_tails).total : 0));
    const auto results_of = [&](int row) {
      return scan_chunk(values.read(row), span, row, rows.pop(), before, start);
    };
    if constexpr (kReplacesItems) {
      const auto results = values.template as<Result>();
#pragma unroll 1
      for (int row = 0; span.has_row(row); ++row) results.write(row, results_of(row));
      Wave::sync();
      single_pass::store_rows(results, span.count, output, span.first);
    } else {
      const auto results = memory.template take_one_row<Result>();
#pragma unroll 1
      for (int row = 0; span.has_row(row); ++row) {
        results.write(0, results_of(row));
        Wave::sync();
        single_pass::store_rows(results, span.in_row(row), output,
                                span.first + row * span.kRowItems);
        Wave::sync();
      }
    }
  }

 private:
  static constexpr bool kHasKeys = !std::is_same_v<Keys, NullType>;

  // What a lane keeps about its chunk of a row.
  struct RowState {
    Chunk<Accumulator> before;  // The sum of the run before it, as far as that is in the wave tile.
    unsigned heads;             // With kHasTail if a run ends before it in the wave tile.
  };
  static constexpr unsigned kHasTail = 1U << 31;
  static_assert(kItems < 31);

  // The results of the lane's chunk. Each run begins from `start`, unless that is NullType.
  template <class Start>
  HIPCUB_DEVICE HIPCUB_FORCEINLINE Chunk<Result, kItems> scan_chunk(
      const Chunk<value_t<Input>, kItems>& values, Span<kItems> span, int row,
      const RowState& state, const Summary& before, const Start& start) {
    const bool starts_wave_tile = span.chunk_start(row) == 0;
    const bool continues = single_pass::continues_run(span, before);
    const unsigned heads =
        (kHasKeys ? state.heads : 0) | unsigned{both(starts_wave_tile, !continues)};

    return span.in_chunk(row, [&](auto left) {
      Chunk<Result, kItems> results{};
      Accumulator sum = state.before[0];
      Accumulator earlier = before.value;
      if (both(both(continues, (heads & kHasTail) == 0), left > 0)) {
        if (!starts_wave_tile) earlier = op(earlier, sum);
        sum = earlier;
      }
      for_each_item<kItems>(left, [&](int i) {
        const bool is_head = (i == 0 || kHasKeys) && (heads >> i & 1) != 0;
        Accumulator value = values[i];
        if constexpr (std::is_same_v<Start, NullType>) {
          if (!is_head) value = op(sum, value);
          sum = value;
        } else {
          Accumulator from = start;
          if (i == 0 && !is_head) from = op(from, sum);
          if (i == 0 || is_head) sum = from;
          if constexpr (Exclusive) results.set(i, static_cast<Result>(sum));
          sum = op(sum, value);
        }
        if constexpr (!Exclusive) results.set(i, static_cast<Result>(sum));
      });
      return results;
    });
  }
};

// A plain scan of items that are too large for shared memory. Each lane has one.
template <bool Exclusive, class Accumulator, class Input, class Output, class Op, class Init>
struct ScanOfLargeItems {
  Input input;
  Output output;
  Op op;
  Init init;

  using Summary = Accumulator;
  using Layout = TileLayout<Summary, 0, 0, kLargestItem>;

  // Called from many places, and would take minutes to compile in each.
  HIPCUB_DEVICE __attribute__((noinline)) Summary combine(Summary a, Summary b) { return op(a, b); }
  HIPCUB_DEVICE void prefetch(int64_t /*first*/, int /*count*/) {}

  HIPCUB_DEVICE HIPCUB_FORCEINLINE void run(Span<1> span, WaveMemory<1>& /*memory*/,
                                            LookBack<ScanOfLargeItems>& look_back) {
    const int64_t index = span.first + Wave::lane();
    const bool has_item = Wave::lane() < span.count;
    Chunk<Summary> own{};
    if (has_item) {
      value_t<Input> item = input[index];
      own = Chunk<Summary>::of(item);
    }
    own = look_back.scan_lanes(own, has_item);
    Summary result = look_back(Wave::of_last_lane(own)[0]);
    if constexpr (Exclusive) own = Wave::shuffle_up(own, 1);
    if (!has_item) return;

    bool is_set = !span.is_first;
    if constexpr (!std::is_same_v<Init, NullType>) {
      const Summary start = single_pass::read_init<Accumulator>(init);
      result = is_set ? combine(start, result) : start;
      is_set = true;
    }
    if (!Exclusive || Wave::lane() > 0) result = is_set ? combine(result, own[0]) : own[0];
    output[index] = result;
  }
};

}  // namespace detail::single_pass

namespace detail::kernel {

struct Scan : single_pass::Route {
  template <class Problem>
  HIPCUB_RUNTIME_FUNCTION static hipError_t run(void* storage, size_t& bytes,
                                                const Problem& problem) {
    using Accumulator = typename Problem::Accumulator;
    using Input = unwrapped_t<decltype(Problem::input)>;
    using Output = unwrapped_t<decltype(Problem::output)>;
    using Op = decltype(Problem::op);
    using Init = decltype(Problem::init);
    using Pass = single_pass::Scan<Problem::kExclusive, Accumulator, NullType, NullType, Input,
                                   Output, Op, Init, NullType>;
    const Input input = detail::pointer_if_contiguous(problem.input);
    const Output output = detail::pointer_if_contiguous(problem.output);
    if constexpr (Pass::kFits) {
      const Pass pass{{}, input, output, problem.op, problem.init, {}};
      return single_pass::run(storage, bytes, pass, problem.count, problem.stream);
    } else {
      const single_pass::ScanOfLargeItems<Problem::kExclusive, Accumulator, Input, Output, Op, Init>
          pass{input, output, problem.op, problem.init};
      return single_pass::run(storage, bytes, pass, problem.count, problem.stream);
    }
  }
};

struct ScanByKey : single_pass::Route {
  template <class Problem>
  using Pass =
      single_pass::Scan<!std::is_same_v<decltype(Problem::init), NullType>,
                        typename Problem::Accumulator, single_pass::index_t<Problem>,
                        unwrapped_t<decltype(Problem::keys)>, unwrapped_t<decltype(Problem::input)>,
                        unwrapped_t<decltype(Problem::output)>, decltype(Problem::op),
                        decltype(Problem::init), decltype(Problem::equal)>;

  template <class Problem>
  static constexpr bool kTakes = Pass<Problem>::kFits;

  template <class Problem>
  HIPCUB_RUNTIME_FUNCTION static hipError_t run(void* storage, size_t& bytes,
                                                const Problem& problem) {
    const Pass<Problem> pass{detail::pointer_if_contiguous(problem.keys),
                             detail::pointer_if_contiguous(problem.input),
                             detail::pointer_if_contiguous(problem.output),
                             problem.op,
                             problem.init,
                             problem.equal};
    return single_pass::run(storage, bytes, pass, problem.count, problem.stream);
  }
};

}  // namespace detail::kernel
END_HIPCUB_NAMESPACE
