#pragma once

#include <cub/util_math.cuh>

#include "hipcub_core/types/vendor_types.hpp"

BEGIN_HIPCUB_NAMESPACE

using detail::vendor::MidPoint;

END_HIPCUB_NAMESPACE
