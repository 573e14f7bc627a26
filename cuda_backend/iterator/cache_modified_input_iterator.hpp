#pragma once

#include <cub/iterator/cache_modified_input_iterator.cuh>

#include "hipcub_core/types/vendor_types.hpp"

BEGIN_HIPCUB_NAMESPACE

using detail::vendor::CacheModifiedInputIterator;

END_HIPCUB_NAMESPACE
