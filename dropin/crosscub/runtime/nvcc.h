// What nvcc tells CUDA source of itself. crosscub-nvcc adds the macros that no header can give.
#pragma once

#include "version.h"

// NOLINTBEGIN(bugprone-reserved-identifier)
#define __CUDA_ARCH_LIST__ CROSSCUB_CUDA_ARCH
#ifdef __CLANG_RDC__
#define __CUDACC_RDC__ 1
#endif

#ifndef CROSSCUB_DETAIL_WRAPPER
#define __CUDACC_VER_MAJOR__ (CUDART_VERSION / 1000)
#define __CUDACC_VER_MINOR__ (CUDART_VERSION % 1000 / 10)
#define __CUDACC_VER_BUILD__ 0
#define __CUDACC_EXTENDED_LAMBDA__ 1
#define __CUDACC_RELAXED_CONSTEXPR__ 1

// rocThrust would take these two for nvcc itself, so they stay undefined, and each test of them
// outside system headers draws a warning. On a final macro that mark outlives the definition.
#if !defined(__CUDACC__) && !defined(__NVCC__) && !defined(CROSSCUB_NO_NVCC_WARNING)
#define __CUDACC__
#define __NVCC__
#pragma clang deprecated(__CUDACC__, "it holds only under crosscub-nvcc; here, test __HIP__ too")
#pragma clang deprecated(__NVCC__, "it holds only under crosscub-nvcc; here, test __HIP__ too")
#pragma clang final(__CUDACC__)
#pragma clang final(__NVCC__)
#pragma clang diagnostic push
#pragma clang diagnostic ignored "-Wfinal-macro"
#undef __CUDACC__
#undef __NVCC__
#pragma clang diagnostic pop
// A test that names __HIP__ too is right, and must build under -Werror.
#pragma clang diagnostic warning "-Wdeprecated-pragma"
#endif
#endif
// NOLINTEND(bugprone-reserved-identifier)

// Without linked device code no kernel of this unit would run, so the host's link must fail.
#if defined(CROSSCUB_DETAIL_DEVICE_LINK) && !defined(__HIP_DEVICE_COMPILE__)
extern "C" __attribute__((visibility("hidden"))) char CROSSCUB_DETAIL_DEVICE_LINK;
__attribute__((used)) static char* crosscub_detail_device_link = &CROSSCUB_DETAIL_DEVICE_LINK;
#endif
