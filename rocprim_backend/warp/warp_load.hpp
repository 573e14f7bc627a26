#pragma once

#include "hipcub_core/collectives/tile_classes.hpp"
#include "hipcub_core/types/print_enum.hpp"
#include "rocprim_backend/logical_warp.hpp"

BEGIN_HIPCUB_NAMESPACE

enum WarpLoadAlgorithm {
  WARP_LOAD_DIRECT = detail::kDirectRoute,
  WARP_LOAD_STRIPED = detail::kStripedRoute,
  WARP_LOAD_VECTORIZE = detail::kVectorizedRoute,
  WARP_LOAD_TRANSPOSE = detail::kTransposedRoute,
};
HIPCUB_DETAIL_PRINTS_BY_NAME(WarpLoadAlgorithm, WARP_LOAD_DIRECT, WARP_LOAD_STRIPED,
                             WARP_LOAD_VECTORIZE, WARP_LOAD_TRANSPOSE)

namespace detail::dialect {

template <class Dialect, class T, int Items, WarpLoadAlgorithm Algorithm = WARP_LOAD_DIRECT,
          int Threads = kWholeWarp>
class WarpLoad : public TileLoad<TransferringWarp<LogicalWarp<Dialect, Threads>>, T, Items,
                                 TileRoute(Algorithm)> {
 public:
  using WarpLoad::TileLoad::TileLoad;
};

}  // namespace detail::dialect

template <class T, int Items, WarpLoadAlgorithm Algorithm = WARP_LOAD_DIRECT,
          int Threads = detail::kWholeWarp, int Arch = 1>
using WarpLoad = detail::dialect::WarpLoad<detail::HardwareWarps, T, Items, Algorithm, Threads>;

END_HIPCUB_NAMESPACE
