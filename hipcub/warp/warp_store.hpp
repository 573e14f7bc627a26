// WarpStore<T, ITEMS_PER_THREAD, ALGORITHM, LOGICAL_WARP_THREADS>: a logical warp writes its lanes'
// items as a tile of consecutive items.
#pragma once

#include "hipcub/config.hpp"

#ifdef HIPCUB_ROCPRIM_API
#include "rocprim_backend/warp/warp_store.hpp"
#else
#include "cuda_backend/warp/warp_store.hpp"
#endif
