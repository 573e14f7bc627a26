// BlockMergeSort<Key, BLOCK_DIM_X, ITEMS_PER_THREAD, Value>: sorts a block's keys, and their
// values, with a comparison. Also its parts: BlockMergeSortStrategy, MergePath and SerialMerge.
#pragma once

#include "hipcub/config.hpp"

#ifdef HIPCUB_ROCPRIM_API
#include "rocprim_backend/block/block_merge_sort.hpp"
#else
#include "cuda_backend/block/block_merge_sort.hpp"
#endif
