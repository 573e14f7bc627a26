// BlockRadixSort<Key, BLOCK_DIM_X, ITEMS_PER_THREAD, Value>: a stable sort of a block's keys, and
// their values, by the keys' bits.
#pragma once

#include "hipcub/config.hpp"
#include "hipcub/tuple.hpp"

#ifdef HIPCUB_ROCPRIM_API
#include "rocprim_backend/block/block_radix_sort.hpp"
#else
#include "cuda_backend/block/block_radix_sort.hpp"
#endif
