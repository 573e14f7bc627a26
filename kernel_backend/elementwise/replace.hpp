#pragma once

#include <cstdint>
#include <type_traits>

#include "hipcub_core/problem/equals_value.hpp"
#include "hipcub_core/types/vendor_types.hpp"
#include "kernel_backend/elementwise/pass.hpp"
#include "kernel_backend/parts/vector.hpp"
#include "kernel_backend/parts/wave.hpp"

BEGIN_HIPCUB_NAMESPACE
namespace detail::elementwise {

// Bit i says whether the predicate holds for mark i.
template <class Mark, int N, class Predicate>
HIPCUB_DEVICE unsigned find_marked(ItemVector<Mark, N> marks, Predicate& predicate) {
  unsigned marked = 0;
#pragma unroll
  for (int i = 0; i < N; ++i) {
    Mark mark = marks.items[i];
    if constexpr (N == kVectorBytes) {
      // The same byte, in one instruction where nvcc would shift and mask.
      const uint32_t word = bit_cast<AlignedWords<kVectorBytes>>(marks).words[i / 4];
      mark = bit_cast<Mark>(uint8_t(__byte_perm(word, 0, 0x4440 + i % 4)));
    }
    if (predicate(mark)) marked |= 1U << i;
  }
  return marked;
}

// Bytes come from memory faster than they are compared one by one, so this takes four at a time.
template <
    class Byte, class T,
    std::enable_if_t<is_one_of_v<Byte, char, int8_t, uint8_t> && std::is_integral_v<T>, int> = 0>
HIPCUB_DEVICE unsigned find_marked(ItemVector<Byte, kVectorBytes> marks, EqualsValue<T>& equals) {
  auto differences = bit_cast<Vector16>(marks);
#pragma unroll
  for (uint32_t& word : differences.words) word ^= uint8_t(equals.value) * 0x01010101U;
  const unsigned marked = nonzero_bytes(differences) ^ 0xffff;
  return equals(Byte(equals.value)) ? marked : 0;  // No byte equals a value outside its range.
}

// In place, by a stencil that may be the items themselves. Only the marked items are written.
template <class Items, class Mark, class Predicate, class T>
struct ReplaceMarked {
  static constexpr int kItems = kItemsPerVector<Mark, Mark>;

  Items items;
  const Mark* stencil;
  Predicate predicate;
  T new_value;

  template <int N>
  HIPCUB_DEVICE void run(const Piece& piece, int64_t index) {
    if (!piece.holds<N>(index)) return;
    unsigned marked = find_marked(ItemVector<Mark, N>::load(stencil + index), predicate);
    if (N == 1 || Wave::all(__popc(marked) <= 2)) {
      for (; marked != 0; marked &= marked - 1) items[index + __ffs(int(marked)) - 1] = new_value;
      return;
    }
    // There are many, so neighbouring lanes take neighbouring items: a store touches few sectors.
    const int64_t wave_begin = index - int64_t{Wave::lane()} * N;
#pragma unroll
    for (int i = 0; i < N; ++i) {
      const int place = i * Wave::kLanes + Wave::lane();
      if (Wave::shuffle(marked, place / N) >> place % N & 1) items[wave_begin + place] = new_value;
    }
  }
};

// Writes `choose(item, mark)`. With NullType for marks it writes `choose(item)`.
template <class Choose, class Out, class In, class Mark = NullType>
struct ReplaceInCopy {
  static constexpr int kItems = kItemsPerVector<In, Mark, Out>;

  Choose choose;
  Out* output;
  const In* input;
  const Mark* stencil = nullptr;

  template <int N>
  HIPCUB_DEVICE void run(const Piece& piece, int64_t index) {
    if (!piece.holds<N>(index)) return;
    UnalignedLoad<In, N> item_load{};
    item_load.start(input + index);
    ItemVector<Out, N> results;
    if constexpr (std::is_same_v<Mark, NullType>) {
      const ItemVector<In, N> vector = item_load.get();
#pragma unroll
      for (int i = 0; i < N; ++i) results.items[i] = choose(vector.items[i]);
    } else {
      UnalignedLoad<Mark, N> mark_load{};
      mark_load.start(stencil + index);
      const ItemVector<In, N> vector = item_load.get();
      const ItemVector<Mark, N> marks = mark_load.get();
#pragma unroll
      for (int i = 0; i < N; ++i) results.items[i] = choose(vector.items[i], marks.items[i]);
    }
    results.store(output + index);
  }
};

}  // namespace detail::elementwise
END_HIPCUB_NAMESPACE
