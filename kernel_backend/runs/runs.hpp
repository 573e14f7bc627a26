// Run-length encoding and reduction by key, as passes of the kernel in parts/single_pass.hpp.
//
// A head is a key that starts a run. The open run of a range is the one that its last head starts,
// and that may go on beyond the range.
//
//   summarize  Row by row, each lane finds the heads of its chunk. The summary has their number,
//              and of the open run its start (encoding) or its aggregate so far (reduction).
//   emit       Row by row, the wave lists its heads. Each head ends the run before it, and
//              neighbouring lanes write neighbouring runs.
#pragma once

#include <cstdint>
#include <type_traits>

#include "hipcub_core/types/contiguous_iterator.hpp"
#include "kernel_backend/parts/single_pass.hpp"
#include "kernel_backend/parts/vector.hpp"
#include "kernel_backend/runs/key_wave_tile.hpp"

BEGIN_HIPCUB_NAMESPACE
namespace detail::single_pass {

template <class Count, class Value>
struct RunSummary {
  Count heads;
  Value open_run;

  static constexpr int kHeadBits = smaller_of(kBits<Count>, kCountBits);
  static constexpr int kPackedBits = kHeadBits + kBits<Value>;
  HIPCUB_DEVICE __uint128_t pack() const {
    return __uint128_t{bit_cast<bits_t<Value>>(open_run)} << kHeadBits | heads;
  }
  HIPCUB_DEVICE static RunSummary unpack(__uint128_t bits) {
    return {Count(bits & ((uint64_t{1} << kHeadBits) - 1)),
            bit_cast<Value>(bits_t<Value>(bits >> kHeadBits))};
  }
};

// `Count` is signed, and holds the number of items.
//
// For `NonTrivial` runs this encodes the head flags in place of the keys. The keys a b b b c have
// the flags 1 1 0 0 1. Runs of ones and of zeros alternate, and each run of zeros is a non-trivial
// run of keys without its first. So an even run gives an offset, and the next one a length.
template <bool NonTrivial, class Count, class Key, class Labels, class Lengths, class NumRuns>
struct Encode {
  const Key* input;
  Labels labels;  // A run's last key, or the offset of a non-trivial one.
  Lengths lengths;
  NumRuns num_runs;

  static constexpr int kRows = rows_that_fit(sizeof(Key), kListVectors);
  using Keys = KeyWaveTile<Key, kRows>;
  static constexpr int kVectors = kRows * sizeof(Key) + kListVectors;
  using Index = std::make_unsigned_t<Count>;
  using Summary = RunSummary<Index, Index>;
  using LaneState = typename Keys::LaneState;

  HIPCUB_DEVICE Summary combine(Summary a, Summary b) {
    return {a.heads + b.heads, larger_of(a.open_run, b.open_run)};
  }
  HIPCUB_DEVICE void prefetch(int64_t first, int count) {
    single_pass::prefetch(input, first, count);
  }

  HIPCUB_DEVICE Summary summarize(Vector16* shared, Span span, LaneState& state) {
    int found = 0;
    int last = 0;
    [[maybe_unused]] RowShuffle<unsigned> follows_head{};
    const auto look_before = [&] {
      if (NonTrivial && span.first > 0 && span.left >= 0) {
        follows_head.carry = !Equality{}(input[span.first - 2], input[span.first - 1]);
      }
    };
    Keys(shared, span, state).load(input, look_before, [&](int row, unsigned heads) {
      if constexpr (NonTrivial) {
        heads ^= heads << 1 | follows_head.up(heads >> (kChunkItems - 1));
        heads &= first_items(span.left + 1 - chunk_start(row));
      }
      found += __popc(heads);
      if (heads != 0) last = chunk_start(row) + highest_bit(heads);
      return heads;
    });
    const auto later = [](int a, int b) { return larger_of(a, b); };
    found = WaveSum(found).total;
    last = Wave::inclusive_scan(last, later);
    return {Index(found), found == 0 ? 0 : Index(span.first + last)};
  }

