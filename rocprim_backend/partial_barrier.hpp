// A barrier for some threads of a block. AMD's hardware has one only for all of them, so this one
// counts the arrivals in a word of shared memory, in warps of 32 as NVIDIA's does.
#pragma once

#include <cstdint>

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
  static constexpr unsigned kMostWarps = 32;
  static constexpr unsigned kRounds = 2048;

  struct State {
    unsigned round;    // How often the barrier has opened, modulo kRounds.
    unsigned waiting;  // The warps that have arrived since.
  };

  HIPCUB_DEVICE static void arrive(unsigned arriving, unsigned warps) {
    __shared__ uint64_t word;
    const auto load = [] {
      return __hip_atomic_load(&word, __ATOMIC_RELAXED, __HIP_MEMORY_SCOPE_WORKGROUP);
    };
    uint64_t seen = load();
    State before{};
    unsigned total = 0;
    do {
      before = decode(seen);
      total = before.waiting + arriving;
    } while (!__hip_atomic_compare_exchange_strong(
        &word, &seen, encode({(before.round + total / warps) % kRounds, total % warps}),
        __ATOMIC_RELAXED, __ATOMIC_RELAXED, __HIP_MEMORY_SCOPE_WORKGROUP));

    // The halves of a wave may fall into two rounds, and then both wait for the later.
    const unsigned rounds = (total + warps - 1) / warps;
    while ((decode(load()).round - before.round) % kRounds < rounds) __builtin_amdgcn_s_sleep(1);
  }

  // Nothing can clear the word when a block starts. So its 16 bits of state are scrambled over all
  // 64, and whatever does not decode stands for the first state. Other data passes for a state once
  // in 2^48 times, and an earlier block has left one in which nobody waits.
  static constexpr uint64_t kScrambler = 0x9e3779b97f4a7c15;
  static constexpr uint64_t kUnscrambler = 0xf1de83e19937733d;
  static_assert(kScrambler * kUnscrambler == 1);

  // It differs between processes, so that one that was killed at a barrier leaves no state.
  HIPCUB_DEVICE static uint64_t key() {
    return reinterpret_cast<uintptr_t>(__builtin_amdgcn_implicitarg_ptr()) ^ 0xc2b2ae3d27d4eb4f;
  }

  HIPCUB_DEVICE static uint64_t encode(State state) {
    return ((state.round * kMostWarps + state.waiting) * kScrambler) ^ key();
  }

  HIPCUB_DEVICE static State decode(uint64_t word) {
    const uint64_t bits = (word ^ key()) * kUnscrambler;
    if (bits >= uint64_t{kRounds} * kMostWarps) return {0, 0};
    return {unsigned(bits) / kMostWarps, unsigned(bits) % kMostWarps};
  }
};

}  // namespace detail::backend
END_HIPCUB_NAMESPACE
