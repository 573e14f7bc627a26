#pragma once

#include <cub/warp/warp_load.cuh>

#include "hipcub/core/dialect.hpp"
#include "hipcub/core/vendor_types.hpp"

BEGIN_HIPCUB_NAMESPACE

using detail::vendor::WARP_LOAD_DIRECT;
using detail::vendor::WARP_LOAD_STRIPED;
using detail::vendor::WARP_LOAD_TRANSPOSE;
using detail::vendor::WARP_LOAD_VECTORIZE;
using detail::vendor::WarpLoad;
using detail::vendor::WarpLoadAlgorithm;

namespace detail::dialect {

template <class Dialect, class T, int Items, WarpLoadAlgorithm Algorithm = WARP_LOAD_DIRECT,
          int Threads = kWholeWarp>
using WarpLoad = vendor::WarpLoad<T, Items, Algorithm, kLogicalThreads<Dialect, Threads>>;

}  // namespace detail::dialect

END_HIPCUB_NAMESPACE
