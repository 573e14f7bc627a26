#pragma once

#include "hipcub_core/collectives/tile_classes.hpp"
#include "hipcub_core/types/print_enum.hpp"
#include "rocprim_backend/logical_warp.hpp"

BEGIN_HIPCUB_NAMESPACE

/// How a WarpLoad reads memory.
enum WarpLoadAlgorithm {
  /// Each lane reads its own blocked items.
  WARP_LOAD_DIRECT = detail::kDirectAccess,
  /// Reads striped, and leaves the items striped.
  WARP_LOAD_STRIPED = detail::kStripedAccess,
  /// Reads blocked, and in wide words for a whole tile through a `T*`.
  WARP_LOAD_VECTORIZE = detail::kVectorizedAccess,
  /// Reads striped, and turns the tile blocked in shared memory.
  WARP_LOAD_TRANSPOSE = detail::kTransposedAccess,
};
HIPCUB_DETAIL_PRINTS_BY_NAME(WarpLoadAlgorithm, WARP_LOAD_DIRECT, WARP_LOAD_STRIPED,
                             WARP_LOAD_VECTORIZE, WARP_LOAD_TRANSPOSE)

namespace detail::dialect {

template <class Dialect, class T, int Items, WarpLoadAlgorithm Algorithm = WARP_LOAD_DIRECT,
          int Threads = kWholeWarp>
class WarpLoad : public TileLoad<TransferringWarp<LogicalWarp<Dialect, Threads>>, T, Items,
                                 TileAccess(Algorithm)> {
 public:
  using WarpLoad::TileLoad::TileLoad;
};

}  // namespace detail::dialect

/// Reads a tile of consecutive items into the lanes of a logical warp. Each logical warp passes the
/// start of its own tile. The items end up blocked, or with `WARP_LOAD_STRIPED` striped.
template <class T, int Items, WarpLoadAlgorithm Algorithm = WARP_LOAD_DIRECT,
          int Threads = detail::kWholeWarp, int Arch = 1>
using WarpLoad = detail::dialect::WarpLoad<detail::HardwareWarps, T, Items, Algorithm, Threads>;

END_HIPCUB_NAMESPACE
