// In libcu++ 3.0, `calloc` needs a function that this file defines only for NVIDIA's compilers.
#pragma once

#include <cuda/version>

#if defined(CROSSCUB_DETAIL_ADAPTS_LIBCUDACXX) && CROSSCUB_DETAIL_LIBCUDACXX_SERIES == 30
#include <cstdlib>
#include <cuda/std/cstring>
#include <nv/target>

#define _NVHPC_CUDA  // NOLINT(bugprone-reserved-identifier)
#include_next <cuda/std/__cstdlib/malloc.h>
#undef _NVHPC_CUDA
#else
#include_next <cuda/std/__cstdlib/malloc.h>
#endif
