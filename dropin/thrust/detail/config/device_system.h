// CUDA's system is HIP's here. As on NVIDIA it is the default in host files too.
#pragma once

#define THRUST_DEVICE_SYSTEM_CUDA 1
#if !defined(THRUST_DEVICE_SYSTEM) || THRUST_DEVICE_SYSTEM == THRUST_DEVICE_SYSTEM_CUDA
#undef THRUST_DEVICE_SYSTEM
#define THRUST_DEVICE_SYSTEM THRUST_DEVICE_SYSTEM_HIP
#endif
#undef THRUST_DEVICE_SYSTEM_CUDA

#include_next <thrust/detail/config/device_system.h>
