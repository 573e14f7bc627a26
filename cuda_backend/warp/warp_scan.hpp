#pragma once

#include <cub/warp/warp_scan.cuh>

#include "hipcub/core/dialect.hpp"
#include "hipcub/core/vendor_types.hpp"

#if CUB_VERSION < 300400
#include "cuda_backend/logical_warp.hpp"
#include "hipcub/core/collectives/partial_warp_scans.hpp"
#endif

BEGIN_HIPCUB_NAMESPACE

#if CUB_VERSION >= 300400
using detail::vendor::WarpScan;
#else
template <class T, int LOGICAL_WARP_THREADS = 32, int /*ARCH*/ = 0>
using WarpScan = detail::PartialWarpScans<detail::vendor::WarpScan<T, LOGICAL_WARP_THREADS>,
                                          detail::LogicalWarp<LOGICAL_WARP_THREADS>, T>;
#endif

namespace detail::dialect {
template <class Dialect, class T, int Threads = kWholeWarp>
using WarpScan = HIPCUB_NAMESPACE::WarpScan<T, kLogicalThreads<Dialect, Threads>>;
}  // namespace detail::dialect

END_HIPCUB_NAMESPACE
