#pragma once

#include "hipcub_core/collectives/warp_reduce.hpp"
#include "hipcub_core/collectives/warp_reduce_forms.hpp"
#include "rocprim_backend/warp/rocprim_warp.hpp"

BEGIN_HIPCUB_NAMESPACE

namespace detail::dialect {
template <class Dialect, class T, int Threads = kWholeWarp>
using WarpReduce = WarpReduceForms<portable::WarpReduce<backend::RocprimWarp<Dialect, Threads>, T>,
                                   LogicalWarp<Dialect, Threads>, T>;
}  // namespace detail::dialect

/// Combines the items of a logical warp, in lane order. The result is in lane 0, or in the first
/// lane of each segment. The operator must be associative. `Max` and `Min` need only `<`, and skip
/// NaN.
template <class T, int LOGICAL_WARP_THREADS = detail::kWholeWarp, int /*ARCH*/ = 0>
using WarpReduce = detail::dialect::WarpReduce<detail::HardwareWarps, T, LOGICAL_WARP_THREADS>;

END_HIPCUB_NAMESPACE
