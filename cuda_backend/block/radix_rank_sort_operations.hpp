#pragma once

#include <cub/block/radix_rank_sort_operations.cuh>

#include "hipcub/core/vendor_types.hpp"

BEGIN_HIPCUB_NAMESPACE

using detail::vendor::BaseDigitExtractor;
using detail::vendor::BFEDigitExtractor;
using detail::vendor::RadixSortTwiddle;
using detail::vendor::ShiftDigitExtractor;

END_HIPCUB_NAMESPACE
