#pragma once

#include "rocprim_backend/block/block_exchange.hpp"
#include "rocprim_backend/tile_transfer.hpp"

BEGIN_HIPCUB_NAMESPACE
namespace detail {

// A block, as the Group of a TileTransfer.
template <class Dialect, class T, int DimX, int Items, bool TimeSliced, int DimY, int DimZ>
struct TransferringBlock : BlockShape<DimX, DimY, DimZ> {
  using Exchange = dialect::BlockExchange<Dialect, T, DimX, Items, TimeSliced, DimY, DimZ>;

  HIPCUB_DEVICE static Arrangement warp_striped() {
    return Arrangement::warp_striped_in_block<Dialect, DimX * DimY * DimZ>(
        BlockShape<DimX, DimY, DimZ>::thread(), Items);
  }
};

template <class Dialect, class T, int DimX, int Items, TileRoute Route, int DimY, int DimZ>
using BlockTransfer =
    TileTransfer<TransferringBlock<Dialect, T, DimX, Items, Route == kTimeSlicedRoute, DimY, DimZ>,
                 T, Items, Route>;

}  // namespace detail
END_HIPCUB_NAMESPACE
