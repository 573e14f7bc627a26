#pragma once

#include "cuda_backend/logical_warp.hpp"
#include "hipcub_core/platform/dialect.hpp"

BEGIN_HIPCUB_NAMESPACE
namespace detail::backend {

// The logical warp of a WarpMergeSort.
template <class Dialect, int Threads>
using MergingWarp = LogicalWarp<kLogicalThreads<Dialect, Threads>>;

}  // namespace detail::backend
END_HIPCUB_NAMESPACE
