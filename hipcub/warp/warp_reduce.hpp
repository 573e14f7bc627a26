// WarpReduce<T, LOGICAL_WARP_THREADS>: combines the items of a logical warp, one or an array from
// each lane, in their order. The result is in lane 0, or in the first lane of each segment.
#pragma once

#include "hipcub/config.hpp"
#include "hipcub_core/types/functors.hpp"

#ifdef HIPCUB_ROCPRIM_API
#include "rocprim_backend/warp/warp_reduce.hpp"
#else
#include "cuda_backend/warp/warp_reduce.hpp"
#endif
