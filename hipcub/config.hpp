// The library's macros, and the `hip*` runtime names on either vendor.
#pragma once

#include "hipcub/hipcub_version.hpp"
#include "hipcub/util_debug.hpp"
#include "hipcub_core/platform/config.hpp"
#include "hipcub_core/platform/device.hpp"
#include "hipcub_core/platform/dialect.hpp"
#include "hipcub_core/platform/runtime.hpp"

// The switches, and the public macros that hipcub_core/platform/config.hpp defines.

/// \def CROSSCUB_SPEED_KERNELS
/// Define it as 1 to use every kernel of ours that is there for speed alone, or as 0 to leave those
/// calls to the vendor. If it is undefined, the tuning for each GPU decides. Give it one value
/// in the whole program.

/// \def CROSSCUB_SHOW_WARNINGS
/// Define it to see the compiler's warnings about the library's own code.

/// \def HIPCUB_DEBUG_SYNC
/// Define it, and each device call waits for the device and prints its result.

/// \def HIPCUB_INLINE_NAMESPACE
/// The inline namespace within `hipcub`, which you may define. The default differs from hipCUB's,
/// so that both libraries can be in one process.

/// \def HIPCUB_DISABLE_INLINE_NAMESPACE
/// Define it to have no inline namespace.

/// \def HIPCUB_ROCPRIM_API
/// Defined when compiling for AMD.

/// \def HIPCUB_CUB_API
/// Defined when compiling for NVIDIA.

/// \def HIPCUB_HOST
/// `__host__`

/// \def HIPCUB_DEVICE
/// `__device__`

/// \def HIPCUB_HOST_DEVICE
/// `__host__ __device__`

/// \def HIPCUB_FORCEINLINE
/// `__forceinline__`

/// \def HIPCUB_RUNTIME_FUNCTION
/// The qualifier of the device calls. It is `__host__`, and on NVIDIA with relocatable device code
/// also `__device__`.

/// \def HIPCUB_NAMESPACE
/// The library's namespace, `hipcub`.

/// \def BEGIN_HIPCUB_NAMESPACE
/// Opens the library's namespace. Common compiler warnings are off until its end.

/// \def END_HIPCUB_NAMESPACE
/// Closes the library's namespace.

/// \def BEGIN_HIPCUB_INLINE_NAMESPACE
/// Opens the inline namespace, if there is one.

/// \def END_HIPCUB_INLINE_NAMESPACE
/// Closes the inline namespace, if there is one.

/// \def HIPCUB_CONCAT
/// Expands its arguments, and pastes `separator` between the other two.

/// `__shared__`
#define HIPCUB_SHARED_MEMORY __shared__
/// `constexpr`, for use after `if`.
#define HIPCUB_IF_CONSTEXPR constexpr

/// 1 unless you define it. As in hipCUB 4.2, nothing reads it.
#ifndef HIPCUB_THREAD_LOAD_USE_CACHE_MODIFIERS
#define HIPCUB_THREAD_LOAD_USE_CACHE_MODIFIERS 1
#endif
/// 1 unless you define it. As in hipCUB 4.2, nothing reads it.
#ifndef HIPCUB_THREAD_STORE_USE_CACHE_MODIFIERS
#define HIPCUB_THREAD_STORE_USE_CACHE_MODIFIERS 1
#endif

/// The pragma `text`, in a form that a macro can hold.
#define HIPCUB_PRAGMA_TO_STR(text) _Pragma(#text)
#ifdef __clang__
#define HIPCUB_DETAIL_CLANG_DIAGNOSTIC(text) HIPCUB_PRAGMA_TO_STR(clang diagnostic text)
#else
#define HIPCUB_DETAIL_CLANG_DIAGNOSTIC(text)
#endif
/// Saves the state of clang's warnings. This macro and its kin do nothing with other compilers.
#define HIPCUB_CLANG_SUPPRESS_WARNING_PUSH HIPCUB_DETAIL_CLANG_DIAGNOSTIC(push)
/// Restores the saved state of clang's warnings.
#define HIPCUB_CLANG_SUPPRESS_WARNING_POP HIPCUB_DETAIL_CLANG_DIAGNOSTIC(pop)
/// Switches off one of clang's warnings, such as `"-Wshadow"`.
#define HIPCUB_CLANG_SUPPRESS_WARNING(flag) HIPCUB_DETAIL_CLANG_DIAGNOSTIC(ignored flag)
/// Saves the state of clang's warnings, and switches one off.
#define HIPCUB_CLANG_SUPPRESS_WARNING_WITH_PUSH(flag) \
  HIPCUB_CLANG_SUPPRESS_WARNING_PUSH HIPCUB_CLANG_SUPPRESS_WARNING(flag)
/// Saves the state of clang's warnings, and switches off those about deprecation.
#define HIPCUB_CLANG_SUPPRESS_DEPRECATED_PUSH             \
  HIPCUB_CLANG_SUPPRESS_WARNING_WITH_PUSH("-Wdeprecated") \
  HIPCUB_CLANG_SUPPRESS_WARNING("-Wdeprecated-declarations")
/// Switches clang's warnings about deprecation back to their saved state.
#define HIPCUB_CLANG_SUPPRESS_DEPRECATED_POP HIPCUB_CLANG_SUPPRESS_WARNING_POP

/// 32, the width of NVIDIA's warps and of RDNA's waves.
#define HIPCUB_WARP_SIZE_32 32u
/// 64, the width of the waves of AMD's other GPUs.
#define HIPCUB_WARP_SIZE_64 64u
/// 64, the width of the widest warp.
#define HIPCUB_MAX_WARP_SIZE HIPCUB_WARP_SIZE_64

/// The warp width of the target being compiled: a constant, for device code. On AMD the host pass
/// sees 64 whatever the target, so keep it out of a kernel's template arguments.
#define HIPCUB_DEVICE_WARP_THREADS (0u + ::hipcub::detail::HardwareWarps::kThreads)
/// Another name for `HIPCUB_DEVICE_WARP_THREADS`.
#define HIPCUB_WARP_THREADS HIPCUB_DEVICE_WARP_THREADS

#ifdef HIPCUB_ROCPRIM_API
/// The warp width of the current device, for host code; 0 if the runtime cannot say.
#define HIPCUB_HOST_WARP_THREADS (::hipcub::detail::current_warp_threads())
/// 1 on AMD, and `CUB_PTX_ARCH` on NVIDIA. Template parameters that take it are ignored.
#define HIPCUB_ARCH 1

BEGIN_HIPCUB_NAMESPACE
namespace detail {

inline unsigned current_warp_threads() {
  int threads = 0;
  return get_attribute(threads, hipDeviceAttributeWarpSize) == hipSuccess ? unsigned(threads) : 0;
}

}  // namespace detail
END_HIPCUB_NAMESPACE
#else
#define HIPCUB_HOST_WARP_THREADS HIPCUB_WARP_SIZE_32
#define HIPCUB_ARCH CUB_PTX_ARCH
#endif
