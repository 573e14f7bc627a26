#pragma once

#include <cub/block/block_merge_sort.cuh>

#include "hipcub/core/vendor_types.hpp"

BEGIN_HIPCUB_NAMESPACE

using detail::vendor::BlockMergeSort;
using detail::vendor::BlockMergeSortStrategy;
using detail::vendor::MergePath;
using detail::vendor::SerialMerge;

// hipCUB's spelling, which names the key type.
template <class Key, class Keys, class Offset, class Compare>
HIPCUB_DEVICE HIPCUB_FORCEINLINE Offset MergePath(Keys keys1, Keys keys2, Offset keys1_count,
                                                  Offset keys2_count, Offset diag,
                                                  Compare compare) {
  return detail::vendor::MergePath(keys1, keys2, keys1_count, keys2_count, diag, compare);
}

END_HIPCUB_NAMESPACE
