// Divides the segments into shares of equal weight, one for each block of the scan.
//
// The segments count as one sequence, in the order of their numbers and wherever they lie in
// memory. A segment's weight is its length and a little more. A group is a range of segments whose
// weight one block adds up. A cut is where one share ends and the next begins.
//
//   1. `weigh_kernel` adds up the weight of each group.
//   2. `cut_kernel` finds each cut: first the group that has it, and then the segment.
#pragma once

#include <cstdint>

#include "hipcub_core/platform/launch.hpp"
#include "hipcub_core/types/numbers.hpp"
#include "kernel_backend/parts/block_scan.hpp"
#include "kernel_backend/parts/wave.hpp"
#include "kernel_backend/tuning/segmented_scan.hpp"

BEGIN_HIPCUB_NAMESPACE
namespace detail::segmented_scan {

using Tuning = tuning::SegmentedScan;

inline constexpr int kThreads = Tuning::kThreads;
inline constexpr int kMostWaves = kThreads / kNarrowestWarp;

// A search covers this many weights in one step. It is also the largest number of groups, and the
// smallest number of segments in a group.
inline constexpr int kSearchStep = kThreads * Tuning::kWeightsPerThread;

// The position before item `offset` of a segment. The offset is 0, or less than the length.
struct Cut {
  int64_t segment;
  int64_t offset;

  HIPCUB_DEVICE bool is_before(const Cut& other) const {
    return segment < other.segment || (segment == other.segment && offset < other.offset);
  }
};

struct SegmentPartition {
  int64_t segments;
  int64_t group_size;
  int groups;
  int shares;
  int parts;       // Of equal weight, in each share.
  int least_part;  // With few items, the last shares are left empty rather than all made tiny.

  int64_t* group_weights;
  int64_t* part_weight;
  Cut* cuts;  // One more than shares.
};

template <class Segments>
HIPCUB_DEVICE int64_t weight_of(Segments& segments, int64_t segment) {
  return int64_t{segments.end(segment)} - segments.begin(segment) + Tuning::kSegmentWeight;
}

// What the calling thread adds to a group's weight.
template <class Segments>
HIPCUB_DEVICE int64_t weigh_in_thread(Segments& segments, const SegmentPartition& partition,
                                      int64_t group) {
  const int64_t first = group * partition.group_size;
  const int64_t end = smaller_of(first + partition.group_size, partition.segments);
  int64_t weight = 0;
#pragma unroll 8
  for (int64_t segment = first + threadIdx.x; segment < end; segment += kThreads) {
    weight += weight_of(segments, segment);
  }
  return weight;
}

// Block g weighs group g. If there is only one group, `cut_kernel` weighs it instead.
template <class Segments>
__global__ __launch_bounds__(kThreads) void weigh_kernel(Segments segments,
                                                         SegmentPartition partition) {
  __shared__ int64_t wave_sums[kMostWaves];
  let_next_launch_start();
  const int64_t weight =
      exclusive_block_sum<kThreads>(weigh_in_thread(segments, partition, blockIdx.x), wave_sums)
          .total;
  if (threadIdx.x == 0) partition.group_weights[blockIdx.x] = weight;
}

// Lays the weights of the elements [first, end) end to end, and returns the element in which
// `position` falls, with the offset into it. The position must be less than the sum of the weights.
// The whole block calls this.
template <class WeightAt>
HIPCUB_DEVICE Cut locate(int64_t first, int64_t end, int64_t position, WeightAt weight_at) {
  __shared__ int64_t wave_sums[kMostWaves];
  __shared__ Cut found;
  for (; position >= 0 && first < end; first += kSearchStep) {
    const int64_t own = first + threadIdx.x * Tuning::kWeightsPerThread;
    int64_t weights[Tuning::kWeightsPerThread];
    int64_t sum = 0;
#pragma unroll
    for (int i = 0; i < Tuning::kWeightsPerThread; ++i) {
      const int64_t weight = weight_at(smaller_of(own + i, end - 1));
      weights[i] = own + i < end ? weight : 0;
      sum += weights[i];
    }
    const BlockSums<int64_t> sums = exclusive_block_sum<kThreads>(sum, wave_sums);
    int64_t left = position - sums.before;
#pragma unroll
    for (int i = 0; i < Tuning::kWeightsPerThread; ++i) {
      if (left >= 0 && left < weights[i]) found = {own + i, left};
      left -= weights[i];
    }
    position -= sums.total;
    __syncthreads();
  }
  return found;
}

// Block b finds where share b ends.
template <class Segments>
__global__ __launch_bounds__(kThreads) void cut_kernel(Segments segments,
                                                       SegmentPartition partition) {
  __shared__ int64_t wave_sums[kMostWaves];
  let_next_launch_start();
  wait_for_previous_launch();
  int64_t weight = 0;
  if (partition.groups == 1) {
    weight = weigh_in_thread(segments, partition, 0);
  } else {
#pragma unroll 8
    for (int group = threadIdx.x; group < partition.groups; group += kThreads) {
      weight += partition.group_weights[group];
    }
  }
  const int64_t total = exclusive_block_sum<kThreads>(weight, wave_sums).total;
  const int64_t part = larger_of<int64_t>(
      divide_up<int64_t>(total, partition.shares * partition.parts), partition.least_part);
  const int64_t position = (blockIdx.x + 1) * part * partition.parts;

  Cut cut{partition.segments, 0};
  if (position < total) {
    Cut group{0, position};
    if (partition.groups > 1) {
      group = locate(0, partition.groups, position,
                     [&](int64_t at) { return partition.group_weights[at]; });
    }
    const int64_t first = group.segment * partition.group_size;
    cut = locate(first, smaller_of(first + partition.group_size, partition.segments), group.offset,
                 [&](int64_t at) { return weight_of(segments, at); });
    if (cut.offset + Tuning::kSegmentWeight >= weight_of(segments, cut.segment))
      cut = {cut.segment + 1, 0};
  }
  if (threadIdx.x != 0) return;
  partition.cuts[blockIdx.x + 1] = cut;
  if (blockIdx.x == 0) {
    partition.cuts[0] = {0, 0};
    *partition.part_weight = part;
  }
}

}  // namespace detail::segmented_scan
END_HIPCUB_NAMESPACE
