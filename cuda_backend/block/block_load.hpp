#pragma once

#include <cstdint>
#include <cub/block/block_load.cuh>

#include "hipcub/core/dialect.hpp"
#include "hipcub/core/vendor_types.hpp"

BEGIN_HIPCUB_NAMESPACE

using detail::vendor::BLOCK_LOAD_DIRECT;
using detail::vendor::BLOCK_LOAD_STRIPED;
using detail::vendor::BLOCK_LOAD_TRANSPOSE;
using detail::vendor::BLOCK_LOAD_VECTORIZE;
using detail::vendor::BLOCK_LOAD_WARP_TRANSPOSE;
using detail::vendor::BLOCK_LOAD_WARP_TRANSPOSE_TIMESLICED;
using detail::vendor::BlockLoad;
using detail::vendor::BlockLoadAlgorithm;
using detail::vendor::LoadDirectBlocked;
using detail::vendor::LoadDirectStriped;
using detail::vendor::LoadDirectWarpStriped;

#if CUB_VERSION >= 300000
using detail::vendor::LoadDirectBlockedVectorized;
#else
// CUB 2's faults if the tile is not aligned for its vectors.
template <class T, int Items>
HIPCUB_DEVICE HIPCUB_FORCEINLINE void LoadDirectBlockedVectorized(int linear_tid, T* tile,
                                                                  T (&items)[Items]) {
  if (reinterpret_cast<uintptr_t>(tile) % 16 != 0)
    return LoadDirectBlocked(linear_tid, tile, items);
  detail::vendor::LoadDirectBlockedVectorized(linear_tid, tile, items);
}
#endif

namespace detail::dialect {

template <class Dialect, class T, int DimX, int Items,
          BlockLoadAlgorithm Algorithm = BLOCK_LOAD_DIRECT, int DimY = 1, int DimZ = 1>
using BlockLoad = vendor::BlockLoad<T, DimX, Items, Algorithm, DimY, DimZ>;

template <class Dialect, class Iterator, class T, int Items, class... Bounds>
HIPCUB_DEVICE HIPCUB_FORCEINLINE void LoadDirectWarpStriped(int linear_tid, Iterator tile,
                                                            T (&items)[Items], Bounds... bounds) {
  vendor::LoadDirectWarpStriped(linear_tid, tile, items, bounds...);
}

}  // namespace detail::dialect

END_HIPCUB_NAMESPACE
