#pragma once

#include "hipcub_core/collectives/warp_exchange.hpp"
#include "rocprim_backend/logical_warp.hpp"

BEGIN_HIPCUB_NAMESPACE

enum WarpExchangeAlgorithm { WARP_EXCHANGE_SMEM, WARP_EXCHANGE_SHUFFLE };

namespace detail::dialect {

template <class Dialect, class T, int Items, int Threads = kWholeWarp,
          WarpExchangeAlgorithm Algorithm = WARP_EXCHANGE_SMEM>
using WarpExchange = portable::WarpExchange<LogicalWarp<Dialect, Threads>, T, Items,
                                            Algorithm == WARP_EXCHANGE_SHUFFLE>;

}  // namespace detail::dialect

END_HIPCUB_NAMESPACE
