// How wide a warp is. Whatever depends on that is written once, in detail::dialect, with one of
// these two as its first template parameter. They differ only on 64-lane hardware.
#pragma once

#include "hipcub_core/platform/config.hpp"

#ifdef HIPCUB_ROCPRIM_API
#include "hipcub_core/platform/hide_macros.hpp"

#include <rocprim/intrinsics/arch.hpp>

#include "hipcub_core/platform/restore_macros.hpp"
#endif

BEGIN_HIPCUB_NAMESPACE
namespace detail {

// The dialect of hipcub::. Its width differs between the passes of one compilation (on AMD the host
// pass sees 64), so it must not end up in a template argument, and so in the name of a kernel.
struct HardwareWarps {
#ifdef HIPCUB_ROCPRIM_API
  static constexpr int kThreads = ::rocprim::arch::wavefront::max_size();
#else
  static constexpr int kThreads = 32;
#endif
};

// ROCm 7's rocPRIM goes by the GPU's name. The builtin exists only where waves have 32 lanes.
#if defined(HIPCUB_ROCPRIM_API) && defined(__HIP_DEVICE_COMPILE__)
#if !__has_builtin(__builtin_amdgcn_ballot_w32)
static_assert(
    HardwareWarps::kThreads == 64,
    "rocPRIM takes this GPU's waves to have 32 lanes: compile without -mwavefrontsize64.");
#endif
#endif

// The dialect of CUDA source, which assumes 32 lanes.
struct CudaWarps {
  static constexpr int kThreads = 32;
};

// As the width of a logical warp: that of the dialect. It is the default, which keeps the name of
// a warp class the same in every pass.
inline constexpr int kWholeWarp = 0;

template <class Dialect, int Threads>
inline constexpr int kLogicalThreads = Threads == kWholeWarp ? Dialect::kThreads : Threads;

// Storage that the host sizes must serve every target, and narrow warps are the more numerous.
inline constexpr int kNarrowestWarp = 32;

namespace dialect {}

}  // namespace detail
END_HIPCUB_NAMESPACE
