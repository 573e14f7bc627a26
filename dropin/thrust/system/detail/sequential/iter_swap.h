// rocThrust's header uses `thrust::swap`, and leaves declaring it to whatever came before.
#pragma once

#include <thrust/detail/config.h>

#ifdef CROSSCUB_DETAIL_NVIDIAS_LIBCUDACXX
#include <thrust/detail/swap.h>
#endif

#include_next <thrust/system/detail/sequential/iter_swap.h>
