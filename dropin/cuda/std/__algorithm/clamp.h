#pragma once

#include "crosscub/cccl_config.hpp"

#ifdef CROSSCUB_DETAIL_LIBHIPCXX
#include_next <cuda/std/__algorithm/clamp.h>
#else
#include <cuda/std/algorithm>
#endif
