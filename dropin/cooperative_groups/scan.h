#pragma once

#include "../cooperative_groups.h"

#if !defined(CROSSCUB_NO_CUDA_RUNTIME) && defined(__HIP__)
#include "../crosscub/runtime/group_algorithms.h"
#endif
