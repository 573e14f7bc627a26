#pragma once

#include "hipcub_core/collectives/tile_classes.hpp"
#include "hipcub_core/types/print_enum.hpp"
#include "rocprim_backend/logical_warp.hpp"

BEGIN_HIPCUB_NAMESPACE

/// How a WarpStore writes memory.
enum WarpStoreAlgorithm {
  /// Each lane writes its own blocked items.
  WARP_STORE_DIRECT = detail::kDirectAccess,
  /// Takes striped items, and writes them striped.
  WARP_STORE_STRIPED = detail::kStripedAccess,
  /// Writes blocked, and in wide words for a whole tile through a `T*`.
  WARP_STORE_VECTORIZE = detail::kVectorizedAccess,
  /// Turns the tile striped in shared memory, and writes that.
  WARP_STORE_TRANSPOSE = detail::kTransposedAccess,
};
HIPCUB_DETAIL_PRINTS_BY_NAME(WarpStoreAlgorithm, WARP_STORE_DIRECT, WARP_STORE_STRIPED,
                             WARP_STORE_VECTORIZE, WARP_STORE_TRANSPOSE)

namespace detail::dialect {

template <class Dialect, class T, int Items, WarpStoreAlgorithm Algorithm = WARP_STORE_DIRECT,
          int Threads = kWholeWarp>
class WarpStore : public TileStore<TransferringWarp<LogicalWarp<Dialect, Threads>>, T, Items,
                                   TileAccess(Algorithm)> {
 public:
  using WarpStore::TileStore::TileStore;
};

}  // namespace detail::dialect

/// Writes the items of a logical warp's lanes as a tile of consecutive items. Each logical warp
/// passes the start of its own tile. The lanes hold the items blocked, or with `WARP_STORE_STRIPED`
/// striped.
template <class T, int Items, WarpStoreAlgorithm Algorithm = WARP_STORE_DIRECT,
          int Threads = detail::kWholeWarp, int Arch = 1>
using WarpStore = detail::dialect::WarpStore<detail::HardwareWarps, T, Items, Algorithm, Threads>;

END_HIPCUB_NAMESPACE
