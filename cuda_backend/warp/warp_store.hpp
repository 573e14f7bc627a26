#pragma once

#include <cub/warp/warp_store.cuh>

#include "hipcub/core/dialect.hpp"
#include "hipcub/core/vendor_types.hpp"

BEGIN_HIPCUB_NAMESPACE

using detail::vendor::WARP_STORE_DIRECT;
using detail::vendor::WARP_STORE_STRIPED;
using detail::vendor::WARP_STORE_TRANSPOSE;
using detail::vendor::WARP_STORE_VECTORIZE;
using detail::vendor::WarpStore;
using detail::vendor::WarpStoreAlgorithm;

namespace detail::dialect {

template <class Dialect, class T, int Items, WarpStoreAlgorithm Algorithm = WARP_STORE_DIRECT,
          int Threads = kWholeWarp>
using WarpStore = vendor::WarpStore<T, Items, Algorithm, kLogicalThreads<Dialect, Threads>>;

}  // namespace detail::dialect

END_HIPCUB_NAMESPACE
