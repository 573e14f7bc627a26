#pragma once

#include "hipcub_core/collectives/batched_warp_reduce.hpp"
#include "rocprim_backend/logical_warp.hpp"

BEGIN_HIPCUB_NAMESPACE

namespace detail::dialect {
template <class Dialect, class T, int Batches, int Threads = kWholeWarp>
using WarpReduceBatched = BatchedWarpReduce<LogicalWarp<Dialect, Threads>, T, Batches>;
}  // namespace detail::dialect

/// Makes several reductions at once, at about one shuffle each. Every lane gives an array with one
/// item for each batch. The operator must commute, and the number of lanes be a power of two.
///
/// An array of outputs has as many items as the batches divided by the lanes, rounded up. Outputs
/// without a batch are undefined. `SyncPhysicalWarp` promises that all logical warps of a warp call
/// together.
template <class T, int Batches, int LogicalWarpThreads = detail::kWholeWarp,
          bool /*SyncPhysicalWarp*/ = false>
using WarpReduceBatched =
    detail::dialect::WarpReduceBatched<detail::HardwareWarps, T, Batches, LogicalWarpThreads>;

END_HIPCUB_NAMESPACE
