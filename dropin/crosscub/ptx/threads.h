// PTX's instructions by which threads meet.
#pragma once

#include "../../../hipcub_core/platform/barrier_word.hpp"
#include "registers.h"

namespace crosscub::detail::ptx {

__device__ __forceinline__ u32 thread_rank() {
  return (threadIdx.z * blockDim.y + threadIdx.y) * blockDim.x + threadIdx.x;
}

enum class Shuffle { up, down, bfly, idx };

// `bounds` has the last lane of a segment in bits 0 to 4, and the bits that choose the segment in 8
// to 12.
template <Shuffle Mode>
__device__ __forceinline__ u32 shuffle(u32 mask, u32 value, u32 operand, u32 bounds,
                                       bool& is_inside) {
  const u32 lane = warp_lane();
  const u32 step = operand & 31;
  const u32 segment = bounds >> 8 & 31;
  const u32 edge = bounds & 31 & ~segment;
  const u32 source = Mode == Shuffle::up     ? lane - step
                     : Mode == Shuffle::down ? lane + step
                     : Mode == Shuffle::bfly ? lane ^ step
                                             : (lane & segment) | (step & ~segment);
  is_inside = Mode == Shuffle::up    ? (lane & ~segment) >= edge + step
              : Mode == Shuffle::idx ? (step & ~segment) <= edge
                                     : source <= ((lane & segment) | edge);
  return read_lane(mask, value, is_inside ? source : lane);
}

// bar.sync and bar.arrive with a number of threads. The hardware has only the whole block's
// barrier.
__device__ __forceinline__ void named_barrier(u32 name, u32 threads, bool waits) {
  constexpr u32 kNames = 16;
  __shared__ BarrierWord words[kNames];
  __builtin_amdgcn_fence(__ATOMIC_RELEASE, "workgroup");
  __syncwarp();
  if (warp_lane() == __builtin_ctz(warp_ballot(kWholeWarp, true))) {
    const BarrierWord::Ticket ticket = words[name % kNames].arrive(1, threads / 32);
    if (waits) words[name % kNames].wait(ticket);
  }
  if (!waits) return;
  __syncwarp();
  __builtin_amdgcn_fence(__ATOMIC_ACQUIRE, "workgroup");
}

__device__ void keep_lanes(bool keep) __asm("llvm.amdgcn.kill");

// As in cub::ThreadExit, only a whole wave can end in a function that was not inlined.
__device__ __forceinline__ void exit_thread() {
  const bool is_whole_wave =
      __builtin_popcountll(__builtin_amdgcn_ballot_w64(true)) == __builtin_amdgcn_wavefrontsize();
  if (__builtin_return_address(0) != nullptr && !is_whole_wave) __builtin_trap();
  keep_lanes(false);
}

}  // namespace crosscub::detail::ptx
