// Selections, as a pass of the single-pass kernel.
//
// Before the look-back, row by row, the wave moves the selected items to the front of its wave tile
// and counts them. Afterwards it copies them to the output, behind those of earlier waves.
#pragma once

#include <cstdint>
#include <type_traits>

#include "hipcub_core/problem/select.hpp"
#include "hipcub_core/types/contiguous_iterator.hpp"
#include "kernel_backend/single_pass/item_masks.hpp"
#include "kernel_backend/single_pass/launch.hpp"
#include "kernel_backend/single_pass/load.hpp"
#include "kernel_backend/single_pass/store.hpp"

BEGIN_HIPCUB_NAMESPACE
namespace detail::single_pass {

// Moves the chosen items of a row to the places from `selected` on. The whole wave calls.
template <class T, int ChunkItems>
HIPCUB_DEVICE HIPCUB_FORCEINLINE void compact(WaveTile<T, ChunkItems> tile, int row, unsigned mask,
                                              int selected, WaveSum counted) {
  int place = selected + counted.before;
  // A few items can go one by one, if their places lie before the row.
  if (both(counted.total <= tuning::single_pass::kFewSelected,
           selected + counted.total <= row * Span<ChunkItems>::kRowItems)) {
    Wave::sync();
#pragma unroll 1
    for (; mask != 0; mask &= mask - 1) {
      tile.set(place++, tile.get(Span<ChunkItems>::chunk_start(row) + lowest_bit(mask)));
    }
    return;
  }
  const Chunk<T, ChunkItems> items = tile.read(row);
  Wave::sync();
#pragma unroll
  for (int i = 0; i < ChunkItems; ++i) {
    if (mask >> i & 1) tile.set(place++, items[i]);
  }
}

// `Others` is an input beside the items, or NullType. It has their values if there is a
// `ValueOutput`, and else their flags. `op` tests the flags if there are any, and else the items.
// If `IsUnique`, it compares neighbouring items.
//
// In place, `Unique` reads the item before a wave tile or a row while others write. But they reach
// that place only if they have dropped nothing, and then put the same item there.
template <bool IsUnique, class Input, class Others, class Output, class ValueOutput,
          class NumSelected, class Op>
struct Select {
  Input input;
  Others others;
  Output output;
  ValueOutput value_output;
  NumSelected num_selected;
  Op op;

  static constexpr bool kHasValues = !std::is_same_v<ValueOutput, NullType>;
  using Summary = int64_t;
  using Layout = TileLayout<Summary, kItemBytes<Input> + kItemBytes<Others>, 0,
                            widest(kItemBytes<Input>, kItemBytes<Others>)>;
  static constexpr int kItems = Layout::kChunkItems;

  HIPCUB_DEVICE Summary combine(Summary a, Summary b) { return a + b; }
  HIPCUB_DEVICE void prefetch(int64_t first, int count) {
    single_pass::prefetch(input, first, count);
    single_pass::prefetch(others, first, count);
  }

  HIPCUB_DEVICE HIPCUB_FORCEINLINE void run(Span<kItems> span, WaveMemory<kItems>& memory,
                                            LookBack<Select>& look_back) {
    const auto items = tile_for<Input>(memory);
    const auto other_tile = tile_for<Others>(memory);
    [[maybe_unused]] const RunFinder<Boundary::kHead, Input, kItems> heads(
        input, IsUnique ? span : Span<kItems>{});
    single_pass::finish_loads(single_pass::start_load(items, input, span),
                              single_pass::start_load(other_tile, others, span));

    int selected = 0;
#pragma unroll 1
    for (int row = 0; span.has_row(row); ++row) {
      const unsigned mask = span.in_chunk(row, [&](auto left) {
        if constexpr (IsUnique) {
          return heads.of_row(items, row, left, op);
        } else {
          return single_pass::chosen_items(single_pass::tested(items, other_tile).read(row), left,
                                           op);
        }
      });
      if (!Wave::any(mask != 0)) continue;
      const WaveSum counted(__popc(mask));
      single_pass::compact(items, row, mask, selected, counted);
      if constexpr (kHasValues) single_pass::compact(other_tile, row, mask, selected, counted);
      selected += counted.total;
      if constexpr (IsUnique) Wave::sync();
    }

    const int64_t before = look_back(selected);
    single_pass::store(items, 0, selected, output, before);
    if constexpr (kHasValues) single_pass::store(other_tile, 0, selected, value_output, before);
    if (both(span.is_last, Wave::lane() == 0)) *num_selected = before + selected;
  }
};

}  // namespace detail::single_pass

namespace detail::kernel {

struct Select : single_pass::Route {
  template <class Problem>
  static constexpr bool kIsUnique = std::is_same_v<decltype(Problem::flags), FirstOfRun>;

  template <class Problem>
  using Pass = single_pass::Select<
      kIsUnique<Problem>, unwrapped_t<decltype(Problem::input)>,
      std::conditional_t<kIsUnique<Problem>, NullType, unwrapped_t<decltype(Problem::flags)>>,
      unwrapped_t<decltype(Problem::output)>, NullType, decltype(Problem::num_selected),
      decltype(Problem::op)>;

  template <class Problem>
  static constexpr bool kTakes = Pass<Problem>::Layout::kFits;

  template <class Problem>
  HIPCUB_RUNTIME_FUNCTION static hipError_t run(void* storage, size_t& bytes,
                                                const Problem& problem) {
    const auto flags = [&] {
      if constexpr (kIsUnique<Problem>) {
        return NullType{};
      } else {
        return detail::pointer_if_contiguous(problem.flags);
      }
    };
    const Pass<Problem> pass{detail::pointer_if_contiguous(problem.input),
                             flags(),
                             detail::pointer_if_contiguous(problem.output),
                             {},
                             problem.num_selected,
                             problem.op};
    return single_pass::run(storage, bytes, pass, problem.count, problem.stream);
  }
};

struct UniqueByKey : single_pass::Route {
  template <class Problem>
  using Pass = single_pass::Select<
      true, unwrapped_t<decltype(Problem::keys)>, unwrapped_t<decltype(Problem::values)>,
      unwrapped_t<decltype(Problem::key_output)>, unwrapped_t<decltype(Problem::value_output)>,
      decltype(Problem::num_selected), decltype(Problem::equal)>;

  template <class Problem>
  static constexpr bool kTakes = Pass<Problem>::Layout::kFits;

  template <class Problem>
  HIPCUB_RUNTIME_FUNCTION static hipError_t run(void* storage, size_t& bytes,
                                                const Problem& problem) {
    const Pass<Problem> pass{detail::pointer_if_contiguous(problem.keys),
                             detail::pointer_if_contiguous(problem.values),
                             detail::pointer_if_contiguous(problem.key_output),
                             detail::pointer_if_contiguous(problem.value_output),
                             problem.num_selected,
                             problem.equal};
    return single_pass::run(storage, bytes, pass, problem.count, problem.stream);
  }
};

}  // namespace detail::kernel
END_HIPCUB_NAMESPACE
