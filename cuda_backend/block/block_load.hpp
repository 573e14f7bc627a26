#pragma once

#include <cub/block/block_load.cuh>

#include "cuda_backend/tile_load.hpp"
#include "hipcub_core/platform/dialect.hpp"
#include "hipcub_core/types/vendor_types.hpp"

BEGIN_HIPCUB_NAMESPACE

using detail::vendor::BLOCK_LOAD_DIRECT;
using detail::vendor::BLOCK_LOAD_STRIPED;
using detail::vendor::BLOCK_LOAD_TRANSPOSE;
using detail::vendor::BLOCK_LOAD_VECTORIZE;
using detail::vendor::BLOCK_LOAD_WARP_TRANSPOSE;
using detail::vendor::BLOCK_LOAD_WARP_TRANSPOSE_TIMESLICED;
using detail::vendor::BlockLoadAlgorithm;
using detail::vendor::LoadDirectBlocked;
using detail::vendor::LoadDirectStriped;
using detail::vendor::LoadDirectWarpStriped;

template <class T, int Items>
HIPCUB_DEVICE HIPCUB_FORCEINLINE void LoadDirectBlockedVectorized(int linear_tid, const T* tile,
                                                                  T (&items)[Items]) {
  if (detail::backend::cub_can_vectorize(tile)) {
    detail::vendor::LoadDirectBlockedVectorized(linear_tid, const_cast<T*>(tile), items);
  } else {
    detail::vendor::LoadDirectBlocked(linear_tid, tile, items);
  }
}

template <class T, int DimX, int Items, BlockLoadAlgorithm Algorithm = BLOCK_LOAD_DIRECT,
          int DimY = 1, int DimZ = 1, int /*ARCH*/ = 1>
class BlockLoad
    : public detail::backend::CubTileLoad<
          detail::vendor::BlockLoad<T, DimX, Items, Algorithm, DimY, DimZ>,
          detail::backend::CudaBlock<DimX, DimY, DimZ>, T, Items, detail::TileAccess(Algorithm)> {
 public:
  using BlockLoad::TileLoad::TileLoad;
};

namespace detail::dialect {

template <class Dialect, class T, int DimX, int Items,
          BlockLoadAlgorithm Algorithm = BLOCK_LOAD_DIRECT, int DimY = 1, int DimZ = 1>
using BlockLoad = HIPCUB_NAMESPACE::BlockLoad<T, DimX, Items, Algorithm, DimY, DimZ>;

template <class Dialect, class Iterator, class T, int Items, class... Bounds>
HIPCUB_DEVICE HIPCUB_FORCEINLINE void LoadDirectWarpStriped(int linear_tid, Iterator tile,
                                                            T (&items)[Items], Bounds... bounds) {
  vendor::LoadDirectWarpStriped(linear_tid, tile, items, bounds...);
}

}  // namespace detail::dialect

END_HIPCUB_NAMESPACE
