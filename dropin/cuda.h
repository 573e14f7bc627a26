// The commonly used part of the CUDA driver's interface, over HIP.
#pragma once

#include "cuda_runtime.h"

#ifndef CROSSCUB_NO_CUDA_RUNTIME
CROSSCUB_DETAIL_BEGIN_C
#include "crosscub/runtime/driver_calls.h"
CROSSCUB_DETAIL_END_C
#endif
