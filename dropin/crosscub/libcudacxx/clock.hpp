// The clock of libcu++'s <chrono> and <ctime> in a kernel, which its waits read too.
#pragma once

#include <cuda_runtime.h>

#include <cstdint>

namespace crosscub::detail {

// The GPU's constant clock runs at 100 MHz.
__device__ inline uint64_t nanoseconds_now() { return uint64_t(wall_clock64()) * 10; }

}  // namespace crosscub::detail
