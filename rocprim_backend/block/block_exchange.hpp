#pragma once

#include "hipcub_core/collectives/block_exchange.hpp"
#include "rocprim_backend/logical_warp.hpp"

BEGIN_HIPCUB_NAMESPACE

namespace detail::dialect {

// Not rocPRIM's, which has neither time slicing nor warps narrower than the hardware's.
template <class Dialect, class T, int DimX, int Items, bool WarpTimeSlicing = false, int DimY = 1,
          int DimZ = 1>
using BlockExchange =
    portable::BlockExchange<LogicalWarp<Dialect>, T, DimX, Items, WarpTimeSlicing, DimY, DimZ>;

}  // namespace detail::dialect

/// Moves a tile between the blocked, striped and warp-striped arrangements, or scatters it by rank.
/// An output may be the input, or have another type. A position to which nothing is scattered is
/// unspecified.
///
/// With `WarpTimeSlicing` the storage holds only one warp's share of the tile, at the price of more
/// barriers.
template <class T, int DimX, int Items, bool WarpTimeSlicing = false, int DimY = 1, int DimZ = 1,
          int Arch = 1>
using BlockExchange = detail::dialect::BlockExchange<detail::HardwareWarps, T, DimX, Items,
                                                     WarpTimeSlicing, DimY, DimZ>;

END_HIPCUB_NAMESPACE
