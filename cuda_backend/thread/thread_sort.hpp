#pragma once

#include <cub/thread/thread_sort.cuh>

#include "hipcub_core/types/vendor_types.hpp"

BEGIN_HIPCUB_NAMESPACE

using detail::vendor::StableOddEvenSort;

END_HIPCUB_NAMESPACE
