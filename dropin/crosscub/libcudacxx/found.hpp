// Tells which libcu++ is on the include path: AMD's libhipcxx, NVIDIA's own, or none. Without one,
// our headers under cuda/ have the few names that CUB's interface needs.
#pragma once

// We have no header of this name.
#if __has_include(<cuda/std/version>)
#define CROSSCUB_DETAIL_LIBCUDACXX
#if __has_include(<hip/std/version>)
#define CROSSCUB_DETAIL_LIBHIPCXX
#elif defined(__HIP__)
// NVIDIA's headers know nothing of HIP, so some of ours stand before theirs and adapt them.
#define CROSSCUB_DETAIL_ADAPTS_LIBCUDACXX
#endif
#endif
