// Selections and partitions of narrow items. docs/kernels/scan-and-select.md has the design.
#pragma once

#include <cstdint>
#include <type_traits>

#include "hipcub_core/types/contiguous_iterator.hpp"
#include "kernel_backend/parts/item_masks.hpp"
#include "kernel_backend/parts/single_pass.hpp"
#include "kernel_backend/parts/vector.hpp"

BEGIN_HIPCUB_NAMESPACE
namespace detail::single_pass {

template <class Input, class Flags, class Output>
inline constexpr bool takes_selection_v =
    kSpeedKernels && is_array<Input, 2>() && std::is_same_v<Output, value_t<Input>*> &&
    (std::is_same_v<Flags, NullType> || is_array<Flags, 4>());

// In place of an operator: selects the first item of each run.
struct FirstOfRun {};

// `Flags` is a pointer or NullType, and `Op` may be NullType too.
template <bool Partitions, class Item, class Flags, class NumSelected, class Op>
struct Select {
  const Item* input;
  Flags flags;
  Item* output;
  NumSelected num_selected;
  Op op;
  int64_t item_count;

  static constexpr bool kHasFlags = std::is_pointer_v<Flags>;
  static constexpr bool kIsUnique = std::is_same_v<Op, FirstOfRun>;
  // What decides about an item.
  using Subject = value_t<std::conditional_t<kHasFlags, Flags, Item*>>;
  static constexpr int kRowVectors =
      sizeof(Item) * (Partitions ? 2 : 1) + (kHasFlags ? sizeof(Subject) : 0);
  static constexpr int kRows = rows_that_fit(kRowVectors, 0);
  static constexpr int kVectors = kRows * kRowVectors;
  static constexpr int64_t kItemsToWin = sizeof(Item) > 1 ? kWinsLate : kWinsEarly;

  struct Summary {
    int64_t selected;

    static constexpr int kPackedBits = kCountBits;
    HIPCUB_DEVICE __uint128_t pack() const { return uint64_t(selected); }
    HIPCUB_DEVICE static Summary unpack(__uint128_t bits) { return {int64_t(bits)}; }
  };

  using Memo = int;  // The number selected in the strip.

  HIPCUB_DEVICE Summary combine(Summary a, Summary b) { return {a.selected + b.selected}; }
  HIPCUB_DEVICE void prefetch(int64_t first, int count) {
    single_pass::prefetch(input, first, count);
    if constexpr (kHasFlags) single_pass::prefetch(flags, first, count);
  }

  // Moves the selected items to the front of the strip. The rejected ones of a partition fill a
  // second strip from its back.
  HIPCUB_DEVICE Summary summarize(Vector16* shared, Span span, Memo& selected) {
    const Strip<Item> strip(shared);
    const Strip<Item> rejects(strip.after(kRows));
    const Strip<Subject> subjects(kHasFlags ? strip.after(Partitions ? 2 * kRows : kRows) : shared);
    [[maybe_unused]] RunHeads<Item> heads(input, kIsUnique ? span : Span{});
    const Load<Item, kRows> load(strip, input, span);
    if constexpr (kHasFlags) Load<Subject, kRows>(subjects, flags, span).finish();
    load.finish();

    selected = 0;
#pragma unroll 1
    for (int row = 0; row < kRows; ++row) {
      const Chunk<Item> items = strip.read(row);
      const int left = span.left - chunk_start(row);
      unsigned mask = first_items(left);
      if constexpr (kIsUnique) {
        mask &= heads.next_row(items);
      } else {
        mask &= choose(subjects, row, left);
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
          strip[place++] = items[i];
        } else if constexpr (Partitions) {
          rejects[--back] = items[i];
        }
      }
    }
    return {selected};
  }

  HIPCUB_DEVICE void emit(Vector16* shared, Span span, Memo selected, Summary before) {
    constexpr int kItems = kRows * kRowItems;
    const Strip<Item> strip(shared);
    strip.store(output + before.selected, selected);
    if constexpr (Partitions) {
      const int rejected = smaller_of(span.left, kItems) - selected;
      Item* const end = output + (item_count - (span.first - before.selected));
      Strip<Item>(strip.after(kRows)).store(end - rejected, rejected, kItems - rejected);
    }
    if (span.left < kItems && Wave::lane() == 0) *num_selected = before.selected + selected;
  }

 private:
  // The operator is asked once about each item, and never about filler.
  HIPCUB_DEVICE unsigned choose(Strip<Subject> subjects, int row, int left) {
    const auto holds = [&](Subject subject) {
      if constexpr (std::is_same_v<Op, NullType>) {
        return static_cast<bool>(subject);
      } else {
        return static_cast<bool>(op(subject));
      }
    };
    const Chunk<Subject> chunk = subjects.read(row);
    if constexpr (std::is_same_v<Op, NullType> && is_byte_integer_v<Subject>) {
      return nonzero_bytes(chunk.vectors[0]);
    } else {
      if (left >= kChunkItems) return items_where([&](int i) { return holds(chunk[i]); });
      unsigned mask = 0;
#pragma unroll 1
      for (int i = 0; i < left; ++i) mask |= unsigned{holds(subjects[chunk_start(row) + i])} << i;
      return mask;
    }
  }
};

// Makes a selection, in the protocol of `device_call`, with our kernel or else with `forward()`.
template <bool Partitions, class Input, class Flags, class Output, class NumSelected, class Op,
          class Forward>
HIPCUB_RUNTIME_FUNCTION hipError_t select(void* storage, size_t& bytes, Input input, Flags flags,
                                          Output output, NumSelected num_selected, int64_t count,
                                          Op op, hipStream_t stream, Forward forward) {
  if constexpr (takes_selection_v<unwrapped_t<Input>, unwrapped_t<Flags>, unwrapped_t<Output>>) {
    using Pass = Select<Partitions, value_t<Input>, unwrapped_t<Flags>, NumSelected, Op>;
    const Pass pass{pointer_if_contiguous(input),
                    pointer_if_contiguous(flags),
                    pointer_if_contiguous(output),
                    num_selected,
                    op,
                    count};
    return run_or_forward(storage, bytes, pass, count, stream, forward);
  } else {
    return forward();
  }
}

}  // namespace detail::single_pass
END_HIPCUB_NAMESPACE
