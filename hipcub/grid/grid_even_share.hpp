// GridEvenShare<OffsetT>: shares tiles of items among blocks, as evenly as whole tiles allow.
#pragma once

#include "hipcub/config.hpp"
#include "hipcub/grid/grid_mapping.hpp"

#ifdef HIPCUB_ROCPRIM_API
#include "rocprim_backend/grid/grid_even_share.hpp"
#else
#include "cuda_backend/grid/grid_even_share.hpp"
#endif
