#pragma once

#include <cub/warp/warp_merge_sort.cuh>

#include "hipcub/core/dialect.hpp"
#include "hipcub/core/vendor_types.hpp"

BEGIN_HIPCUB_NAMESPACE

using detail::vendor::WarpMergeSort;

namespace detail::dialect {
template <class Dialect, class Key, int Items, int Threads = kWholeWarp, class Value = NullType>
using WarpMergeSort = vendor::WarpMergeSort<Key, Items, kLogicalThreads<Dialect, Threads>, Value>;
}  // namespace detail::dialect

END_HIPCUB_NAMESPACE
