// The kernels that clear the counters, and count in shared or in global memory.
#pragma once

#include <cstdint>

#include "kernel_backend/histogram/target.hpp"
#include "kernel_backend/parts/global_memory.hpp"
#include "kernel_backend/parts/vector.hpp"

BEGIN_HIPCUB_NAMESPACE
namespace detail::histogram {

inline constexpr int kByteValues = 256;

template <class Target, int Active>
HIPCUB_DEVICE HIPCUB_FORCEINLINE void clear_counts(const PerChannel<Target, Active>& targets) {
  const uint32_t threads = gridDim.x * blockDim.x;
  const uint32_t thread = blockIdx.x * blockDim.x + threadIdx.x;
#pragma unroll
  for (int channel = 0; channel < Active; ++channel) {
    const Target& target = targets[channel];
    for (uint32_t i = thread; i < uint32_t(target.bins); i += threads) target.counts[i] = 0;
  }
}

// This kernel also prefetches the first `cache_lines` of the samples, since the memory would
// otherwise idle until the next kernel has been launched.
template <class Target, int Active>
__global__ void clear_counts_and_build_tables(PerChannel<Target, Active> targets,
                                              const char* samples, int cache_lines) {
  const int threads = gridDim.x * blockDim.x;
  const int thread = blockIdx.x * blockDim.x + threadIdx.x;
  for (int i = thread; i < cache_lines; i += threads)
    prefetch_line(samples + size_t(i) * kCacheLineBytes);
  clear_counts(targets);
#pragma unroll
  for (int channel = 0; channel < Active; ++channel) {
    auto binner = targets[channel].binner;
    for (int i = thread; i < binner.table_entries(); i += threads) binner.build_entry(i);
  }
}

// Counts in shared memory:
//   1. Clears the block's counters, and copies the binners' tables to shared memory.
//   2. Counts the block's samples. A slot has `slot_bytes / 4` copies of its counter, in different
//      banks. After each channel's slots come spare counters, for samples outside the pass.
//   3. Adds up each slot's copies, and adds the sum to the output.
//
// The counters have 32 bits whatever the caller's have, because 64-bit shared atomics are a retry
// loop. With `is_one_block`, one block does the whole call, and so clears the output too.
template <class Image, class Target, int Active>
__global__ __launch_bounds__(kThreads, 1) void count_in_shared(Image image,
                                                               PerChannel<Target, Active> targets,
                                                               uint32_t slot_bytes,
                                                               bool is_one_block) {
  using Sample = typename Image::Sample;
  const int copies = slot_bytes / 4;
  if (is_one_block) clear_counts(targets);
  uint32_t* const shared = shared_words();
  PerChannel<int, Active> start;
  int words = 0;
#pragma unroll
  for (int channel = 0; channel < Active; ++channel) {
    start[channel] = words;
    words += targets[channel].slots * copies + Tuning::kSpareCounters;
  }
  for (int i = threadIdx.x; 4 * i < words; i += kThreads) {
    reinterpret_cast<Vector16*>(shared)[i] = {};
  }
  prepare_binners(targets);
  uint32_t* table = shared + divide_up(words, 4) * 4;
#pragma unroll
  for (int channel = 0; channel < Active; ++channel) {
    targets[channel].binner.stage(table);
    table += targets[channel].binner.shared_bytes() / 4;
  }
  __syncthreads();

  // Offsets in bytes, which saves an instruction for each sample.
  const uint32_t my_copy = 4 * (threadIdx.x & (copies - 1));
  const uint32_t my_spare = threadIdx.x % Tuning::kSpareCounters / copies;
  const auto count_slot = [&](int channel, uint32_t slot) {
    const uint32_t offset = 4 * start[channel] + my_copy + slot * slot_bytes;
    atomicAdd(reinterpret_cast<uint32_t*>(reinterpret_cast<char*>(shared) + offset), 1U);
  };
  if constexpr (sizeof(Sample) == 1) {
    for_each_chunk<Active, true>(image, [&](const auto& chunk) {
#pragma unroll
      for (int i = 0; i < chunk.kSize; ++i) count_slot(i % Active, uint8_t(chunk[i]));
    });
  } else {
    for_each_bin<true>(image, targets, [&](int channel, uint32_t bin) {
      const Target& target = targets[channel];
      count_slot(channel, smaller_of(bin - target.first_slot, target.slots + my_spare));
    });
  }
  __syncthreads();

  // If many byte values share a bin, their atomics would queue at its global counter. So with few
  // bins they are first added up in the spare counters, which samples of one byte do not use.
  const auto merges = [](const Target& target) {
    return sizeof(Sample) == 1 && target.bins <= Tuning::kSpareCounters;
  };
  const auto spares_of = [&](int channel) {
    return shared + start[channel] + kByteValues * copies;
  };
#pragma unroll
  for (int channel = 0; channel < Active; ++channel) {
    const Target& target = targets[channel];
    if (sizeof(Sample) > 1 && copies == 1) {
      // For tens of thousands of bins, the loop over the copies would cost more than the atomics.
#pragma unroll 4
      for (int slot = threadIdx.x; slot < target.slots; slot += kThreads) {
        const uint32_t count = shared[start[channel] + slot];
        if (count != 0) target.add(target.first_slot + slot, count);
      }
      continue;
    }
    for (int slot = threadIdx.x; slot < target.slots; slot += kThreads) {
      // Neighbouring threads start at different copies, which keeps them in different banks.
      const uint32_t* const counters = shared + start[channel] + slot * copies;
      uint32_t count = 0;
      for (int copy = 0; copy < copies; ++copy) count += counters[(slot + copy) & (copies - 1)];
      if (count == 0) continue;
      int bin = target.first_slot + slot;
      if constexpr (sizeof(Sample) == 1) bin = target.binner(Sample(slot));
      if (!target.has(bin)) continue;
      if (merges(target)) {
        atomicAdd(spares_of(channel) + bin, count);
      } else {
        target.add(bin, count);
      }
    }
  }

  if constexpr (sizeof(Sample) == 1) {
    __syncthreads();
#pragma unroll
    for (int channel = 0; channel < Active; ++channel) {
      const Target& target = targets[channel];
      if (merges(target) && target.has(threadIdx.x)) {
        target.add(threadIdx.x, spares_of(channel)[threadIdx.x]);
      }
    }
  }
}

// Counts in the output, behind a cache of counters in shared memory:
//   1. A sample's bin is hashed to a slot of the cache. The first bin to reach a slot owns it.
//   2. The sample is counted in the slot if its bin is the owner, and otherwise in the output.
//   3. At the end each slot is added to its owner's counter.
//
// Atomics on one address of global memory run one at a time, so without the cache skewed input
// would be slow. A frequent bin is likely to reach its slot first. Unless `Unrolled`, the targets
// are those of the channels from `first_channel` on.
template <class Image, class Target, int Active, bool Unrolled>
__global__ __launch_bounds__(kThreads, 1) void count_in_global(Image image,
                                                               PerChannel<Target, Active> targets,
                                                               int first_channel) {
  if constexpr (!Unrolled) image.samples += first_channel;
  constexpr int kChannelSlots = Tuning::kCacheSlots / Active;
  uint32_t* const cached_counts = shared_words();
  int* const owners = reinterpret_cast<int*>(cached_counts + Tuning::kCacheSlots);
  for (int slot = threadIdx.x; slot < Tuning::kCacheSlots; slot += kThreads) {
    cached_counts[slot] = 0;
    owners[slot] = kNoBin;
  }
  prepare_binners(targets);
  __syncthreads();

  for_each_bin<Unrolled>(image, targets, [&](int channel, int bin) {
    if (!targets[channel].in_pass(bin)) return;
    const int slot = channel * kChannelSlots + __umulhi(bin * 0x9e3779b1U, kChannelSlots);
    // An owner never changes, so a stale read only costs the compare-and-swap.
    int owner = *static_cast<volatile int*>(owners + slot);
    if (owner == kNoBin) owner = atomicCAS(owners + slot, kNoBin, bin);
    if (owner == kNoBin || owner == bin) {
      atomicAdd(cached_counts + slot, 1U);
    } else {
      targets[channel].add(bin, 1);
    }
  });
  __syncthreads();

#pragma unroll
  for (int channel = 0; channel < Active; ++channel) {
    for (int i = threadIdx.x; i < kChannelSlots; i += kThreads) {
      const int slot = channel * kChannelSlots + i;
      if (cached_counts[slot] != 0) targets[channel].add(owners[slot], cached_counts[slot]);
    }
  }
}

}  // namespace detail::histogram
END_HIPCUB_NAMESPACE
