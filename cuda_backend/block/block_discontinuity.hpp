#pragma once

#include <cub/block/block_discontinuity.cuh>

#include "hipcub/core/vendor_types.hpp"

BEGIN_HIPCUB_NAMESPACE

using detail::vendor::BlockDiscontinuity;

END_HIPCUB_NAMESPACE
