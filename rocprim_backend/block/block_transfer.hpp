#pragma once

#include "rocprim_backend/block/block_exchange.hpp"
#include "rocprim_backend/tile_transfer.hpp"

BEGIN_HIPCUB_NAMESPACE
namespace detail {

// A block, as the Group of a TileTransfer.
template <class Dialect, class T, int X, int Items, bool TimeSliced, int Y, int Z>
struct TransferringBlock : BlockShape<X, Y, Z> {
  using Exchange = dialect::BlockExchange<Dialect, T, X, Items, TimeSliced, Y, Z>;

  HIPCUB_DEVICE static Arrangement warp_striped() {
    return Arrangement::warp_striped_in_block<Dialect, X * Y * Z>(BlockShape<X, Y, Z>::thread(),
                                                                  Items);
  }
};

template <class Dialect, class T, int X, int Items, TileRoute Route, int Y, int Z>
using BlockTransfer =
    TileTransfer<TransferringBlock<Dialect, T, X, Items, Route == kTimeSlicedRoute, Y, Z>, T, Items,
                 Route>;

}  // namespace detail
END_HIPCUB_NAMESPACE
