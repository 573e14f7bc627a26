// Beside the CUDA runtime layer, HIP's __half is the layer's.
#pragma once
#pragma GCC system_header

#ifdef CROSSCUB_DETAIL_OVERRIDES_HIP
#include "../cuda_fp16.h"
#else
#include_next <hip/hip_fp16.h>
#endif
