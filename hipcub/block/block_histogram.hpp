// BlockHistogram<T, BLOCK_DIM_X, ITEMS_PER_THREAD, BINS, ALGORITHM>: counts a block's items, each
// of which is the number of a bin.
#pragma once

#include "hipcub/config.hpp"

#ifdef HIPCUB_ROCPRIM_API
#include "rocprim_backend/block/block_histogram.hpp"

// Clients of hipCUB get this with this header.
#include "hipcub/block/block_radix_sort.hpp"
#else
#include "cuda_backend/block/block_histogram.hpp"
#endif
