// A barrier that also tells every thread of the block how they voted.
#pragma once

#include "hipcub_core/platform/config.hpp"

BEGIN_HIPCUB_NAMESPACE
namespace detail {

HIPCUB_DEVICE HIPCUB_FORCEINLINE bool any_in_block(bool vote) {
#if defined(__AMDGCN__) && !defined(__GFX9__) && !defined(__OPTIMIZE__)
  // Unoptimised, HIP's function keeps instructions that only other GPUs have, and does not compile.
  __shared__ int votes;
  if (threadIdx.x == 0 && threadIdx.y == 0 && threadIdx.z == 0) votes = 0;
  __syncthreads();
  if (vote) atomicOr(&votes, 1);
  __syncthreads();
  const bool any = votes != 0;
  __syncthreads();
  return any;
#else
  return __syncthreads_or(vote);
#endif
}

HIPCUB_DEVICE HIPCUB_FORCEINLINE bool all_in_block(bool vote) {
#ifdef __AMDGCN__
  return !any_in_block(!vote);
#else
  return __syncthreads_and(vote);
#endif
}

}  // namespace detail
END_HIPCUB_NAMESPACE
