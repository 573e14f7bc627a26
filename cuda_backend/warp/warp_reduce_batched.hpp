#pragma once

#include <type_traits>

#include "cuda_backend/logical_warp.hpp"
#include "hipcub_core/collectives/batched_warp_reduce.hpp"
#include "hipcub_core/platform/dialect.hpp"
#include "hipcub_core/types/vendor_types.hpp"

#if CUB_VERSION >= 300400
#include <cub/warp/warp_reduce_batched.cuh>
#endif

BEGIN_HIPCUB_NAMESPACE

namespace detail::backend {
template <class T, int Batches, int Threads, bool SyncPhysicalWarp>
#if CUB_VERSION >= 300400
using WarpReduceBatchedBase =
    std::conditional_t<needs_box_v<T>, BatchedWarpReduce<LogicalWarp<Threads>, T, Batches>,
                       vendor::WarpReduceBatched<T, Batches, Threads, SyncPhysicalWarp>>;
#else
using WarpReduceBatchedBase = BatchedWarpReduce<LogicalWarp<Threads>, T, Batches>;
#endif
}  // namespace detail::backend

template <class T, int Batches, int LogicalWarpThreads = 32, bool SyncPhysicalWarp = false>
class WarpReduceBatched
    : public detail::backend::WarpReduceBatchedBase<T, Batches, LogicalWarpThreads,
                                                    SyncPhysicalWarp> {
  using Base =
      detail::backend::WarpReduceBatchedBase<T, Batches, LogicalWarpThreads, SyncPhysicalWarp>;

 public:
  using Base::Base;
};

namespace detail::dialect {
template <class Dialect, class T, int Batches, int Threads = kWholeWarp>
using WarpReduceBatched =
    HIPCUB_NAMESPACE::WarpReduceBatched<T, Batches, kLogicalThreads<Dialect, Threads>>;
}  // namespace detail::dialect

END_HIPCUB_NAMESPACE
