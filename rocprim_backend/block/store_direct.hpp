#pragma once

#include "hipcub_core/collectives/arrangement.hpp"
#include "hipcub_core/platform/dialect.hpp"

BEGIN_HIPCUB_NAMESPACE

/// Writes the blocked items of thread `linear_tid`.
template <class T, int Items, class Iterator>
HIPCUB_DEVICE HIPCUB_FORCEINLINE void StoreDirectBlocked(int linear_tid, Iterator tile,
                                                         T (&items)[Items]) {
  detail::store_items(detail::Arrangement::blocked(linear_tid, Items), tile, items);
}

/// Writes those of the thread's blocked items that are among the tile's first `valid_items`.
template <class T, int Items, class Iterator>
HIPCUB_DEVICE HIPCUB_FORCEINLINE void StoreDirectBlocked(int linear_tid, Iterator tile,
                                                         T (&items)[Items], int valid_items) {
  detail::store_items(detail::Arrangement::blocked(linear_tid, Items), tile, items, valid_items);
}

/// Writes the blocked items of thread `linear_tid`, in wide words.
template <class T, int Items>
HIPCUB_DEVICE HIPCUB_FORCEINLINE void StoreDirectBlockedVectorized(int linear_tid, T* tile,
                                                                   T (&items)[Items]) {
  detail::store_vectorized(linear_tid, tile, items);
}

/// Writes the striped items of thread `linear_tid`.
template <int BlockThreads, class T, int Items, class Iterator>
HIPCUB_DEVICE HIPCUB_FORCEINLINE void StoreDirectStriped(int linear_tid, Iterator tile,
                                                         T (&items)[Items]) {
  detail::store_items(detail::Arrangement::striped(linear_tid, BlockThreads), tile, items);
}

/// Writes those of the thread's striped items that are among the tile's first `valid_items`.
template <int BlockThreads, class T, int Items, class Iterator>
HIPCUB_DEVICE HIPCUB_FORCEINLINE void StoreDirectStriped(int linear_tid, Iterator tile,
                                                         T (&items)[Items], int valid_items) {
  detail::store_items(detail::Arrangement::striped(linear_tid, BlockThreads), tile, items,
                      valid_items);
}

namespace detail::dialect {

template <class Dialect, class Iterator, class T, int Items, class... Bounds>
HIPCUB_DEVICE HIPCUB_FORCEINLINE void StoreDirectWarpStriped(int linear_tid, Iterator tile,
                                                             T (&items)[Items], Bounds... bounds) {
  detail::store_items(Arrangement::warp_striped<Dialect>(linear_tid, Items), tile, items,
                      bounds...);
}

}  // namespace detail::dialect

/// Writes the warp-striped items of thread `linear_tid`. It takes every warp to be full.
template <class T, int Items, class Iterator>
HIPCUB_DEVICE HIPCUB_FORCEINLINE void StoreDirectWarpStriped(int linear_tid, Iterator tile,
                                                             T (&items)[Items]) {
  detail::dialect::StoreDirectWarpStriped<detail::HardwareWarps>(linear_tid, tile, items);
}

/// Writes those of the thread's warp-striped items that are among the tile's first `valid_items`.
template <class T, int Items, class Iterator>
HIPCUB_DEVICE HIPCUB_FORCEINLINE void StoreDirectWarpStriped(int linear_tid, Iterator tile,
                                                             T (&items)[Items], int valid_items) {
  detail::dialect::StoreDirectWarpStriped<detail::HardwareWarps>(linear_tid, tile, items,
                                                                 valid_items);
}

END_HIPCUB_NAMESPACE
