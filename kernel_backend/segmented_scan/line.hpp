// Lays the segments end to end in one line, and cuts that into chunks of equal weight.
#pragma once

#include <cstdint>

#include "hipcub_core/platform/launch.hpp"
#include "hipcub_core/types/numbers.hpp"
#include "kernel_backend/parts/block_scan.hpp"
#include "kernel_backend/parts/wave.hpp"
#include "kernel_backend/tuning/segmented_scan.hpp"

BEGIN_HIPCUB_NAMESPACE
namespace detail::segmented_scan {

using tuning::segmented_scan::kSegmentWeight;
using tuning::segmented_scan::kThreads;
using tuning::segmented_scan::kWeightsPerThread;

inline constexpr int kMostWaves = kThreads / 32;

// A search covers this many weights in one step. It is also the largest number of groups, and the
// smallest number of segments in a group.
inline constexpr int kSearchStep = kThreads * kWeightsPerThread;

// Before item `offset` of a segment. The offset is 0, or less than the length.
struct Cut {
  int64_t segment;
  int64_t offset;

  HIPCUB_DEVICE bool is_before(const Cut& other) const {
    return segment < other.segment || (segment == other.segment && offset < other.offset);
  }
};

struct Line {
  int64_t segments;
  int64_t group_size;
  int groups;
  int chunks;
  int parts;       // In a chunk.
  int least_part;  // A short line leaves its last chunks empty rather than all of them tiny.

  int64_t* group_weights;
  int64_t* part_weight;
  Cut* cuts;  // One more than chunks.
};

template <class Segments>
HIPCUB_DEVICE int64_t weight_of(Segments& segments, int64_t segment) {
  return int64_t{segments.end(segment)} - segments.begin(segment) + kSegmentWeight;
}

// This thread's share of a group's weight.
template <class Segments>
HIPCUB_DEVICE int64_t weigh_share(Segments& segments, const Line& line, int64_t group) {
  const int64_t first = group * line.group_size;
  const int64_t end = smaller_of(first + line.group_size, line.segments);
  int64_t weight = 0;
#pragma unroll 8
  for (int64_t segment = first + threadIdx.x; segment < end; segment += kThreads) {
    weight += weight_of(segments, segment);
  }
  return weight;
}

// Not launched for a single group, which the next kernel weighs itself.
template <class Segments>
__global__ __launch_bounds__(kThreads) void weigh_kernel(Segments segments, Line line) {
  __shared__ int64_t wave_sums[kMostWaves];
  let_next_launch_start();
  const int64_t weight =
      exclusive_block_sum<kThreads>(weigh_share(segments, line, blockIdx.x), wave_sums).total;
  if (threadIdx.x == 0) line.group_weights[blockIdx.x] = weight;
}

// For a whole block: the element of [first, end) that covers `position`, and how far into it that
// is. The position must be less than the sum of their weights.
template <class WeightAt>
HIPCUB_DEVICE Cut locate(int64_t first, int64_t end, int64_t position, WeightAt weight_at) {
  __shared__ int64_t wave_sums[kMostWaves];
  __shared__ Cut found;
  for (; position >= 0 && first < end; first += kSearchStep) {
    const int64_t own = first + threadIdx.x * kWeightsPerThread;
    int64_t weights[kWeightsPerThread];
    int64_t sum = 0;
#pragma unroll
    for (int i = 0; i < kWeightsPerThread; ++i) {
      const int64_t weight = weight_at(smaller_of(own + i, end - 1));
      weights[i] = own + i < end ? weight : 0;
      sum += weights[i];
    }
    const BlockSums<int64_t> sums = exclusive_block_sum<kThreads>(sum, wave_sums);
    int64_t left = position - sums.before;
#pragma unroll
    for (int i = 0; i < kWeightsPerThread; ++i) {
      if (left >= 0 && left < weights[i]) found = {own + i, left};
      left -= weights[i];
    }
    position -= sums.total;
    __syncthreads();
  }
  return found;
}

// Block b finds where chunk b ends.
template <class Segments>
__global__ __launch_bounds__(kThreads) void cut_kernel(Segments segments, Line line) {
  __shared__ int64_t wave_sums[kMostWaves];
  let_next_launch_start();
  wait_for_previous_launch();
  int64_t weight = 0;
  if (line.groups == 1) {
    weight = weigh_share(segments, line, 0);
  } else {
#pragma unroll 8
    for (int group = threadIdx.x; group < line.groups; group += kThreads) {
      weight += line.group_weights[group];
    }
  }
  const int64_t total = exclusive_block_sum<kThreads>(weight, wave_sums).total;
  const int64_t part =
      larger_of<int64_t>(divide_up<int64_t>(total, line.chunks * line.parts), line.least_part);
  const int64_t position = (blockIdx.x + 1) * part * line.parts;

  Cut cut{line.segments, 0};
  if (position < total) {
    Cut group{0, position};
    if (line.groups > 1) {
      group = locate(0, line.groups, position, [&](int64_t at) { return line.group_weights[at]; });
    }
    const int64_t first = group.segment * line.group_size;
    cut = locate(first, smaller_of(first + line.group_size, line.segments), group.offset,
                 [&](int64_t at) { return weight_of(segments, at); });
    if (cut.offset + kSegmentWeight >= weight_of(segments, cut.segment)) cut = {cut.segment + 1, 0};
  }
  if (threadIdx.x != 0) return;
  line.cuts[blockIdx.x + 1] = cut;
  if (blockIdx.x == 0) {
    line.cuts[0] = {0, 0};
    *line.part_weight = part;
  }
}

}  // namespace detail::segmented_scan
END_HIPCUB_NAMESPACE
