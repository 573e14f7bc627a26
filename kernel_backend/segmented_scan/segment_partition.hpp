// Divides the segments into shares of about equal weight, one for each block.
//
// The segments count as one sequence, in the order of their numbers and wherever they lie in
// memory. A group is a range of segments whose weight one block adds up. A cut is where one share
// ends and the next begins.
//
//   1. With few segments, each block weighs them all. With many, the blocks weigh a few groups each
//      and read each other's results.
//   2. If equal numbers of segments make shares that are even enough, those are the shares.
//   3. Otherwise each block finds its two cuts: first the groups that have them, then the segments.
#pragma once

#include <cstdint>

#include "hipcub_core/problem/segments.hpp"
#include "kernel_backend/segmented_scan/weights.hpp"

BEGIN_HIPCUB_NAMESPACE
namespace detail::segmented_scan {

// It lives in shared memory, which saves registers.
struct Share {
  Cut cuts[2];
  // Cuts within one segment are `weight` apart, and none is within `slack` of the segment's ends.
  int64_t weight;
  int64_t slack;

  HIPCUB_DEVICE const Cut& from() const { return cuts[0]; }
  HIPCUB_DEVICE const Cut& end() const { return cuts[1]; }
};

struct Groups {
  int64_t segments;
  int64_t even_share;  // The segments of a block, if all get the same number.
  int64_t size;        // The segments of a group.
  int count;
  int per_task;

  HIPCUB_HOST_DEVICE static Groups make(int64_t segments, int blocks) {
    const int64_t even_share = divide_up<int64_t>(segments, blocks);
    const auto per_task = int(smaller_of<int64_t>(
        divide_up<int64_t>(even_share, Tuning::kWantedGroupSize), Tuning::kMostGroupsPerTask));
    const int64_t size = larger_of<int64_t>(divide_up<int64_t>(even_share, per_task),
                                            Tuning::least_group_steps(segments) * kSearchStep);
    return {segments, even_share, size, int(divide_up(segments, size)), per_task};
  }

  HIPCUB_DEVICE bool have_few_segments() const { return segments <= Tuning::kFewSegments; }

  HIPCUB_DEVICE int64_t first_segment(int64_t group) const {
    return smaller_of(group * size, segments);
  }
};

// A group's result, in one word.
struct GroupWeights {
  static constexpr unsigned kMost = 0xffff;

  uint64_t sum : 48;
  uint64_t largest : 16;  // Of one segment, or kMost if that is less.
};

using WeighingTasks = BlockTasks<GroupWeights>;

// Lets each group pass for a segment that weighs as much.
struct GroupsAsSegments {
  using Offset = int64_t;

  struct Ends {
    Results<GroupWeights> groups;

    HIPCUB_DEVICE Offset operator[](int64_t group) const {
      return Offset(groups[group].sum) - Tuning::kSegmentWeight;
    }
  };

