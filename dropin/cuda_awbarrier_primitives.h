// A barrier in shared memory, at which arriving and waiting are separate steps.
#pragma once

#include <stdint.h>

#include "cuda_runtime.h"

HIPCUB_DETAIL_BEGIN_QUIET

#if !defined(CROSSCUB_NO_CUDA_RUNTIME) && defined(__HIP__)
// NOLINTBEGIN(bugprone-reserved-identifier)

// From the lowest bit up: the arrivals that are due, those of each phase, and a count of phases.
using __mbarrier_t = uint64_t;
using __mbarrier_token_t = uint64_t;

namespace crosscub::detail::split_barrier {

constexpr int kCountBits = 20;
constexpr uint64_t kCountMask = (uint64_t{1} << kCountBits) - 1;

__device__ inline uint64_t phase_of(uint64_t state) { return state >> (2 * kCountBits); }

__device__ inline uint64_t current_phase(__mbarrier_t* barrier) {
  return phase_of(__nv_atomic_load_n(barrier, __NV_ATOMIC_ACQUIRE, __NV_THREAD_SCOPE_BLOCK));
}

// The last thread to arrive starts the next phase.
__device__ inline __mbarrier_token_t arrive(__mbarrier_t* barrier, uint64_t dropped) {
  const uint64_t step = 1 + (dropped << kCountBits);
  const uint64_t before =
      __nv_atomic_fetch_sub(barrier, step, __NV_ATOMIC_ACQ_REL, __NV_THREAD_SCOPE_BLOCK);
  if ((before & kCountMask) == 1) {
    const uint64_t due = ((before - step) >> kCountBits) & kCountMask;
    __nv_atomic_add(barrier, (uint64_t{1} << (2 * kCountBits)) + due, __NV_ATOMIC_RELEASE,
                    __NV_THREAD_SCOPE_BLOCK);
  }
  return before;
}

}  // namespace crosscub::detail::split_barrier

__device__ inline uint32_t __mbarrier_maximum_count() {
  return crosscub::detail::split_barrier::kCountMask;
}

__device__ inline void __mbarrier_init(__mbarrier_t* barrier, uint32_t count) {
  *barrier = uint64_t{count} << crosscub::detail::split_barrier::kCountBits | count;
}

__device__ inline void __mbarrier_inval(__mbarrier_t* barrier) { *barrier = 0; }

__device__ inline __mbarrier_token_t __mbarrier_arrive(__mbarrier_t* barrier) {
  return crosscub::detail::split_barrier::arrive(barrier, 0);
}

__device__ inline __mbarrier_token_t __mbarrier_arrive_and_drop(__mbarrier_t* barrier) {
  return crosscub::detail::split_barrier::arrive(barrier, 1);
}

__device__ inline uint32_t __mbarrier_token_pending_count(__mbarrier_token_t token) {
  return token & crosscub::detail::split_barrier::kCountMask;
}

__device__ inline bool __mbarrier_test_wait(__mbarrier_t* barrier, __mbarrier_token_t token) {
  using namespace crosscub::detail::split_barrier;
  return current_phase(barrier) != phase_of(token);
}

__device__ inline bool __mbarrier_test_wait_parity(__mbarrier_t* barrier, bool is_odd) {
  return (crosscub::detail::split_barrier::current_phase(barrier) & 1) != is_odd;
}

// The time is only an upper bound, so these two do not sleep.

__device__ inline bool __mbarrier_try_wait(__mbarrier_t* barrier, __mbarrier_token_t token,
                                           uint32_t /*nanoseconds*/) {
  return __mbarrier_test_wait(barrier, token);
}

__device__ inline bool __mbarrier_try_wait_parity(__mbarrier_t* barrier, bool is_odd,
                                                  uint32_t /*nanoseconds*/) {
  return __mbarrier_test_wait_parity(barrier, is_odd);
}

// NOLINTEND(bugprone-reserved-identifier)
#endif

HIPCUB_DETAIL_END_QUIET
