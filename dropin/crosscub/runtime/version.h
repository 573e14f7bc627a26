// What the runtime layer claims to be. Clients choose their branches by these numbers.
#pragma once

#include "../architecture.h"

// The last release before CUDA 13, which removed names that are kept here.
#define CUDART_VERSION 12090
#define CUDA_VERSION 12090

// CUDA's include guards, which helpers such as helper_cuda.h test.
// NOLINTBEGIN(bugprone-reserved-identifier)
#define __CUDA_RUNTIME_API_H__
#define __CUDA_RUNTIME_H__
#define __DRIVER_TYPES_H__
#define __VECTOR_TYPES_H__
// NOLINTEND(bugprone-reserved-identifier)

#if defined(__HIP_DEVICE_COMPILE__) && !defined(__CUDA_ARCH__)
#define __CUDA_ARCH__ CROSSCUB_CUDA_ARCH  // NOLINT(bugprone-reserved-identifier)
// With that macro, the rocThrust of ROCm 6 uses this one, which it never defines.
#include <hip/hip_version.h>
#if HIP_VERSION_MAJOR < 7 && !defined(_CCCL_DEVICE)
#define _CCCL_DEVICE __device__  // NOLINT(bugprone-reserved-identifier)
#endif
#endif
