// Up to libcu++ 3.0 the clock is one statement of PTX here, which sets `__time`.
#pragma once

#include "crosscub/libcudacxx/found.hpp"

#ifdef CROSSCUB_DETAIL_ADAPTS_LIBCUDACXX
#include "crosscub/libcudacxx/clock.hpp"

#pragma push_macro("asm")
#pragma push_macro("volatile")
#undef asm
#undef volatile
#define asm __time = ::crosscub::detail::nanoseconds_now()
#define volatile(...)
#include_next <cuda/std/__cuda/chrono.h>
#pragma pop_macro("asm")
#pragma pop_macro("volatile")
#else
#include_next <cuda/std/__cuda/chrono.h>
#endif
