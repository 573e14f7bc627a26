#pragma once

#include <cub/iterator/arg_index_input_iterator.cuh>

#include "hipcub/core/vendor_types.hpp"

BEGIN_HIPCUB_NAMESPACE

using detail::vendor::ArgIndexInputIterator;

END_HIPCUB_NAMESPACE
