// BlockRakingLayout<T, BLOCK_THREADS>: shared memory in which each thread places one item, and each
// lane of the first warp then walks a segment of consecutive items.
#pragma once

#include "hipcub/config.hpp"

#ifdef HIPCUB_ROCPRIM_API
#include "rocprim_backend/block/block_raking_layout.hpp"
#else
#include "cuda_backend/block/block_raking_layout.hpp"
#endif
