// WarpScan<T, LOGICAL_WARP_THREADS>: prefix scans of one item from each lane of a logical warp.
#pragma once

#include "hipcub/config.hpp"
#include "hipcub_core/types/functors.hpp"

#ifdef HIPCUB_ROCPRIM_API
#include "rocprim_backend/warp/warp_scan.hpp"
#else
#include "cuda_backend/warp/warp_scan.hpp"
#endif
