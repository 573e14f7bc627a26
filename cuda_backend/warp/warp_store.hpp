#pragma once

#include <cub/warp/warp_store.cuh>

#include "cuda_backend/tile_store.hpp"
#include "hipcub_core/platform/dialect.hpp"
#include "hipcub_core/types/vendor_types.hpp"

BEGIN_HIPCUB_NAMESPACE

using detail::vendor::WARP_STORE_DIRECT;
using detail::vendor::WARP_STORE_STRIPED;
using detail::vendor::WARP_STORE_TRANSPOSE;
using detail::vendor::WARP_STORE_VECTORIZE;
using detail::vendor::WarpStoreAlgorithm;

template <class T, int Items, WarpStoreAlgorithm Algorithm = WARP_STORE_DIRECT, int Threads = 32,
          int /*ARCH*/ = 1>
class WarpStore
    : public detail::backend::CubTileStore<detail::vendor::WarpStore<T, Items, Algorithm, Threads>,
                                           detail::backend::CudaWarp<Threads>, T, Items,
                                           detail::TileAccess(Algorithm)> {
 public:
  using WarpStore::TileStore::TileStore;
};

namespace detail::dialect {

template <class Dialect, class T, int Items, WarpStoreAlgorithm Algorithm = WARP_STORE_DIRECT,
          int Threads = kWholeWarp>
using WarpStore =
    HIPCUB_NAMESPACE::WarpStore<T, Items, Algorithm, kLogicalThreads<Dialect, Threads>>;

}  // namespace detail::dialect

END_HIPCUB_NAMESPACE
