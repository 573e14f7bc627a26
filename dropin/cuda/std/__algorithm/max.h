#pragma once

#include "crosscub/libcudacxx/found.hpp"

#ifdef CROSSCUB_DETAIL_LIBCUDACXX
#include_next <cuda/std/__algorithm/max.h>
#else
#include <cuda/std/algorithm>
#endif
