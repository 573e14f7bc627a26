// The items of one wave in shared memory: rows, of which each lane has a chunk of 16 items.
#pragma once

#include <cstdint>
#include <type_traits>

#include "hipcub_core/types/numbers.hpp"
#include "hipcub_core/types/traits.hpp"
#include "kernel_backend/parts/global_memory.hpp"
#include "kernel_backend/parts/vector.hpp"
#include "kernel_backend/parts/wave.hpp"
#include "kernel_backend/tuning/single_pass.hpp"

BEGIN_HIPCUB_NAMESPACE
namespace detail::single_pass {

inline constexpr int kChunkItems = 16;
inline constexpr int kRowItems = Wave::kLanes * kChunkItems;  // For device code only.

// Whether the iterator points to items of at most `MaxBytes` that can be moved as plain bits.
template <class Iterator, size_t MaxBytes>
HIPCUB_HOST_DEVICE constexpr bool is_array() {
  if constexpr (std::is_pointer_v<Iterator>) {
    using Item = std::remove_const_t<std::remove_pointer_t<Iterator>>;
    if constexpr (!std::is_volatile_v<Item> && (is_number_v<Item> || std::is_enum_v<Item>)) {
      return sizeof(Item) <= MaxBytes;
    }
  }
  return false;
}

template <class T>
struct Chunk {
  Vector16 vectors[sizeof(T)] = {};

  HIPCUB_DEVICE T operator[](int index) const {
    const int byte = index * sizeof(T);
    const unsigned* const words = vectors[byte / 16].words + byte % 16 / 4;
    if constexpr (sizeof(T) == 8) {
      return bit_cast<T>(uint64_t{words[1]} << 32 | words[0]);
    } else {
      return bit_cast<T>(bits_t<T>(words[0] >> byte % 4 * 8));
    }
  }

  // Once for each index.
  HIPCUB_DEVICE void set(int index, const T& item) {
    const int byte = index * sizeof(T);
    unsigned* const words = vectors[byte / 16].words + byte % 16 / 4;
    const auto bits = bit_cast<bits_t<T>>(item);
    words[0] |= unsigned(bits) << byte % 4 * 8;
    if constexpr (sizeof(T) == 8) words[1] = bits >> 32;
  }
};

// Where a lane starts when its wave writes `count` things, the first at `place`. Writing part of a
// cache sector is slow, so many go in aligned groups, and some lanes start below 0.
HIPCUB_DEVICE inline int first_of_lane(unsigned place, int count) {
  return Wave::lane() - int(count > tuning::single_pass::kMostUnalignedRounds * Wave::kLanes
                                ? place % Wave::kLanes
                                : 0);
}

// Where a wave's strip lies in the input.
struct Span {
  int64_t first;
  // The input's items from `first` on, capped at more than a strip has. Negative beyond the end.
  int left;
};

template <class T>
class Strip {
 public:
  static constexpr int kVectorItems = 16 / sizeof(T);

  HIPCUB_DEVICE explicit Strip(Vector16* vectors) : vectors_(vectors) {}

  HIPCUB_DEVICE Vector16* after(int rows) const {
    return vectors_ + rows * sizeof(T) * Wave::kLanes;
  }

  HIPCUB_DEVICE T& operator[](unsigned index) const {
    if constexpr (sizeof(T) == 1) {
      return reinterpret_cast<T*>(vectors_)[index];
    } else {
      return reinterpret_cast<T*>(vectors_)[index ^ (index / 8 & 7 * kVectorItems)];
    }
  }

  HIPCUB_DEVICE Chunk<T> read(int row) const {
    Chunk<T> chunk;
#pragma unroll
    for (int i = 0; i < int(sizeof(T)); ++i) chunk.vectors[i] = vector(first_vector(row) + i);
    return chunk;
  }

  HIPCUB_DEVICE void write(int row, const Chunk<T>& chunk) const {
#pragma unroll
    for (int i = 0; i < int(sizeof(T)); ++i) vector(first_vector(row) + i) = chunk.vectors[i];
  }

  // Copies `count` items, from item `from` on, to an output at any address.
  HIPCUB_DEVICE void store(T* output, int count, int from = 0) const {
    const int to_aligned = (0 - reinterpret_cast<uintptr_t>(output)) % 16 / sizeof(T);
    const int head = smaller_of(to_aligned, count);
    const int whole = unsigned(count - head) / kVectorItems;
    const unsigned start = (from + head) * sizeof(T);
    auto* const target = reinterpret_cast<Vector16*>(output + head);
    const int first = first_of_lane(reinterpret_cast<uintptr_t>(target) / 16, whole);
    if (start % 16 == 0) {
#pragma unroll 1
      for (int i = first; i < whole; i += Wave::kLanes) {
        if (i >= 0) target[i] = vector(start / 16 + i);
      }
    } else {
#pragma unroll 1
      for (int i = first; i < whole; i += Wave::kLanes) {
        if (i >= 0)
          target[i] = straddle(vector(start / 16 + i), vector(start / 16 + i + 1), start % 16);
      }
    }
    const int loose = Wave::lane() + (Wave::lane() < head ? 0 : whole * kVectorItems);
    if (loose < count) output[loose] = (*this)[from + loose];
  }

