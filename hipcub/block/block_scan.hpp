// BlockScan<T, BLOCK_DIM_X, ALGORITHM, BLOCK_DIM_Y, BLOCK_DIM_Z>: prefix scans of the items of a
// block, in thread order.
#pragma once

#include "hipcub/config.hpp"
#include "hipcub_core/types/functors.hpp"

#ifdef HIPCUB_ROCPRIM_API
#include "rocprim_backend/block/block_scan.hpp"
#else
#include "cuda_backend/block/block_scan.hpp"
#endif
