// Masks with a bit for each item of a chunk.
#pragma once

#include <type_traits>

#include "hipcub_core/types/functors.hpp"
#include "kernel_backend/parts/shared_wave_tile.hpp"
#include "kernel_backend/parts/vector.hpp"
#include "kernel_backend/parts/wave.hpp"

BEGIN_HIPCUB_NAMESPACE
namespace detail::single_pass {

HIPCUB_DEVICE inline unsigned first_items(int count) {
  return (1U << smaller_of(larger_of(count, 0), int{kChunkItems})) - 1;
}

template <class Holds>
HIPCUB_DEVICE unsigned items_where(Holds holds) {
  unsigned mask = 0;
#pragma unroll
  for (int i = 0; i < kChunkItems; ++i) {
    if (holds(i)) mask |= 1U << i;
  }
  return mask;
}

template <class T>
inline constexpr bool is_byte_integer_v = sizeof(T) == 1 && std::is_integral_v<T>;

// Finds the heads of a wave tile, row after row. A head is an item that starts a run of equal ones.
template <class T>
class RunHeads {
 public:
  HIPCUB_DEVICE RunHeads(const T* input, Span span) : starts_input_(span.first == 0) {
    previous_.carry = span.first > 0 && span.left >= 0 ? input[span.first - 1] : T{};
  }

  // The item before the wave tile. Only the first lane has it, and only before the first row.
  HIPCUB_DEVICE T previous() const { return previous_.carry; }

  HIPCUB_DEVICE unsigned next_row(const Chunk<T>& items) {
    const T previous = previous_.up(items[kChunkItems - 1]);
    const unsigned forced = both(starts_input_, Wave::lane() == 0);
    starts_input_ = false;
    if constexpr (is_byte_integer_v<T>) {
      // Compares four bytes at a time with their neighbours.
      const unsigned* const words = items.vectors[0].words;
      Vector16 changes;
#pragma unroll
      for (int i = 0; i < 4; ++i) {
        const unsigned before = i == 0 ? unsigned(previous) << 24 : words[i - 1];
        changes.words[i] = words[i] ^ __funnelshift_l(before, words[i], 8);
      }
      return forced | nonzero_bytes(changes);
    } else {
      return forced | items_where([&](int i) {
               return !Equality{}(i == 0 ? previous : items[i - 1], items[i]);
             });
    }
  }

 private:
  RowShuffle<T> previous_;
  bool starts_input_;
};

}  // namespace detail::single_pass
END_HIPCUB_NAMESPACE
