// WarpLoad<T, ITEMS_PER_THREAD, ALGORITHM, LOGICAL_WARP_THREADS>: a logical warp reads a tile of
// consecutive items into its lanes.
#pragma once

#include "hipcub/config.hpp"

#ifdef HIPCUB_ROCPRIM_API
#include "rocprim_backend/warp/warp_load.hpp"
#else
#include "cuda_backend/warp/warp_load.hpp"
#endif
