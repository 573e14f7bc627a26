#pragma once

#include <cub/grid/grid_mapping.cuh>

#include "hipcub_core/types/vendor_types.hpp"

BEGIN_HIPCUB_NAMESPACE

using detail::vendor::GRID_MAPPING_DYNAMIC;
using detail::vendor::GRID_MAPPING_RAKE;
using detail::vendor::GRID_MAPPING_STRIP_MINE;
using detail::vendor::GridMappingStrategy;

END_HIPCUB_NAMESPACE
