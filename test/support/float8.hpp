// Each vendor's names for the two 8-bit floats of the Open Compute Project.
#pragma once

#include "hipcub/config.hpp"

#ifdef HIPCUB_ROCPRIM_API
#include <hip/hip_fp8.h>

namespace test {
using Float8E4m3 = __hip_fp8_e4m3;
using Float8E5m2 = __hip_fp8_e5m2;
}  // namespace test
#else
#include <cuda_fp8.h>

namespace test {
using Float8E4m3 = __nv_fp8_e4m3;
using Float8E5m2 = __nv_fp8_e5m2;
}  // namespace test
#endif
