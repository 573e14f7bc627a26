#pragma once

#include <cub/warp/warp_load.cuh>

#include "cuda_backend/tile_load.hpp"
#include "hipcub_core/platform/dialect.hpp"
#include "hipcub_core/types/vendor_types.hpp"

BEGIN_HIPCUB_NAMESPACE

using detail::vendor::WARP_LOAD_DIRECT;
using detail::vendor::WARP_LOAD_STRIPED;
using detail::vendor::WARP_LOAD_TRANSPOSE;
using detail::vendor::WARP_LOAD_VECTORIZE;
using detail::vendor::WarpLoadAlgorithm;

template <class T, int Items, WarpLoadAlgorithm Algorithm = WARP_LOAD_DIRECT, int Threads = 32,
          int /*ARCH*/ = 1>
class WarpLoad
    : public detail::backend::CubTileLoad<detail::vendor::WarpLoad<T, Items, Algorithm, Threads>,
                                          detail::backend::CudaWarp<Threads>, T, Items,
                                          detail::TileAccess(Algorithm)> {
 public:
  using WarpLoad::TileLoad::TileLoad;
};

namespace detail::dialect {

template <class Dialect, class T, int Items, WarpLoadAlgorithm Algorithm = WARP_LOAD_DIRECT,
          int Threads = kWholeWarp>
using WarpLoad = HIPCUB_NAMESPACE::WarpLoad<T, Items, Algorithm, kLogicalThreads<Dialect, Threads>>;

}  // namespace detail::dialect

END_HIPCUB_NAMESPACE
