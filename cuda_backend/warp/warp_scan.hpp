#pragma once

#include <cub/warp/warp_scan.cuh>

#include "hipcub/core/dialect.hpp"
#include "hipcub/core/vendor_types.hpp"

BEGIN_HIPCUB_NAMESPACE

using detail::vendor::WarpScan;

namespace detail::dialect {
template <class Dialect, class T, int Threads = kWholeWarp>
using WarpScan = vendor::WarpScan<T, kLogicalThreads<Dialect, Threads>>;
}  // namespace detail::dialect

END_HIPCUB_NAMESPACE
