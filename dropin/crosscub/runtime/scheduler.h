// Decides which threads of a wave go on, in a kernel whose threads wait for each other.
// crosscub-nvcc links this into such kernels: see docs/thread-scheduling.md.
#pragma once

#include <cstdint>

#include "../architecture.h"
#include "hip.h"

namespace crosscub::detail::scheduler {

using Lanes = uint64_t;

// What a thread waits for at a scheduling point. crosscub-nvcc's operations.py has the same list.
enum Kind : unsigned { kNothing, kBranchEnd, kWarp, kWave, kBarrier, kSyncwarp, kShuffle, kBallot };

// A point's number holds its kind and, above that, its two ranks.
constexpr unsigned kKindBits = 4;
constexpr unsigned kRankBits = 14;

constexpr unsigned kind_of(unsigned point) { return point % (1U << kKindBits); }

constexpr bool can_lead_to(unsigned from, unsigned to) {
  constexpr unsigned kFirstRank = ((1U << kRankBits) - 1) << kKindBits;
  return (from & kFirstRank) < (to & kFirstRank) && from < to;
}

__device__ __forceinline__ Lanes ballot(bool vote) { return __builtin_amdgcn_ballot_w64(vote); }

struct Neighbours {
  Lanes earlier = 0;    // At a point that can lead to the caller's.
  Lanes same_call = 0;  // At a point of the same kind, with the same mask.
};

__device__ __forceinline__ Neighbours find_neighbours(unsigned point, unsigned mask) {
  Neighbours found;
  for (Lanes rest = ballot(true); rest != 0;) {
    const unsigned their_point = __builtin_amdgcn_readlane(point, __builtin_ctzll(rest));
    const unsigned their_mask = __builtin_amdgcn_readlane(mask, __builtin_ctzll(rest));
    const Lanes theirs = ballot(point == their_point && mask == their_mask);
    found.earlier |= can_lead_to(their_point, point) ? theirs : 0;
    found.same_call |= kind_of(their_point) == kind_of(point) && their_mask == mask ? theirs : 0;
    rest &= ~theirs;
  }
  return found;
}

__device__ __forceinline__ bool may_go_on(unsigned point, unsigned mask) {
  const bool is_like_first = point == unsigned(__builtin_amdgcn_readfirstlane(point)) &&
                             mask == unsigned(__builtin_amdgcn_readfirstlane(mask));
  if (ballot(!is_like_first) == 0) return true;

  const unsigned kind = kind_of(point);
  const Neighbours neighbours = find_neighbours(point, mask);
  const unsigned first_lane = __lane_id() & 32;
  const Lanes running = ballot(true);
  const Lanes warp = running & Lanes{0xffffffff} << first_lane;
  const Lanes at_barrier = ballot(kind == kBarrier);

  const bool has_mask = kind >= kSyncwarp;
  const bool all_came = (running & Lanes{mask} << first_lane & ~neighbours.same_call) == 0;
  const Lanes held = at_barrier | ballot(has_mask && !all_came);
  // A mask may name lanes that never come. Then its call goes ahead without them, as in lock step.
  const bool none_can_come = (warp & ~held) == 0 && (warp & neighbours.earlier & ~at_barrier) == 0;

  if (has_mask) return all_came || none_can_come;
  if (kind == kBarrier) return at_barrier == running;
  // Before sm_70 a warp comes together after a branch, and source may count on that.
  const bool waits_for_warp = kind == kWarp || (kind == kBranchEnd && CROSSCUB_CUDA_ARCH < 700);
  const Lanes awaited = kind == kWave ? running : waits_for_warp ? warp : 0;
  return (awaited & neighbours.earlier & ~held) == 0;
}

// Whether the thread goes on, and the result of its shuffle or ballot.
using Answer = uint64_t __attribute__((ext_vector_type(2)));

// NOLINTBEGIN(bugprone-reserved-identifier, misc-definitions-in-headers)

// Every thread that has not ended calls this at the start of a turn.
extern "C" __device__ __attribute__((always_inline)) Answer __crosscub_take_turn(unsigned point,
                                                                                 unsigned mask,
                                                                                 int first,
                                                                                 int second) {
  const bool goes = may_go_on(point, mask);
  const unsigned kind = kind_of(point);
  uint64_t result = ballot(goes && kind == kBallot && first != 0);
  if (goes && kind == kShuffle) result = unsigned(__builtin_amdgcn_ds_bpermute(first, second));
  if (ballot(kind != kBarrier) == 0) __builtin_amdgcn_s_barrier();
  return Answer{goes, result};
}

// The optimiser may not copy this call, so all threads stay in one loop and meet after each turn.
extern "C" __device__ __attribute__((always_inline)) void __crosscub_end_turn() {
  __builtin_amdgcn_wave_barrier();
}

// NOLINTEND(bugprone-reserved-identifier, misc-definitions-in-headers)

}  // namespace crosscub::detail::scheduler
