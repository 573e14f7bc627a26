// rocPRIM's histogram, for the calls that it counts right.
#pragma once

#include "hipcub_core/platform/hide_macros.hpp"

#include <cstddef>
#include <cstdint>
#include <rocprim/device/device_histogram.hpp>

#include "hipcub_core/platform/restore_macros.hpp"

#include "hipcub_core/problem/vendor_histogram.hpp"

BEGIN_HIPCUB_NAMESPACE
namespace detail::backend {

// rocPRIM loads narrow samples a word at a time, but not through a pointer to const. It only reads.
template <class Sample>
Sample* vendor_samples(const Sample* samples) {
  return const_cast<Sample*>(samples);
}
template <class Iterator>
Iterator vendor_samples(Iterator samples) {
  return samples;
}

struct Histogram : VendorRoute {
  // For a range, rocPRIM converts each sample to the type of the levels.
  template <class Problem, class Sample = typename Problem::Sample,
            class Level = typename Problem::Level>
  static constexpr bool kTakes =
      Problem::kHasAtomicAdd &&
      (Problem::kIsEven ? has_vendor_level_v<Sample, Level> : converts_exactly_v<Sample, Level>);

  template <class Problem>
  static Counts counts(const Problem& problem, Device& /*device*/) {
    // With more counters than this rocPRIM takes one histogram per block from the temporary
    // storage, and queues a copy from its own stack, which is gone when a graph replays it.
    constexpr int kMaxCounters = 2048;
    int64_t counters = 0;
    for (const auto& channel : problem.channels.items) {
      counters += channel.bins + 1;  // With its padding.
      if constexpr (Problem::kIsEven) {
        const VendorLevels<typename Problem::Sample, typename Problem::Level> levels(channel);
        if (!levels.bin_right(channel)) return Counts::none();
        if constexpr (is_integer_v<decltype(levels.lower)>) {
          // rocPRIM divides by a rounded bin width.
          if ((levels.upper - levels.lower) % channel.bins != 0) return Counts::none();
        }
      }
    }
    // It indexes the samples and the rows with 32 bits.
    const auto& image = problem.given_image;
    const int64_t extent =
        image.rows * image.row_stride + image.row_pixels * Problem::Image::kChannels;
    return backend::counts_within(problem, larger_of(extent, image.rows), INT32_MAX)
        .only_if(counters <= kMaxCounters);
  }

  template <class Problem>
  static hipError_t run(void* storage, size_t& bytes, const Problem& problem) {
    using Level = typename Problem::Level;
    using Counter = histogram::atomic_counter_t<typename Problem::Counter>;
    constexpr int kChannels = Problem::Image::kChannels;
    constexpr int kActive = Problem::kActive;
    const auto image = problem.image();
    const size_t pitch = image.row_stride * sizeof(typename Problem::Sample);
    Counter* counters[kActive];
    unsigned num_levels[kActive];
    for (int i = 0; i < kActive; ++i) {
      counters[i] = reinterpret_cast<Counter*>(problem.channels[i].counts);
      num_levels[i] = problem.channels[i].bins + 1;
    }

    if constexpr (Problem::kIsEven) {
      using Levels = VendorLevels<typename Problem::Sample, Level>;
      typename Levels::Type lower[kActive];
      typename Levels::Type upper[kActive];
      for (int i = 0; i < kActive; ++i) {
        const Levels levels(problem.channels[i]);
        lower[i] = levels.lower;
        upper[i] = levels.upper;
      }
      return ::rocprim::multi_histogram_even<kChannels, kActive>(
          storage, bytes, backend::vendor_samples(image.samples), image.row_pixels, image.rows,
          pitch, counters, num_levels, lower, upper, problem.stream);
    } else {
      Level* levels[kActive];  // rocPRIM only reads them.
      for (int i = 0; i < kActive; ++i) levels[i] = const_cast<Level*>(problem.channels[i].levels);
      return ::rocprim::multi_histogram_range<kChannels, kActive>(
          storage, bytes, backend::vendor_samples(image.samples), image.row_pixels, image.rows,
          pitch, counters, num_levels, levels, problem.stream);
    }
  }
};

}  // namespace detail::backend
END_HIPCUB_NAMESPACE
