// Run-length encoding and reduction by key. docs/kernels/scan-and-select.md has the design.
#pragma once

#include <cstdint>
#include <type_traits>

#include "hipcub_core/types/contiguous_iterator.hpp"
#include "kernel_backend/parts/key_strip.hpp"
#include "kernel_backend/parts/single_pass.hpp"
#include "kernel_backend/parts/vector.hpp"

BEGIN_HIPCUB_NAMESPACE
namespace detail::single_pass {

template <class Count, class Value>
struct RunSummary {
  Count heads;
  Value open_run;  // About the items from the last head on.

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

// `Count` is signed, and holds the number of items. For `NonTrivial` runs this encodes, in place of
// the keys, whether each is a head: every second run of that is a run of keys without its first.
template <bool NonTrivial, class Count, class Key, class Labels, class Lengths, class NumRuns>
struct Encode {
  const Key* input;
  Labels labels;  // A run's last key, or the offset of a non-trivial one.
  Lengths lengths;
  NumRuns num_runs;

  static constexpr int kRows = rows_that_fit(sizeof(Key), kListVectors);
  using Keys = KeyStrip<Key, kRows>;
  static constexpr int kVectors = kRows * sizeof(Key) + kListVectors;
  using Index = std::make_unsigned_t<Count>;
  using Summary = RunSummary<Index, Index>;  // Of the open run it has the start.
  using Memo = typename Keys::Memo;

  HIPCUB_DEVICE Summary combine(Summary a, Summary b) {
    return {a.heads + b.heads, larger_of(a.open_run, b.open_run)};
  }
  HIPCUB_DEVICE void prefetch(int64_t first, int count) {
    single_pass::prefetch(input, first, count);
  }

  HIPCUB_DEVICE Summary summarize(Vector16* shared, Span span, Memo& memo) {
    int found = 0;
    int last = 0;
    [[maybe_unused]] RowShuffle<unsigned> follows_head{};
    const auto look_before = [&] {
      if (NonTrivial && span.first > 0 && span.left >= 0) {
        follows_head.carry = !Equality{}(input[span.first - 2], input[span.first - 1]);
      }
    };
    Keys(shared, span, memo).load(input, look_before, [&](int row, unsigned heads) {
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

  HIPCUB_DEVICE void emit(Vector16* shared, Span span, Memo& memo, Summary before) {
    const Keys keys(shared, span, memo);
    Count run = Count(before.heads - 1);
    Count start = Count(before.open_run - span.first);
#pragma unroll 1
    for (int row = 0; row < kRows; ++row) {
      const unsigned heads = memo.heads.pop();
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

  // Finished aggregates wait in shared memory: in the place of the values if they fit exactly.
  using Result = value_t<
      std::conditional_t<is_array<Aggregates, sizeof(Accumulator)>(), Aggregates, Accumulator*>>;
  static constexpr int kResultVectors = sizeof(Result) == sizeof(Value) ? 0 : sizeof(Result);
  static constexpr int kRowVectors = sizeof(Key) + sizeof(Value);
  static constexpr int kRows = rows_that_fit(kRowVectors, kListVectors + kResultVectors);
  using Keys = KeyStrip<Key, kRows>;
  static constexpr int kVectors = kRows * kRowVectors + kListVectors + kResultVectors;
  using Index = std::make_unsigned_t<Count>;
  using Summary = RunSummary<Index, Accumulator>;

  struct Memo : Keys::Memo {
    // For each of the lane's chunks, the strip's part of the run that is open where it starts.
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

  HIPCUB_DEVICE Summary summarize(Vector16* shared, Span span, Memo& memo) {
    Keys keys(shared, span, memo);
    const Strip<Value> strip(keys.end());
    const auto load_values = [&] { Load<Value, kRows>(strip, value_input, span).finish(); };
    int found = 0;
    Accumulator sum{};
    RowShuffle<Accumulator> shuffle{};
    keys.load(key_input, load_values, [&](int row, unsigned heads) {
      found += __popc(heads);
      const Chunk<Value> values = strip.read(row);
      sum = values[0];
#pragma unroll
      for (int i = 1; i < kChunkItems; ++i) sum = extend(sum, values[i], heads >> i & 1);
      if (Wave::lane() == 0 && row > 0 && heads == 0) sum = (*this)(shuffle.carry, sum);
      const Wave::Mask up_to_here = Wave::lanes_below() << 1 | 1;
      sum = Wave::inclusive_scan(sum, *this, highest_bit(Wave::ballot(heads != 0) & up_to_here));
      memo.open_runs.push(shuffle.up(sum));
      return heads;
    });
    return {Index(WaveSum(found).total), sum};
  }

  HIPCUB_DEVICE void emit(Vector16* shared, Span span, Memo& memo, Summary before) {
    const Keys keys(shared, span, memo);
    const Strip<Value> strip(keys.end());
    Count run = Count(before.heads - 1);
#pragma unroll 1
    for (int row = 0; row < kRows; ++row) {
      const unsigned heads = memo.heads.pop();
      Accumulator sum = memo.open_runs.pop();
      if (!Wave::any(heads != 0)) continue;
      const WaveSum counted(__popc(heads));
      keys.list(row, heads, counted.before);

      if (run == Count(before.heads - 1) && counted.before == 0) {
        sum = chunk_start(row) == 0 ? before.open_run : (*this)(before.open_run, sum);
      }
      const Chunk<Value> values = strip.read(row);
      Chunk<Result> chunk;
#pragma unroll
      for (int i = 0; i < kChunkItems; ++i) {
        chunk.set(i, static_cast<Result>(sum));
        sum = extend(sum, values[i], heads >> i & 1);
      }
      const Strip<Result> results(strip.after(kResultVectors == 0 ? row : kRows));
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
  static constexpr bool kTakes = single_pass::is_array<unwrapped_t<typename Problem::Input>, 4>();

  template <class Problem>
  HIPCUB_RUNTIME_FUNCTION static hipError_t run(void* storage, size_t& bytes,
                                                const Problem& problem) {
    using Pass =
        single_pass::Encode<Problem::kNonTrivial, signed_offset_t<typename Problem::Count>,
                            value_t<typename Problem::Input>, unwrapped_t<typename Problem::Labels>,
                            unwrapped_t<typename Problem::Lengths>, typename Problem::NumRuns>;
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
      value_t<typename Problem::Keys>, unwrapped_t<typename Problem::Unique>,
      value_t<typename Problem::Values>, unwrapped_t<typename Problem::Aggregates>,
      typename Problem::NumRuns, typename Problem::Op>;

  template <class Problem>
  static constexpr bool takes() {
    using Values = unwrapped_t<typename Problem::Values>;
    if constexpr (single_pass::is_array<unwrapped_t<typename Problem::Keys>, 4>() &&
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
