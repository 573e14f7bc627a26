// A thread's copies from global to shared memory. Each is made at once, so none is ever waited for.
#pragma once

#include "cuda_awbarrier_primitives.h"

HIPCUB_DETAIL_BEGIN_QUIET

#if !defined(CROSSCUB_NO_CUDA_RUNTIME) && defined(__HIP__)
// NOLINTBEGIN(bugprone-reserved-identifier)

// `bytes` is 4, 8 or 16, and both addresses are aligned to it. The last `zeros` bytes are not read.
__device__ __forceinline__ void __pipeline_memcpy_async(void* __restrict__ to,
                                                        const void* __restrict__ from, size_t bytes,
                                                        size_t zeros = 0) {
  if (bytes == 16 && zeros == 0) {
    __builtin_memcpy(__builtin_assume_aligned(to, 16), __builtin_assume_aligned(from, 16), 16);
  } else if (bytes == 8 && zeros == 0) {
    __builtin_memcpy(__builtin_assume_aligned(to, 8), __builtin_assume_aligned(from, 8), 8);
  } else if (bytes == 4 && zeros == 0) {
    __builtin_memcpy(__builtin_assume_aligned(to, 4), __builtin_assume_aligned(from, 4), 4);
  } else {
    for (size_t i = 0; i < bytes; ++i) {
      static_cast<char*>(to)[i] = i + zeros < bytes ? static_cast<const char*>(from)[i] : char{0};
    }
  }
}

__device__ inline void __pipeline_commit() {}
__device__ inline void __pipeline_wait_prior(size_t /*batches*/) {}

// The barrier must not complete before the copies, which the thread's own arrival already ensures.
__device__ inline void __pipeline_arrive_on(__mbarrier_t* /*barrier*/) { __threadfence_block(); }

// NOLINTEND(bugprone-reserved-identifier)
#endif

HIPCUB_DETAIL_END_QUIET
