#pragma once

#include "cuda_runtime.h"

#ifndef CROSSCUB_NO_CUDA_RUNTIME
// These only signal NVIDIA's profiler, and succeed when there is none. HIP's are deprecated.
static inline cudaError_t cudaProfilerStart(void) { return cudaSuccess; }
static inline cudaError_t cudaProfilerStop(void) { return cudaSuccess; }
#endif
