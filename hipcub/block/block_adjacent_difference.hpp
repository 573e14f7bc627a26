// BlockAdjacentDifference<T, BLOCK_DIM_X>: combines each item of a blocked tile with its left or
// right neighbour.
#pragma once

#include "hipcub/config.hpp"

#ifdef HIPCUB_ROCPRIM_API
#include "rocprim_backend/block/block_adjacent_difference.hpp"
#else
#include "cuda_backend/block/block_adjacent_difference.hpp"
#endif
