// A wave tile in shared memory, and how it moves from and to global memory in 16-byte vectors.
//
// A wave tile is one wave's part of a block's tile, and is made of rows. In a row each lane has one
// chunk: 16 neighbouring items, which fill `sizeof(T)` vectors.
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

  // Sets bits and clears none, so each index may be set only once.
  HIPCUB_DEVICE void set(int index, const T& item) {
    const int byte = index * sizeof(T);
    unsigned* const words = vectors[byte / 16].words + byte % 16 / 4;
    const auto bits = bit_cast<bits_t<T>>(item);
    words[0] |= unsigned(bits) << byte % 4 * 8;
    if constexpr (sizeof(T) == 8) words[1] = bits >> 32;
  }
};

// The first index that the calling lane writes, when its wave writes `count` elements of an array
// from position `place` on. A long write is shifted so that each round is aligned. Some lanes then
// start below 0, and skip their first round.
HIPCUB_DEVICE inline int first_of_lane(unsigned place, int count) {
  return Wave::lane() - int(count > tuning::single_pass::kMostUnalignedRounds * Wave::kLanes
                                ? place % Wave::kLanes
                                : 0);
}

// Where a wave tile lies in the input.
struct Span {
  int64_t first;
  // The number of items from `first` to the input's end, capped at a block's tile. It is negative
  // if the wave tile starts beyond the end.
  int left;
};

template <class T>
class SharedWaveTile {
 public:
  static constexpr int kVectorItems = 16 / sizeof(T);

  HIPCUB_DEVICE explicit SharedWaveTile(Vector16* vectors) : vectors_(vectors) {}

  // The shared memory that follows a wave tile of this many rows.
  HIPCUB_DEVICE Vector16* after(int rows) const {
    return vectors_ + rows * sizeof(T) * Wave::kLanes;
  }

  // Finds the item in the order of vectors that `vector` gives.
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
    const int head = smaller_of(detail::items_before_boundary(output, kVectorBytes), count);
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
    // The items before and after the whole vectors go one by one.
    const int loose = Wave::lane() + (Wave::lane() < head ? 0 : whole * kVectorItems);
    if (loose < count) output[loose] = (*this)[from + loose];
  }

  // Chunks of several vectors would all start in the same few banks of shared memory. Swizzling the
  // index spreads them out.
  HIPCUB_DEVICE Vector16& vector(unsigned index) const {
    return vectors_[sizeof(T) == 1 ? index : index ^ index / 8 % 8];
  }

 private:
  HIPCUB_DEVICE static int first_vector(int row) {
    return (row * Wave::kLanes + Wave::lane()) * sizeof(T);
  }

  Vector16* vectors_;
};

// Fills a wave tile from an input at any address, with zeros beyond the input's end. The
// constructor starts the loads, and `finish` waits for them and shifts an unaligned input into
// place.
template <class T, int Rows>
class TileLoad {
 public:
  HIPCUB_DEVICE TileLoad(SharedWaveTile<T> tile, const T* input, Span span) : tile_(tile) {
    const T* const items = input + span.first;
    skip_ = reinterpret_cast<uintptr_t>(items) % 16;
    const auto* const source =
        reinterpret_cast<const Vector16*>(reinterpret_cast<const char*>(items) - skip_);
    is_whole_and_aligned_ = skip_ == 0 && span.left >= Rows * kRowItems;
    if (is_whole_and_aligned_) {
#pragma unroll
      for (int step = 0; step < kSteps; ++step) {
        const int i = step * Wave::kLanes + Wave::lane();
        start_copy_to_shared(&tile.vector(i), source + i);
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
        start_copy_to_shared(&tile.vector(i), source + i);
      }
    }
    if (has_head()) head_ = items[Wave::lane()];
    if (tail_place() < valid_) tail_ = items[tail_place()];
  }

  HIPCUB_DEVICE void finish() const {
    finish_copies();
    Wave::sync();
    if (is_whole_and_aligned_) return;
#pragma unroll 1
    for (int step = 0; step < kSteps; ++step) {
      const int i = step * Wave::kLanes + Wave::lane();
      Vector16 moved{};
      if (both(i >= begin_, i < end_))
        moved = straddle(tile_.vector(i), tile_.vector(i + 1), skip_);
      Wave::sync();
      tile_.vector(i) = moved;
    }
    Wave::sync();
    if (has_head()) tile_[Wave::lane()] = head_;
    if (tail_place() < valid_) tile_[tail_place()] = tail_;
    Wave::sync();
  }

 private:
  static constexpr int kSteps = Rows * sizeof(T);
  static constexpr int kVectorItems = SharedWaveTile<T>::kVectorItems;

  HIPCUB_DEVICE bool has_head() const {
    return Wave::lane() < smaller_of(begin_ * kVectorItems, valid_);
  }
  HIPCUB_DEVICE int tail_place() const { return end_ * kVectorItems + Wave::lane(); }

  SharedWaveTile<T> tile_;
  bool is_whole_and_aligned_;
  int skip_;  // Bytes from an aligned address to the first item.
  int valid_ = 0;
  // The range of the tile's vectors that are cut out of two aligned ones.
  int begin_ = 0;
  int end_ = 0;
  T head_{};
  T tail_{};
};

// A first-in, first-out queue with one value for each row. The loops over the rows are not
// unrolled, so indexing an array would put it in memory. Shifting the values keeps them in
// registers.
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

// The index in the wave tile of the first item of the calling lane's chunk.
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
