#pragma once

#include <cuda/version>

#include "crosscub/cccl_config.hpp"

// nvcc includes the runtime unasked, and every other header here includes this one.
#if defined(__HIP__) && !defined(CROSSCUB_NO_CUDA_RUNTIME)
#include <cuda_runtime.h>
#endif

#define CUB_VERSION CROSSCUB_DETAIL_CUB_VERSION
#define CUB_MAJOR_VERSION (CUB_VERSION / 100000)
#define CUB_MINOR_VERSION (CUB_VERSION / 100 % 1000)
#define CUB_SUBMINOR_VERSION (CUB_VERSION % 100)
#define CUB_PATCH_NUMBER 0
