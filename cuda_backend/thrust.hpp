// The parts of NVIDIA's Thrust that an execution policy is made of. They have no public names.
#pragma once

#include <thrust/system/cuda/execution_policy.h>

#include "hipcub_core/platform/runtime.hpp"

// Declares a constant that both host and device code can take the address of.
#ifdef __CUDA_ARCH__
#define HIPCUB_DETAIL_CONSTANT_ON_BOTH_SIDES __device__ constexpr
#else
#define HIPCUB_DETAIL_CONSTANT_ON_BOTH_SIDES inline constexpr
#endif

BEGIN_HIPCUB_NAMESPACE
namespace detail::backend {

namespace thrust_system = THRUST_NS_QUALIFIER::cuda_cub;

inline cudaError_t to_thrust_error(hipError_t error) {
#if defined(__HIP_PLATFORM_NVIDIA__)
  return hipErrorToCudaError(error);
#else
  return error;
#endif
}

// Calls `job.on_host()`, or `job.in_kernel()` in device code.
HIPCUB_DETAIL_CALLS_USER_CODE
template <class Job>
HIPCUB_HOST_DEVICE void run_on_this_side(Job job) {
#ifdef __CUDA_ARCH__
  // The device pass must see the host's half too, or it would not compile that one's kernels.
  if (false) job.on_host();
  job.in_kernel();
#else
  job.on_host();
#endif
}

}  // namespace detail::backend
END_HIPCUB_NAMESPACE
