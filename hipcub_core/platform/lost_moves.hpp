// Clang 22 can lose a free instruction, such as a move, in an arm of a divergent branch that has
// several ways in: see docs/compiler-faults.md. These keep such arms and instructions apart.
#pragma once

#include <cstddef>
#include <cstdint>
#include <type_traits>

#include "hipcub_core/types/numbers.hpp"

// AMD's own builds of clang may carry the faulty change earlier than LLVM's releases.
#if defined(HIPCUB_ROCPRIM_API) && __clang_major__ >= 20
#define HIPCUB_DETAIL_LOSES_MOVES 1
#else
#define HIPCUB_DETAIL_LOSES_MOVES 0
#endif

BEGIN_HIPCUB_NAMESPACE
namespace detail {

// The same truth value, but the compiler cannot wire the branches that computed it straight to the
// code that it decides on. Where that code only moves registers, clang 22 does the moves for the
// threads of one such branch alone.
HIPCUB_HOST_DEVICE HIPCUB_FORCEINLINE bool join_branches(bool value) {
#if defined(__AMDGCN__) && HIPCUB_DETAIL_LOSES_MOVES
  // The optimiser does not know this size, which is never near 2^32. Unlike an asm statement it may
  // be evaluated early, so a comparison without branches costs just two more scalar instructions.
  const unsigned shared_bytes = __builtin_amdgcn_groupstaticsize();
  return either(both(value, shared_bytes != ~0U), shared_bytes == ~1U);
#else
  return value;
#endif
}

// A larger struct is copied in memory, where nothing is free.
template <class T>
inline constexpr bool can_lose_fields_v = HIPCUB_DETAIL_LOSES_MOVES && std::is_class_v<T> &&
                                          !is_number_v<T> && sizeof(T) >= 2 && sizeof(T) <= 128;

// Makes a new value of the word at `place`, which takes no instruction.
template <class Word>
HIPCUB_DEVICE HIPCUB_FORCEINLINE void pin_word([[maybe_unused]] char* place) {
#ifdef __AMDGCN__
  Word bits;
  __builtin_memcpy(&bits, place, sizeof bits);
  uint32_t word = bits;  // A cut from 16 bits to 8 would be copied to wherever it is used.
  asm("" : "+v"(word));
  bits = Word(word);
  __builtin_memcpy(place, &bits, sizeof bits);
#endif
}

// Clang copies a struct as integers or vectors, and may cut a field out of those, or put one in,
// within an arm of a user's operator. Pinning the operands before the call, and the result after
// it, keeps those steps outside.
template <class T>
HIPCUB_DEVICE HIPCUB_FORCEINLINE void pin_fields([[maybe_unused]] T& item) {
  if constexpr (can_lose_fields_v<T>) {
    using Word = std::conditional_t<sizeof(T) % 4 == 0, uint32_t, uint16_t>;
#pragma unroll
    for (size_t at = 0; at + sizeof(Word) <= sizeof(T); at += sizeof(Word)) {
      detail::pin_word<Word>(reinterpret_cast<char*>(&item) + at);
    }
  }
}

}  // namespace detail
END_HIPCUB_NAMESPACE
