// Tiles of several warps. They meet and exchange values in shared memory.
#pragma once

#include "ordered_atomics.h"
#include "warp.h"

namespace crosscub::detail {

__device__ inline unsigned threads_in_block() { return blockDim.x * blockDim.y * blockDim.z; }

__device__ inline unsigned rank_in_block() {
  return (threadIdx.z * blockDim.y + threadIdx.y) * blockDim.x + threadIdx.x;
}

// Counts the threads that have come to the barrier of the caller's tile. Each size has its own
// counters, since tiles of different sizes are in use together.
__device__ inline unsigned* arrivals_in_tile(unsigned size) {
  __shared__ unsigned counts[32];
  return &counts[(1024 + rank_in_block()) / size];
}

// All threads of a wave are in one tile and arrive before any waits, so lock step cannot hang this.
__device__ inline void sync_large_tile(unsigned size) {
  unsigned* const arrivals = arrivals_in_tile(size);
  const unsigned round =
      __nv_atomic_fetch_add(arrivals, 1, __NV_ATOMIC_RELEASE, __NV_THREAD_SCOPE_BLOCK) / size;
  __syncwarp();
  while (__nv_atomic_load_n(arrivals, __NV_ATOMIC_ACQUIRE, __NV_THREAD_SCOPE_BLOCK) / size ==
         round) {
    __builtin_amdgcn_s_sleep(1);
  }
}

// One thread of each warp offers a value. Lane i of every warp gets that of the tile's warp i, in
// turn where the tile has fewer than 32.
template <unsigned Size, class T>
__device__ T exchange_between_warps(bool offers, T value) {
  struct Slot {
    alignas(T) char bytes[sizeof(T)];
  };
  __shared__ Slot slots[32];
  constexpr unsigned kWarps = Size / 32;
  const unsigned warp = rank_in_block() / 32;
  if (offers) __builtin_memcpy(&slots[warp], static_cast<void*>(&value), sizeof(T));
  sync_large_tile(Size);
  __builtin_memcpy(static_cast<void*>(&value),
                   &slots[warp / kWarps * kWarps + warp_lane() % kWarps], sizeof(T));
  sync_large_tile(Size);
  return value;
}

}  // namespace crosscub::detail
