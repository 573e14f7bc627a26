// GridEvenShare<OffsetT>: shares tiles of items among blocks, as evenly as whole tiles allow.
#pragma once

#include "hipcub/config.hpp"
#include "hipcub/grid/grid_mapping.hpp"

// CUB 2's overflows for a share of 2^31 items.
#if defined(HIPCUB_ROCPRIM_API) || CUB_VERSION < 300000
#include "hipcub/core/grid_even_share.hpp"
#else
#include "cuda_backend/grid/grid_even_share.hpp"
#endif
