#pragma once

#include "hipcub_core/collectives/tile_classes.hpp"
#include "hipcub_core/types/print_enum.hpp"
#include "rocprim_backend/block/store_direct.hpp"
#include "rocprim_backend/logical_warp.hpp"

BEGIN_HIPCUB_NAMESPACE

/// How a BlockStore writes memory.
enum BlockStoreAlgorithm {
  /// Each thread writes its own blocked items.
  BLOCK_STORE_DIRECT = detail::kDirectAccess,
  /// Takes striped items, and writes them striped.
  BLOCK_STORE_STRIPED = detail::kStripedAccess,
  /// Writes blocked, and in wide words for a whole tile through a `T*`.
  BLOCK_STORE_VECTORIZE = detail::kVectorizedAccess,
  /// Turns the tile striped in shared memory, and writes that.
  BLOCK_STORE_TRANSPOSE = detail::kTransposedAccess,
  /// Turns the tile warp-striped in shared memory, and writes that.
  BLOCK_STORE_WARP_TRANSPOSE = detail::kWarpTransposedAccess,
  /// Transposes one warp at a time, so that the storage holds only one warp's share.
  BLOCK_STORE_WARP_TRANSPOSE_TIMESLICED = detail::kTimeSlicedAccess,
};
HIPCUB_DETAIL_PRINTS_BY_NAME(BlockStoreAlgorithm, BLOCK_STORE_DIRECT, BLOCK_STORE_STRIPED,
                             BLOCK_STORE_VECTORIZE, BLOCK_STORE_TRANSPOSE,
                             BLOCK_STORE_WARP_TRANSPOSE, BLOCK_STORE_WARP_TRANSPOSE_TIMESLICED)

namespace detail::dialect {

template <class Dialect, class T, int DimX, int Items,
          BlockStoreAlgorithm Algorithm = BLOCK_STORE_DIRECT, int DimY = 1, int DimZ = 1>
class BlockStore : public TileStore<TransferringBlock<LogicalWarp<Dialect>, DimX, DimY, DimZ>, T,
                                    Items, TileAccess(Algorithm)> {
 public:
  using BlockStore::TileStore::TileStore;
};

}  // namespace detail::dialect

/// Writes the items of a block's threads as a tile of consecutive items. The threads hold them
/// blocked, or with `BLOCK_STORE_STRIPED` striped. The tile needs no more than the alignment of its
/// items.
template <class T, int DimX, int Items, BlockStoreAlgorithm Algorithm = BLOCK_STORE_DIRECT,
          int DimY = 1, int DimZ = 1, int Arch = 1>
using BlockStore =
    detail::dialect::BlockStore<detail::HardwareWarps, T, DimX, Items, Algorithm, DimY, DimZ>;

END_HIPCUB_NAMESPACE
