#pragma once

#include "hipcub_core/collectives/partial_warp_scans.hpp"
#include "hipcub_core/collectives/warp_scan.hpp"
#include "rocprim_backend/warp/rocprim_warp.hpp"

BEGIN_HIPCUB_NAMESPACE

namespace detail::dialect {
template <class Dialect, class T, int Threads = kWholeWarp>
using WarpScan = PartialWarpScans<portable::WarpScan<backend::RocprimWarp<Dialect, Threads>, T>,
                                  LogicalWarp<Dialect, Threads>, T>;
}  // namespace detail::dialect

/// Prefix scans of one item from each lane of a logical warp. The operator must be associative. An
/// `aggregate` receives the combination of all items, without any initial value, in every lane.
///
/// All lanes call a partial scan with the same `valid_items`, which may be negative or exceed the
/// warp. Only the items of that many lanes reach the operator, and the other lanes' outputs stay as
/// they are. Without any item the aggregate is undefined.
template <class T, int LOGICAL_WARP_THREADS = detail::kWholeWarp, int /*ARCH*/ = 0>
using WarpScan = detail::dialect::WarpScan<detail::HardwareWarps, T, LOGICAL_WARP_THREADS>;

END_HIPCUB_NAMESPACE
