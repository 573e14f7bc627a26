#pragma once

#include <cub/block/block_histogram.cuh>

#include "hipcub/core/vendor_types.hpp"

BEGIN_HIPCUB_NAMESPACE

using detail::vendor::BLOCK_HISTO_ATOMIC;
using detail::vendor::BLOCK_HISTO_SORT;
using detail::vendor::BlockHistogram;
using detail::vendor::BlockHistogramAlgorithm;

END_HIPCUB_NAMESPACE
