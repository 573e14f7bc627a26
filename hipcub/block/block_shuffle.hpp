// BlockShuffle<T, BLOCK_DIM_X>: passes items from thread to thread, or shifts a blocked tile by one
// item.
#pragma once

#include "hipcub/config.hpp"

#ifdef HIPCUB_ROCPRIM_API
#include "rocprim_backend/block/block_shuffle.hpp"
#else
#include "cuda_backend/block/block_shuffle.hpp"
#endif