  Ends ends;
  EvenOffsets begins{0};
};

// Step 1 for many segments. Returns the calling thread's part of the results.
template <class Segments>
HIPCUB_DEVICE HIPCUB_FORCEINLINE Weights weigh_groups(Segments& segments, const Groups& groups,
                                                      const WeighingTasks& tasks) {
  __shared__ unsigned largest;
  // Weighing a group twice does no harm, so a block does not wait for the answer to its own claim.
  static_cast<void>(tasks.claim(int(blockIdx.x)));
  tasks.finish(0, int(divide_up<unsigned>(groups.count, groups.per_task)), true, [&](int task) {
    int group = task * groups.per_task;
#pragma unroll 1
    do {
      if (threadIdx.x == 0) largest = 0;
      const Weights own =
          weigh_in_thread(segments, groups.first_segment(group), groups.first_segment(group + 1));
      const auto sum = uint64_t(add_up_weights(own.sum).total);
      atomicMax(&largest, unsigned(smaller_of<int64_t>(own.largest, GroupWeights::kMost)));
      __syncthreads();
      if (threadIdx.x == 0) tasks.results().publish(group, {sum, largest}, tasks.tag);
    } while (++group < (task + 1) * groups.per_task);
  });

  Weights own{0, 0};
#pragma unroll 2
  for (int group = int(opaque(threadIdx.x)); group < groups.count; group += kThreads) {
    const GroupWeights result = tasks.results()[group];
    const auto sum = int64_t(result.sum);
    own = {own.sum + sum,
           larger_of(own.largest,
                     result.largest < GroupWeights::kMost ? int64_t(result.largest) : sum)};
  }
  return own;
}

// Steps 1 and 2, for tiles of `TileItems` items. Stores the share and returns 0 if equal numbers of
// segments will do. Otherwise returns the weight of all segments. With few, each thread brings the
// largest weight of its part.
template <int TileItems, class Segments>
HIPCUB_DEVICE HIPCUB_FORCEINLINE int64_t try_even_shares(Segments& segments, const Groups& groups,
                                                         const WeighingTasks& tasks,
                                                         int64_t largest_of_few, Share& share) {
  constexpr int kExcess = Tuning::kExcessTiles * TileItems;
  if (threadIdx.x < 2) {
    const int64_t segment = (blockIdx.x + threadIdx.x) * groups.even_share;
    share.cuts[threadIdx.x] = {smaller_of(segment, groups.segments), 0};
  }
  Weights own{0, largest_of_few};
  if (!groups.have_few_segments()) own = weigh_groups(segments, groups, tasks);
  // Only the choice depends on this bound, so it may be rounded. An integer could overflow.
  const float heaviest_share = float(own.largest) * float(groups.even_share);
  if (all_threads(heaviest_share <= kExcess)) return 0;

  if (groups.have_few_segments()) own.sum = weigh_in_thread(segments, 0, groups.segments).sum;
  const int64_t total = add_up_weights(own.sum).total;
  const int64_t allowed = total + total / Tuning::kExcessDivisor;
  return all_threads((heaviest_share - kExcess) * float(gridDim.x) <= float(allowed)) ? 0 : total;
}

// Step 3. Returns false if the segments do not reach to this block's share.
template <int TileItems, class Segments>
HIPCUB_DEVICE HIPCUB_FORCEINLINE bool find_cuts(Segments& segments, const Groups& groups,
                                                const WeighingTasks& tasks, int64_t total,
                                                Share& share) {
  constexpr int kLeastWeight = TileItems - Tuning::kTileAlignment;
  static_assert(kLeastWeight / 2 >= Tuning::kSegmentWeight);
  int64_t weight = kLeastWeight;
  if (total > weight * gridDim.x) weight = int64_t(divide_up<uint64_t>(total, gridDim.x));
  const int64_t slack = smaller_of(weight / 2, weight / Tuning::kSlackDivisor + TileItems);
  const int64_t start = blockIdx.x * weight;
  if (start >= total) return false;

  __shared__ Cut group_cuts[2];
  if (threadIdx.x == 0) {
    share = {{{}, {groups.segments, 0}}, weight, slack};
    group_cuts[1] = {groups.count, 0};
  }
  // One search among few segments finds both cuts. So does one among the groups.
  const bool are_few = groups.have_few_segments();
  if (!are_few)
    locate(GroupsAsSegments{{tasks.results()}}, 0, groups.count, start, weight, 2, slack,
           group_cuts);
#pragma unroll 1
  for (int i = 0; i < (are_few ? 1 : 2); ++i) {
    const Cut group = are_few ? Cut{0, start} : Cut(group_cuts[i]);
    const int64_t first = groups.first_segment(group.segment);
    if (are_few || group.offset > 0) {
      const int64_t end = groups.first_segment(are_few ? groups.count : group.segment + 1);
      locate(segments, first, end, group.offset, weight, are_few ? 2 : 1, slack, share.cuts + i);
    } else if (threadIdx.x == 0) {
      share.cuts[i] = {first, 0};
    }
  }
  __syncthreads();
  return true;
}

}  // namespace detail::segmented_scan
END_HIPCUB_NAMESPACE
