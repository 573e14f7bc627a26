// The compilers, as CUB 1 and 2 name them. For AMD both are clang.
#pragma once

#include "cub/util_namespace.cuh"

#define CUB_HOST_COMPILER_UNKNOWN 0
#define CUB_HOST_COMPILER_MSVC 1
#define CUB_HOST_COMPILER_GCC 2
#define CUB_HOST_COMPILER_CLANG 3
#define CUB_HOST_COMPILER CUB_HOST_COMPILER_CLANG

#define CUB_DEVICE_COMPILER_UNKNOWN 0
#define CUB_DEVICE_COMPILER_MSVC 1
#define CUB_DEVICE_COMPILER_GCC 2
#define CUB_DEVICE_COMPILER_NVCC 3
#define CUB_DEVICE_COMPILER_CLANG 4
#define CUB_DEVICE_COMPILER CUB_DEVICE_COMPILER_CLANG

#define CUB_CLANG_VERSION (__clang_major__ * 10000 + __clang_minor__ * 100 + __clang_patchlevel__)
