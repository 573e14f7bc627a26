// The step that counts the keys in the range by their next digit, and narrows the range to one bin.
//
//   1. `count`: each block counts the keys of its part in shared memory, with a bin for each digit.
//   2. `add_to`: if there are several blocks, each adds its counts to the totals in global memory.
//   3. `narrow`: one block takes the prefix sums of the bins, and finds that of the last needed
//   key.
#pragma once

#include <cstdint>

#include "kernel_backend/parts/block_scan.hpp"
#include "kernel_backend/parts/opaque.hpp"
#include "kernel_backend/top_k/grid_state.hpp"
#include "kernel_backend/top_k/tiles.hpp"

BEGIN_HIPCUB_NAMESPACE
namespace detail::top_k {

// In shared memory.
struct DigitCounts {
  static constexpr int kThreadBins = kBins / kThreads;

  alignas(16) unsigned bins[kBins];
  int64_t wave_sums[kThreads / kNarrowestWarp];

  template <class Arrays, class Ordinal>
  HIPCUB_DEVICE HIPCUB_FORCEINLINE void count(const Tiles<Arrays>& tiles,
                                              const Plan<Ordinal>& plan) {
    const Ordinal low = plan.low;
    const Ordinal high = plan.high();
    const Digit digit(plan.open_bits);
#pragma unroll
    for (int i = 0; i < kThreadBins; ++i) bins[threadIdx.x * kThreadBins + i] = 0;
    __syncthreads();
    for (unsigned tile = 0; tiles.has(tile); ++tile) {
      tiles.read(tile, [&](int /*key*/, const Ordinal& ordinal, bool exists) {
        if (both(exists, !either(ordinal < low, high < ordinal))) {
          atomicAdd(&bins[ordinal.get(digit)], 1U);
        }
      });
    }
    __syncthreads();
  }

  HIPCUB_DEVICE HIPCUB_FORCEINLINE void add_to(uint64_t* totals) const {
    const unsigned thread = opaque(threadIdx.x);
#pragma unroll
    for (int i = 0; i < kThreadBins; ++i) {
      const unsigned bin = i * kThreads + thread;
      if (bins[bin] != 0) fetch_add(totals[bin], bins[bin]);
    }
  }

  // Narrows the plan's range to the bin that has the last needed key. It reads and clears the
  // `totals` of all blocks, or, if those are null, reads this block's own counts.
  template <class Ordinal>
  HIPCUB_DEVICE HIPCUB_FORCEINLINE void narrow(Plan<Ordinal>& plan, uint64_t* totals) {
    const unsigned thread = opaque(threadIdx.x);
    const unsigned first_bin = thread * kThreadBins;
    int64_t counts[kThreadBins];
    if (totals == nullptr) {
#pragma unroll
      for (int i = 0; i < kThreadBins; ++i) counts[i] = bins[first_bin + i];
    } else {
#pragma unroll
      for (int i = 0; i < kThreadBins; ++i) counts[i] = int64_t(totals[first_bin + i]);
#pragma unroll
      for (int i = 0; i < kThreadBins; ++i) totals[first_bin + i] = 0;
    }
    int64_t sum = 0;
#pragma unroll
    for (const int64_t in_bin : counts) sum += in_bin;

    // The barrier in the block sum keeps this read ahead of the change to the plan below.
    const int64_t needed = plan.needed;
    int64_t before = inclusive_block_sum(sum, wave_sums, thread) - sum;
    if (before >= needed || before + sum < needed) return;
    int bin = 0;
    int64_t in_bin = counts[0];
#pragma unroll
    for (int i = 1; i < kThreadBins; ++i) {
      if (before + in_bin < needed) {
        before += in_bin;
        in_bin = counts[i];
        bin = i;
      }
    }
    plan.after_count(int(first_bin) + bin, before, in_bin);
  }
};

}  // namespace detail::top_k
END_HIPCUB_NAMESPACE
