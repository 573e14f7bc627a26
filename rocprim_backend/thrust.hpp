// The parts of rocThrust that an execution policy is made of. They have no public names.
#pragma once

#if !__has_include(<thrust/system/hip/execution_policy.h>)
#error "<hipcub/thrust.hpp> needs rocThrust: install rocthrust-dev (librocthrust-dev on Debian)."
#endif

#include "hipcub_core/platform/hide_macros.hpp"

#include <thrust/system/hip/execution_policy.h>

#include "hipcub_core/platform/restore_macros.hpp"

#include "hipcub_core/platform/runtime.hpp"

// Declares a constant that both host and device code can take the address of.
#define HIPCUB_DETAIL_CONSTANT_ON_BOTH_SIDES inline constexpr

BEGIN_HIPCUB_NAMESPACE
namespace detail::backend {

namespace thrust_system = THRUST_NS_QUALIFIER::hip_rocprim;

inline hipError_t to_thrust_error(hipError_t error) { return error; }

// Calls `job.on_host()`, or `job.in_kernel()` in device code.
template <class Job>
HIPCUB_HOST_DEVICE void run_on_this_side(Job job) {
  // The device pass must see the host's half too, or it would not compile that one's kernels.
  [[maybe_unused]] const auto on_host = [&] { job.on_host(); };
#ifdef __HIP_DEVICE_COMPILE__
  job.in_kernel();
#else
  on_host();
#endif
}

}  // namespace detail::backend
END_HIPCUB_NAMESPACE
