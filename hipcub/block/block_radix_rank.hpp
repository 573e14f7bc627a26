// BlockRadixRank, BlockRadixRankMatch and BlockRadixRankMatchEarlyCounts: one pass of a radix sort.
// They give each key of a block the place that it takes in a stable sort by one digit.
#pragma once

#include "hipcub/config.hpp"

#ifdef HIPCUB_ROCPRIM_API
#include "rocprim_backend/block/block_radix_rank.hpp"
#else
#include "cuda_backend/block/block_radix_rank.hpp"
#endif
