#pragma once

#include <cub/warp/warp_reduce.cuh>

#include "hipcub/core/dialect.hpp"
#include "hipcub/core/vendor_types.hpp"

BEGIN_HIPCUB_NAMESPACE

using detail::vendor::WarpReduce;

namespace detail::dialect {
template <class Dialect, class T, int Threads = kWholeWarp>
using WarpReduce = vendor::WarpReduce<T, kLogicalThreads<Dialect, Threads>>;
}  // namespace detail::dialect

END_HIPCUB_NAMESPACE
