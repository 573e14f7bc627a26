#pragma once

#include "rocprim_backend/block/block_transfer.hpp"
#include "rocprim_backend/block/store_direct.hpp"

BEGIN_HIPCUB_NAMESPACE

enum BlockStoreAlgorithm {
  BLOCK_STORE_DIRECT = detail::kDirectRoute,
  BLOCK_STORE_STRIPED = detail::kStripedRoute,
  BLOCK_STORE_VECTORIZE = detail::kVectorizedRoute,
  BLOCK_STORE_TRANSPOSE = detail::kTransposedRoute,
  BLOCK_STORE_WARP_TRANSPOSE = detail::kWarpTransposedRoute,
  BLOCK_STORE_WARP_TRANSPOSE_TIMESLICED = detail::kTimeSlicedRoute,
};

namespace detail::dialect {

template <class Dialect, class T, int DimX, int Items,
          BlockStoreAlgorithm Algorithm = BLOCK_STORE_DIRECT, int DimY = 1, int DimZ = 1>
class BlockStore {
  using Transfer = BlockTransfer<Dialect, T, DimX, Items, TileRoute(Algorithm), DimY, DimZ>;

 public:
  struct TempStorage {
    typename Transfer::Storage transfer;
  };

  HIPCUB_DEVICE BlockStore() : BlockStore(private_storage<BlockStore, TempStorage>()) {}
  HIPCUB_DEVICE BlockStore(TempStorage& temp_storage) : storage_(temp_storage) {}

  template <class Iterator>
  HIPCUB_DEVICE HIPCUB_FORCEINLINE void Store(Iterator tile, T (&items)[Items]) {
    Transfer::store(storage_.transfer, tile, items);
  }

  template <class Iterator>
  HIPCUB_DEVICE HIPCUB_FORCEINLINE void Store(Iterator tile, T (&items)[Items], int valid_items) {
    Transfer::store(storage_.transfer, tile, items, valid_items);
  }

 private:
  TempStorage& storage_;
};

}  // namespace detail::dialect

template <class T, int DimX, int Items, BlockStoreAlgorithm Algorithm = BLOCK_STORE_DIRECT,
          int DimY = 1, int DimZ = 1, int Arch = 1>
using BlockStore =
    detail::dialect::BlockStore<detail::HardwareWarps, T, DimX, Items, Algorithm, DimY, DimZ>;

END_HIPCUB_NAMESPACE
