// Divides shared memory among a range histogram's counters, levels and cells.
#pragma once

#include <cstdint>

#include "hipcub_core/platform/device.hpp"
#include "hipcub_core/problem/histogram.hpp"
#include "kernel_backend/histogram/pixels.hpp"
#include "kernel_backend/histogram/target.hpp"
#include "kernel_backend/tuning/histogram.hpp"

BEGIN_HIPCUB_NAMESPACE
namespace detail::histogram {

using CellTuning = tuning::HistogramCells;

// One channel's TableBinner, with its cells in shared memory if there is room.
template <class Binner, int Active, class Counter, class Level>
HIPCUB_HOST_DEVICE Binner make_table_binner(const RangeBins<Counter, Level>& channel,
                                            int64_t total_bins, typename Binner::Cell* cells,
                                            int64_t pixels, const DeviceLimits& device) {
  using Cell = typename Binner::Cell;
  const int64_t bins = channel.bins;
  const int64_t wanted = CellTuning::capacity(bins, pixels);
  // Shared memory goes to the counters and the levels first, with what rounding adds to them.
  const int64_t spare_bytes = device.shared_bytes - total_bins * int(4 + sizeof(Level)) -
                              Active * (4 * Tuning::kSpareCounters + 32) - 16;
  const int64_t spare_cells = spare_bytes / int(sizeof(Cell)) - 3 * Active;
  if (spare_cells * CellTuning::kMaxLevelsPerSharedCell < total_bins) {
    return Binner(channel.bins, channel.levels, cells, int(wanted), 0);
  }
  const int64_t share = spare_cells * bins / total_bins + 2;
  const int num_cells = int(smaller_of(wanted, share));
  // Few cells get a copy for each of the lanes that shared memory serves at once.
  const int64_t room =
      smaller_of(share / 2, pixels / device.processors / Tuning::kMinSamplesPerCopy);
  const int copies =
      copies_that_fit(num_cells + 1, room, CellTuning::kMaxBytesOfCopies / sizeof(Cell));
  return Binner(channel.bins, channel.levels, cells, num_cells, copies);
}

// Into how many parts to cut the bins. Each part is counted by a call of its own.
template <class Level>
HIPCUB_HOST_DEVICE int range_parts(int64_t total_bins, int64_t pixels, const DeviceLimits& device) {
  // Every block loads a part's levels and adds up its counters, which few pixels do not repay.
  if (pixels < total_bins * device.processors) return 1;
  return CellTuning::parts(total_bins * (4 + sizeof(Level)), device.shared_bytes);
}

// A range of neighbouring bins is a histogram of its own. A channel with fewer bins than there are
// parts is counted whole in every part.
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

}  // namespace detail::histogram
END_HIPCUB_NAMESPACE
