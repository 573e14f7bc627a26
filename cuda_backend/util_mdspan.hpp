#pragma once

#include <cuda/std/mdspan>

#include "hipcub/core/config.hpp"

BEGIN_HIPCUB_NAMESPACE

using ::cuda::std::dynamic_extent;
using ::cuda::std::extents;

END_HIPCUB_NAMESPACE
