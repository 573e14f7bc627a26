#pragma once

#include "hipcub_core/collectives/batched_warp_reduce.hpp"
#include "rocprim_backend/logical_warp.hpp"

BEGIN_HIPCUB_NAMESPACE

namespace detail::dialect {
template <class Dialect, class T, int Batches, int Threads = kWholeWarp>
using WarpReduceBatched = BatchedWarpReduce<LogicalWarp<Dialect, Threads>, T, Batches>;
}  // namespace detail::dialect

template <class T, int Batches, int LogicalWarpThreads = detail::kWholeWarp,
          bool /*SyncPhysicalWarp*/ = false>
using WarpReduceBatched =
    detail::dialect::WarpReduceBatched<detail::HardwareWarps, T, Batches, LogicalWarpThreads>;

END_HIPCUB_NAMESPACE
