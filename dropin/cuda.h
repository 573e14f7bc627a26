// The commonly used part of the CUDA driver's interface, over HIP.
#pragma once

#include "cuda_runtime.h"

#ifndef CROSSCUB_NO_CUDA_RUNTIME
#include "crosscub/runtime/driver_names.h"

// Not HIP's calls, for the reason given in crosscub/runtime/device_queries.h.
#define cuDeviceGetAttribute cudaDeviceGetAttribute
#define cuDriverGetVersion cudaDriverGetVersion
#endif
