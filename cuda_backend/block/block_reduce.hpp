#pragma once

#include <cub/block/block_reduce.cuh>

#include "hipcub/core/vendor_types.hpp"

BEGIN_HIPCUB_NAMESPACE

using detail::vendor::BLOCK_REDUCE_RAKING;
using detail::vendor::BLOCK_REDUCE_RAKING_COMMUTATIVE_ONLY;
using detail::vendor::BLOCK_REDUCE_WARP_REDUCTIONS;
using detail::vendor::BlockReduce;
using detail::vendor::BlockReduceAlgorithm;

END_HIPCUB_NAMESPACE
