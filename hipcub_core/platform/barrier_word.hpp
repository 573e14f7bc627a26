// The state of a barrier for some warps of a block, for AMD. It is a word of shared memory that
// counts their arrivals.
#pragma once

#ifdef __HIP__
#include <hip/hip_runtime.h>

#include <cstdint>

namespace crosscub::detail {

class BarrierWord {
 public:
  struct Ticket {
    unsigned round;   // At the arrival.
    unsigned rounds;  // How often the barrier must open from then on.
  };

  // One thread calls this for `arriving` warps, of the `warps` that open the barrier.
  __device__ Ticket arrive(unsigned arriving, unsigned warps) {
    uint64_t seen = load();
    State before{};
    unsigned total = 0;
    do {
      before = decode(seen);
      total = before.waiting + arriving;
    } while (!__hip_atomic_compare_exchange_strong(
        &word_, &seen, encode({(before.round + total / warps) % kRounds, total % warps}),
        __ATOMIC_RELAXED, __ATOMIC_RELAXED, __HIP_MEMORY_SCOPE_WORKGROUP));
    // The halves of a wave may fall into two rounds, and then both wait for the later.
    return {before.round, (total + warps - 1) / warps};
  }

  __device__ void wait(Ticket ticket) {
    while ((decode(load()).round - ticket.round) % kRounds < ticket.rounds) {
      __builtin_amdgcn_s_sleep(1);
    }
  }

 private:
  static constexpr unsigned kMostWarps = 32;
  static constexpr unsigned kRounds = 2048;

  struct State {
    unsigned round;    // How often the barrier has opened, modulo kRounds.
    unsigned waiting;  // The warps that have arrived since.
  };

  __device__ uint64_t load() {
    return __hip_atomic_load(&word_, __ATOMIC_RELAXED, __HIP_MEMORY_SCOPE_WORKGROUP);
  }

  // Nothing can clear the word when a block starts. So its 16 bits of state are scrambled over all
  // 64, and whatever does not decode stands for the first state. Other data passes for a state once
  // in 2^48 times, and an earlier block has left one in which nobody waits.
  static constexpr uint64_t kScrambler = 0x9e3779b97f4a7c15;
  static constexpr uint64_t kUnscrambler = 0xf1de83e19937733d;
  static_assert(kScrambler * kUnscrambler == 1);

  // It differs between processes, so that one that was killed at a barrier leaves no state.
  __device__ static uint64_t key() {
    return reinterpret_cast<uintptr_t>(__builtin_amdgcn_implicitarg_ptr()) ^ 0xc2b2ae3d27d4eb4f;
  }

  __device__ static uint64_t encode(State state) {
    return ((state.round * kMostWarps + state.waiting) * kScrambler) ^ key();
  }

  __device__ static State decode(uint64_t word) {
    const uint64_t bits = (word ^ key()) * kUnscrambler;
    if (bits >= uint64_t{kRounds} * kMostWarps) return {0, 0};
    return {unsigned(bits) / kMostWarps, unsigned(bits) % kMostWarps};
  }

  uint64_t word_;
};

}  // namespace crosscub::detail
#endif
