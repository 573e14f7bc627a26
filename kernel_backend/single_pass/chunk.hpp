// Chunks: the neighbouring items that one lane holds in registers at a time.
//
// A chunk keeps its items as plain bits. So it can have any type of item, and copying it, or
// leaving a part of it unset, runs none of the user's code.
#pragma once

#include <cstdint>
#include <cstring>
#include <type_traits>

#include "hipcub_core/types/numbers.hpp"

BEGIN_HIPCUB_NAMESPACE
namespace detail::single_pass {

template <class T, int Items = 1>
struct Chunk {
  static constexpr int kBytes = Items * sizeof(T);
  static constexpr int kWords = divide_up(kBytes, 4);

  uint32_t words[kWords];

  HIPCUB_DEVICE HIPCUB_FORCEINLINE static Chunk of(const T& item) {
    Chunk chunk{};
    chunk.set(0, item);
    return chunk;
  }

  HIPCUB_DEVICE HIPCUB_FORCEINLINE T operator[](int index) const {
    if constexpr (Items == 1 && sizeof(T) % 4 == 0) {
      return detail::bit_cast<T>(*this);
    } else {
      Pieces pieces;
#pragma unroll
      for (int i = 0; i < kPieces; ++i) {
        const int byte = (index * kPieces + i) * sizeof(Piece);
        pieces.of_item[i] = piece_of(words[byte / 4], byte % 4);
      }
      return detail::bit_cast<T>(pieces);
    }
  }

  // Sets bits and clears none. So the chunk starts as zeros, and each index is set once.
  HIPCUB_DEVICE HIPCUB_FORCEINLINE void set(int index, const T& item) {
    if constexpr (Items == 1 && sizeof(T) % 4 == 0) {
      *this = detail::bit_cast<Chunk>(item);
    } else {
      const auto pieces = detail::bit_cast<Pieces>(item);
#pragma unroll
      for (int i = 0; i < kPieces; ++i) {
        const int byte = (index * kPieces + i) * sizeof(Piece);
        words[byte / 4] |= uint32_t{pieces.of_item[i]} << byte % 4 * 8;
      }
    }
  }

 private:
  // An item is cut into equal pieces, of which none spans two words.
  using Piece = std::conditional_t<sizeof(T) % 4 == 0, uint32_t,
                                   std::conditional_t<sizeof(T) % 2 == 0, uint16_t, uint8_t>>;
  static constexpr int kPieces = int(sizeof(T)) / int(sizeof(Piece));
  struct Pieces {
    Piece of_item[kPieces];
  };

  // nvcc would shift and mask a byte in the middle, where one instruction does.
  HIPCUB_DEVICE HIPCUB_FORCEINLINE static Piece piece_of(uint32_t word, int byte) {
#ifdef HIPCUB_CUB_API
    if (sizeof(Piece) == 1 && (byte == 1 || byte == 2)) {
      const uint32_t piece = __byte_perm(word, 0, 0x4440 + byte);
      __builtin_assume(piece <= UINT8_MAX);
      return Piece(piece);
    }
#endif
    return Piece(word >> byte * 8);
  }
};

// For a variable that has no value yet, but may pass through a shuffle. It is never an operand.
template <class T>
HIPCUB_DEVICE HIPCUB_FORCEINLINE T placeholder() {
  return Chunk<T>{}[0];
}

// Calls `visit(i)` for each index of a chunk that is below `left`.
template <int Items, class Visit>
HIPCUB_DEVICE HIPCUB_FORCEINLINE void for_each_item(int left, Visit visit) {
#pragma unroll
  for (int i = 0; i < Items; ++i) {
    if (i < left) visit(i);
  }
}

}  // namespace detail::single_pass
END_HIPCUB_NAMESPACE
