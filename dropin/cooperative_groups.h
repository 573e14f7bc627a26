#pragma once

#include "cuda_runtime.h"

HIPCUB_DETAIL_BEGIN_QUIET

#ifdef CROSSCUB_NO_CUDA_RUNTIME
#include <hip/hip_cooperative_groups.h>
#elif defined(__HIP__)
#include "crosscub/runtime/groups.h"
#endif

HIPCUB_DETAIL_END_QUIET
