// BlockDiscontinuity<T, BLOCK_DIM_X>: flags the items of a blocked tile that begin or end a run.
#pragma once

#include "hipcub/config.hpp"

#ifdef HIPCUB_ROCPRIM_API
#include "rocprim_backend/block/block_discontinuity.hpp"
#else
#include "cuda_backend/block/block_discontinuity.hpp"
#endif
