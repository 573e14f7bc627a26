// StableOddEvenSort sorts the items of one thread; Swap exchanges two.
#pragma once

#include "hipcub/config.hpp"

#ifdef HIPCUB_ROCPRIM_API
#include "rocprim_backend/thread/thread_sort.hpp"
#else
#include "cuda_backend/thread/thread_sort.hpp"
#endif

BEGIN_HIPCUB_NAMESPACE

/// Exchanges two items.
template <class T>
HIPCUB_DEVICE HIPCUB_FORCEINLINE void Swap(T& lhs, T& rhs) {
  T held = lhs;
  lhs = rhs;
  rhs = held;
}

END_HIPCUB_NAMESPACE
