// MidPoint(begin, end): halfway between two offsets, without forming their sum.
#pragma once

#include "hipcub/config.hpp"

#ifdef HIPCUB_ROCPRIM_API
#include "rocprim_backend/util_math.hpp"
#else
#include "cuda_backend/util_math.hpp"
#endif
