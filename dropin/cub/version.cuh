#pragma once

#include <cuda/version>

// nvcc includes the runtime unasked, and every other header here includes this one.
#if defined(__HIP__) && !defined(CROSSCUB_NO_CUDA_RUNTIME)
#include <cuda_runtime.h>
#endif

// CUB 2 and 3 differ in one thing that no header can offer both ways: BaseTraits.
// Build systems read the first definition.
#ifndef CROSSCUB_CUB_2
#define CUB_VERSION 300402
#else
#define CUB_VERSION 200805
#endif
#define CUB_MAJOR_VERSION (CUB_VERSION / 100000)
#define CUB_MINOR_VERSION (CUB_VERSION / 100 % 1000)
#define CUB_SUBMINOR_VERSION (CUB_VERSION % 100)
#define CUB_PATCH_NUMBER 0
