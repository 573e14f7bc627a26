#pragma once

#include "cuda_backend/logical_warp.hpp"
#include "hipcub_core/collectives/tile_transfer.hpp"

BEGIN_HIPCUB_NAMESPACE
namespace detail::backend {

template <int DimX, int DimY, int DimZ>
using CudaBlock = TransferringBlock<LogicalWarp<>, DimX, DimY, DimZ>;

template <int Threads>
using CudaWarp = TransferringWarp<LogicalWarp<Threads>>;

// CUB loads and stores only for warps of a power of two of threads, and transposes by warps only
// in a block of whole ones.
template <class Group, class T, TileAccess Access>
inline constexpr bool kCubTransfers =
    !needs_box_v<T> &&
    (Group::kIsBlock ? Access < kWarpTransposedAccess || Group::kThreads % 32 == 0
                     : (Group::kThreads & (Group::kThreads - 1)) == 0);

}  // namespace detail::backend
END_HIPCUB_NAMESPACE
