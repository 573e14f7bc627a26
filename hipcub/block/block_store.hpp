// BlockStore<T, BLOCK_DIM_X, ITEMS_PER_THREAD, ALGORITHM>: a block writes its threads' items as a
// tile of consecutive items. The StoreDirect* functions write one thread's share, with no
// cooperation.
#pragma once

#include "hipcub/config.hpp"

#ifdef HIPCUB_ROCPRIM_API
#include "rocprim_backend/block/block_store.hpp"
#else
#include "cuda_backend/block/block_store.hpp"
#endif
