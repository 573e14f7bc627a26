// rocThrust builds on libcu++ if that has one exact version, and stops at others of the same
// series. So it is told that NVIDIA's has none of them, and gets only the tuple, through our
// headers.
#pragma once

#include "crosscub/libcudacxx/found.hpp"

#if __has_include(<cuda/std/version>) && !defined(CROSSCUB_DETAIL_LIBHIPCXX)
#include <thrust/detail/config/preprocessor.h>

#pragma push_macro("THRUST_HAS_INCLUDE")
#undef THRUST_HAS_INCLUDE
#define THRUST_HAS_INCLUDE(header) 0
#include_next <thrust/detail/config/libcxx.h>
#pragma pop_macro("THRUST_HAS_INCLUDE")
#else
#include_next <thrust/detail/config/libcxx.h>
#endif
