#pragma once

#include <cub/block/block_radix_sort.cuh>

#include "cuda_backend/block/block_scan.hpp"
#include "hipcub/core/vendor_types.hpp"

BEGIN_HIPCUB_NAMESPACE

using detail::vendor::BlockRadixSort;

END_HIPCUB_NAMESPACE
