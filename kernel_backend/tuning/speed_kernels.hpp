// Routes calls to the kernels that are there for speed alone, where their tuning says that they
// win.
//
// This is the only file that reads CROSSCUB_SPEED_KERNELS. With 1 those kernels are on for every
// architecture, with 0 for none, and without it each algorithm's tuning decides.
#pragma once

#include <type_traits>

#include "hipcub_core/call/route.hpp"
#include "hipcub_core/platform/device.hpp"

BEGIN_HIPCUB_NAMESPACE
namespace detail::tuning {

// The base of a speed kernel's tuning, which hides what it needs to narrow.
struct SpeedKernel {
  // Nothing has been timed on AMD.
  HIPCUB_HOST_DEVICE static constexpr bool is_on_by_default(Arch arch) { return !is_amd(arch); }

  // The types, and then the counts, for which the kernel beats the vendor's call.
  template <class Problem>
  static constexpr bool kWins = true;

  template <class Problem>
  HIPCUB_HOST_DEVICE static AllCounts wins(const Problem& /*problem*/, Device& /*device*/) {
    return {};
  }
};

template <class Tuning>
HIPCUB_HOST_DEVICE constexpr bool is_on([[maybe_unused]] Arch arch) {
#ifdef CROSSCUB_SPEED_KERNELS
  return CROSSCUB_SPEED_KERNELS != 0;
#else
  return Tuning::is_on_by_default(arch);
#endif
}

// Whether the kernel is on, or else off, for all of the vendor's architectures.
template <class Tuning>
HIPCUB_HOST_DEVICE constexpr bool is_everywhere(bool on) {
  for (int arch = int(kFirstArch); arch <= int(kLastArch); ++arch) {
    if (is_on<Tuning>(Arch(arch)) != on) return false;
  }
  return true;
}

}  // namespace detail::tuning

namespace detail {

// The route `Kernel`, for only those calls that it wins. It is compiled if any of the vendor's
// architectures has it on.
template <class Kernel, class Tuning>
struct WhereFaster : Kernel {
  using Untuned = Kernel;

  // The tuning's rules need only compile for the types that the kernel takes.
  template <class Problem>
  static constexpr bool takes() {
    if constexpr (!tuning::is_everywhere<Tuning>(false) && Kernel::template kTakes<Problem>) {
      return Tuning::template kWins<Problem>;
    } else {
      return false;
    }
  }
  template <class Problem>
  static constexpr bool kTakes = takes<Problem>();

  template <class Problem>
  HIPCUB_RUNTIME_FUNCTION static auto counts(const Problem& problem, Device& device) {
    const auto won = Kernel::counts(problem, device) & Tuning::wins(problem, device);
    if constexpr (tuning::is_everywhere<Tuning>(true)) {
      return won;
    } else {
      return won.only_if(tuning::is_on<Tuning>(device.arch()));
    }
  }
};

// The route `Vendor`, for only those calls that the speed kernel after it loses, or is off for. A
// kernel that is listed so is asked in every size query, and the vendor only where it is faster.
// The tuning has `kMayLose` and `loses(problem, device)`, in place of `kWins` and `wins`.
template <class Vendor, class Tuning>
struct WhereKernelLoses : Vendor {
  using Untuned = Vendor;

  template <class Problem>
  static constexpr bool kTakes = (Tuning::kMayLose || !tuning::is_everywhere<Tuning>(true)) &&
                                 Vendor::template kTakes<Problem>;

  template <class Problem>
  HIPCUB_RUNTIME_FUNCTION static Counts counts(const Problem& problem, Device& device) {
    const bool is_on = tuning::is_everywhere<Tuning>(true) || tuning::is_on<Tuning>(device.arch());
    return Vendor::counts(problem, device) & (is_on ? Tuning::loses(problem, device) : Counts{});
  }
};

}  // namespace detail
END_HIPCUB_NAMESPACE
