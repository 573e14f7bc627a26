// Which of the runtime's names and forms the toolkit has. The layer over HIP has the forms of both
// CUDA 12 and 13, and the calls that its ROCm has.
#pragma once

#include <cuda.h>
#include <cuda_runtime.h>

#define HAS_CUDA_12_FORMS (CUDART_VERSION < 13000)
#ifdef HIP_VERSION
#define HAS_CUDA_13_FORMS 1
#define HAS_NEWEST_CALLS (HIP_VERSION >= 70200000)
#else
#define HAS_CUDA_13_FORMS (CUDART_VERSION >= 13000)
#define HAS_NEWEST_CALLS 1
#endif
