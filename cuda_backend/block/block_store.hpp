#pragma once

#include <cub/block/block_store.cuh>

#include "cuda_backend/tile_store.hpp"
#include "hipcub_core/platform/dialect.hpp"
#include "hipcub_core/types/vendor_types.hpp"

BEGIN_HIPCUB_NAMESPACE

using detail::vendor::BLOCK_STORE_DIRECT;
using detail::vendor::BLOCK_STORE_STRIPED;
using detail::vendor::BLOCK_STORE_TRANSPOSE;
using detail::vendor::BLOCK_STORE_VECTORIZE;
using detail::vendor::BLOCK_STORE_WARP_TRANSPOSE;
using detail::vendor::BLOCK_STORE_WARP_TRANSPOSE_TIMESLICED;
using detail::vendor::BlockStoreAlgorithm;
using detail::vendor::StoreDirectBlocked;
using detail::vendor::StoreDirectStriped;
using detail::vendor::StoreDirectWarpStriped;

template <class T, int Items>
HIPCUB_DEVICE HIPCUB_FORCEINLINE void StoreDirectBlockedVectorized(int linear_tid, T* tile,
                                                                   T (&items)[Items]) {
  detail::backend::store_vectors(linear_tid, tile, items);
}

template <class T, int DimX, int Items, BlockStoreAlgorithm Algorithm = BLOCK_STORE_DIRECT,
          int DimY = 1, int DimZ = 1, int /*ARCH*/ = 1>
class BlockStore
    : public detail::backend::CubTileStore<
          detail::vendor::BlockStore<T, DimX, Items, Algorithm, DimY, DimZ>,
          detail::backend::CudaBlock<DimX, DimY, DimZ>, T, Items, detail::TileAccess(Algorithm)> {
 public:
  using BlockStore::TileStore::TileStore;
};

namespace detail::dialect {

template <class Dialect, class T, int DimX, int Items,
          BlockStoreAlgorithm Algorithm = BLOCK_STORE_DIRECT, int DimY = 1, int DimZ = 1>
using BlockStore = HIPCUB_NAMESPACE::BlockStore<T, DimX, Items, Algorithm, DimY, DimZ>;

template <class Dialect, class Iterator, class T, int Items, class... Bounds>
HIPCUB_DEVICE HIPCUB_FORCEINLINE void StoreDirectWarpStriped(int linear_tid, Iterator tile,
                                                             T (&items)[Items], Bounds... bounds) {
  vendor::StoreDirectWarpStriped(linear_tid, tile, items, bounds...);
}

}  // namespace detail::dialect

END_HIPCUB_NAMESPACE
