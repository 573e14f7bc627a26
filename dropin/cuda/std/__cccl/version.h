#pragma once

#include_next <cuda/std/__cccl/version.h>

// The versions that our headers tell apart.
#if CCCL_VERSION >= 3004000
#define CROSSCUB_DETAIL_LIBCUDACXX_SERIES 34
#elif CCCL_VERSION >= 3002000
#define CROSSCUB_DETAIL_LIBCUDACXX_SERIES 32
#elif CCCL_VERSION >= 3000000
#define CROSSCUB_DETAIL_LIBCUDACXX_SERIES 30
#else
#define CROSSCUB_DETAIL_LIBCUDACXX_SERIES 20
#endif

// Source that is written for CUB 2 may ask either version.
#if defined(CROSSCUB_CUB_2) && CCCL_VERSION >= 3000000
#undef CCCL_VERSION
#define CCCL_VERSION 2008005
#endif
