// Tells which libcu++ is on the include path: AMD's libhipcxx, NVIDIA's own, or none. Without one,
// our headers under cuda/ have the few names that CUB's interface needs.
#pragma once

// We have no header of this name.
#if __has_include(<cuda/std/version>)
#if __has_include(<hip/std/version>)
#define CROSSCUB_DETAIL_LIBHIPCXX
#elif !defined(CROSSCUB_NO_LIBCUDACXX) && !defined(CROSSCUB_NO_CUDA_RUNTIME)
// NVIDIA's needs the CUDA runtime layer, which cannot come after HIP's own headers.
#if defined(CROSSCUB_DETAIL_OVERRIDES_HIP) || \
    !defined(HIP_INCLUDE_HIP_AMD_DETAIL_HIP_VECTOR_TYPES_H)
#define CROSSCUB_DETAIL_NVIDIAS_LIBCUDACXX
#endif
#endif
#endif

#if defined(CROSSCUB_DETAIL_LIBHIPCXX) || defined(CROSSCUB_DETAIL_NVIDIAS_LIBCUDACXX)
#define CROSSCUB_DETAIL_LIBCUDACXX
#endif

// NVIDIA's knows nothing of HIP's compiler, so some of our headers stand before its own.
#if defined(CROSSCUB_DETAIL_NVIDIAS_LIBCUDACXX) && defined(__HIP__)
#define CROSSCUB_DETAIL_ADAPTS_LIBCUDACXX
#endif

#ifdef CROSSCUB_DETAIL_NVIDIAS_LIBCUDACXX
#include <cuda_runtime.h>
#endif
