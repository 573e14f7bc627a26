#pragma once

#include "../cooperative_groups.h"

HIPCUB_DETAIL_BEGIN_QUIET

#if !defined(CROSSCUB_NO_CUDA_RUNTIME) && defined(__HIP__)
#include "../crosscub/runtime/group_algorithms.h"
#endif

HIPCUB_DETAIL_END_QUIET
