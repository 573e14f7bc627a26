// Copies ranges as bytes. A slot is the part of a range that lies in one aligned vector of its
// destination. No byte outside a range is read or written.
#pragma once

#include <cstdint>

#include "hipcub_core/types/contiguous_iterator.hpp"
#include "hipcub_core/types/numbers.hpp"
#include "hipcub_core/types/traits.hpp"
#include "kernel_backend/batched_copy/slots.hpp"
#include "kernel_backend/parts/global_memory.hpp"
#include "kernel_backend/parts/vector.hpp"
#include "kernel_backend/tuning/batched_copy.hpp"

BEGIN_HIPCUB_NAMESPACE
namespace detail::batched {

// Copies up to a vector of bytes: single ones as far as a word of the destination, then words, then
// single ones again. All loads come before the first store, so the thread waits only once.
template <bool AreWords>
HIPCUB_DEVICE void copy_few_bytes(const uint8_t* from, uint8_t* to, int bytes) {
  using Word = AlignedWords<4>;
  const int head = AreWords ? 0 : smaller_of(items_before_boundary(to, 4), bytes);
  const int words = (bytes - head) / 4;
  const int tail = AreWords ? 0 : (bytes - head) % 4;
  const uint8_t* const middle = from + head;
  const int tail_start = bytes - tail;

  uint8_t first[3] = {};
  uint8_t last[3] = {};
  Word whole[4] = {};
#pragma unroll
  for (int i = 0; i < 3; ++i) {
    if (i < head) first[i] = from[i];
    if (i < tail) last[i] = from[tail_start + i];
  }
  if (AreWords || reinterpret_cast<uintptr_t>(middle) % 4 == 0) {
#pragma unroll
    for (int i = 0; i < 4; ++i) {
      if (i < words) whole[i] = reinterpret_cast<const Word*>(middle)[i];
    }
  } else if (words > 0) {
#pragma unroll
    for (int i = 0; i < 4; ++i) {
      // Past the last word it reads that one again, so that no load is behind a branch.
      const uint8_t* const word = middle + 4 * smaller_of(i, words - 1);
      whole[i].words[0] = word[0] | word[1] << 8 | word[2] << 16 | uint32_t{word[3]} << 24;
    }
  }
#pragma unroll
  for (int i = 0; i < 3; ++i) {
    if (i < head) to[i] = first[i];
    if (i < tail) to[tail_start + i] = last[i];
  }
#pragma unroll
  for (int i = 0; i < 4; ++i) {
    if (i < words) reinterpret_cast<Word*>(to + head)[i] = whole[i];
  }
}

// Sizes count items of `ItemBytes`. With `AreWords`, all addresses and lengths are multiples of 4.
template <int ItemBytes, bool AreWords>
struct ByteCopier : tuning::BatchedCopy::Bytes {
  // Enough for any alignment of the destination, so the last slot may be empty.
  HIPCUB_DEVICE static int64_t slots(int64_t size) {
    constexpr int kMostBytesBefore = kVectorBytes - (AreWords ? 4 : 1);
    return divide_up<uint64_t>(size * ItemBytes + kMostBytesBefore, kVectorBytes);
  }

  // Byte p goes from `from + p` to `to + p`, if p is in [begin, end).
  struct Range {
    uintptr_t from;
    uintptr_t to;
    int begin;
    int end;
  };

  template <class Problem>
  HIPCUB_DEVICE static Range read(Problem& problem, int64_t index) {
    const value_t<decltype(Problem::sources)> source = problem.sources[index];
    const value_t<decltype(Problem::destinations)> destination = problem.destinations[index];
    return {reinterpret_cast<uintptr_t>(detail::pointer_if_contiguous(source)),
            reinterpret_cast<uintptr_t>(detail::pointer_if_contiguous(destination)), 0, 0};
  }

  // Moves the origin of the bytes, so that slot s of the window has those from s * kVectorBytes.
  HIPCUB_DEVICE static Range in_window(const Range& range, int64_t size, int64_t first_slot) {
    const int64_t begin = first_slot * kVectorBytes + int(range.to % kVectorBytes);
    // A bound that is over a vector outside the window makes no difference.
    const auto near_window = [](int64_t byte) {
      constexpr int64_t kFarthest = int64_t{kMostShareSlots + 1} * kVectorBytes;
      return int(smaller_of(larger_of<int64_t>(byte, -kVectorBytes), kFarthest));
    };
    return {range.from - begin, range.to - begin, near_window(begin),
            near_window(begin + size * ItemBytes)};
  }

  // A slot on its way.
  class Move {
   public:
    HIPCUB_DEVICE void start(const Range& range, int slot) {
      const Place place(range, slot);
      if (place.is_whole) {
        low_ = place.aligned_source()[0];
      } else if (place.begin < place.end) {
        prefetch_line(reinterpret_cast<const void*>(range.from + place.begin));
      }
    }

    template <class Problem>
    HIPCUB_DEVICE void finish(Problem& /*problem*/, const Range& range, int slot) const {
      const Place place(range, slot);
      auto* const to = reinterpret_cast<uint8_t*>(range.to + place.begin);
      if (place.is_whole) {
        Vector16 bytes = low_;
        // The next lane has brought the second vector into the cache.
        if (place.shift != 0) bytes = straddle(low_, place.aligned_source()[1], place.shift);
        *reinterpret_cast<Vector16*>(to) = bytes;
      } else if (place.begin < place.end) {
        batched::copy_few_bytes<AreWords>(
            reinterpret_cast<const uint8_t*>(range.from + place.begin), to,
            place.end - place.begin);
      }
    }

   private:
    Vector16 low_{};
  };

 private:
  // Where a slot's bytes are.
  struct Place {
    int begin;
    int end;
    int shift;      // Of the source, from an aligned vector.
    bool is_whole;  // The one or two vectors that hold its source lie inside the range.
    uintptr_t source;

    HIPCUB_DEVICE Place(const Range& range, int slot)
        : begin(larger_of(slot * kVectorBytes, range.begin)),
          end(smaller_of((slot + 1) * kVectorBytes, range.end)),
          shift(int(range.from % kVectorBytes)) {
      const int low = slot * kVectorBytes - shift;
      is_whole = both(low >= range.begin, low + (shift == 0 ? 1 : 2) * kVectorBytes <= range.end);
      source = range.from + low;
    }

    HIPCUB_DEVICE const Vector16* aligned_source() const {
      return reinterpret_cast<const Vector16*>(source);
    }
  };
};

}  // namespace detail::batched
END_HIPCUB_NAMESPACE
