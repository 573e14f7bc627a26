// The steps of a merge sort in a block: a thread sorts the few keys in its registers, and then the
// block merges sorted runs in shared memory. `before(a, b)` is a strict weak order.
#pragma once

#include <cstdint>
#include <type_traits>

#include "hipcub_core/types/numbers.hpp"
#include "kernel_backend/parts/opaque.hpp"

BEGIN_HIPCUB_NAMESPACE
namespace detail::merging {

// The comparison of unsigned keys by all their bits. Equal keys cannot be told apart, so the steps
// can use the hardware's minimum and maximum.
struct Unsigned {
  template <class Key>
  HIPCUB_DEVICE bool operator()(Key a, Key b) const {
    return a < b;
  }
};

// The sorts in registers treat each group of `width` keys apart: a power of two, and at least this.
inline constexpr int kNarrowestGroup = 4;

template <class Key, class Before>
HIPCUB_DEVICE HIPCUB_FORCEINLINE void order_pair(Key& a, Key& b, Before before) {
  if constexpr (std::is_same_v<Before, Unsigned>) {
    const Key smaller = smaller_of(a, b);
    b = larger_of(a, b);
    a = smaller;
  } else if (before(b, a)) {
    const Key smaller = b;
    b = a;
    a = smaller;
  }
}

// Batcher's odd-even merge of the two sorted halves of `Count` keys that lie `Stride` apart.
template <int Count, int Stride, class Key, class Before>
HIPCUB_DEVICE HIPCUB_FORCEINLINE void merge_halves(Key* keys, Before before) {
  if constexpr (Count > 2) {
    merging::merge_halves<Count / 2, 2 * Stride>(keys, before);
    merging::merge_halves<Count / 2, 2 * Stride>(keys + Stride, before);
  }
#pragma unroll
  for (int i = Count > 2 ? Stride : 0; i + Stride < Count * Stride; i += 2 * Stride) {
    merging::order_pair(keys[i], keys[i + Stride], before);
  }
}

// Sorts `Count` keys, a power of two, with a sorting network. It is not stable.
template <int Count, class Key, class Before>
HIPCUB_DEVICE HIPCUB_FORCEINLINE void sort_by_network(Key* keys, int width, Before before) {
  if constexpr (Count > 1) {
    merging::sort_by_network<Count / 2>(keys, width, before);
    merging::sort_by_network<Count / 2>(keys + Count / 2, width, before);
    if (Count <= kNarrowestGroup || Count <= width) merging::merge_halves<Count, 1>(keys, before);
  }
}

// The index at which a stable sort puts each of `Count` keys. Each key starts with its own index.
// For each pair that is out of order, the earlier key's index goes up by one and the later key's
// down. An index is a byte, so one addition serves four.
template <int Count>
class StableRanks {
 public:
  template <class Key, class Before>
  HIPCUB_DEVICE HIPCUB_FORCEINLINE StableRanks(const Key (&keys)[Count], int width, Before before) {
#pragma unroll
    for (int i = 0; i < divide_up(Count, 4); ++i) packed_[i] = 0x03020100 + i * 0x04040404;
#pragma unroll
    for (int i = 0; i < Count; ++i) {
      uint32_t passed_by = 0;  // Its four bytes add up to the later keys that sort before key i.
#pragma unroll
      for (int group = 0; group < divide_up(Count, 4); ++group) {
        uint32_t passing = 0;
#pragma unroll
        for (int j = 4 * group; j < 4 * group + 4; ++j) {
          if (i < j && j < Count && before(keys[j], keys[i])) passing += 1U << (j % 4 * 8);
        }
        if (group != i / 4 && 4 * (group ^ i / 4) >= width) passing = 0;
        packed_[group] -= passing;
        passed_by += passing;
      }
      packed_[i / 4] += passed_by * 0x01010101 >> 24 << (i % 4 * 8);
    }
  }

  HIPCUB_DEVICE int operator[](int i) const { return packed_[i / 4] >> (i % 4 * 8) & 0xff; }

 private:
  uint32_t packed_[divide_up(Count, 4)];
};

// Sorted items in the slots [next, end) of a tile.
struct Run {
  int next;
  int end;
};

// Merges two runs of a tile stably. Each thread makes the part of the result that fills its own
// `kSlots` slots, from `thread * kSlots` on.
//
// `Tile` has `kSlots` and `kHasValues`, and `keys()` and `values()` in shared memory. Up to
// `kSlots` slots after a run may be read and compared, and the results ignored.
//
// With `Unsigned` and no values the merge checks no bounds. The slot after each run must then hold
// a sentinel, the largest key. The slot after the result gets one too.
template <class Tile, class Before>
class RunMerge {
 public:
  HIPCUB_DEVICE RunMerge(int thread, Run left, Run right, Before before)
      : thread_(thread), left_(left), right_(right), before_(before) {}

