// WarpReduceBatched<T, Batches, LogicalWarpThreads, SyncPhysicalWarp>: several reductions at once,
// each of one item from every lane of a logical warp. The results are spread over the lanes. The
// operator must commute, and the warp have a power of two of lanes.
#pragma once

#include "hipcub/config.hpp"
#include "hipcub_core/types/functors.hpp"

#ifdef HIPCUB_ROCPRIM_API
#include "rocprim_backend/warp/warp_reduce_batched.hpp"
#else
#include "cuda_backend/warp/warp_reduce_batched.hpp"
#endif
