#pragma once

#include <cstdint>
#include <type_traits>

#include "hipcub/core/item_vector.hpp"
#include "hipcub/core/vendor_types.hpp"
#include "hipcub/core/wave.hpp"
#include "hipcub/kernel/elementwise/pass.hpp"

BEGIN_HIPCUB_NAMESPACE
namespace detail::elementwise {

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
    auto marks = ItemVector<Mark, N>::load(stencil + index);
    unsigned marked = 0;
#pragma unroll
    for (int i = 0; i < N; ++i) {
      if (predicate(marks.items[i])) marked |= 1U << i;
    }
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
