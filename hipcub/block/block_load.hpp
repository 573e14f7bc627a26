// BlockLoad<T, BLOCK_DIM_X, ITEMS_PER_THREAD, ALGORITHM>: a block reads a tile of consecutive items
// into its threads. The LoadDirect* functions read one thread's share, with no cooperation.
#pragma once

#include "hipcub/config.hpp"

#ifdef HIPCUB_ROCPRIM_API
#include "rocprim_backend/block/block_load.hpp"
#else
#include "cuda_backend/block/block_load.hpp"
#endif
