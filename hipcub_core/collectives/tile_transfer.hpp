// Our method for the load and store classes of blocks and warps.
#pragma once

#include <type_traits>

#include "hipcub_core/collectives/block_exchange.hpp"
#include "hipcub_core/collectives/warp_exchange.hpp"

BEGIN_HIPCUB_NAMESPACE
namespace detail {

// The way between memory and registers. The four public enumerations of algorithms have these
// values, on both vendors.
enum TileAccess {
  kDirectAccess,
  kStripedAccess,
  kVectorizedAccess,
  kTransposedAccess,
  kWarpTransposedAccess,
  kTimeSlicedAccess,
};

// The threads that share a tile: a block, whose warps are like `Warp`, or one logical warp.
template <class Warp, int DimX, int DimY, int DimZ>
struct TransferringBlock : BlockShape<DimX, DimY, DimZ> {
  static constexpr bool kIsBlock = true;
  template <class T, int Items, TileAccess Access>
  using Exchange =
      portable::BlockExchange<Warp, T, DimX, Items, Access == kTimeSlicedAccess, DimY, DimZ>;

  HIPCUB_DEVICE static void require_fit() {}

  HIPCUB_DEVICE static Arrangement warp_striped(int items) {
    return Arrangement::warp_striped_in_block<Warp, DimX * DimY * DimZ>(TransferringBlock::thread(),
                                                                        items);
  }
};

template <class Warp>
struct TransferringWarp : Warp {
  static constexpr bool kIsBlock = false;
  template <class T, int Items, TileAccess>
  using Exchange = portable::WarpExchange<Warp, T, Items>;

  HIPCUB_DEVICE static int thread() { return Warp::lane(); }
};

// `Group` is one of those two. `bounds` is nothing, the number of valid items, or that and a
// default.
template <class Group, class T, int Items, TileAccess Access>
class TileTransfer {
  using Exchange = typename Group::template Exchange<T, Items, Access>;
  static constexpr bool kByWarp = Access >= kWarpTransposedAccess;

 public:
  using Storage =
      std::conditional_t<Access >= kTransposedAccess, typename Exchange::TempStorage, NoStorage>;

  template <class Iterator, class... Bounds>
  HIPCUB_DEVICE HIPCUB_FORCEINLINE static void load(Storage& storage, Iterator tile,
                                                    T (&items)[Items], Bounds... bounds) {
    if constexpr (Access == kVectorizedAccess && sizeof...(Bounds) == 0) {
      detail::load_vectorized(Group::thread(), tile, items);
    } else {
      detail::load_items(accessed(), tile, items, bounds...);
    }
    if constexpr (Access == kTransposedAccess) Exchange(storage).StripedToBlocked(items, items);
    if constexpr (kByWarp) Exchange(storage).WarpStripedToBlocked(items, items);
  }

  template <class Iterator, class... Bounds>
  HIPCUB_DEVICE HIPCUB_FORCEINLINE static void store(Storage& storage, Iterator tile,
                                                     T (&items)[Items], Bounds... bounds) {
    if constexpr (Access == kTransposedAccess) Exchange(storage).BlockedToStriped(items, items);
    if constexpr (kByWarp) Exchange(storage).BlockedToWarpStriped(items, items);
    if constexpr (Access == kVectorizedAccess && sizeof...(Bounds) == 0) {
      detail::store_vectorized(Group::thread(), tile, items);
    } else {
      detail::store_items(accessed(), tile, items, bounds...);
    }
  }

 private:
  // The part of the tile in memory that this thread reads or writes.
  HIPCUB_DEVICE static Arrangement accessed() {
    if constexpr (kByWarp) {
      return Group::warp_striped(Items);
    } else if constexpr (Access == kStripedAccess || Access == kTransposedAccess) {
      return Arrangement::striped(Group::thread(), Group::kThreads);
    } else {
      return Arrangement::blocked(Group::thread(), Items);
    }
  }
};

}  // namespace detail
END_HIPCUB_NAMESPACE
