#pragma once

#include "crosscub/libhipcxx.hpp"

#ifdef CROSSCUB_DETAIL_LIBHIPCXX
#include_next <cuda/std/__algorithm/clamp.h>
#else
#include <cuda/std/algorithm>
#endif
