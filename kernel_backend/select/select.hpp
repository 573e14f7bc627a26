// Selections and partitions of narrow items, as a pass of the kernel in parts/single_pass.hpp.
//
//   summarize  Row by row, the wave moves the selected items to the front of its wave tile, and
//              counts them. A partition fills a second wave tile with the rest, from its back.
//   emit       The wave copies the selected items to the output, after those of earlier waves. A
//              partition's rejected items go before those of earlier waves, at the output's back.
#pragma once

#include <cstdint>
#include <type_traits>

#include "hipcub_core/problem/select.hpp"
#include "hipcub_core/types/contiguous_iterator.hpp"
#include "kernel_backend/parts/item_masks.hpp"
#include "kernel_backend/parts/single_pass.hpp"
#include "kernel_backend/parts/vector.hpp"

BEGIN_HIPCUB_NAMESPACE
namespace detail::single_pass {

// `Flags` and `Op` are as in `SelectProblem`, but flags are given by a pointer.
template <bool Partitions, class Item, class Flags, class NumSelected, class Op>
struct Select {
  const Item* input;
  Flags flags;
  Item* output;
  NumSelected num_selected;
  Op op;
  int64_t item_count;

  static constexpr bool kHasFlags = std::is_pointer_v<Flags>;
  static constexpr bool kIsUnique = std::is_same_v<Flags, FirstOfRun>;
  // What is tested to select an item: its flag, or else the item itself.
  using Tested = value_t<std::conditional_t<kHasFlags, Flags, Item*>>;
  static constexpr int kRowVectors =
      sizeof(Item) * (Partitions ? 2 : 1) + (kHasFlags ? sizeof(Tested) : 0);
  static constexpr int kRows = rows_that_fit(kRowVectors, 0);
  static constexpr int kVectors = kRows * kRowVectors;

  struct Summary {
    int64_t selected;

    static constexpr int kPackedBits = kCountBits;
    HIPCUB_DEVICE __uint128_t pack() const { return uint64_t(selected); }
    HIPCUB_DEVICE static Summary unpack(__uint128_t bits) { return {int64_t(bits)}; }
  };

  using LaneState = int;  // The number selected in the wave tile.

  HIPCUB_DEVICE Summary combine(Summary a, Summary b) { return {a.selected + b.selected}; }
  HIPCUB_DEVICE void prefetch(int64_t first, int count) {
    single_pass::prefetch(input, first, count);
    if constexpr (kHasFlags) single_pass::prefetch(flags, first, count);
  }

  HIPCUB_DEVICE Summary summarize(Vector16* shared, Span span, LaneState& selected) {
    const SharedWaveTile<Item> tile(shared);
    const SharedWaveTile<Item> rejects(tile.after(kRows));
    const SharedWaveTile<Tested> tested(kHasFlags ? tile.after(Partitions ? 2 * kRows : kRows)
                                                  : shared);
    [[maybe_unused]] RunHeads<Item> heads(input, kIsUnique ? span : Span{});
    const TileLoad<Item, kRows> load(tile, input, span);
    if constexpr (kHasFlags) TileLoad<Tested, kRows>(tested, flags, span).finish();
    load.finish();

    selected = 0;
#pragma unroll 1
    for (int row = 0; row < kRows; ++row) {
      const Chunk<Item> items = tile.read(row);
      const int left = span.left - chunk_start(row);
      unsigned mask = first_items(left);
      if constexpr (kIsUnique) {
        mask &= heads.next_row(items);
      } else {
        mask &= test_chunk(tested, row, left);
      }
      if (!Partitions && !Wave::any(mask != 0)) continue;

      const WaveSum counted(__popc(mask));
      unsigned place = selected + counted.before;
      [[maybe_unused]] unsigned back = kRows * kRowItems - (chunk_start(row) - place);
      selected += counted.total;
      Wave::sync();
#pragma unroll
      for (int i = 0; i < kChunkItems; ++i) {
        if (mask >> i & 1) {
          tile[place++] = items[i];
        } else if constexpr (Partitions) {
          rejects[--back] = items[i];
        }
      }
    }
    return {selected};
  }

  HIPCUB_DEVICE void emit(Vector16* shared, Span span, LaneState selected, Summary before) {
    constexpr int kItems = kRows * kRowItems;
    const SharedWaveTile<Item> tile(shared);
    tile.store(output + before.selected, selected);
    if constexpr (Partitions) {
      const int rejected = smaller_of(span.left, kItems) - selected;
      Item* const end = output + (item_count - (span.first - before.selected));
      SharedWaveTile<Item>(tile.after(kRows)).store(end - rejected, rejected, kItems - rejected);
    }
    if (span.left < kItems && Wave::lane() == 0) *num_selected = before.selected + selected;
  }

 private:
  // The mask of the lane's selected items. The operator is asked once about each item, and never
  // about the zeros beyond the input's end.
  HIPCUB_DEVICE unsigned test_chunk(SharedWaveTile<Tested> tested, int row, int left) {
    const auto holds = [&](Tested value) {
      if constexpr (std::is_same_v<Op, NullType>) {
        return static_cast<bool>(value);
      } else {
        return static_cast<bool>(op(value));
      }
    };
    const Chunk<Tested> chunk = tested.read(row);
    if constexpr (std::is_same_v<Op, NullType> && is_byte_integer_v<Tested>) {
      return nonzero_bytes(chunk.vectors[0]);
    } else {
      if (left >= kChunkItems) return items_where([&](int i) { return holds(chunk[i]); });
      unsigned mask = 0;
#pragma unroll 1
      for (int i = 0; i < left; ++i) mask |= unsigned{holds(tested[chunk_start(row) + i])} << i;
      return mask;
    }
  }
};

}  // namespace detail::single_pass

namespace detail::kernel {

struct Select : single_pass::Route {
  template <class Problem, class Input = unwrapped_t<decltype(Problem::input)>,
            class Flags = unwrapped_t<decltype(Problem::flags)>>
  static constexpr bool kTakes =
      single_pass::is_array<Input, 2>() &&
      std::is_same_v<unwrapped_t<decltype(Problem::output)>, value_t<Input>*> &&
      (std::is_same_v<Flags, NullType> || single_pass::is_array<Flags, 4>() ||
       (std::is_same_v<Flags, FirstOfRun> && std::is_same_v<decltype(Problem::op), Equality>));

  template <class Problem>
  HIPCUB_RUNTIME_FUNCTION static hipError_t run(void* storage, size_t& bytes,
                                                const Problem& problem) {
    using Pass = single_pass::Select<Problem::kKind == SelectKind::kPartition,
                                     value_t<decltype(Problem::input)>,
                                     unwrapped_t<decltype(Problem::flags)>,
                                     decltype(Problem::num_selected), decltype(Problem::op)>;
    const Pass pass{detail::pointer_if_contiguous(problem.input),
                    detail::pointer_if_contiguous(problem.flags),
                    detail::pointer_if_contiguous(problem.output),
                    problem.num_selected,
                    problem.op,
                    problem.count};
    return single_pass::run(storage, bytes, pass, problem.count, problem.stream);
  }
};

}  // namespace detail::kernel
END_HIPCUB_NAMESPACE
