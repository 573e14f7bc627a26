#pragma once

#include "hipcub_core/collectives/arrangement.hpp"
#include "hipcub_core/platform/dialect.hpp"

BEGIN_HIPCUB_NAMESPACE

/// Reads the blocked items of thread `linear_tid`.
template <class T, int Items, class Iterator>
HIPCUB_DEVICE HIPCUB_FORCEINLINE void LoadDirectBlocked(int linear_tid, Iterator tile,
                                                        T (&items)[Items]) {
  detail::load_items(detail::Arrangement::blocked(linear_tid, Items), tile, items);
}

/// Reads those of the thread's blocked items that are among the tile's first `valid_items`.
template <class T, int Items, class Iterator>
HIPCUB_DEVICE HIPCUB_FORCEINLINE void LoadDirectBlocked(int linear_tid, Iterator tile,
                                                        T (&items)[Items], int valid_items) {
  detail::load_items(detail::Arrangement::blocked(linear_tid, Items), tile, items, valid_items);
}

/// Reads the thread's valid blocked items, and sets the others to `oob_default`.
template <class T, class Default, int Items, class Iterator>
HIPCUB_DEVICE HIPCUB_FORCEINLINE void LoadDirectBlocked(int linear_tid, Iterator tile,
                                                        T (&items)[Items], int valid_items,
                                                        Default oob_default) {
  detail::load_items(detail::Arrangement::blocked(linear_tid, Items), tile, items, valid_items,
                     oob_default);
}

/// Reads the blocked items of thread `linear_tid`, in wide words.
template <class T, int Items>
HIPCUB_DEVICE HIPCUB_FORCEINLINE void LoadDirectBlockedVectorized(int linear_tid, const T* tile,
                                                                  T (&items)[Items]) {
  detail::load_vectorized(linear_tid, tile, items);
}

/// Reads the striped items of thread `linear_tid`.
template <int BlockThreads, class T, int Items, class Iterator>
HIPCUB_DEVICE HIPCUB_FORCEINLINE void LoadDirectStriped(int linear_tid, Iterator tile,
                                                        T (&items)[Items]) {
  detail::load_items(detail::Arrangement::striped(linear_tid, BlockThreads), tile, items);
}

/// Reads those of the thread's striped items that are among the tile's first `valid_items`.
template <int BlockThreads, class T, int Items, class Iterator>
HIPCUB_DEVICE HIPCUB_FORCEINLINE void LoadDirectStriped(int linear_tid, Iterator tile,
                                                        T (&items)[Items], int valid_items) {
  detail::load_items(detail::Arrangement::striped(linear_tid, BlockThreads), tile, items,
                     valid_items);
}

/// Reads the thread's valid striped items, and sets the others to `oob_default`.
template <int BlockThreads, class T, class Default, int Items, class Iterator>
HIPCUB_DEVICE HIPCUB_FORCEINLINE void LoadDirectStriped(int linear_tid, Iterator tile,
                                                        T (&items)[Items], int valid_items,
                                                        Default oob_default) {
  detail::load_items(detail::Arrangement::striped(linear_tid, BlockThreads), tile, items,
                     valid_items, oob_default);
}

namespace detail::dialect {

template <class Dialect, class Iterator, class T, int Items, class... Bounds>
HIPCUB_DEVICE HIPCUB_FORCEINLINE void LoadDirectWarpStriped(int linear_tid, Iterator tile,
                                                            T (&items)[Items], Bounds... bounds) {
  detail::load_items(Arrangement::warp_striped<Dialect>(linear_tid, Items), tile, items, bounds...);
}

}  // namespace detail::dialect

/// Reads the warp-striped items of thread `linear_tid`. It takes every warp to be full.
template <class T, int Items, class Iterator>
HIPCUB_DEVICE HIPCUB_FORCEINLINE void LoadDirectWarpStriped(int linear_tid, Iterator tile,
                                                            T (&items)[Items]) {
  detail::dialect::LoadDirectWarpStriped<detail::HardwareWarps>(linear_tid, tile, items);
}

/// Reads those of the thread's warp-striped items that are among the tile's first `valid_items`.
template <class T, int Items, class Iterator>
HIPCUB_DEVICE HIPCUB_FORCEINLINE void LoadDirectWarpStriped(int linear_tid, Iterator tile,
                                                            T (&items)[Items], int valid_items) {
  detail::dialect::LoadDirectWarpStriped<detail::HardwareWarps>(linear_tid, tile, items,
                                                                valid_items);
}

/// Reads the thread's valid warp-striped items, and sets the others to `oob_default`.
template <class T, class Default, int Items, class Iterator>
HIPCUB_DEVICE HIPCUB_FORCEINLINE void LoadDirectWarpStriped(int linear_tid, Iterator tile,
                                                            T (&items)[Items], int valid_items,
                                                            Default oob_default) {
  detail::dialect::LoadDirectWarpStriped<detail::HardwareWarps>(linear_tid, tile, items,
                                                                valid_items, oob_default);
}

END_HIPCUB_NAMESPACE