  // Chunks of several vectors would start in the same few banks, so their vectors change places.
  HIPCUB_DEVICE Vector16& vector(unsigned index) const {
    return vectors_[sizeof(T) == 1 ? index : index ^ index / 8 % 8];
  }

 private:
  HIPCUB_DEVICE static int first_vector(int row) {
    return (row * Wave::kLanes + Wave::lane()) * sizeof(T);
  }

  Vector16* vectors_;
};

// Starts to fill a strip from an input at any address. Items beyond its end become zeros.
template <class T, int Rows>
class Load {
 public:
  HIPCUB_DEVICE Load(Strip<T> strip, const T* input, Span span) : strip_(strip) {
    const T* const items = input + span.first;
    skip_ = reinterpret_cast<uintptr_t>(items) % 16;
    const auto* const source =
        reinterpret_cast<const Vector16*>(reinterpret_cast<const char*>(items) - skip_);
    is_plain_ = skip_ == 0 && span.left >= Rows * kRowItems;
    if (is_plain_) {
#pragma unroll
      for (int step = 0; step < kSteps; ++step) {
        const int i = step * Wave::kLanes + Wave::lane();
        start_copy_to_shared(&strip.vector(i), source + i);
      }
      return;
    }

    // Takes the aligned vectors that are sure to lie in the input, and the rest item by item.
    valid_ = smaller_of(span.left, Rows * kRowItems);
    begin_ = span.first == 0 ? 1 : 0;
    end_ = larger_of(begin_, valid_ / kVectorItems - 1);
    if (begin_ < end_) {
#pragma unroll 1
      for (int i = begin_ + Wave::lane(); i <= end_; i += Wave::kLanes) {
        start_copy_to_shared(&strip.vector(i), source + i);
      }
    }
    if (has_head()) head_ = items[Wave::lane()];
    if (tail_place() < valid_) tail_ = items[tail_place()];
  }

  HIPCUB_DEVICE void finish() const {
    finish_copies();
    Wave::sync();
    if (is_plain_) return;
#pragma unroll 1
    for (int step = 0; step < kSteps; ++step) {
      const int i = step * Wave::kLanes + Wave::lane();
      Vector16 moved{};
      if (both(i >= begin_, i < end_))
        moved = straddle(strip_.vector(i), strip_.vector(i + 1), skip_);
      Wave::sync();
      strip_.vector(i) = moved;
    }
    Wave::sync();
    if (has_head()) strip_[Wave::lane()] = head_;
    if (tail_place() < valid_) strip_[tail_place()] = tail_;
    Wave::sync();
  }

 private:
  static constexpr int kSteps = Rows * sizeof(T);
  static constexpr int kVectorItems = Strip<T>::kVectorItems;

  HIPCUB_DEVICE bool has_head() const {
    return Wave::lane() < smaller_of(begin_ * kVectorItems, valid_);
  }
  HIPCUB_DEVICE int tail_place() const { return end_ * kVectorItems + Wave::lane(); }

  Strip<T> strip_;
  bool is_plain_;
  int skip_;  // Bytes from an aligned address to the first item.
  int valid_ = 0;
  // The strip's vectors that are cut out of two aligned ones.
  int begin_ = 0;
  int end_ = 0;
  T head_{};
  T tail_{};
};

// A value for each row, first in and first out. The values move up, so that they stay in registers
// although the loops over the rows are not unrolled.
template <class T, int Rows>
class RowQueue {
 public:
  HIPCUB_DEVICE void push(const T& value) {
    pop();
    values_[Rows - 1] = value;
  }

  // Only after all rows were pushed.
  HIPCUB_DEVICE T pop() {
    const T oldest = values_[0];
#pragma unroll
    for (int i = 1; i < Rows; ++i) values_[i - 1] = values_[i];
    return oldest;
  }

 private:
  T values_[Rows] = {};
};

// The place in the strip of the calling lane's chunk.
HIPCUB_DEVICE inline int chunk_start(int row) {
  return row * kRowItems + Wave::lane() * kChunkItems;
}

template <class T>
HIPCUB_DEVICE void prefetch(const T* input, int64_t first, int count) {
  const auto address = reinterpret_cast<uintptr_t>(input + first);
  prefetch_to_l2(reinterpret_cast<const Vector16*>(address - address % 16), count * sizeof(T) / 16);
}

}  // namespace detail::single_pass
END_HIPCUB_NAMESPACE
