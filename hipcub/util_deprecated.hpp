// Attributes for a user's own declarations; the library marks nothing with them.
#pragma once

#include "hipcub/config.hpp"

#if !defined(HIPCUB_IGNORE_DEPRECATED_API) && \
    (defined(CUB_IGNORE_DEPRECATED_API) || defined(THRUST_IGNORE_DEPRECATED_API))
/// Define it to make the two attributes empty. CUB's or Thrust's macro of that kind does so too.
#define HIPCUB_IGNORE_DEPRECATED_API
#endif

#ifdef HIPCUB_IGNORE_DEPRECATED_API
#define HIPCUB_DEPRECATED
#define HIPCUB_DEPRECATED_BECAUSE(reason)
#else
/// Marks a declaration of yours as deprecated.
#define HIPCUB_DEPRECATED [[deprecated]]
/// Marks a declaration of yours as deprecated, with a reason.
#define HIPCUB_DEPRECATED_BECAUSE(reason) [[deprecated(reason)]]
#endif

// Internals of hipCUB, for code that was copied from it: they mark a function that has a parameter
// `debug_synchronous`, and report when that is true.
#define HIPCUB_DETAIL_DEPRECATED_DEBUG_SYNCHRONOUS \
  HIPCUB_DEPRECATED_BECAUSE("debug_synchronous does nothing: define HIPCUB_DEBUG_SYNC")
#define HIPCUB_DETAIL_RUNTIME_LOG_DEBUG_SYNCHRONOUS()                                             \
  do {                                                                                            \
    if (debug_synchronous) HipcubLog("debug_synchronous does nothing: define HIPCUB_DEBUG_SYNC"); \
  } while (false)
