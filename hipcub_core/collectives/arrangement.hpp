// Which items of a tile a thread holds, and the plain loads and stores that follow from that.
#pragma once

#include <type_traits>

#include "hipcub_core/platform/config.hpp"

BEGIN_HIPCUB_NAMESPACE
namespace detail {

// The positions in the tile of one thread's items.
struct Arrangement {
  int first;
  int stride;

  HIPCUB_DEVICE int operator[](int item) const { return first + item * stride; }

  HIPCUB_DEVICE static Arrangement blocked(int thread, int items) { return {thread * items, 1}; }

  HIPCUB_DEVICE static Arrangement striped(int thread, int threads) { return {thread, threads}; }

  // Every warp is taken to be full. `Warp` is a dialect, or its LogicalWarp.
  template <class Warp>
  HIPCUB_DEVICE static Arrangement warp_striped(int thread, int items) {
    const int lane = thread & (Warp::kThreads - 1);
    return {(thread - lane) * items + lane, Warp::kThreads};
  }

  // A last warp that is not full stripes over the lanes it has, so that the tile has no holes.
  template <class Warp, int BlockThreads>
  HIPCUB_DEVICE static Arrangement warp_striped_in_block(int thread, int items) {
    constexpr int kLeftOver = BlockThreads % Warp::kThreads;
    Arrangement positions = warp_striped<Warp>(thread, items);
    if (kLeftOver != 0 && thread >= BlockThreads - kLeftOver) positions.stride = kLeftOver;
    return positions;
  }
};

template <class Iterator, class T, int Items>
HIPCUB_DEVICE HIPCUB_FORCEINLINE void load_items(Arrangement positions, Iterator tile,
                                                 T (&items)[Items]) {
#pragma unroll
  for (int i = 0; i < Items; ++i) items[i] = tile[positions[i]];
}

// The bound is signed, unlike rocPRIM's: what is left of an input is negative past its end.
template <class Iterator, class T, int Items>
HIPCUB_DEVICE HIPCUB_FORCEINLINE void load_items(Arrangement positions, Iterator tile,
                                                 T (&items)[Items], int valid_items) {
#pragma unroll
  for (int i = 0; i < Items; ++i) {
    if (positions[i] < valid_items) items[i] = tile[positions[i]];
  }
}

template <class Iterator, class T, int Items, class Default>
HIPCUB_DEVICE HIPCUB_FORCEINLINE void load_items(Arrangement positions, Iterator tile,
                                                 T (&items)[Items], int valid_items,
                                                 Default oob_default) {
#pragma unroll
  for (int i = 0; i < Items; ++i) items[i] = static_cast<T>(oob_default);
  detail::load_items(positions, tile, items, valid_items);
}

template <class Iterator, class T, int Items>
HIPCUB_DEVICE HIPCUB_FORCEINLINE void store_items(Arrangement positions, Iterator tile,
                                                  T (&items)[Items]) {
#pragma unroll
  for (int i = 0; i < Items; ++i) tile[positions[i]] = items[i];
}

template <class Iterator, class T, int Items>
HIPCUB_DEVICE HIPCUB_FORCEINLINE void store_items(Arrangement positions, Iterator tile,
                                                  T (&items)[Items], int valid_items) {
#pragma unroll
  for (int i = 0; i < Items; ++i) {
    if (positions[i] < valid_items) tile[positions[i]] = items[i];
  }
}

// Such a tile can be copied as bytes. The compiler then picks the widest accesses that are right
// for an address aligned only as T, so no test of the address is needed.
template <class Iterator, class T>
inline constexpr bool kVectorizable =
    std::is_trivially_copyable_v<T> &&
    (std::is_same_v<Iterator, T*> || std::is_same_v<Iterator, const T*>);

template <class Iterator, class T, int Items>
HIPCUB_DEVICE HIPCUB_FORCEINLINE void load_vectorized(int thread, Iterator tile,
                                                      T (&items)[Items]) {
  if constexpr (kVectorizable<Iterator, T>) {
    __builtin_memcpy(items, tile + thread * Items, sizeof items);
  } else {
    detail::load_items(Arrangement::blocked(thread, Items), tile, items);
  }
}

template <class Iterator, class T, int Items>
HIPCUB_DEVICE HIPCUB_FORCEINLINE void store_vectorized(int thread, Iterator tile,
                                                       T (&items)[Items]) {
  if constexpr (kVectorizable<Iterator, T>) {
    __builtin_memcpy(tile + thread * Items, items, sizeof items);
  } else {
    detail::store_items(Arrangement::blocked(thread, Items), tile, items);
  }
}

}  // namespace detail
END_HIPCUB_NAMESPACE
