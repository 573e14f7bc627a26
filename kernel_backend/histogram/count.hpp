// The histogram's kernels, and the choice between them. None needs temporary storage.
//
//   1-byte samples   count the 256 values in shared memory; map them to bins once per block
//   bins that fit    count them in shared memory, in a few passes if need be
//   more bins        count in the output, behind a cache in shared memory for frequent bins
//
// With many samples too, buckets.hpp is faster than the last.
#pragma once

#include <cstdint>

#include "hipcub_core/platform/launch.hpp"
#include "hipcub_core/problem/histogram.hpp"
#include "kernel_backend/histogram/binner.hpp"
#include "kernel_backend/histogram/pixels.hpp"
#include "kernel_backend/parts/global_memory.hpp"
#include "kernel_backend/parts/vector.hpp"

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
// One processor counts about this much in the time that a second launch takes.
inline constexpr int kMaxBytesAlone = 96 * 1024;
inline constexpr int kCacheSlots = 4096;
inline constexpr int kByteValues = 256;
inline constexpr int kLineBytes = 128;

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

  HIPCUB_DEVICE bool has(int bin) const { return uint32_t(bin) < uint32_t(bins); }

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

template <class Target, int Active>
HIPCUB_DEVICE HIPCUB_FORCEINLINE void prepare_binners(PerChannel<Target, Active>& targets) {
#pragma unroll
  for (int channel = 0; channel < Active; ++channel) targets[channel].binner.prepare();
}

// Calls visit(i, bin) for each sample of a run. After inlining, `i` is a constant.
template <class Target, int Active, class Sample, int Size, class Visit>
HIPCUB_DEVICE HIPCUB_FORCEINLINE void visit_bins(const PerChannel<Target, Active>& targets,
                                                 const PerChannel<Sample, Size>& run, Visit visit) {
  // Guesses are settled after a group of look-ups, since a branch would make each wait its turn.
  constexpr int kGroup = 4;
#pragma unroll
  for (int first = 0; first < Size; first += kGroup) {
    const int end = smaller_of(first + kGroup, Size);
    int bins[kGroup];
    int signs = 0;
#pragma unroll
    for (int i = first; i < end; ++i) signs |= bins[i - first] = targets[i % Active].binner(run[i]);
    if constexpr (decltype(Target::binner)::kGuesses) {
      if (signs < 0) {
#pragma unroll
        for (int i = first; i < end; ++i) {
          int& bin = bins[i - first];
          if (bin < 0) bin = targets[i % Active].binner.settle(run[i], bin);
        }
      }
    }
#pragma unroll
    for (int i = first; i < end; ++i) visit(i, bins[i - first]);
  }
}

// Calls visit(channel, bin) for every sample of the image.
template <bool Unrolled, class Image, class Target, int Active, class Visit>
HIPCUB_DEVICE HIPCUB_FORCEINLINE void for_each_bin(const Image& image,
                                                   const PerChannel<Target, Active>& targets,
                                                   Visit visit) {
  for_each_run<Active, Unrolled>(image, [&](const auto& run) {
    visit_bins(targets, run, [&](int i, int bin) { visit(i % Active, bin); });
  });
}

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

// It also sends for the first `lines` of the samples, since the memory would otherwise idle until
// the next kernel has been launched.
template <class Target, int Active>
__global__ void clear_counts_and_build_tables(PerChannel<Target, Active> targets,
                                              const char* samples, int lines) {
  const int threads = gridDim.x * blockDim.x;
  const int thread = blockIdx.x * blockDim.x + threadIdx.x;
  for (int i = thread; i < lines; i += threads) prefetch_line(samples + size_t(i) * kLineBytes);
  clear_counts(targets);
#pragma unroll
  for (int channel = 0; channel < Active; ++channel) {
    auto binner = targets[channel].binner;
    for (int i = thread; i < binner.table_entries(); i += threads) binner.build_entry(i);
  }
}

