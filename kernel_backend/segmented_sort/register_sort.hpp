// Sorts the few words that one thread holds in registers.
#pragma once

#include <cstdint>

#include "hipcub_core/types/numbers.hpp"

BEGIN_HIPCUB_NAMESPACE
namespace detail::segment_sort {

// The sorts below treat each group of `width` words apart: a power of two, and at least this.
inline constexpr int kNarrowestGroup = 4;

// Batcher's odd-even merge of the two sorted halves of `Count` words that lie `Stride` apart.
template <int Count, int Stride, class Word>
HIPCUB_DEVICE HIPCUB_FORCEINLINE void merge_halves(Word* words) {
  if constexpr (Count > 2) {
    merge_halves<Count / 2, 2 * Stride>(words);
    merge_halves<Count / 2, 2 * Stride>(words + Stride);
  }
#pragma unroll
  for (int i = Count > 2 ? Stride : 0; i + Stride < Count * Stride; i += 2 * Stride) {
    const Word smaller = smaller_of(words[i], words[i + Stride]);
    words[i + Stride] = larger_of(words[i], words[i + Stride]);
    words[i] = smaller;
  }
}

// Not stable, so only for words that cannot be told apart when they tie.
template <int Count, class Word>
HIPCUB_DEVICE HIPCUB_FORCEINLINE void sort_by_network(Word* words, int width) {
  if constexpr (Count > 1) {
    sort_by_network<Count / 2>(words, width);
    sort_by_network<Count / 2>(words + Count / 2, width);
    if (Count <= kNarrowestGroup || Count <= width) merge_halves<Count, 1>(words);
  }
}

// Where a stable sort puts each of `Count` weights. Four places share a register.
template <int Count>
class StablePlaces {
 public:
  template <class Word>
  HIPCUB_DEVICE HIPCUB_FORCEINLINE StablePlaces(const Word (&weights)[Count], int width) {
#pragma unroll
    for (int i = 0; i < divide_up(Count, 4); ++i) packed_[i] = 0x03020100 + i * 0x04040404;
#pragma unroll
    for (int i = 0; i < Count; ++i) {
      uint32_t passed_by = 0;  // In four parts.
#pragma unroll
      for (int group = 0; group < divide_up(Count, 4); ++group) {
        uint32_t passing = 0;
#pragma unroll
        for (int j = 4 * group; j < 4 * group + 4; ++j) {
          if (i < j && j < Count && weights[j] < weights[i]) passing += 1U << (j % 4 * 8);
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

}  // namespace detail::segment_sort
END_HIPCUB_NAMESPACE
