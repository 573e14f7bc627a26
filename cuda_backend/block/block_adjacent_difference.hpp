#pragma once

#include <cub/block/block_adjacent_difference.cuh>

#include "hipcub/core/vendor_types.hpp"

BEGIN_HIPCUB_NAMESPACE

using detail::vendor::BlockAdjacentDifference;

END_HIPCUB_NAMESPACE
