#pragma once

#include <cub/block/block_run_length_decode.cuh>

#include "hipcub/core/vendor_types.hpp"

BEGIN_HIPCUB_NAMESPACE

using detail::vendor::BlockRunLengthDecode;

END_HIPCUB_NAMESPACE
