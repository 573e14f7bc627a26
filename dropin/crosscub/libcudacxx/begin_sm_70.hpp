// Until end_sm_70.hpp, NVIDIA's libcu++ sees the architecture 7.0, whichever the source sees. That
// is the first for which it has waits and barriers, and the last for which they are plain atomics.
#include "required.hpp"

#ifdef CROSSCUB_DETAIL_ADAPTS_LIBCUDACXX
#include <nv/target>

#include "untranslated_ptx.hpp"
#endif

#if defined(CROSSCUB_DETAIL_LIBHIPCXX)
#include <cuda_runtime.h>

// libhipcxx would take this macro to mean NVIDIA's GPUs.
#pragma push_macro("__CUDA_ARCH__")
#undef __CUDA_ARCH__
#elif defined(CROSSCUB_DETAIL_ADAPTS_LIBCUDACXX) && defined(__HIP_DEVICE_COMPILE__)
#pragma push_macro("asm")
#pragma push_macro("volatile")
#pragma push_macro("__CUDA_ARCH__")
#pragma push_macro("NV_PROVIDES_SM_70")
#pragma push_macro("NV_PROVIDES_SM_75")
#pragma push_macro("NV_PROVIDES_SM_80")
#pragma push_macro("NV_PROVIDES_SM_86")
#pragma push_macro("NV_PROVIDES_SM_89")
#pragma push_macro("NV_PROVIDES_SM_90")
#pragma push_macro("NV_PROVIDES_SM_100")
#undef asm
#undef volatile
#undef __CUDA_ARCH__
#undef NV_PROVIDES_SM_70
#undef NV_PROVIDES_SM_75
#undef NV_PROVIDES_SM_80
#undef NV_PROVIDES_SM_86
#undef NV_PROVIDES_SM_89
#undef NV_PROVIDES_SM_90
#undef NV_PROVIDES_SM_100
#define __CUDA_ARCH__ 700  // NOLINT(bugprone-reserved-identifier)
#define NV_PROVIDES_SM_70 1
#define NV_PROVIDES_SM_75 0
#define NV_PROVIDES_SM_80 0
#define NV_PROVIDES_SM_86 0
#define NV_PROVIDES_SM_89 0
#define NV_PROVIDES_SM_90 0
#define NV_PROVIDES_SM_100 0

// Both `asm(...)` and `asm volatile(...)` become a call that is an error only where it is used.
#ifndef CROSSCUB_DETAIL_TRANSLATES_LIBCUDACXX
#define asm ::crosscub_detail_untranslated_ptx
#define volatile(...) ()
#endif
#endif
