// How a block adds to the counters of a histogram.
#pragma once

#include <cstddef>
#include <cstdint>
#include <type_traits>
#include <utility>

#include "hipcub_core/types/numbers.hpp"

BEGIN_HIPCUB_NAMESPACE
namespace detail {

template <class T, class = void>
inline constexpr bool has_atomic_add_v = false;
template <class T>
inline constexpr bool
    has_atomic_add_v<T, std::void_t<decltype(atomicAdd(std::declval<T*>(), std::declval<T>()))>> =
        true;

// For a number of up to 64 bits.
template <class Counter>
HIPCUB_DEVICE HIPCUB_FORCEINLINE void add_atomically(Counter* counter, Counter count) {
  using Word = std::conditional_t<sizeof(Counter) == 8, unsigned long long, unsigned>;
  if constexpr (is_integer_v<Counter> && sizeof(Counter) == sizeof(Word)) {
    atomicAdd(reinterpret_cast<Word*>(counter), Word(count));
  } else if constexpr (has_atomic_add_v<Counter>) {
    atomicAdd(counter, count);
  } else {
    // The whole word round the counter is exchanged, so that no carry reaches its neighbours.
    const auto offset = unsigned(reinterpret_cast<uintptr_t>(counter) % sizeof(Word));
    Word* const word = reinterpret_cast<Word*>(reinterpret_cast<char*>(counter) - offset);
    for (Word expected = *static_cast<volatile Word*>(word);;) {
      const auto bits = bits_t<Counter>(expected >> 8 * offset);
      const auto sum = Counter(widen(bit_cast<Counter>(bits)) + widen(count));
      const Word change = Word(bits ^ bit_cast<bits_t<Counter>>(sum)) << 8 * offset;
      const Word found = atomicCAS(word, expected, expected ^ change);
      if (found == expected) return;
      expected = found;
    }
  }
}

template <class T, int Items, class Counter>
HIPCUB_DEVICE HIPCUB_FORCEINLINE void count_atomically(T (&items)[Items], Counter* counters) {
  using Plain = std::remove_volatile_t<Counter>;
  static_assert(
      is_number_v<Plain> && sizeof(Plain) <= 8,
      "BLOCK_HISTO_ATOMIC needs counters that are numbers of up to 64 bits: use BLOCK_HISTO_SORT.");
#pragma unroll
  for (int i = 0; i < Items; ++i)
    detail::add_atomically(const_cast<Plain*>(counters) + size_t(items[i]), Plain(1));
}

HIPCUB_DEVICE HIPCUB_FORCEINLINE bool is_in_shared_memory([[maybe_unused]] const void* address) {
#if defined(__HIP_DEVICE_COMPILE__) && defined(HIPCUB_ROCPRIM_API)
  return __builtin_amdgcn_is_shared(address);
#elif defined(__CUDA_ARCH__) && defined(HIPCUB_CUB_API)
  return __isShared(address) != 0;
#else
  return false;
#endif
}

// For the one thread of a block that adds to this counter. Outside shared memory, other blocks may
// be adding to it too.
template <class Counter>
HIPCUB_DEVICE HIPCUB_FORCEINLINE void add_to_bin(Counter* counter,
                                                 std::remove_volatile_t<Counter> count) {
  using Plain = std::remove_volatile_t<Counter>;
  if constexpr (is_number_v<Plain> && sizeof(Plain) <= 8) {
    if (!is_in_shared_memory(const_cast<Plain*>(counter))) {
      if (widen(count) != 0) detail::add_atomically(const_cast<Plain*>(counter), count);
      return;
    }
  }
  *counter += count;
}

}  // namespace detail
END_HIPCUB_NAMESPACE
