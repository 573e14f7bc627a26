#pragma once

#include "rocprim_backend/tile_transfer.hpp"
#include "rocprim_backend/warp/warp_exchange.hpp"

BEGIN_HIPCUB_NAMESPACE
namespace detail {

// A logical warp, as the Group of a TileTransfer.
template <class Dialect, class T, int Items, int Threads>
struct TransferringWarp : LogicalWarp<Dialect, Threads> {
  using Exchange = dialect::WarpExchange<Dialect, T, Items, Threads>;

  HIPCUB_DEVICE static int thread() { return LogicalWarp<Dialect, Threads>::lane(); }
};

template <class Dialect, class T, int Items, TileRoute Route, int Threads>
using WarpTransfer = TileTransfer<TransferringWarp<Dialect, T, Items, Threads>, T, Items, Route>;

}  // namespace detail
END_HIPCUB_NAMESPACE
