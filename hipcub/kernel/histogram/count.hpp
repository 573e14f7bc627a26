// The histogram's kernels, and the choice between them. None needs temporary storage.
//
//   1-byte samples   count the 256 values in shared memory; map them to bins once per block
//   bins that fit    count them in shared memory, in a few passes if need be
//   more bins        count in the output, behind a cache in shared memory for frequent bins
#pragma once

#include <cstdint>

#include "hipcub/core/histogram_problem.hpp"
#include "hipcub/core/launch.hpp"
#include "hipcub/kernel/histogram/binner.hpp"
#include "hipcub/kernel/histogram/pixels.hpp"

BEGIN_HIPCUB_NAMESPACE
namespace detail::histogram {

// One copy of a counter for each bank of shared memory, so that no input causes a bank conflict.
inline constexpr int kMaxCopies = 32;
// A sample outside the bins goes to one of these, which is cheaper than a branch round the atomic.
inline constexpr int kSpareCounters = 32;
// Shared memory comes out of the L1 cache, which the loads in flight need too. Bytes get more,
// since they make four times the atomics for each load.
template <class Sample>
inline constexpr int kMaxBytesForCopies = (sizeof(Sample) == 1 ? 128 : 64) * 1024;
// Beyond these, reading the samples once more costs more than it saves.
inline constexpr int kMaxSharedPasses = 4;
inline constexpr int kMaxGlobalPasses = 16;
inline constexpr int kCacheSlots = 4096;
inline constexpr int kByteValues = 256;

// One channel's histogram, and the part of it that a launch counts.
template <class Binner, class Counter>
struct Target {
  static constexpr bool kFast = Binner::kFast;

  Binner binner;
  Counter* counts;
  int bins;
  // The pass counts the slots [first_slot, first_slot + slots). A slot is a bin or a byte's value.
  int first_slot = 0;
  int slots = 0;

  HIPCUB_DEVICE bool in_pass(int slot) const {
    return uint32_t(slot) - uint32_t(first_slot) < uint32_t(slots);
  }

