// Keeps the compiler from hoisting work out of a loop.
#pragma once

#include "hipcub_core/platform/config.hpp"

BEGIN_HIPCUB_NAMESPACE
namespace detail {

// Returns the value, but the compiler must treat it as new. Otherwise the compiler computes all
// that follows from a thread's index once before a loop, and spills the results.
HIPCUB_DEVICE HIPCUB_FORCEINLINE unsigned opaque(unsigned value) {
#ifdef HIPCUB_ROCPRIM_API
  asm volatile("" : "+v"(value));
#else
  asm volatile("" : "+r"(value));
#endif
  return value;
}

}  // namespace detail
END_HIPCUB_NAMESPACE
