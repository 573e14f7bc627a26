// Our histogram: picks a binner for the call's types and levels, and counts with it.
#pragma once

#include <cstddef>
#include <cstdint>

#include "hipcub/core/device_call.hpp"
#include "hipcub/kernel/histogram/count.hpp"
#include "hipcub/kernel/histogram/even_float_binner.hpp"
#include "hipcub/kernel/histogram/even_integer_binner.hpp"
#include "hipcub/kernel/histogram/range_binner.hpp"

BEGIN_HIPCUB_NAMESPACE
namespace detail::histogram {

// `make_binner(channel)` is called for the channels in order.
template <class Image, class Bins, int Active, class MakeBinner>
HIPCUB_RUNTIME_FUNCTION hipError_t count_with(const Image& image,
                                              const PerChannel<Bins, Active>& channels,
                                              const DeviceLimits& device, hipStream_t stream,
                                              MakeBinner make_binner) {
  using Counter = std::remove_pointer_t<decltype(Bins::counts)>;
  using ChannelTarget = Target<decltype(make_binner(0)), Counter>;
  PerChannel<ChannelTarget, Active> targets{};
  for (int channel = 0; channel < Active; ++channel) {
    targets[channel] = {make_binner(channel), channels[channel].counts, channels[channel].bins};
  }
  return Counting<Image, ChannelTarget, Active>(image, targets, device, stream).run();
}

template <class Binner, class Image, class Bins, int Active>
HIPCUB_RUNTIME_FUNCTION hipError_t count_even(const Image& image,
                                              const PerChannel<Bins, Active>& channels,
                                              const DeviceLimits& device, hipStream_t stream) {
  return count_with(image, channels, device, stream, [&](int channel) {
    return Binner(channels[channel].bins, channels[channel].lower, channels[channel].upper);
  });
}

template <class Image, class Counter, class Level, int Active>
HIPCUB_RUNTIME_FUNCTION hipError_t
count(void* storage, size_t& /*bytes*/, const Image& image,
      const PerChannel<EvenBins<Counter, Level>, Active>& channels, hipStream_t stream) {
  using Sample = typename Image::Sample;
  if (storage == nullptr) return hipSuccess;
  DeviceLimits device{};
  HIPCUB_DETAIL_RETURN_ON_ERROR(query_device(device));

  if constexpr (is_integer_v<Sample> && is_integer_v<Level>) {
    return count_even<EvenIntegerBinner<Sample, Level>>(image, channels, device, stream);
  } else {
    if constexpr (sizeof(Sample) > 1) {
      bool overflows = false;
      for (const auto& [counts, bins, lower, upper] : channels.items) {
        overflows = overflows || EvenFloatScale<Sample, Level>(bins, lower, upper).overflows();
      }
      if (!overflows) {
        return count_even<EvenFloatBinner<Sample, Level>>(image, channels, device, stream);
      }
    }
    return count_even<ExactEvenFloatBinner<Sample, Level>>(image, channels, device, stream);
  }
}

// With this many cells for each bin, evenly spread levels rarely share one.
inline constexpr int kCellsPerBin = 32;

// The most cells that a grid gets. A large one stays in global memory, and must fit the L2 cache.
HIPCUB_HOST_DEVICE inline int cell_capacity(int64_t bins) {
  const int64_t in_shared = smaller_of<int64_t>(kCellsPerBin * bins, 1 << 14);
  return int(larger_of(in_shared, smaller_of<int64_t>(2 * bins, 1 << 21)));
}

template <class Image, class Counter, class Level, int Active>
HIPCUB_RUNTIME_FUNCTION hipError_t
count(void* storage, size_t& bytes, const Image& image,
      const PerChannel<RangeBins<Counter, Level>, Active>& channels, hipStream_t stream) {
  using Sample = typename Image::Sample;
  using Grid = GridBinner<Sample, Level>;
  using Cell = typename Grid::Cell;
  // Bytes are mapped to bins only once per block and value, so they need no grid.
  constexpr bool kUsesGrid = sizeof(Sample) > 1;

  StorageParts parts(storage);
  PerChannel<Cell*, Active> cells{};
  int64_t total_bins = 0;
  for (int channel = 0; channel < Active; ++channel) {
    const int bins = channels[channel].bins;
    cells[channel] = parts.take<Cell>(kUsesGrid ? cell_capacity(bins) + 1 : 0);
    total_bins += bins;
  }
  if (storage == nullptr) {
    bytes = parts.bytes();
    return hipSuccess;
  }
  DeviceLimits device{};
  HIPCUB_DETAIL_RETURN_ON_ERROR(query_device(device));

  return count_with(image, channels, device, stream, [&](int channel) {
    const int bins = channels[channel].bins;
    if constexpr (kUsesGrid) {
      // Shared memory goes to the counters first. The cells join them if each bin can have one.
      const int64_t spare_bytes =
          device.shared_bytes - 4 * (total_bins + Active + kSpareCounters) - 16;
      const int64_t spare_cells = spare_bytes / int(sizeof(Cell)) - Active;
      const bool staged = spare_cells >= total_bins;
      int64_t num_cells = cell_capacity(bins);
      if (staged) num_cells = smaller_of(num_cells, spare_cells * bins / total_bins);
      return Grid(bins, channels[channel].levels, cells[channel], int(num_cells), staged);
    } else {
      return SearchBinner<Sample, Level>(bins, channels[channel].levels);
    }
  });
}

}  // namespace detail::histogram
END_HIPCUB_NAMESPACE
