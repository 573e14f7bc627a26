// Our histogram: picks a binner for the call's types and levels, and counts with it.
#pragma once

#include <cstddef>
#include <cstdint>

#include "hipcub_core/call/device_call.hpp"
#include "kernel_backend/histogram/buckets.hpp"
#include "kernel_backend/histogram/count.hpp"
#include "kernel_backend/histogram/even_float_binner.hpp"
#include "kernel_backend/histogram/even_integer_binner.hpp"
#include "kernel_backend/histogram/range_binner.hpp"

BEGIN_HIPCUB_NAMESPACE
namespace detail::histogram {

template <class Bins, int Active>
HIPCUB_HOST_DEVICE int64_t total_bins_of(const PerChannel<Bins, Active>& channels) {
  int64_t total = 0;
  for (const Bins& channel : channels.items) total += channel.bins;
  return total;
}

// `make_binner(channel)` is called for the channels in order.
template <class Image, class Bins, int Active, class MakeBinner>
HIPCUB_RUNTIME_FUNCTION hipError_t count_with(const Image& image,
                                              const PerChannel<Bins, Active>& channels,
                                              const Buckets<Image, Active>& buckets,
                                              const DeviceLimits& device, hipStream_t stream,
                                              MakeBinner make_binner) {
  using Binner = decltype(make_binner(0));
  using ChannelTarget = Target<Binner, std::remove_pointer_t<decltype(Bins::counts)>>;
  PerChannel<ChannelTarget, Active> targets{};
  for (int channel = 0; channel < Active; ++channel) {
    targets[channel] = {make_binner(channel), channels[channel].counts, channels[channel].bins};
  }
  const Counting<Image, ChannelTarget, Active> counting(image, targets, device, stream);
  if constexpr (Buckets<Image, Active>::kAvailable && Binner::kFast) {
    if (buckets.are_usable() && counting.shared_passes() > Binner::kCheapPasses) {
      HIPCUB_DETAIL_RETURN_ON_ERROR(counting.prepare());
      return buckets.count(image, targets, stream);
    }
  }
  return counting.run();
}

template <class Image, class Counter, class Level, int Active>
HIPCUB_RUNTIME_FUNCTION hipError_t
count(void* storage, size_t& bytes, const Image& image,
      const PerChannel<EvenBins<Counter, Level>, Active>& channels, const DeviceLimits& device,
      hipStream_t stream) {
  using Sample = typename Image::Sample;
  StorageParts parts(storage);
  const Buckets<Image, Active> buckets(parts, image, total_bins_of(channels), device);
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

// With this many cells for each bin, evenly spread levels rarely share one.
inline constexpr int kCellsPerBin = 32;
// Up to this many, a search in shared memory takes less than one look-up in global memory.
inline constexpr int kMaxLevelsPerStagedCell = 256;

// The most cells that a channel's grid gets. Each takes a search to build, which few samples do not
// repay, and in global memory they must fit the L2 cache.
HIPCUB_HOST_DEVICE inline int cell_capacity(int64_t bins, int64_t pixels) {
  const int64_t ample = smaller_of<int64_t>(smaller_of(kCellsPerBin * bins, pixels / 64), 1 << 20);
  return int(larger_of(ample, smaller_of<int64_t>(2 * bins, 1 << 21)));
}

// One channel's grid, with its cells in shared memory if there is room.
template <class Grid, int Active, class Counter, class Level>
HIPCUB_HOST_DEVICE Grid make_grid(const RangeBins<Counter, Level>& channel, int64_t total_bins,
                                  typename Grid::Cell* cells, int64_t pixels,
                                  const DeviceLimits& device) {
  using Cell = typename Grid::Cell;
  const int64_t bins = channel.bins;
  const int64_t wanted = cell_capacity(bins, pixels);
  // Shared memory goes to the counters and the levels first, with what rounding adds to them.
  const int64_t spare_bytes = device.shared_bytes - total_bins * int(4 + sizeof(Level)) -
                              Active * (4 * kSpareCounters + 32) - 16;
  const int64_t spare_cells = spare_bytes / int(sizeof(Cell)) - 3 * Active;
  if (spare_cells * kMaxLevelsPerStagedCell < total_bins) {
    return Grid(channel.bins, channel.levels, cells, int(wanted), 0);
  }
  const int64_t share = spare_cells * bins / total_bins + 2;
  const int num_cells = int(smaller_of(wanted, share));
  // Few cells get a copy for each of the lanes that shared memory serves at once.
  const int64_t room = smaller_of(share / 2, pixels / device.processors / 8);
  int copies = 128 / sizeof(Cell);
  while (copies > 1 && copies * (num_cells + 1) > room) copies /= 2;
  return Grid(channel.bins, channel.levels, cells, num_cells, copies);
}

// Up to three passes, each with a part of the counters and levels in shared memory, take less time
// than one with look-ups in global memory. Three do only if they leave room for plenty of cells.
template <class Level>
HIPCUB_HOST_DEVICE int range_parts(int64_t total_bins, int64_t pixels, const DeviceLimits& device) {
  const int64_t bytes = total_bins * (4 + sizeof(Level));
  if (3 * bytes > 8 * int64_t{device.shared_bytes} || pixels < total_bins * device.processors)
    return 1;
  return int(divide_up<int64_t>(bytes, device.shared_bytes / 32 * 31));
}

// A run of neighbouring bins is a histogram of its own. A channel of too few is in every part.
template <class Counter, class Level, int Active>
HIPCUB_HOST_DEVICE auto part_of(PerChannel<RangeBins<Counter, Level>, Active> channels, int part,
                                int parts) {
  for (auto& channel : channels.items) {
    if (channel.bins < parts) continue;
    const int64_t first = int64_t{channel.bins} * part / parts;
    const int64_t end = int64_t{channel.bins} * (part + 1) / parts;
    channel = {channel.counts + first, int(end - first), channel.levels + first};
  }
  return channels;
}

template <class Image, class Counter, class Level, int Active>
HIPCUB_RUNTIME_FUNCTION hipError_t
count(void* storage, size_t& bytes, const Image& image,
      const PerChannel<RangeBins<Counter, Level>, Active>& channels, const DeviceLimits& device,
      hipStream_t stream) {
  using Sample = typename Image::Sample;
  if constexpr (sizeof(Sample) == 1) {
    // Bytes are mapped to bins only once per block and value, so they need no grid.
    if (storage == nullptr) return hipSuccess;
    return count_with(image, channels, {}, device, stream, [&](int i) {
      return SearchBinner<Sample, Level>(channels[i].bins, channels[i].levels);
    });
  } else {
    using Grid = GridBinner<Sample, Level>;
    using Cell = typename Grid::Cell;
    StorageParts storage_parts(storage);
    PerChannel<Cell*, Active> cells{};
    for (int i = 0; i < Active; ++i) {
      cells[i] = storage_parts.take<Cell>(cell_capacity(channels[i].bins, image.pixels()) + 1);
    }
    const int64_t total_bins = total_bins_of(channels);
    const Buckets<Image, Active> buckets(storage_parts, image, total_bins, device);
    if (storage == nullptr) {
      bytes = storage_parts.bytes();
      return hipSuccess;
    }

    const int parts = range_parts<Level>(total_bins, image.pixels(), device);
    for (int part = 0; part < parts; ++part) {
      const auto some = part_of(channels, part, parts);
      HIPCUB_DETAIL_RETURN_ON_ERROR(count_with(image, some, buckets, device, stream, [&](int i) {
        return make_grid<Grid, Active>(some[i], total_bins_of(some), cells[i], image.pixels(),
                                       device);
      }));
    }
    return hipSuccess;
  }
}

template <class Image, class Channels>
HIPCUB_RUNTIME_FUNCTION hipError_t count(void* storage, size_t& bytes, const Image& image,
                                         const Channels& channels, hipStream_t stream) {
  DeviceLimits device{};
  // Only the buckets' storage depends on the device.
  if (storage != nullptr || total_bins_of(channels) >= kMinBucketedBins) {
    HIPCUB_DETAIL_RETURN_ON_ERROR(query_device(device));
  }
  return count(storage, bytes, image, channels, device, stream);
}

}  // namespace detail::histogram
END_HIPCUB_NAMESPACE
