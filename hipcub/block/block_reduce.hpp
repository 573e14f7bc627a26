// BlockReduce<T, BLOCK_DIM_X, ALGORITHM, BLOCK_DIM_Y, BLOCK_DIM_Z>: combines the items of a block
// in thread order. The result is in thread 0, and with
// BLOCK_REDUCE_WARP_REDUCTIONS_NONDETERMINISTIC in every thread.
#pragma once

#include "hipcub/config.hpp"
#include "hipcub/core/functors.hpp"

#ifdef HIPCUB_ROCPRIM_API
#include "rocprim_backend/block/block_reduce.hpp"
#else
#include "cuda_backend/block/block_reduce.hpp"
#endif
