// Every header of Thrust begins with this one.
#pragma once

#include "crosscub/libcudacxx/found.hpp"

// The rocThrust of ROCm 6 would take the macros of libcu++ 3 to mean nvcc.
#define THRUST_EXEC_CHECK_DISABLE

// rocThrust tests the system before it has defined their names. CUDA's is the default anyway.
#define THRUST_DEVICE_SYSTEM_CUDA 1
#if defined(THRUST_DEVICE_SYSTEM) && THRUST_DEVICE_SYSTEM == THRUST_DEVICE_SYSTEM_CUDA
#undef THRUST_DEVICE_SYSTEM
#endif

#include_next <thrust/detail/config.h>

// Source that asks whether the system is CUDA gets a yes.
#undef THRUST_DEVICE_SYSTEM_CUDA
#define THRUST_DEVICE_SYSTEM_CUDA THRUST_DEVICE_SYSTEM_HIP

#include "crosscub/thrust/names.hpp"
#ifndef __HIP__
#include "crosscub/thrust/host_compiler.hpp"
#endif
