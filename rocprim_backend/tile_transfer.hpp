// What the load and store classes of blocks and warps have in common.
#pragma once

#include <type_traits>

#include "rocprim_backend/arrangement.hpp"
#include "rocprim_backend/block_shape.hpp"

BEGIN_HIPCUB_NAMESPACE
namespace detail {

// The way between memory and registers. The four public enumerations of algorithms take their
// values from this one.
enum TileRoute {
  kDirectRoute,
  kStripedRoute,
  kVectorizedRoute,
  kTransposedRoute,
  kWarpTransposedRoute,
  kTimeSlicedRoute,
};

// `Group` is a block or a logical warp. It has kThreads, thread() and its Exchange class; a block
// also has warp_striped(). `bounds` is nothing, the number of valid items, or that and a default.
template <class Group, class T, int Items, TileRoute Route>
class TileTransfer {
  using Exchange = typename Group::Exchange;
  static constexpr bool kByWarp = Route >= kWarpTransposedRoute;

  static_assert(!kByWarp || Group::kThreads % 32 == 0,
                "A warp-transposed load or store needs a multiple of 32 threads: use the TRANSPOSE "
                "algorithm for this block.");

 public:
  using Storage =
      std::conditional_t<Route >= kTransposedRoute, typename Exchange::TempStorage, NoStorage>;

  template <class Iterator, class... Bounds>
  HIPCUB_DEVICE HIPCUB_FORCEINLINE static void load(Storage& storage, Iterator tile,
                                                    T (&items)[Items], Bounds... bounds) {
    if constexpr (Route == kVectorizedRoute && sizeof...(Bounds) == 0) {
      detail::load_vectorized(Group::thread(), tile, items);
    } else {
      detail::load_items(accessed(), tile, items, bounds...);
    }
    if constexpr (Route == kTransposedRoute) Exchange(storage).StripedToBlocked(items, items);
    if constexpr (kByWarp) Exchange(storage).WarpStripedToBlocked(items, items);
  }

  template <class Iterator, class... Bounds>
  HIPCUB_DEVICE HIPCUB_FORCEINLINE static void store(Storage& storage, Iterator tile,
                                                     T (&items)[Items], Bounds... bounds) {
    if constexpr (Route == kTransposedRoute) Exchange(storage).BlockedToStriped(items, items);
    if constexpr (kByWarp) Exchange(storage).BlockedToWarpStriped(items, items);
    if constexpr (Route == kVectorizedRoute && sizeof...(Bounds) == 0) {
      detail::store_vectorized(Group::thread(), tile, items);
    } else {
      detail::store_items(accessed(), tile, items, bounds...);
    }
  }

 private:
  // The part of the tile in memory that this thread reads or writes.
  HIPCUB_DEVICE static Arrangement accessed() {
    if constexpr (kByWarp) {
      return Group::warp_striped();
    } else if constexpr (Route == kStripedRoute || Route == kTransposedRoute) {
      return Arrangement::striped(Group::thread(), Group::kThreads);
    } else {
      return Arrangement::blocked(Group::thread(), Items);
    }
  }
};

}  // namespace detail
END_HIPCUB_NAMESPACE
