// The GPU as CUDA source expects it: warps of 32 lanes, on any hardware.
#pragma once

#include "crosscub/architecture.h"
#include "cub/util_namespace.cuh"

#ifndef CUB_PTX_ARCH
#if defined(__CUDA_ARCH__)
#define CUB_PTX_ARCH __CUDA_ARCH__
#elif defined(__HIP_DEVICE_COMPILE__)
#define CUB_PTX_ARCH CROSSCUB_CUDA_ARCH
#else
#define CUB_PTX_ARCH 0
#endif
#endif

#ifndef CUB_MAX_DEVICES
#define CUB_MAX_DEVICES 128
#endif

#define CUB_LOG_WARP_THREADS(arch) 5
#define CUB_WARP_THREADS(arch) 32
#define CUB_LOG_SMEM_BANKS(arch) 5
#define CUB_SMEM_BANKS(arch) 32
#define CUB_SUBSCRIPTION_FACTOR(arch) 5
#define CUB_PREFER_CONFLICT_OVER_PADDING(arch) 1

#define CUB_PTX_LOG_WARP_THREADS CUB_LOG_WARP_THREADS(0)
#define CUB_PTX_WARP_THREADS CUB_WARP_THREADS(0)
#define CUB_PTX_LOG_SMEM_BANKS CUB_LOG_SMEM_BANKS(0)
#define CUB_PTX_SMEM_BANKS CUB_SMEM_BANKS(0)
#define CUB_PTX_SUBSCRIPTION_FACTOR CUB_SUBSCRIPTION_FACTOR(0)
#define CUB_PTX_PREFER_CONFLICT_OVER_PADDING CUB_PREFER_CONFLICT_OVER_PADDING(0)

// A kernel cannot make a device call on AMD, so CUB_RDC_ENABLED is never defined.
#ifndef CUB_RUNTIME_FUNCTION
#define CUB_RUNTIME_FUNCTION __host__
#endif

#ifndef CROSSCUB_NO_REMOVED_NAMES
#define CUB_IS_DEVICE_CODE (CUB_PTX_ARCH != 0)
#define CUB_IS_HOST_CODE (CUB_PTX_ARCH == 0)
#define CUB_INCLUDE_DEVICE_CODE CUB_IS_DEVICE_CODE
#define CUB_INCLUDE_HOST_CODE CUB_IS_HOST_CODE
#define CUB_USE_COOPERATIVE_GROUPS
#define CUB_IS_INT128_ENABLED 1
#endif
