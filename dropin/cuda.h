// The commonly used part of the CUDA driver's interface, over HIP.
#pragma once

#include "cuda_runtime.h"

#ifndef CROSSCUB_NO_CUDA_RUNTIME
HIPCUB_DETAIL_BEGIN_QUIET
#include "crosscub/runtime/driver_calls.h"
HIPCUB_DETAIL_END_QUIET
#endif
