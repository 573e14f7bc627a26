// GridMappingStrategy: the ways to share tiles of items among the blocks of a grid.
#pragma once

#include "hipcub/config.hpp"

#ifdef HIPCUB_ROCPRIM_API
#include "rocprim_backend/grid/grid_mapping.hpp"
#else
#include "cuda_backend/grid/grid_mapping.hpp"
#endif
