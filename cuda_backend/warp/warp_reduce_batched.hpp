#pragma once

#include "hipcub/core/dialect.hpp"
#include "hipcub/core/vendor_types.hpp"

#if CUB_VERSION >= 300400
#include <cub/warp/warp_reduce_batched.cuh>
#else
#include "cuda_backend/logical_warp.hpp"
#include "hipcub/core/collectives/batched_warp_reduce.hpp"
#endif

BEGIN_HIPCUB_NAMESPACE

#if CUB_VERSION >= 300400
using detail::vendor::WarpReduceBatched;
#else
template <class T, int Batches, int LogicalWarpThreads = 32, bool /*SyncPhysicalWarp*/ = false>
using WarpReduceBatched =
    detail::BatchedWarpReduce<detail::LogicalWarp<LogicalWarpThreads>, T, Batches>;
#endif

namespace detail::dialect {
template <class Dialect, class T, int Batches, int Threads = kWholeWarp>
using WarpReduceBatched =
    HIPCUB_NAMESPACE::WarpReduceBatched<T, Batches, kLogicalThreads<Dialect, Threads>>;
}  // namespace detail::dialect

END_HIPCUB_NAMESPACE
