// A barrier for some threads of a block. AMD's hardware has one only for all of them, so this one
// counts the arrivals in a word of shared memory, in warps of 32 as NVIDIA's does.
#pragma once

#include <cstdint>

#include "hipcub_core/platform/barrier_word.hpp"
#include "rocprim_backend/logical_warp.hpp"

BEGIN_HIPCUB_NAMESPACE
namespace detail::backend {

class PartialBarrier {
 public:
  HIPCUB_DEVICE static void meet(unsigned warps) {
    __builtin_amdgcn_fence(__ATOMIC_RELEASE, "workgroup");
    __builtin_amdgcn_wave_barrier();
    const uint64_t lanes = LogicalWarp<HardwareWarps>::ballot(true);
    const unsigned arriving = (uint32_t(lanes) != 0 ? 1U : 0U) + (lanes >> 32 != 0 ? 1U : 0U);
    if (LogicalWarp<HardwareWarps>::lane() == __builtin_ctzll(lanes)) arrive(arriving, warps);
    __builtin_amdgcn_wave_barrier();
    asm volatile("s_wakeup" : : : "memory");  // Ends the sleep of the others.
    __builtin_amdgcn_fence(__ATOMIC_ACQUIRE, "workgroup");
  }

 private:
  HIPCUB_DEVICE static void arrive(unsigned arriving, unsigned warps) {
    __shared__ ::crosscub::detail::BarrierWord word;
    word.wait(word.arrive(arriving, warps));
  }
};

}  // namespace detail::backend
END_HIPCUB_NAMESPACE
