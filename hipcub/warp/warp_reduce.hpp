// WarpReduce<T, LOGICAL_WARP_THREADS>: combines one item from each lane of a logical warp, in lane
// order. The result is in lane 0, or in the first lane of each segment.
#pragma once

#include "hipcub/config.hpp"
#include "hipcub/core/functors.hpp"

#ifdef HIPCUB_ROCPRIM_API
#include "rocprim_backend/warp/warp_reduce.hpp"
#else
#include "cuda_backend/warp/warp_reduce.hpp"
#endif
