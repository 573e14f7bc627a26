// For tests of what users call inside their own kernels.
#pragma once

#include <type_traits>

#include "hipcub_core/platform/dialect.hpp"
#include "test/support/support.hpp"

namespace test {

namespace dialect = hipcub::detail::dialect;
using hipcub::detail::CudaWarps;
using hipcub::detail::HardwareWarps;
using hipcub::detail::kWholeWarp;

using Dialects = testing::Types<HardwareWarps, CudaWarps>;

// How wide the dialect's warps are on the device under test. The host pass cannot know.
template <class Dialect>
int warp_threads() {
  return std::is_same_v<Dialect, CudaWarps> ? 32 : hardware_warp_threads();
}

// Launches the kernel on restored buffers, waits for it, and checks their guard zones.
template <class... Parameters, class... Arguments>
void run_kernel(void (*kernel)(Parameters...), dim3 grid, dim3 block,
                const Arguments&... arguments) {
  restore_buffers();
  kernel<<<grid, block>>>(arguments...);
  check(hipGetLastError());
  check(hipDeviceSynchronize());
  inspect_buffers();
}

// The thread's number in its block, with x running fastest.
HIPCUB_DEVICE inline int flat_thread() {
  return threadIdx.x + blockDim.x * (threadIdx.y + blockDim.y * threadIdx.z);
}

}  // namespace test
