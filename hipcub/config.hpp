// The library's macros, and the `hip*` runtime names on either vendor.
#pragma once

#include "hipcub/hipcub_version.hpp"
#include "hipcub/util_debug.hpp"
#include "hipcub_core/platform/config.hpp"
#include "hipcub_core/platform/dialect.hpp"
#include "hipcub_core/platform/runtime.hpp"

#define HIPCUB_SHARED_MEMORY __shared__
#define HIPCUB_IF_CONSTEXPR constexpr

// As in hipCUB 4.2, nothing reads these two.
#ifndef HIPCUB_THREAD_LOAD_USE_CACHE_MODIFIERS
#define HIPCUB_THREAD_LOAD_USE_CACHE_MODIFIERS 1
#endif
#ifndef HIPCUB_THREAD_STORE_USE_CACHE_MODIFIERS
#define HIPCUB_THREAD_STORE_USE_CACHE_MODIFIERS 1
#endif

// These switch off a warning, such as "-Wshadow", between a push and a pop. Only clang sees them.
#define HIPCUB_PRAGMA_TO_STR(text) _Pragma(#text)
#ifdef __clang__
#define HIPCUB_DETAIL_CLANG_DIAGNOSTIC(text) HIPCUB_PRAGMA_TO_STR(clang diagnostic text)
#else
#define HIPCUB_DETAIL_CLANG_DIAGNOSTIC(text)
#endif
#define HIPCUB_CLANG_SUPPRESS_WARNING_PUSH HIPCUB_DETAIL_CLANG_DIAGNOSTIC(push)
#define HIPCUB_CLANG_SUPPRESS_WARNING_POP HIPCUB_DETAIL_CLANG_DIAGNOSTIC(pop)
#define HIPCUB_CLANG_SUPPRESS_WARNING(flag) HIPCUB_DETAIL_CLANG_DIAGNOSTIC(ignored flag)
#define HIPCUB_CLANG_SUPPRESS_WARNING_WITH_PUSH(flag) \
  HIPCUB_CLANG_SUPPRESS_WARNING_PUSH HIPCUB_CLANG_SUPPRESS_WARNING(flag)
#define HIPCUB_CLANG_SUPPRESS_DEPRECATED_PUSH             \
  HIPCUB_CLANG_SUPPRESS_WARNING_WITH_PUSH("-Wdeprecated") \
  HIPCUB_CLANG_SUPPRESS_WARNING("-Wdeprecated-declarations")
#define HIPCUB_CLANG_SUPPRESS_DEPRECATED_POP HIPCUB_CLANG_SUPPRESS_WARNING_POP

#define HIPCUB_WARP_SIZE_32 32u
#define HIPCUB_WARP_SIZE_64 64u
#define HIPCUB_MAX_WARP_SIZE HIPCUB_WARP_SIZE_64

// The warp width of the target being compiled: a constant, for device code. On AMD the host pass
// sees 64 whatever the target, so keep it out of a kernel's template arguments.
#define HIPCUB_DEVICE_WARP_THREADS (0u + ::hipcub::detail::HardwareWarps::kThreads)
#define HIPCUB_WARP_THREADS HIPCUB_DEVICE_WARP_THREADS

// HIPCUB_HOST_WARP_THREADS is the warp width of the current device, for host code; 0 if the runtime
// cannot say. HIPCUB_ARCH is the default of the ARCH template parameters, which are ignored.
#ifdef HIPCUB_ROCPRIM_API
#define HIPCUB_HOST_WARP_THREADS (::hipcub::detail::current_warp_threads())
#define HIPCUB_ARCH 1

BEGIN_HIPCUB_NAMESPACE
namespace detail {

inline unsigned current_warp_threads() {
  int device = 0;
  int threads = 0;
  const bool known =
      hipGetDevice(&device) == hipSuccess &&
      hipDeviceGetAttribute(&threads, hipDeviceAttributeWarpSize, device) == hipSuccess;
  return known ? unsigned(threads) : 0;
}

}  // namespace detail
END_HIPCUB_NAMESPACE
#else
#define HIPCUB_HOST_WARP_THREADS HIPCUB_WARP_SIZE_32
#define HIPCUB_ARCH CUB_PTX_ARCH
#endif
