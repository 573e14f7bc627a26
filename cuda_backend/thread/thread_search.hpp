#pragma once

#include <cub/thread/thread_search.cuh>

#include "hipcub_core/types/vendor_types.hpp"

BEGIN_HIPCUB_NAMESPACE

using detail::vendor::LowerBound;
using detail::vendor::UpperBound;

END_HIPCUB_NAMESPACE
