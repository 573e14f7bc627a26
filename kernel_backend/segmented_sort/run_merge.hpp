// Merges two sorted runs of a tile, stably. Each thread makes the part that lands in its own slots.
#pragma once

#include <cstdint>

#include "kernel_backend/parts/opaque.hpp"
#include "kernel_backend/segmented_sort/tile.hpp"

BEGIN_HIPCUB_NAMESPACE
namespace detail::segment_sort {

// Sorted items in the slots [next, end).
struct Run {
  int next;
  int end;
};

// Without `ByWeight` it compares the words themselves, and the slot after each run must hold the
// last key. So then does the slot after the result.
template <class Problem, bool ByWeight>
class RunMerge {
 public:
  using Tile = segment_sort::Tile<Problem>;

  HIPCUB_DEVICE RunMerge(const Tile& tile, Run left, Run right)
      : tile_(tile), left_(left), right_(right) {}

  // The whole block calls. The thread's part starts with item `first` of the result.
  HIPCUB_DEVICE HIPCUB_FORCEINLINE void run(bool takes_part, int first) {
    // Were it unset on some path, it would take its registers throughout the kernel.
    Word merged[kSlots] = {};
    if (takes_part) {
      skip(first);
      if constexpr (ByWeight) {
        take_by_weight(merged);
      } else {
        take_smallest(merged);
      }
    }
    replace_own(Tile::words(), merged, takes_part);

    // The values follow the keys, so that the two do not need registers at the same time.
    if constexpr (Problem::kHasValues) {
      typename Problem::Value merged_values[kSlots] = {};
      if (takes_part) take_values(merged_values);
      replace_own(Tile::values(), merged_values, takes_part);
    }
  }

 private:
  using Word = typename Problem::Word;
  static constexpr int kSlots = Tile::kSlots;
  static constexpr int kStep = sizeof(Word);

  // Offsets in bytes save an instruction for each item.
  HIPCUB_DEVICE static Word word_at(int offset) {
    return *reinterpret_cast<Word*>(Tile::shared() + offset);
  }

  HIPCUB_DEVICE bool before(Word a, Word b) const {
    return ByWeight ? tile_.order.sort_bits(a) < tile_.order.sort_bits(b) : a < b;
  }

  // Takes from the runs the first `count` items of their merge. It does what find_merge_split does,
  // but with fewer instructions between a comparison and the next reads.
  HIPCUB_DEVICE HIPCUB_FORCEINLINE void skip(int count) {
    const int fewest = larger_of(count - (right_.end - right_.next), 0);
    const int sum = (left_.next + right_.next + count) * kStep;  // Of the two runs' splits.
    int split = (left_.next + fewest) * kStep;
    for (int open = smaller_of(count, left_.end - left_.next) - fewest; open > 0; open >>= 1) {
      const int probe = split + ((open + 1) >> 1) * kStep;
      if (!before(word_at(sum - probe), word_at(probe - kStep))) split = probe;
    }
    left_.next = unsigned(split) / kStep;
    right_.next = unsigned(sum - split) / kStep;
  }

  HIPCUB_DEVICE HIPCUB_FORCEINLINE void take_by_weight(Word (&merged)[kSlots]) {
    int a = left_.next * kStep;
    int b = right_.next * kStep;
    Word left_word = word_at(a);
    Word right_word = word_at(b);
#pragma unroll
    for (int i = 0; i < kSlots; ++i) {
      const bool take_right = both(b < right_.end * kStep,
                                   either(a >= left_.end * kStep, before(right_word, left_word)));
      merged[i] = take_right ? right_word : left_word;
      if (Problem::kHasValues && take_right) from_right_ |= 1U << i;
      if (take_right) b += kStep;
      a = (left_.next + right_.next + i + 1) * kStep - b;
      if (take_right) right_word = word_at(b);
      if (!take_right) left_word = word_at(a);
    }
  }

  // Only a tie with the last key leads past a run's end, and from then on every item is that key.
  HIPCUB_DEVICE HIPCUB_FORCEINLINE void take_smallest(Word (&merged)[kSlots]) const {
    // Step i reads i items after `base`, while `held` is the first item of the other run.
    int base = left_.next * kStep;
    const int sum = opaque((left_.next + right_.next) * kStep);
    Word held = word_at(right_.next * kStep);
    Word latest = 0;
#pragma unroll
    for (int i = 0; i < kSlots; ++i) {
      const Word read = word_at(base + i * kStep);
      if (held < read) base = sum - base - i * kStep;
      merged[i] = latest = larger_of(latest, smaller_of(held, read));
      held = larger_of(held, read);
    }
  }

  template <class Value>
  HIPCUB_DEVICE HIPCUB_FORCEINLINE void take_values(Value (&merged)[kSlots]) const {
    int b = right_.next;
#pragma unroll
    for (int i = 0; i < kSlots; ++i) {
      const bool take_right = (from_right_ >> i & 1) != 0;
      merged[i] = Tile::values()[take_right ? b : left_.next + right_.next + i - b];
      b += take_right;
    }
  }

  template <class T>
  HIPCUB_DEVICE HIPCUB_FORCEINLINE void replace_own(T* slots, const T (&items)[kSlots],
                                                    bool takes_part) const {
    __syncthreads();
    if (!takes_part) return;
#pragma unroll
    for (int i = 0; i < kSlots; ++i) slots[tile_.thread * kSlots + i] = items[i];
  }

  const Tile& tile_;
  Run left_;
  Run right_;
  uint32_t from_right_ = 0;  // A bit for each of the thread's items, if they have values.
};

}  // namespace detail::segment_sort
END_HIPCUB_NAMESPACE