  HIPCUB_DEVICE void emit(Vector16* shared, Span span, LaneState& state, Summary before) {
    const Keys keys(shared, span, state);
    Count run = Count(before.heads - 1);
    Count start = Count(before.open_run - span.first);
#pragma unroll 1
    for (int row = 0; row < kRows; ++row) {
      const unsigned heads = state.heads.pop();
      if (!Wave::any(heads != 0)) continue;
      const WaveSum counted(__popc(heads));
      keys.list(row, heads, counted.before);
      keys.for_each_run(run, start, counted.total, phase_of(labels, lengths) * (NonTrivial ? 2 : 1),
                        [&](int64_t index, Key key, Count begin, int end) {
                          if constexpr (!NonTrivial) {
                            labels[index] = key;
                            lengths[index] = Count(end - begin);
                          } else if ((index & 1) == 0) {
                            labels[index >> 1] = Count(span.first + end - 1);
                          } else {
                            lengths[index >> 1] = Count(end - begin + 1);
                          }
                        });
      run += counted.total;
      start = keys.listed(counted.total - 1);
    }
    if (span.left < kRows * kRowItems && Wave::lane() == 0) *num_runs = NonTrivial ? run / 2 : run;
  }
};

template <class Count, class Accumulator, class Key, class Unique, class Value, class Aggregates,
          class NumRuns, class Op>
struct ReduceByKey {
  const Key* key_input;
  Unique unique;
  const Value* value_input;
  Aggregates aggregates;
  NumRuns num_runs;
  Op op;

  // Aggregates go out through shared memory. Those of the values' size replace the values there,
  // and others get one row of their own.
  using Result = value_t<
      std::conditional_t<is_array<Aggregates, sizeof(Accumulator)>(), Aggregates, Accumulator*>>;
  static constexpr int kResultVectors = sizeof(Result) == sizeof(Value) ? 0 : sizeof(Result);
  static constexpr int kRowVectors = sizeof(Key) + sizeof(Value);
  static constexpr int kRows = rows_that_fit(kRowVectors, kListVectors + kResultVectors);
  using Keys = KeyWaveTile<Key, kRows>;
  static constexpr int kVectors = kRows * kRowVectors + kListVectors + kResultVectors;
  using Index = std::make_unsigned_t<Count>;
  using Summary = RunSummary<Index, Accumulator>;

  struct LaneState : Keys::LaneState {
    // For each of the lane's chunks, the aggregate of the run that is open before the chunk, as far
    // as that run lies in the wave tile.
    RowQueue<Accumulator, kRows> open_runs;
  };

  HIPCUB_DEVICE Accumulator operator()(Accumulator a, Accumulator b) { return op(a, b); }
  HIPCUB_DEVICE Summary combine(Summary a, Summary b) {
    return {a.heads + b.heads, b.heads != 0 ? b.open_run : (*this)(a.open_run, b.open_run)};
  }
  HIPCUB_DEVICE void prefetch(int64_t first, int count) {
    single_pass::prefetch(key_input, first, count);
    single_pass::prefetch(value_input, first, count);
  }

  HIPCUB_DEVICE Summary summarize(Vector16* shared, Span span, LaneState& state) {
    Keys keys(shared, span, state);
    const SharedWaveTile<Value> value_tile(keys.end());
    const auto load_values = [&] {
      TileLoad<Value, kRows>(value_tile, value_input, span).finish();
    };
    int found = 0;
    Accumulator sum{};
    RowShuffle<Accumulator> shuffle{};
    keys.load(key_input, load_values, [&](int row, unsigned heads) {
      found += __popc(heads);
      const Chunk<Value> values = value_tile.read(row);
      sum = values[0];
#pragma unroll
      for (int i = 1; i < kChunkItems; ++i) sum = extend(sum, values[i], heads >> i & 1);
      if (Wave::lane() == 0 && row > 0 && heads == 0) sum = (*this)(shuffle.carry, sum);
      const Wave::Mask up_to_here = Wave::lanes_below() << 1 | 1;
      sum = Wave::inclusive_scan(sum, *this, highest_bit(Wave::ballot(heads != 0) & up_to_here));
      state.open_runs.push(shuffle.up(sum));
      return heads;
    });
    return {Index(WaveSum(found).total), sum};
  }

