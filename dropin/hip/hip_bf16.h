// Beside the CUDA runtime layer, HIP's bfloat16 is the layer's.
#pragma once
#pragma GCC system_header

#ifdef CROSSCUB_DETAIL_OVERRIDES_HIP
#include "../cuda_bf16.h"
#else
#include_next <hip/hip_bf16.h>
#endif
