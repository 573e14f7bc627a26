#pragma once

#include <cub/warp/warp_scan.cuh>
#include <cuda/std/functional>
#include <type_traits>

#include "cuda_backend/logical_warp.hpp"
#include "hipcub_core/collectives/partial_warp_scans.hpp"
#include "hipcub_core/collectives/warp_scan.hpp"
#include "hipcub_core/platform/dialect.hpp"
#include "hipcub_core/types/vendor_types.hpp"

BEGIN_HIPCUB_NAMESPACE

namespace detail::backend {

// CUB's sums start from T{}, which need not be zero.
template <class T, int Threads>
class CubWarpScan : public vendor::WarpScan<T, Threads> {
  using Cub = vendor::WarpScan<T, Threads>;

 public:
  using Cub::Cub;

  // NOLINTBEGIN(bugprone-derived-method-shadowing-base-method)
  HIPCUB_DEVICE HIPCUB_FORCEINLINE void ExclusiveSum(T input, T& output) {
    Cub::ExclusiveScan(input, output, zero<T>(), ::cuda::std::plus<>{});
  }
  HIPCUB_DEVICE HIPCUB_FORCEINLINE void ExclusiveSum(T input, T& output, T& aggregate) {
    Cub::ExclusiveScan(input, output, zero<T>(), ::cuda::std::plus<>{}, aggregate);
  }
  // NOLINTEND(bugprone-derived-method-shadowing-base-method)
};

template <class Base, class T, int Threads>
using WithPartialScans = PartialWarpScans<Base, LogicalWarp<Threads>, T>;

// CUB has the partial scans from version 3.4.
template <class T, int Threads>
using WarpScanBase = std::conditional_t<
    kCubServesWarp<T, Threads>,
    std::conditional_t<CUB_VERSION >= 300400, CubWarpScan<T, Threads>,
                       WithPartialScans<CubWarpScan<T, Threads>, T, Threads>>,
    WithPartialScans<portable::WarpScan<portable::ShufflingWarp<LogicalWarp<Threads>>, T>, T,
                     Threads>>;

}  // namespace detail::backend

template <class T, int LOGICAL_WARP_THREADS = 32, int /*ARCH*/ = 0>
class WarpScan : public detail::backend::WarpScanBase<T, LOGICAL_WARP_THREADS> {
  using Base = detail::backend::WarpScanBase<T, LOGICAL_WARP_THREADS>;

 public:
  using Base::Base;
};

namespace detail::dialect {
template <class Dialect, class T, int Threads = kWholeWarp>
using WarpScan = HIPCUB_NAMESPACE::WarpScan<T, kLogicalThreads<Dialect, Threads>>;
}  // namespace detail::dialect

END_HIPCUB_NAMESPACE