  HIPCUB_DEVICE void emit(Vector16* shared, Span span, LaneState& state, Summary before) {
    const Keys keys(shared, span, state);
    const SharedWaveTile<Value> value_tile(keys.end());
    Count run = Count(before.heads - 1);
#pragma unroll 1
    for (int row = 0; row < kRows; ++row) {
      const unsigned heads = state.heads.pop();
      Accumulator sum = state.open_runs.pop();
      if (!Wave::any(heads != 0)) continue;
      const WaveSum counted(__popc(heads));
      keys.list(row, heads, counted.before);

      // The wave tile has no head before this chunk, so the open run began in an earlier one.
      if (run == Count(before.heads - 1) && counted.before == 0) {
        sum = chunk_start(row) == 0 ? before.open_run : (*this)(before.open_run, sum);
      }
      const Chunk<Value> values = value_tile.read(row);
      // Each position gets the aggregate before it, which at a head is that of a finished run.
      Chunk<Result> chunk;
#pragma unroll
      for (int i = 0; i < kChunkItems; ++i) {
        chunk.set(i, static_cast<Result>(sum));
        sum = extend(sum, values[i], heads >> i & 1);
      }
      const SharedWaveTile<Result> results(value_tile.after(kResultVectors == 0 ? row : kRows));
      results.write(0, chunk);
      keys.for_each_run(run, Count{}, counted.total, phase_of(unique, aggregates),
                        [&](int64_t index, Key key, Count, int end) {
                          unique[index] = key;
                          aggregates[index] = results[end - row * kRowItems];
                        });
      run += counted.total;
    }
    if (span.left < kRows * kRowItems && Wave::lane() == 0) *num_runs = run;
  }

 private:
  HIPCUB_DEVICE Accumulator extend(Accumulator sum, Accumulator value, bool is_head) {
    return is_head ? value : (*this)(sum, value);
  }
};

}  // namespace detail::single_pass

namespace detail::kernel {

struct Encode : single_pass::Route {
  template <class Problem>
  static constexpr bool kTakes = single_pass::is_array<unwrapped_t<decltype(Problem::input)>, 4>();

  template <class Problem>
  HIPCUB_RUNTIME_FUNCTION static hipError_t run(void* storage, size_t& bytes,
                                                const Problem& problem) {
    using Pass =
        single_pass::Encode<Problem::kNonTrivial, signed_offset_t<typename Problem::Count>,
                            value_t<decltype(Problem::input)>,
                            unwrapped_t<decltype(Problem::labels)>,
                            unwrapped_t<decltype(Problem::lengths)>, decltype(Problem::num_runs)>;
    const Pass pass{detail::pointer_if_contiguous(problem.input),
                    detail::pointer_if_contiguous(problem.labels),
                    detail::pointer_if_contiguous(problem.lengths), problem.num_runs};
    return single_pass::run(storage, bytes, pass, problem.count, problem.stream);
  }
};

struct ReduceByKey : single_pass::Route {
  template <class Problem>
  using Pass = single_pass::ReduceByKey<
      signed_offset_t<typename Problem::Count>, typename Problem::Accumulator,
      value_t<decltype(Problem::keys)>, unwrapped_t<decltype(Problem::unique)>,
      value_t<decltype(Problem::values)>, unwrapped_t<decltype(Problem::aggregates)>,
      decltype(Problem::num_runs), decltype(Problem::op)>;

  template <class Problem>
  static constexpr bool takes() {
    using Values = unwrapped_t<decltype(Problem::values)>;
    if constexpr (single_pass::is_array<unwrapped_t<decltype(Problem::keys)>, 4>() &&
                  single_pass::is_array<Values, 4>() &&
                  single_pass::combines_exactly_v<typename Problem::Accumulator, value_t<Values>>) {
      return Pass<Problem>::kRows > 0;  // A row of wide items may not fit into shared memory.
    } else {
      return false;
    }
  }
  template <class Problem>
  static constexpr bool kTakes = takes<Problem>();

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