// The counters have 32 bits whatever the caller's have: 64-bit shared atomics are a retry loop.
// With `alone`, one block does the whole call, and so clears the output too.
template <class Image, class Target, int Active>
__global__ __launch_bounds__(kThreads, 1) void count_in_shared(Image image,
                                                               PerChannel<Target, Active> targets,
                                                               uint32_t slot_bytes, bool alone) {
  using Sample = typename Image::Sample;
  const int copies = slot_bytes / 4;
  if (alone) clear_counts(targets);
  uint32_t* const shared = shared_words();
  PerChannel<int, Active> start;
  int words = 0;
#pragma unroll
  for (int channel = 0; channel < Active; ++channel) {
    start[channel] = words;
    words += targets[channel].slots * copies + kSpareCounters;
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
  const uint32_t my_spare = threadIdx.x % kSpareCounters / copies;
  const auto count_slot = [&](int channel, uint32_t slot) {
    const uint32_t offset = 4 * start[channel] + my_copy + slot * slot_bytes;
    atomicAdd(reinterpret_cast<uint32_t*>(reinterpret_cast<char*>(shared) + offset), 1U);
  };
  if constexpr (sizeof(Sample) == 1) {
    for_each_run<Active, true>(image, [&](const auto& run) {
#pragma unroll
      for (int i = 0; i < run.kSize; ++i) count_slot(i % Active, uint8_t(run[i]));
    });
  } else {
    for_each_bin<true>(image, targets, [&](int channel, uint32_t bin) {
      const Target& target = targets[channel];
      count_slot(channel, smaller_of(bin - target.first_slot, target.slots + my_spare));
    });
  }
  __syncthreads();

  // Many byte values in one bin would queue at its global counter. Bytes leave the spare counters
  // free, so they meet there.
  const auto merges = [](const Target& target) {
    return sizeof(Sample) == 1 && target.bins <= kSpareCounters;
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

// Atomics on one address of global memory run one at a time, so skewed input would crawl. The first
// bin to reach a slot of the cache keeps it, and a frequent bin is likely to be first. Unless
// `Unrolled`, the targets are those from `first_channel` on.
template <class Image, class Target, int Active, bool Unrolled>
__global__ __launch_bounds__(kThreads, 1) void count_in_global(Image image,
                                                               PerChannel<Target, Active> targets,
                                                               int first_channel) {
  if constexpr (!Unrolled) image.samples += first_channel;
  constexpr int kChannelSlots = kCacheSlots / Active;
  uint32_t* const cached_counts = shared_words();
  int* const owners = reinterpret_cast<int*>(cached_counts + kCacheSlots);
  for (int slot = threadIdx.x; slot < kCacheSlots; slot += kThreads) {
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
      has_tables_ = has_tables_ || targets[channel].binner.table_entries() != 0;
    }
  }

  // How often the samples must be read to count all bins in shared memory.
  HIPCUB_RUNTIME_FUNCTION int64_t shared_passes() const {
    // Each channel's share of a pass may be rounded up.
    const int room = counter_bytes() / 4 - Active;
    return room > 0 ? divide_up<int64_t>(total_bins_, room) : INT64_MAX;
  }

  HIPCUB_RUNTIME_FUNCTION hipError_t run() const {
    if (image_.pixels() == 0) return prepare();

    if constexpr (sizeof(Sample) == 1) {
      if constexpr (4 * Active * (kSpareCounters + kByteValues) <= kPlainSharedBytes) {
        PerChannel<Target, Active> targets = targets_;
        for (Target& target : targets.items) target.slots = kByteValues;
        return run_in_one_pass(targets);
      } else {
        return run_in_global();
      }
    } else if constexpr (Target::kFast) {
      const int64_t passes = shared_passes();
      if (passes == 1) return run_in_one_pass(share_of(0, 1));
      // A pass clears and flushes its counters in every block, which few samples do not repay.
      if (passes > kMaxSharedPasses || 4 * Active * image_.pixels() < total_bins_ * blocks()) {
        return run_in_global();
      }
      HIPCUB_DETAIL_RETURN_ON_ERROR(prepare());
      for (int pass = 0; pass < passes; ++pass) {
        HIPCUB_DETAIL_RETURN_ON_ERROR(launch_in_shared(share_of(pass, passes), false));
      }
      return hipSuccess;
    } else {
      return run_in_global();
    }
  }

  // Clears the counts and builds the tables. run() includes it.
  HIPCUB_RUNTIME_FUNCTION hipError_t prepare() const {
    constexpr int kPrepareThreads = 256;
    const char* samples = nullptr;
    int lines = 0;
    if constexpr (std::is_same_v<decltype(image_.samples), const Sample*>) {
      const int64_t row_samples = image_.row_pixels * Image::kChannels;
      // Unless most of it would be padding.
      if (image_.row_stride <= 2 * row_samples) {
        const int64_t extent = (image_.rows - 1) * image_.row_stride + row_samples;
        samples = reinterpret_cast<const char*>(image_.samples);
        lines = int(smaller_of<int64_t>(extent * sizeof(Sample), resident_bytes()) / kLineBytes);
      }
    }
    int64_t items = lines / 4;
    for (const Target& target : targets_.items) {
      items = larger_of<int64_t>(items, larger_of(target.bins, target.binner.table_entries()));
    }
    const auto grid = int(
        smaller_of<int64_t>(divide_up<int64_t>(items, kPrepareThreads), 16 * device_.processors));
    return launch(clear_counts_and_build_tables<Target, Active>, {grid, kPrepareThreads}, stream_,
                  targets_, samples, lines);
  }

 private:
  using Sample = typename Image::Sample;

  // One block for each processor, since every further block is one more set of counters to flush;
  // but enough of them that none can overflow a 32-bit counter.
  HIPCUB_RUNTIME_FUNCTION int blocks() const {
    constexpr int kBlockPixels =
        kThreads * divide_up<int>(sizeof(Vector16), Image::kChannels * sizeof(Sample));
    const int64_t busy = divide_up<int64_t>(image_.pixels(), kBlockPixels);
    return int(larger_of(smaller_of<int64_t>(busy, device_.processors),
                         divide_up(image_.pixels(), int64_t{1} << 28)));
  }

  // How much stays in the L2 cache while samples stream through it.
  HIPCUB_RUNTIME_FUNCTION int resident_bytes() const {
    return larger_of(device_.l2_bytes / 5 * 2, 1);
  }

  HIPCUB_RUNTIME_FUNCTION int counter_bytes() const {
    return (device_.shared_bytes - table_bytes_) / 16 * 16 - 4 * Active * kSpareCounters;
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
  run_in_one_pass(const PerChannel<Target, Active>& targets) const {
    // Clearing and flushing a bin takes about as long as 16 bytes of samples.
    const int64_t bytes = image_.pixels() * Image::kChannels * sizeof(Sample) + 16 * total_bins_;
    const bool alone = !has_tables_ && bytes <= kMaxBytesAlone;
    if (!alone) HIPCUB_DETAIL_RETURN_ON_ERROR(prepare());
    return launch_in_shared(targets, alone);
  }

  HIPCUB_RUNTIME_FUNCTION hipError_t launch_in_shared(const PerChannel<Target, Active>& targets,
                                                      bool alone) const {
    const int grid = alone ? 1 : blocks();
    int slots = 0;
    for (const Target& target : targets.items) slots += target.slots;
    // Copies must be cleared and added up, so a block gets far fewer counters than samples.
    const int64_t words =
        smaller_of<int64_t>(smaller_of(counter_bytes(), +kMaxBytesForCopies<Sample>) / 4,
                            image_.pixels() * Active / grid / 8);
    int copies = kMaxCopies;
    while (copies > 1 && slots * copies > words) copies /= 2;
    const int shared_bytes =
        divide_up(Active * kSpareCounters + slots * copies, 4) * 16 + table_bytes_;
    return launch(count_in_shared<Image, Target, Active>, {grid, kThreads, shared_bytes}, stream_,
                  image_, targets, uint32_t(4 * copies), alone);
  }

  // An atomic that misses the L2 cache costs more than reading its sample again. So if bins are hit
  // repeatedly, a large output is counted in parts that stay in that cache.
  HIPCUB_RUNTIME_FUNCTION hipError_t run_in_global() const {
    HIPCUB_DETAIL_RETURN_ON_ERROR(prepare());
    int64_t passes =
        divide_up<int64_t>(total_bins_ * sizeof(*targets_[0].counts), resident_bytes());
    if (passes > kMaxGlobalPasses || image_.pixels() * Active < 2 * total_bins_) passes = 1;
    const LaunchShape shape{blocks(), kThreads, 2 * kCacheSlots * 4};
    for (int pass = 0; pass < passes; ++pass) {
      const PerChannel<Target, Active> targets = share_of(pass, passes);
      if constexpr (Target::kFast && sizeof(Sample) > 1) {
        HIPCUB_DETAIL_RETURN_ON_ERROR(launch(count_in_global<Image, Target, Active, true>, shape,
                                             stream_, image_, targets, 0));
      } else {
        // Binners this large or this many would not fit the registers together.
        for (int channel = 0; channel < Active; ++channel) {
          HIPCUB_DETAIL_RETURN_ON_ERROR(launch(count_in_global<Image, Target, 1, false>, shape,
                                               stream_, image_,
                                               PerChannel<Target, 1>{{targets[channel]}}, channel));
        }
      }
    }
    return hipSuccess;
  }

  Image image_;
  PerChannel<Target, Active> targets_;
  DeviceLimits device_;
  hipStream_t stream_;
  int64_t total_bins_ = 0;
  int table_bytes_ = 0;
  bool has_tables_ = false;
};

}  // namespace detail::histogram
END_HIPCUB_NAMESPACE
