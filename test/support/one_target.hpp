// Saves compile time where the target is known: CROSSCUB_TEST_TARGET names it, such as gfx942.
//
// rocPRIM 4.2 makes thirteen copies of each kernel, one for each target that it knows and a generic
// one. In code for one target all but its own are empty. This overload of its choice among them
// leaves out those of other targets, and so changes no code that runs.
#pragma once

#ifdef CROSSCUB_TEST_TARGET
#include <rocprim/rocprim_version.hpp>

#if ROCPRIM_VERSION / 100 == 4002
#include <rocprim/device/config_types.hpp>

BEGIN_ROCPRIM_NAMESPACE
namespace detail {

// The attribute makes clang prefer this to rocPRIM's own. The generic copy stays, since through it
// the host pass checks the kernel's body, as it does in a user's build.
template <class Config, class Kernel,
          template <class, target_arch> class Selector = default_config_selector>
launch_plan<Kernel> make_launch_plan(target_arch arch, Kernel kernel)
    __attribute__((enable_if(true, ""))) {
  constexpr target_arch kTarget = target_arch::CROSSCUB_TEST_TARGET;
  if (arch == kTarget) return {trampoline_kernel<Config, kTarget, Kernel, Selector>, kernel};
  return {trampoline_kernel<Config, target_arch::unknown, Kernel, Selector>, kernel};
}

}  // namespace detail
END_ROCPRIM_NAMESPACE
#endif
#endif
