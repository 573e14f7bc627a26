// CUDA's barriers that count votes. HIP's read garbage for threads that have ended, and need each
// wave to call from one place.
#pragma once

#include "hip.h"

// NOLINTBEGIN(bugprone-reserved-identifier)

__device__ inline int __syncthreads_count(int predicate) CROSSCUB_DETAIL_OVERRIDES_HIP {
  __shared__ int votes;
  __syncthreads();  // The last count has been read.
  votes = 0;
  __syncthreads();
  if (predicate != 0) {
    __hip_atomic_fetch_add(&votes, 1, __ATOMIC_RELAXED, __HIP_MEMORY_SCOPE_WORKGROUP);
  }
  __syncthreads();
  return votes;
}

__device__ inline int __syncthreads_or(int predicate) CROSSCUB_DETAIL_OVERRIDES_HIP {
  return __syncthreads_count(predicate) != 0;
}

__device__ inline int __syncthreads_and(int predicate) CROSSCUB_DETAIL_OVERRIDES_HIP {
  return __syncthreads_count(predicate == 0) == 0;
}

// NOLINTEND(bugprone-reserved-identifier)
