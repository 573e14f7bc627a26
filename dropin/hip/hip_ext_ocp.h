// HIP's header, which beside the CUDA runtime layer meets the layer's vectors and 16-bit types.
#pragma once
#pragma GCC system_header

// clang-format off
#include "../crosscub/runtime/begin_small_floats.h"
#include_next <hip/hip_ext_ocp.h>
#include "../crosscub/runtime/end_small_floats.h"
// clang-format on
