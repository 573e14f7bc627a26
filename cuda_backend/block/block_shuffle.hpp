#pragma once

#include <cub/block/block_shuffle.cuh>

#include "hipcub/core/vendor_types.hpp"

BEGIN_HIPCUB_NAMESPACE

using detail::vendor::BlockShuffle;

END_HIPCUB_NAMESPACE
