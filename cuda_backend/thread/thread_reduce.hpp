#pragma once

#include <cub/thread/thread_reduce.cuh>

#include "hipcub/core/vendor_types.hpp"

BEGIN_HIPCUB_NAMESPACE

using detail::vendor::ThreadReduce;

END_HIPCUB_NAMESPACE
