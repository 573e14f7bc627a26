#pragma once

#include <cub/grid/grid_queue.cuh>

#include "hipcub/core/vendor_types.hpp"

BEGIN_HIPCUB_NAMESPACE

using detail::vendor::FillAndResetDrainKernel;
using detail::vendor::GridQueue;

END_HIPCUB_NAMESPACE
