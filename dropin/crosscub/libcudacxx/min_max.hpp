// `min`, `max` and `clamp`, without the rest of <cuda/std/algorithm>, which is slow to compile.
#pragma once

#include "found.hpp"

// libhipcxx has them with <cuda/std/functional>, and its older versions lack these paths.
#ifndef CROSSCUB_DETAIL_LIBHIPCXX
#include <cuda/std/__algorithm/clamp.h>
#include <cuda/std/__algorithm/max.h>
#include <cuda/std/__algorithm/min.h>
#endif
