// GridEvenShare<OffsetT>: shares tiles of items among blocks, as evenly as whole tiles allow. It is
// ours on both vendors: CUB's divides by zero without items, and counts tiles in an int.
#pragma once

#include <type_traits>

#include "hipcub/config.hpp"
#include "hipcub/grid/grid_mapping.hpp"
#include "hipcub_core/types/numbers.hpp"

BEGIN_HIPCUB_NAMESPACE

/// Shares tiles of items among the blocks of a grid, as evenly as whole tiles allow. The host calls
/// `DispatchInit` and passes a copy to the kernel. There each thread calls `BlockInit`, and finds
/// its block's tiles from `block_offset` to `block_end`, `block_stride` apart.
template <class OffsetT>
struct GridEvenShare {
  OffsetT num_items = 0;     ///< The items of the whole grid.
  int grid_size = 0;         ///< How many blocks to launch.
  OffsetT block_offset = 0;  ///< The first item of the block's first tile.
  OffsetT block_end = 0;     ///< The end of the block's items.
  OffsetT block_stride = 0;  ///< From the start of one of the block's tiles to that of its next.

  /// Sets `grid_size`: one block per tile, but at most `max_grid_size`. It is 0 without items.
  HIPCUB_HOST_DEVICE void DispatchInit(OffsetT items, int max_grid_size, int tile_items) {
    *this = {};
    num_items = block_offset = block_end = items;
    if (items <= 0 || max_grid_size <= 0 || tile_items <= 0) return;
    const OffsetT tiles = (items - 1) / tile_items + 1;
    grid_size = int(detail::smaller_of<OffsetT>(tiles, max_grid_size));
    tile_items_ = tile_items;
    tiles_per_block_ = tiles / grid_size;
    blocks_with_extra_tile_ = int(tiles % grid_size);
  }

  /// Finds the share of the calling block.
  template <int TileItems, GridMappingStrategy Strategy>
  HIPCUB_DEVICE void BlockInit() {
    BlockInit<TileItems>(int(blockIdx.x), std::integral_constant<int, Strategy>{});
  }

  /// Finds the share of block `block_id`. `Strategy` is an Int2Type, or any other integral
  /// constant, of a GridMappingStrategy.
  template <int TileItems, class Strategy, int Mapping = Strategy::value>
  HIPCUB_DEVICE void BlockInit(int block_id, Strategy /*tag*/) {
    static_assert(Mapping == GRID_MAPPING_RAKE || Mapping == GRID_MAPPING_STRIP_MINE,
                  "GridEvenShare has fixed shares: for GRID_MAPPING_DYNAMIC use a GridQueue.");
    if constexpr (Mapping == GRID_MAPPING_RAKE) {
      BlockInit<TileItems>(start_of_run(block_id), start_of_run(block_id + 1));
    } else {
      block_offset = OffsetT(block_id) * TileItems;
      block_end = num_items;
      block_stride = OffsetT(grid_size) * TileItems;
    }
  }

  /// Takes the items from `begin` up to `end` as the block's share.
  template <int TileItems, class Offset = OffsetT>
  HIPCUB_DEVICE void BlockInit(Offset begin, Offset end) {
    block_offset = begin;
    block_end = end;
    block_stride = TileItems;
  }

 private:
  // The last run ends at `num_items`, since the end of its last tile may not fit an OffsetT.
  HIPCUB_DEVICE OffsetT start_of_run(int block) const {
    if (block >= grid_size) return num_items;
    return (block * tiles_per_block_ + detail::smaller_of(block, blocks_with_extra_tile_)) *
           tile_items_;
  }

  OffsetT tiles_per_block_ = 0;
  int tile_items_ = 0;
  int blocks_with_extra_tile_ = 0;
};

END_HIPCUB_NAMESPACE
