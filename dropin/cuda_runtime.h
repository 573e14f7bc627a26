// The CUDA runtime's names, over HIP.
#pragma once

#include <hip/hip_runtime.h>
