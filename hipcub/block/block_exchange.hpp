// BlockExchange<T, BLOCK_DIM_X, ITEMS_PER_THREAD, WARP_TIME_SLICING>: moves a tile between the
// blocked, striped and warp-striped arrangements, or scatters it by rank.
#pragma once

#include "hipcub/config.hpp"

#ifdef HIPCUB_ROCPRIM_API
#include "rocprim_backend/block/block_exchange.hpp"
#else
#include "cuda_backend/block/block_exchange.hpp"
#endif
