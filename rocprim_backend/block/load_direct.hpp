#pragma once

#include "hipcub_core/collectives/arrangement.hpp"
#include "hipcub_core/platform/dialect.hpp"

BEGIN_HIPCUB_NAMESPACE

template <class T, int Items, class Iterator>
HIPCUB_DEVICE HIPCUB_FORCEINLINE void LoadDirectBlocked(int linear_tid, Iterator tile,
                                                        T (&items)[Items]) {
  detail::load_items(detail::Arrangement::blocked(linear_tid, Items), tile, items);
}

template <class T, int Items, class Iterator>
HIPCUB_DEVICE HIPCUB_FORCEINLINE void LoadDirectBlocked(int linear_tid, Iterator tile,
                                                        T (&items)[Items], int valid_items) {
  detail::load_items(detail::Arrangement::blocked(linear_tid, Items), tile, items, valid_items);
}

template <class T, class Default, int Items, class Iterator>
HIPCUB_DEVICE HIPCUB_FORCEINLINE void LoadDirectBlocked(int linear_tid, Iterator tile,
                                                        T (&items)[Items], int valid_items,
                                                        Default oob_default) {
  detail::load_items(detail::Arrangement::blocked(linear_tid, Items), tile, items, valid_items,
                     oob_default);
}

template <class T, int Items>
HIPCUB_DEVICE HIPCUB_FORCEINLINE void LoadDirectBlockedVectorized(int linear_tid, const T* tile,
                                                                  T (&items)[Items]) {
  detail::load_vectorized(linear_tid, tile, items);
}

template <int BlockThreads, class T, int Items, class Iterator>
HIPCUB_DEVICE HIPCUB_FORCEINLINE void LoadDirectStriped(int linear_tid, Iterator tile,
                                                        T (&items)[Items]) {
  detail::load_items(detail::Arrangement::striped(linear_tid, BlockThreads), tile, items);
}

template <int BlockThreads, class T, int Items, class Iterator>
HIPCUB_DEVICE HIPCUB_FORCEINLINE void LoadDirectStriped(int linear_tid, Iterator tile,
                                                        T (&items)[Items], int valid_items) {
  detail::load_items(detail::Arrangement::striped(linear_tid, BlockThreads), tile, items,
                     valid_items);
}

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

template <class T, int Items, class Iterator>
HIPCUB_DEVICE HIPCUB_FORCEINLINE void LoadDirectWarpStriped(int linear_tid, Iterator tile,
                                                            T (&items)[Items]) {
  detail::dialect::LoadDirectWarpStriped<detail::HardwareWarps>(linear_tid, tile, items);
}

template <class T, int Items, class Iterator>
HIPCUB_DEVICE HIPCUB_FORCEINLINE void LoadDirectWarpStriped(int linear_tid, Iterator tile,
                                                            T (&items)[Items], int valid_items) {
  detail::dialect::LoadDirectWarpStriped<detail::HardwareWarps>(linear_tid, tile, items,
                                                                valid_items);
}

template <class T, class Default, int Items, class Iterator>
HIPCUB_DEVICE HIPCUB_FORCEINLINE void LoadDirectWarpStriped(int linear_tid, Iterator tile,
                                                            T (&items)[Items], int valid_items,
                                                            Default oob_default) {
  detail::dialect::LoadDirectWarpStriped<detail::HardwareWarps>(linear_tid, tile, items,
                                                                valid_items, oob_default);
}

END_HIPCUB_NAMESPACE
