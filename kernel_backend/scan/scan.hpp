// Scans of narrow items, as a pass of the kernel in parts/single_pass.hpp.
//
//   summarize  Row by row, each lane combines its chunk and the wave scans those sums. A lane keeps
//              the sum of everything before its chunk in the wave tile.
//   emit       Each lane puts the sum of all earlier wave tiles in front of that, and scans its
//              chunk from there. The results go out through shared memory.
#pragma once

#include <cstdint>
#include <type_traits>

#include "hipcub_core/types/contiguous_iterator.hpp"
#include "kernel_backend/parts/single_pass.hpp"
#include "kernel_backend/parts/vector.hpp"

BEGIN_HIPCUB_NAMESPACE
namespace detail::single_pass {

template <bool Exclusive, class Accumulator, class Item, class Result, class Op, class Init>
struct Scan {
  const Item* input;
  Result* output;
  Op op;
  Init init;

  static constexpr bool kHasInit = !std::is_same_v<Init, NullType>;
  // Results of the items' size replace them in shared memory. Others get one row of their own.
  static constexpr int kResultVectors = sizeof(Result) == sizeof(Item) ? 0 : sizeof(Result);
  static constexpr int kRows = rows_that_fit(sizeof(Item), kResultVectors);
  static constexpr int kVectors = kRows * sizeof(Item) + kResultVectors;

  struct Summary {
    Accumulator value;

    static constexpr int kPackedBits = kBits<Accumulator>;
    HIPCUB_DEVICE __uint128_t pack() const { return bit_cast<bits_t<Accumulator>>(value); }
    HIPCUB_DEVICE static Summary unpack(__uint128_t bits) {
      return {bit_cast<Accumulator>(bits_t<Accumulator>(bits))};
    }
  };

  // For each of the lane's chunks, the sum of what comes before it in the wave tile.
  using LaneState = RowQueue<Accumulator, kRows>;

  HIPCUB_DEVICE Accumulator operator()(Accumulator a, Accumulator b) { return op(a, b); }
  HIPCUB_DEVICE Summary combine(Summary a, Summary b) { return {(*this)(a.value, b.value)}; }
  HIPCUB_DEVICE void prefetch(int64_t first, int count) {
    single_pass::prefetch(input, first, count);
  }

  HIPCUB_DEVICE Summary summarize(Vector16* shared, Span span, LaneState& state) {
    const SharedWaveTile<Item> tile(shared);
    const TileLoad<Item, kRows> load(tile, input, span);
    RowShuffle<Accumulator> shuffle{};
    if constexpr (kHasInit) {
      if (span.first == 0) {
        const init_value_t<Init> start = init;
        shuffle.carry = start;
      }
    }
    load.finish();

    Accumulator sum{};
#pragma unroll 1
    for (int row = 0; row < kRows; ++row) {
      const Chunk<Item> items = tile.read(row);
      sum = items[0];
#pragma unroll
      for (int i = 1; i < kChunkItems; ++i) sum = (*this)(sum, items[i]);
      if (Wave::lane() == 0 && (row > 0 || (kHasInit && span.first == 0))) {
        sum = (*this)(shuffle.carry, sum);
      }
      sum = Wave::inclusive_scan(sum, *this);
      state.push(shuffle.up(sum));
    }
    return {sum};
  }

  HIPCUB_DEVICE void emit(Vector16* shared, Span span, LaneState& state, Summary before) {
    const SharedWaveTile<Item> tile(shared);
    const SharedWaveTile<Result> results(kResultVectors == 0 ? shared : tile.after(kRows));
    const auto store = [&](int row, int rows) {
      const int done = row * kRowItems;
      Wave::sync();
      results.store(output + span.first + done, smaller_of(span.left - done, rows * kRowItems));
      Wave::sync();
    };
#pragma unroll 1
    for (int row = 0; row < kRows && row * kRowItems < span.left; ++row) {
      const bool starts_tile = chunk_start(row) == 0;
      Accumulator sum = state.pop();
      if (span.first > 0) sum = starts_tile ? before.value : (*this)(before.value, sum);

      const Chunk<Item> items = tile.read(row);
      Chunk<Result> chunk;
#pragma unroll
      for (int i = 0; i < kChunkItems; ++i) {
        const bool is_alone = !kHasInit && i == 0 && starts_tile && span.first == 0;
        const Accumulator next = is_alone ? Accumulator(items[i]) : (*this)(sum, items[i]);
        chunk.set(i, static_cast<Result>(Exclusive ? sum : next));
        sum = next;
      }
      results.write(kResultVectors == 0 ? row : 0, chunk);
      if constexpr (kResultVectors != 0) store(row, 1);
    }
    if constexpr (kResultVectors == 0) store(0, kRows);
  }
};

}  // namespace detail::single_pass

namespace detail::kernel {

struct Scan : single_pass::Route {
  template <class Problem, class Input = unwrapped_t<decltype(Problem::input)>>
  static constexpr bool kTakes =
      single_pass::is_array<Input, 2>() &&
      single_pass::is_array<unwrapped_t<decltype(Problem::output)>, 8>() &&
      single_pass::combines_exactly_v<typename Problem::Accumulator, value_t<Input>>;

  template <class Problem>
  HIPCUB_RUNTIME_FUNCTION static hipError_t run(void* storage, size_t& bytes,
                                                const Problem& problem) {
    using Pass =
        single_pass::Scan<Problem::kExclusive, typename Problem::Accumulator,
                          value_t<decltype(Problem::input)>, value_t<decltype(Problem::output)>,
                          decltype(Problem::op), decltype(Problem::init)>;
    const Pass pass{detail::pointer_if_contiguous(problem.input),
                    detail::pointer_if_contiguous(problem.output), problem.op, problem.init};
    return single_pass::run(storage, bytes, pass, problem.count, problem.stream);
  }
};

}  // namespace detail::kernel
END_HIPCUB_NAMESPACE
