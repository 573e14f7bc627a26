// CUDA's fences, and the barriers of a cooperative launch. HIP's can lose a wait: see fence.hpp.
#pragma once

#include "hip.h"
// After hip.h, which must be the first to include HIP's headers.
#include "../../../hipcub_core/platform/fence.hpp"

// NOLINTBEGIN(bugprone-reserved-identifier)
__device__ inline void __threadfence() CROSSCUB_DETAIL_OVERRIDES_HIP {
  crosscub::detail::full_fence();
}
__device__ inline void __threadfence_system() CROSSCUB_DETAIL_OVERRIDES_HIP {
  crosscub::detail::full_fence<crosscub::detail::FenceScope::kSystem>();
}
// NOLINTEND(bugprone-reserved-identifier)

namespace crosscub::detail {

template <FenceScope>
__device__ unsigned idle_word;

// The device library's barrier has a fence of its own, which we cannot change. Ours goes first, and
// a load that stays in flight makes the compiler keep the wait in that one too.
template <FenceScope Scope = FenceScope::kDevice>
__device__ __forceinline__ void sync_grid() {
  release_fence<Scope>();
  const unsigned in_flight =
      __hip_atomic_load(&idle_word<Scope>, __ATOMIC_RELAXED, __HIP_MEMORY_SCOPE_WAVEFRONT);
  Scope == FenceScope::kDevice ? __ockl_grid_sync() : __ockl_multi_grid_sync();
  asm volatile("" : : "v"(in_flight));
}

}  // namespace crosscub::detail
