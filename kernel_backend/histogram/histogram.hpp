// Our histogram. A call goes through these steps:
//   1. Here it gets a binner for each channel, by the types and the levels.
//   2. A first kernel clears the counters, and builds the binners' tables if they have any.
//   3. The samples are counted by the kernels of count.hpp, or for very many bins, of buckets.hpp.
#pragma once

#include <cstddef>
#include <cstdint>
#include <type_traits>

#include "hipcub_core/call/device_call.hpp"
#include "hipcub_core/call/route.hpp"
#include "kernel_backend/histogram/buckets.hpp"
#include "kernel_backend/histogram/count.hpp"
#include "kernel_backend/histogram/even_float_binner.hpp"
#include "kernel_backend/histogram/even_integer_binner.hpp"
#include "kernel_backend/histogram/range_binner.hpp"
#include "kernel_backend/histogram/range_plan.hpp"

BEGIN_HIPCUB_NAMESPACE
namespace detail::histogram {

template <class Bins, int Active>
HIPCUB_HOST_DEVICE int64_t total_bins_of(const PerChannel<Bins, Active>& channels) {
  int64_t total = 0;
  for (const Bins& channel : channels.items) total += channel.bins;
  return total;
}

// `make_binner(channel)` is called for the channels in order.
template <class Image, class Bins, int Active, UseBuckets Use, class MakeBinner>
HIPCUB_RUNTIME_FUNCTION hipError_t count_with(const Image& image,
                                              const PerChannel<Bins, Active>& channels,
                                              const Buckets<Image, Active, Use>& buckets,
                                              const DeviceLimits& device, hipStream_t stream,
                                              MakeBinner make_binner) {
  using Binner = decltype(make_binner(0));
  using ChannelTarget = Target<Binner, std::remove_pointer_t<decltype(Bins::counts)>>;
  PerChannel<ChannelTarget, Active> targets{};
  for (int channel = 0; channel < Active; ++channel) {
    targets[channel] = {make_binner(channel), channels[channel].counts, channels[channel].bins};
  }
  const Counting<Image, ChannelTarget, Active> counting(image, targets, device, stream);
  if constexpr (Buckets<Image, Active, Use>::kAvailable && Binner::kFast) {
    if (buckets.are_usable() && counting.shared_passes() > Binner::kCheapPasses) {
      HIPCUB_DETAIL_RETURN_ON_ERROR(counting.prepare());
      return buckets.count(image, targets, stream);
    }
  }
  return counting.run();
}

template <UseBuckets Use, class Image, class Counter, class Level, int Active>
HIPCUB_RUNTIME_FUNCTION hipError_t
count(void* storage, size_t& bytes, const Image& image,
      const PerChannel<EvenBins<Counter, Level>, Active>& channels, const DeviceLimits& device,
      hipStream_t stream) {
  using Sample = typename Image::Sample;
  StorageParts parts(storage);
  const Buckets<Image, Active, Use> buckets(parts, image, total_bins_of(channels), device);
  if (storage == nullptr) {
    bytes = parts.bytes();
    return hipSuccess;
  }

  const auto count_like = [&](auto binner) {
    return count_with(image, channels, buckets, device, stream, [&](int i) {
      return decltype(binner)(channels[i].bins, channels[i].lower, channels[i].upper);
    });
  };
  if constexpr (is_integer_v<Sample> && is_integer_v<Level>) {
    return count_like(EvenIntegerBinner<Sample, Level>{});
  } else {
    if constexpr (sizeof(Sample) > 1) {
      bool overflows = false;
      for (const auto& [counts, bins, lower, upper] : channels.items) {
        overflows = overflows || EvenFloatScale<Sample, Level>(bins, lower, upper).overflows();
      }
      if (!overflows) return count_like(EvenFloatBinner<Sample, Level>{});
    }
    return count_like(ExactEvenFloatBinner<Sample, Level>{});
  }
}

template <UseBuckets Use, class Image, class Counter, class Level, int Active>
HIPCUB_RUNTIME_FUNCTION hipError_t
count(void* storage, size_t& bytes, const Image& image,
      const PerChannel<RangeBins<Counter, Level>, Active>& channels, const DeviceLimits& device,
      hipStream_t stream) {
  using Sample = typename Image::Sample;
  if constexpr (sizeof(Sample) == 1) {
    // Bytes are mapped to bins only once per block and value, so they need no table.
    if (storage == nullptr) return hipSuccess;
    return count_with(image, channels, Buckets<Image, Active, Use>{}, device, stream, [&](int i) {
      return SearchBinner<Sample, Level>(channels[i].bins, channels[i].levels);
    });
  } else {
    using Binner = TableBinner<Sample, Level>;
    using Cell = typename Binner::Cell;
    StorageParts storage_parts(storage);
    PerChannel<Cell*, Active> cells{};
    for (int i = 0; i < Active; ++i) {
      cells[i] =
          storage_parts.take<Cell>(CellTuning::capacity(channels[i].bins, image.pixels()) + 1);
    }
    const int64_t total_bins = total_bins_of(channels);
    const Buckets<Image, Active, Use> buckets(storage_parts, image, total_bins, device);
    if (storage == nullptr) {
      bytes = storage_parts.bytes();
      return hipSuccess;
    }

    const int parts = range_parts<Level>(total_bins, image.pixels(), device);
    for (int part = 0; part < parts; ++part) {
      const auto some = part_of(channels, part, parts);
      HIPCUB_DETAIL_RETURN_ON_ERROR(count_with(image, some, buckets, device, stream, [&](int i) {
        return make_table_binner<Binner, Active>(some[i], total_bins_of(some), cells[i],
                                                 image.pixels(), device);
      }));
    }
    return hipSuccess;
  }
}

}  // namespace detail::histogram

namespace detail::kernel {

template <histogram::UseBuckets Use>
struct Histogram : TakesEveryCall {
  static constexpr const char* kName = "histogram kernel";

  template <class Problem>
  static constexpr bool kTakes = Problem::kHasAtomicAdd;

  template <class Problem>
  HIPCUB_RUNTIME_FUNCTION static hipError_t run(void* storage, size_t& bytes,
                                                const Problem& problem) {
    DeviceLimits device{};
    // Only the buckets' storage depends on the device.
    if (storage != nullptr ||
        (Use == histogram::UseBuckets::kYes &&
         histogram::total_bins_of(problem.channels) >= tuning::HistogramBuckets::kMinBins)) {
      HIPCUB_DETAIL_RETURN_ON_ERROR(query_device(device));
    }
    return histogram::count<Use>(storage, bytes, problem.image(), problem.channels, device,
                                 problem.stream);
  }
};

}  // namespace detail::kernel
END_HIPCUB_NAMESPACE
