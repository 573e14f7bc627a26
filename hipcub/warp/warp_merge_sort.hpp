// WarpMergeSort<Key, ITEMS_PER_THREAD, LOGICAL_WARP_THREADS, Value>: sorts a logical warp's keys,
// and their values, with a comparison.
#pragma once

#include "hipcub/config.hpp"

#ifdef HIPCUB_ROCPRIM_API
#include "rocprim_backend/warp/warp_merge_sort.hpp"
#else
#include "cuda_backend/warp/warp_merge_sort.hpp"
#endif
