// libcu++'s atomics end in these functions, and those for the device are PTX.
#pragma once

#include "crosscub/libcudacxx/found.hpp"

#ifdef CROSSCUB_DETAIL_ADAPTS_LIBCUDACXX
#include <cuda/std/__atomic/functions/host.h>

#include "crosscub/libcudacxx/atomics.hpp"
#else
#include_next <cuda/std/__atomic/functions.h>
#endif
