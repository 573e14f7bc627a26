#pragma once

#include "hipcub_core/collectives/warp_exchange.hpp"
#include "rocprim_backend/logical_warp.hpp"

BEGIN_HIPCUB_NAMESPACE

/// How a WarpExchange moves items.
enum WarpExchangeAlgorithm {
  /// Through shared memory.
  WARP_EXCHANGE_SMEM,
  /// By shuffles, which cannot scatter. The number of lanes must be a power of two, and divide the
  /// number of items a lane or be a multiple of it.
  WARP_EXCHANGE_SHUFFLE,
};

namespace detail::dialect {

template <class Dialect, class T, int Items, int Threads = kWholeWarp,
          WarpExchangeAlgorithm Algorithm = WARP_EXCHANGE_SMEM>
using WarpExchange = portable::WarpExchange<LogicalWarp<Dialect, Threads>, T, Items,
                                            Algorithm == WARP_EXCHANGE_SHUFFLE>;

}  // namespace detail::dialect

END_HIPCUB_NAMESPACE
