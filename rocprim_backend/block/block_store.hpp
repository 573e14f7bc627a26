#pragma once

#include "hipcub_core/collectives/tile_classes.hpp"
#include "hipcub_core/types/print_enum.hpp"
#include "rocprim_backend/block/store_direct.hpp"
#include "rocprim_backend/logical_warp.hpp"

BEGIN_HIPCUB_NAMESPACE

enum BlockStoreAlgorithm {
  BLOCK_STORE_DIRECT = detail::kDirectRoute,
  BLOCK_STORE_STRIPED = detail::kStripedRoute,
  BLOCK_STORE_VECTORIZE = detail::kVectorizedRoute,
  BLOCK_STORE_TRANSPOSE = detail::kTransposedRoute,
  BLOCK_STORE_WARP_TRANSPOSE = detail::kWarpTransposedRoute,
  BLOCK_STORE_WARP_TRANSPOSE_TIMESLICED = detail::kTimeSlicedRoute,
};
HIPCUB_DETAIL_PRINTS_BY_NAME(BlockStoreAlgorithm, BLOCK_STORE_DIRECT, BLOCK_STORE_STRIPED,
                             BLOCK_STORE_VECTORIZE, BLOCK_STORE_TRANSPOSE,
                             BLOCK_STORE_WARP_TRANSPOSE, BLOCK_STORE_WARP_TRANSPOSE_TIMESLICED)

namespace detail::dialect {

template <class Dialect, class T, int DimX, int Items,
          BlockStoreAlgorithm Algorithm = BLOCK_STORE_DIRECT, int DimY = 1, int DimZ = 1>
class BlockStore : public TileStore<TransferringBlock<LogicalWarp<Dialect>, DimX, DimY, DimZ>, T,
                                    Items, TileRoute(Algorithm)> {
 public:
  using BlockStore::TileStore::TileStore;
};

}  // namespace detail::dialect

template <class T, int DimX, int Items, BlockStoreAlgorithm Algorithm = BLOCK_STORE_DIRECT,
          int DimY = 1, int DimZ = 1, int Arch = 1>
using BlockStore =
    detail::dialect::BlockStore<detail::HardwareWarps, T, DimX, Items, Algorithm, DimY, DimZ>;

END_HIPCUB_NAMESPACE