  HIPCUB_DEVICE void add(int bin, uint32_t count) const {
    using Atomic = atomic_counter_t<Counter>;
    atomicAdd(reinterpret_cast<Atomic*>(counts + bin), Atomic(count));
  }
};

HIPCUB_DEVICE inline uint32_t* shared_words() {
  extern __shared__ Vector16 histogram_shared_memory[];
  return reinterpret_cast<uint32_t*>(histogram_shared_memory);
}

// Gives the binners the shared memory after the first `used_words`, and waits for the block.
template <class Target, int Active>
HIPCUB_DEVICE HIPCUB_FORCEINLINE void prepare_binners(PerChannel<Target, Active>& targets,
                                                      int used_words) {
  uint32_t* next = shared_words() + divide_up(used_words, 4) * 4;
#pragma unroll
  for (int channel = 0; channel < Active; ++channel) {
    targets[channel].binner.prepare(next);
    next += targets[channel].binner.shared_bytes() / 4;
  }
  __syncthreads();
}

template <class Target, int Active>
__global__ void clear_counts_and_build_tables(PerChannel<Target, Active> targets) {
  const uint32_t threads = gridDim.x * blockDim.x;
  const uint32_t thread = blockIdx.x * blockDim.x + threadIdx.x;
#pragma unroll
  for (int channel = 0; channel < Active; ++channel) {
    Target target = targets[channel];
    for (uint32_t i = thread; i < uint32_t(target.bins); i += threads) target.counts[i] = 0;
    for (int i = thread; i < target.binner.table_entries(); i += threads) {
      target.binner.build_entry(i);
    }
  }
}

// The counters have 32 bits whatever the caller's have: 64-bit shared atomics are a retry loop.
template <class Image, class Target, int Active>
__global__ __launch_bounds__(kThreads, 1) void count_in_shared(Image image,
                                                               PerChannel<Target, Active> targets,
                                                               int copies) {
  using Sample = typename Image::Sample;
  uint32_t* const shared = shared_words();
  PerChannel<int, Active> start;
  int words = kSpareCounters;
#pragma unroll
  for (int channel = 0; channel < Active; ++channel) {
    start[channel] = words;
    words += targets[channel].slots * copies;
  }
  for (int i = threadIdx.x; i < words; i += kThreads) shared[i] = 0;
  prepare_binners(targets, words);

  // Offsets in bytes, which saves an instruction for each sample.
  const uint32_t my_copy = 4 * (threadIdx.x & (copies - 1));
  const uint32_t my_spare = 4 * (threadIdx.x % kSpareCounters);
  const auto count_sample = [&](int channel, Sample sample) {
    const Target& target = targets[channel];
    const uint32_t first_counter = 4 * start[channel] + my_copy;
    uint32_t offset = 0;
    if constexpr (sizeof(Sample) == 1) {
      offset = first_counter + uint8_t(sample) * (4 * copies);
    } else {
      const int bin = target.binner(sample);
      const uint32_t slot = uint32_t(bin) - target.first_slot;
      offset = target.in_pass(bin) ? first_counter + slot * (4 * copies) : my_spare;
    }
    atomicAdd(reinterpret_cast<uint32_t*>(reinterpret_cast<char*>(shared) + offset), 1U);
  };
  for_each_sample<Active, Target::kFast || sizeof(Sample) == 1>(image, count_sample);
  __syncthreads();

#pragma unroll
  for (int channel = 0; channel < Active; ++channel) {
    const Target& target = targets[channel];
    for (int slot = threadIdx.x; slot < target.slots; slot += kThreads) {
      // Neighbouring threads start at different copies, which keeps them in different banks.
      const uint32_t* const counters = shared + start[channel] + slot * copies;
      uint32_t count = 0;
      for (int i = 0; i < copies; ++i) count += counters[(slot + i) & (copies - 1)];
      if (count == 0) continue;
      int bin = target.first_slot + slot;
      if constexpr (sizeof(Sample) == 1) bin = target.binner(Sample(slot));
      if (bin != kNoBin) target.add(bin, count);
    }
  }
}

// Atomics on one address of global memory run one at a time, so skewed input would crawl. The first
// bin to reach a slot of the cache keeps it, and a frequent bin is likely to be first.
template <class Image, class Target, int Active>
__global__ __launch_bounds__(kThreads, 1) void count_in_global(Image image,
                                                               PerChannel<Target, Active> targets) {
  constexpr int kChannelSlots = kCacheSlots / Active;
  uint32_t* const cached_counts = shared_words();
  int* const owners = reinterpret_cast<int*>(cached_counts + kCacheSlots);
  for (int slot = threadIdx.x; slot < kCacheSlots; slot += kThreads) {
    cached_counts[slot] = 0;
    owners[slot] = kNoBin;
  }
  prepare_binners(targets, 2 * kCacheSlots);

  for_each_sample<Active, Target::kFast>(image, [&](int channel, typename Image::Sample sample) {
    const int bin = targets[channel].binner(sample);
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

// Runs one histogram call, given its binners.
template <class Image, class Target, int Active>
class Counting {
 public:
  HIPCUB_RUNTIME_FUNCTION Counting(const Image& image, const PerChannel<Target, Active>& targets,
                                   const DeviceLimits& device, hipStream_t stream)
      : image_(image), targets_(targets), device_(device), stream_(stream) {
    for (int channel = 0; channel < Active; ++channel) {
      total_bins_ += targets[channel].bins;
      table_bytes_ += targets[channel].binner.shared_bytes();
    }
  }

  HIPCUB_RUNTIME_FUNCTION hipError_t run() const {
    HIPCUB_DETAIL_RETURN_ON_ERROR(prepare());
    if (image_.pixels() == 0) return hipSuccess;

    if constexpr (sizeof(Sample) == 1) {
      if constexpr (4 * (kSpareCounters + Active * kByteValues) <= kPlainSharedBytes) {
        PerChannel<Target, Active> targets = targets_;
        for (Target& target : targets.items) target.slots = kByteValues;
        return launch_in_shared(targets);
      } else {
        return run_in_global();
      }
    } else if constexpr (Target::kFast) {
      // Each channel's share of a pass may be rounded up.
      const int64_t passes = divide_up<int64_t>(total_bins_, counter_bytes() / 4 - Active);
      // A pass clears and flushes its counters in every block, which few samples do not repay.
      if (passes > 1 && (passes > kMaxSharedPasses || image_.pixels() < total_bins_ * blocks())) {
        return run_in_global();
      }
      for (int pass = 0; pass < passes; ++pass) {
        HIPCUB_DETAIL_RETURN_ON_ERROR(launch_in_shared(share_of(pass, passes)));
      }
      return hipSuccess;
    } else {
      return run_in_global();
    }
  }

 private:
  using Sample = typename Image::Sample;

  HIPCUB_RUNTIME_FUNCTION hipError_t prepare() const {
    constexpr int kPrepareThreads = 256;
    int64_t items = 0;
    for (const Target& target : targets_.items) {
      items = larger_of<int64_t>(items, larger_of(target.bins, target.binner.table_entries()));
    }
    const auto grid = int(
        smaller_of<int64_t>(divide_up<int64_t>(items, kPrepareThreads), 16 * device_.processors));
    return launch(clear_counts_and_build_tables<Target, Active>, {grid, kPrepareThreads}, stream_,
                  targets_);
  }

  // One block for each processor, since every further block is one more set of counters to flush;
  // but enough of them that none can overflow a 32-bit counter.
  HIPCUB_RUNTIME_FUNCTION int blocks() const {
    constexpr int kBlockPixels =
        kThreads * divide_up<int>(sizeof(Vector16), Image::kChannels * sizeof(Sample));
    const int64_t busy = divide_up<int64_t>(image_.pixels(), kBlockPixels);
    return int(larger_of(smaller_of<int64_t>(busy, device_.processors),
                         divide_up(image_.pixels(), int64_t{1} << 28)));
  }

  HIPCUB_RUNTIME_FUNCTION int counter_bytes() const {
    return (device_.shared_bytes - table_bytes_) / 16 * 16 - 4 * kSpareCounters;
  }

  HIPCUB_RUNTIME_FUNCTION PerChannel<Target, Active> share_of(int64_t pass, int64_t passes) const {
    PerChannel<Target, Active> targets = targets_;
    for (Target& target : targets.items) {
      target.first_slot = int(target.bins * pass / passes);
      target.slots = int(target.bins * (pass + 1) / passes) - target.first_slot;
    }
    return targets;
  }

  HIPCUB_RUNTIME_FUNCTION hipError_t
  launch_in_shared(const PerChannel<Target, Active>& targets) const {
    int slots = 0;
    for (const Target& target : targets.items) slots += target.slots;
    // Copies must be cleared and added up, so a block gets no more counters than samples.
    const int64_t words =
        smaller_of<int64_t>(smaller_of(counter_bytes(), +kMaxBytesForCopies<Sample>) / 4,
                            image_.pixels() * Active / blocks());
    int copies = kMaxCopies;
    while (copies > 1 && slots * copies > words) copies /= 2;
    const int shared_bytes = divide_up(kSpareCounters + slots * copies, 4) * 16 + table_bytes_;
    return launch(count_in_shared<Image, Target, Active>, {blocks(), kThreads, shared_bytes},
                  stream_, image_, targets, copies);
  }

  // An atomic that misses the L2 cache costs more than reading its sample again. So if bins are hit
  // repeatedly, a large output is counted in parts that stay in that cache.
  HIPCUB_RUNTIME_FUNCTION hipError_t run_in_global() const {
    const int64_t resident_bytes = larger_of(device_.l2_bytes / 5 * 2, 1);
    int64_t passes = divide_up<int64_t>(total_bins_ * sizeof(*targets_[0].counts), resident_bytes);
    if (passes > kMaxGlobalPasses || image_.pixels() * Active < 2 * total_bins_) passes = 1;
    const LaunchShape shape{blocks(), kThreads, 2 * kCacheSlots * 4 + table_bytes_};
    for (int pass = 0; pass < passes; ++pass) {
      HIPCUB_DETAIL_RETURN_ON_ERROR(launch(count_in_global<Image, Target, Active>, shape, stream_,
                                           image_, share_of(pass, passes)));
    }
    return hipSuccess;
  }

  Image image_;
  PerChannel<Target, Active> targets_;
  DeviceLimits device_;
  hipStream_t stream_;
  int64_t total_bins_ = 0;
  int table_bytes_ = 0;
};

}  // namespace detail::histogram
END_HIPCUB_NAMESPACE