  // The whole block calls. The thread's part starts with item `first` of the result.
  HIPCUB_DEVICE HIPCUB_FORCEINLINE void run(bool takes_part, int first) {
    // An array that is unset on some path would hold its registers throughout the kernel.
    Key merged[kSlots] = {};
    if (takes_part) {
      skip(first);
      if constexpr (std::is_same_v<Before, Unsigned> && !Tile::kHasValues) {
        take_keys_up_to_sentinels(merged);
      } else {
        take_keys(merged);
      }
    }
    replace_own(Tile::keys(), merged, takes_part);

    // The values move after the keys, so that the two do not need registers at the same time.
    if constexpr (Tile::kHasValues) {
      std::remove_pointer_t<decltype(Tile::values())> merged_values[kSlots] = {};
      if (takes_part) take_values(merged_values);
      replace_own(Tile::values(), merged_values, takes_part);
    }
  }

 private:
  using Key = std::remove_pointer_t<decltype(Tile::keys())>;
  static constexpr int kSlots = Tile::kSlots;
  static constexpr int kStep = sizeof(Key);

  // Offsets in bytes save an instruction for each item.
  HIPCUB_DEVICE static Key key_at(int offset) {
    return *reinterpret_cast<Key*>(reinterpret_cast<char*>(Tile::keys()) + offset);
  }

  // Moves both runs past the first `count` items of their merge. This is `find_merge_split`, with
  // fewer instructions between a comparison and the next reads.
  HIPCUB_DEVICE HIPCUB_FORCEINLINE void skip(int count) {
    const int fewest = larger_of(count - (right_.end - right_.next), 0);
    const int sum = (left_.next + right_.next + count) * kStep;  // Of the two runs' splits.
    int split = (left_.next + fewest) * kStep;
    for (int open = smaller_of(count, left_.end - left_.next) - fewest; open > 0; open >>= 1) {
      const int probe = split + ((open + 1) >> 1) * kStep;
      if (!before_(key_at(sum - probe), key_at(probe - kStep))) split = probe;
    }
    left_.next = unsigned(split) / kStep;
    right_.next = unsigned(sum - split) / kStep;
  }

  HIPCUB_DEVICE HIPCUB_FORCEINLINE void take_keys(Key (&merged)[kSlots]) {
    int a = left_.next * kStep;
    int b = right_.next * kStep;
    Key left_key = key_at(a);
    Key right_key = key_at(b);
#pragma unroll
    for (int i = 0; i < kSlots; ++i) {
      const bool take_right = both(b < right_.end * kStep,
                                   either(a >= left_.end * kStep, before_(right_key, left_key)));
      merged[i] = take_right ? right_key : left_key;
      if (Tile::kHasValues && take_right) from_right_ |= 1U << i;
      if (take_right) b += kStep;
      a = (left_.next + right_.next + i + 1) * kStep - b;
      if (take_right) right_key = key_at(b);
      if (!take_right) left_key = key_at(a);
    }
  }

  // Only a tie with a sentinel leads past a run's end. From then on every item is the largest key,
  // which `latest` ensures whatever is read.
  HIPCUB_DEVICE HIPCUB_FORCEINLINE void take_keys_up_to_sentinels(Key (&merged)[kSlots]) const {
    // Step i reads i items after `base`, while `held` is the first item of the other run.
    int base = left_.next * kStep;
    const int sum = opaque((left_.next + right_.next) * kStep);
    Key held = key_at(right_.next * kStep);
    Key latest = 0;
#pragma unroll
    for (int i = 0; i < kSlots; ++i) {
      const Key read = key_at(base + i * kStep);
      if (held < read) base = sum - base - i * kStep;
      merged[i] = latest = larger_of(latest, smaller_of(held, read));
      held = larger_of(held, read);
    }
  }

  template <class Value>
  HIPCUB_DEVICE HIPCUB_FORCEINLINE void take_values(Value (&merged)[kSlots]) const {
    static_assert(kSlots <= kBits<decltype(from_right_)>);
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
    for (int i = 0; i < kSlots; ++i) slots[thread_ * kSlots + i] = items[i];
  }

  int thread_;
  Run left_;
  Run right_;
  Before before_;
  uint32_t from_right_ = 0;  // A bit for each of the thread's items, if they have values.
};

}  // namespace detail::merging
END_HIPCUB_NAMESPACE
