// Every fence that reaches beyond a block. The CUDA runtime layer uses these too, so this header
// needs nothing else of the library.
#pragma once

#ifdef __HIP__
#include <hip/hip_runtime.h>
#endif

namespace crosscub::detail {

enum class FenceScope { kDevice, kSystem };

// The thread's earlier writes become visible before its later ones.
template <FenceScope Scope = FenceScope::kDevice>
__device__ __forceinline__ void release_fence() {
#ifdef __HIP__
  if constexpr (Scope == FenceScope::kDevice) {
    __builtin_amdgcn_fence(__ATOMIC_RELEASE, "agent");
  } else {
    __builtin_amdgcn_fence(__ATOMIC_RELEASE, "");
  }
#ifdef __GFX9__
  // On CDNA the fence starts a write-back of the L2 cache. clang 19 to 22 drop the wait for that
  // unless some other access is in flight, and another die may then read stale data.
  asm volatile("s_waitcnt vmcnt(0)" : : : "memory");
#endif
#else
  Scope == FenceScope::kDevice ? __threadfence() : __threadfence_system();
#endif
}

// The thread's later reads see what was released before the writes that it has already seen.
template <FenceScope Scope = FenceScope::kDevice>
__device__ __forceinline__ void acquire_fence() {
#ifdef __HIP__
  if constexpr (Scope == FenceScope::kDevice) {
    __builtin_amdgcn_fence(__ATOMIC_ACQUIRE, "agent");
  } else {
    __builtin_amdgcn_fence(__ATOMIC_ACQUIRE, "");
  }
#else
  release_fence<Scope>();
#endif
}

// CUDA's __threadfence, or its __threadfence_system.
template <FenceScope Scope = FenceScope::kDevice>
__device__ __forceinline__ void full_fence() {
#ifdef __GFX9__
  release_fence<Scope>();
  acquire_fence<Scope>();
#else
  Scope == FenceScope::kDevice ? __threadfence() : __threadfence_system();
#endif
}

}  // namespace crosscub::detail
