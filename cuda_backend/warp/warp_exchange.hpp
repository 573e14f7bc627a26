#pragma once

#include <cub/warp/warp_exchange.cuh>

#include "hipcub/core/dialect.hpp"
#include "hipcub/core/vendor_types.hpp"

BEGIN_HIPCUB_NAMESPACE

using detail::vendor::WARP_EXCHANGE_SHUFFLE;
using detail::vendor::WARP_EXCHANGE_SMEM;
using detail::vendor::WarpExchangeAlgorithm;

namespace detail::dialect {

template <class Dialect, class T, int Items, int Threads = kWholeWarp,
          WarpExchangeAlgorithm Algorithm = WARP_EXCHANGE_SMEM>
using WarpExchange = vendor::WarpExchange<T, Items, kLogicalThreads<Dialect, Threads>, Algorithm>;

}  // namespace detail::dialect

END_HIPCUB_NAMESPACE
