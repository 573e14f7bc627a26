// The files that begin_portable.hpp is for include these functions, whose branches for the host
// call the C library. So they must have been read before.
#pragma once

#include "found.hpp"

#ifdef CROSSCUB_DETAIL_ADAPTS_LIBCUDACXX
#include <cuda/std/detail/__config>

#if __has_include(<cuda/std/__string/constexpr_c_functions.h>)
#include <cuda/std/__string/constexpr_c_functions.h>
#elif CROSSCUB_DETAIL_LIBCUDACXX_SERIES >= 30
#include <cuda/std/cstring>
#endif
#endif
