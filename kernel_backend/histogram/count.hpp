// Chooses and launches the kernels that count without temporary storage.
//
//   1-byte samples   count the 256 values in shared memory; map them to bins once per block
//   bins that fit    count them in shared memory, in a few passes if need be
//   more bins        count in the output, behind a cache in shared memory for frequent bins
#pragma once

#include <cstdint>
#include <type_traits>

#include "hipcub_core/platform/launch.hpp"
#include "kernel_backend/histogram/count_kernels.hpp"

BEGIN_HIPCUB_NAMESPACE
namespace detail::histogram {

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
      if constexpr (4 * Active * (Tuning::kSpareCounters + kByteValues) <= kPlainSharedBytes) {
        PerChannel<Target, Active> targets = targets_;
        for (Target& target : targets.items) target.slots = kByteValues;
        return run_in_one_pass(targets);
      } else {
        return run_in_global();
      }
    } else if constexpr (Target::kFast) {
      const int64_t passes = shared_passes();
      if (passes == 1) return run_in_one_pass(share_of(0, 1));
      if (passes > Tuning::kMaxSharedPasses ||
          Tuning::kMaxCountersPerSample * Active * image_.pixels() < total_bins_ * blocks()) {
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
    const char* samples = nullptr;
    int cache_lines = 0;
    if constexpr (std::is_same_v<decltype(image_.samples), const Sample*>) {
      const int64_t row_samples = image_.row_pixels * Image::kChannels;
      // The samples are prefetched unless most of their memory is padding.
      if (image_.row_stride <= 2 * row_samples) {
        const int64_t extent = (image_.rows - 1) * image_.row_stride + row_samples;
        samples = reinterpret_cast<const char*>(image_.samples);
        cache_lines =
            int(smaller_of<int64_t>(extent * sizeof(Sample), resident_bytes()) / kCacheLineBytes);
      }
    }
    int64_t items = cache_lines / Tuning::kPrefetchesPerThread;
    for (const Target& target : targets_.items) {
      items = larger_of<int64_t>(items, larger_of(target.bins, target.binner.table_entries()));
    }
    const auto grid =
        int(smaller_of<int64_t>(divide_up<int64_t>(items, Tuning::kThreadsOverBins),
                                Tuning::kClearBlocksPerProcessor * device_.processors));
    return launch(clear_counts_and_build_tables<Target, Active>, {grid, Tuning::kThreadsOverBins},
                  stream_, targets_, samples, cache_lines);
  }

 private:
  using Sample = typename Image::Sample;

  // One block for each processor, or as many as keep their 32-bit counters from overflowing.
  HIPCUB_RUNTIME_FUNCTION int blocks() const {
    constexpr int kBlockPixels =
        kThreads * divide_up<int>(sizeof(Vector16), Image::kChannels * sizeof(Sample));
    const int64_t busy = divide_up<int64_t>(image_.pixels(), kBlockPixels);
    return int(larger_of(smaller_of<int64_t>(busy, device_.processors),
                         divide_up(image_.pixels(), int64_t{1} << 28)));
  }

  HIPCUB_RUNTIME_FUNCTION int resident_bytes() const {
    return larger_of(Tuning::resident_bytes(device_.l2_bytes), 1);
  }

  HIPCUB_RUNTIME_FUNCTION int counter_bytes() const {
    return (device_.shared_bytes - table_bytes_) / 16 * 16 - 4 * Active * Tuning::kSpareCounters;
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
    const int64_t bytes =
        image_.pixels() * Image::kChannels * sizeof(Sample) + Tuning::kBytesPerBin * total_bins_;
    const bool is_one_block = !has_tables_ && bytes <= Tuning::kMaxBytesForOneBlock;
    if (!is_one_block) HIPCUB_DETAIL_RETURN_ON_ERROR(prepare());
    return launch_in_shared(targets, is_one_block);
  }

  HIPCUB_RUNTIME_FUNCTION hipError_t launch_in_shared(const PerChannel<Target, Active>& targets,
                                                      bool is_one_block) const {
    const int grid = is_one_block ? 1 : blocks();
    int slots = 0;
    for (const Target& target : targets.items) slots += target.slots;
    const int64_t words =
        smaller_of<int64_t>(smaller_of(counter_bytes(), Tuning::kMaxBytesForCopies<Sample>) / 4,
                            image_.pixels() * Active / grid / Tuning::kMinSamplesPerCopy);
    const int copies = copies_that_fit(slots, words, Tuning::kMaxCopies);
    const int shared_bytes =
        divide_up(Active * Tuning::kSpareCounters + slots * copies, 4) * 16 + table_bytes_;
    return launch(count_in_shared<Image, Target, Active>, {grid, kThreads, shared_bytes}, stream_,
                  image_, targets, uint32_t(4 * copies), is_one_block);
  }

  // An atomic that misses the L2 cache costs more than reading its sample again. So if bins are hit
  // repeatedly, a large output is counted in parts that stay in that cache.
  HIPCUB_RUNTIME_FUNCTION hipError_t run_in_global() const {
    HIPCUB_DETAIL_RETURN_ON_ERROR(prepare());
    int64_t passes =
        divide_up<int64_t>(total_bins_ * sizeof(*targets_[0].counts), resident_bytes());
    if (passes > Tuning::kMaxGlobalPasses ||
        image_.pixels() * Active < Tuning::kMinSamplesPerBinForPasses * total_bins_)
      passes = 1;
    const LaunchShape shape{blocks(), kThreads, 2 * Tuning::kCacheSlots * 4};
    for (int pass = 0; pass < passes; ++pass) {
      const PerChannel<Target, Active> targets = share_of(pass, passes);
      if constexpr (Target::kFast && sizeof(Sample) > 1) {
        HIPCUB_DETAIL_RETURN_ON_ERROR(launch(count_in_global<Image, Target, Active, true>, shape,
                                             stream_, image_, targets, 0));
      } else {
        // One launch for each channel, since these binners would not fit the registers together.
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
