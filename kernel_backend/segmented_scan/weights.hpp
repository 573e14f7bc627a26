// Adds up and searches the weights of a range of segments, with a whole block.
//
// A segment's weight is its length and a little more. `Segments` has `begins`, `ends` and
// `Offset`.
#pragma once

#include <cstdint>
#include <type_traits>

#include "hipcub_core/types/numbers.hpp"
#include "kernel_backend/parts/block_scan.hpp"
#include "kernel_backend/parts/opaque.hpp"
#include "kernel_backend/parts/wave.hpp"
#include "kernel_backend/segmented_scan/block_tasks.hpp"

BEGIN_HIPCUB_NAMESPACE
namespace detail::segmented_scan {

// A block reads this many weights in one step.
inline constexpr int kSearchStep = kThreads * Tuning::kWeightsPerThread;

// The position before item `offset` of a segment. The offset is 0, or less than the length.
struct Cut {
  int64_t segment;
  int64_t offset;

  HIPCUB_DEVICE bool is_before(const Cut& other) const {
    return segment < other.segment || (segment == other.segment && offset < other.offset);
  }
};

// The segments that one thread reads in a step.
template <class Segments>
class ThreadSegments {
  using Offset = typename Segments::Offset;
  static constexpr int kSize = Tuning::kWeightsPerThread;

 public:
  using Length = std::make_unsigned_t<Offset>;

  // Every `stride`th segment from `first` on. Those from `end` on weigh nothing.
  HIPCUB_DEVICE HIPCUB_FORCEINLINE ThreadSegments(Segments& segments, int64_t first, int64_t end,
                                                  int stride) {
    const auto left = int(smaller_of<int64_t>(end - first, kSize * stride));
    count_ = int(divide_up<unsigned>(larger_of(left, 0), stride));
    if (count_ == 0) return;
    // Without `opaque`, AMD would keep each multiple of the stride in scalar registers.
    if constexpr (kIsAmd) stride = int(opaque(stride));
    Offset begins[kSize] = {};
    Offset ends[kSize] = {};
#pragma unroll
    for (int i = 0; i < kSize; ++i) {
      if (i >= count_) continue;
      begins[i] = Offset(segments.begins[first + i * stride]);
      ends[i] = Offset(segments.ends[first + i * stride]);
    }
#pragma unroll
    for (int i = 0; i < kSize; ++i)
      lengths_[i] = Length(larger_of(begins[i], ends[i])) - Length(begins[i]);
  }

  HIPCUB_DEVICE HIPCUB_FORCEINLINE int64_t weight() const {
    int64_t sum = count_ * Tuning::kSegmentWeight;
#pragma unroll
    for (const Length length : lengths_) sum += int64_t(length);
    return sum;
  }

  HIPCUB_DEVICE HIPCUB_FORCEINLINE Length longest() const {
    Length longest = 0;
#pragma unroll
    for (const Length length : lengths_) longest = larger_of(longest, length);
    return longest;
  }

  // The cut at a position that is less than `weight()`, with segments counted from the first here.
  // Within `slack` of a segment's start or end, it moves there.
  HIPCUB_DEVICE HIPCUB_FORCEINLINE Cut cut_at(int64_t position, int64_t slack) const {
    int64_t weight = 0;
    int segment = -1;
#pragma unroll
    for (const Length length : lengths_) {
      if (position < weight) continue;
      position -= weight;
      weight = int64_t(length) + Tuning::kSegmentWeight;
      ++segment;
    }
    if (position <= slack) return {segment, 0};
    return weight - position <= slack ? Cut{segment + 1, 0} : Cut{segment, position};
  }

 private:
  Length lengths_[kSize] = {};
  int count_;
};

struct Weights {
  int64_t sum;
  int64_t largest;
};

// The calling thread's part of the segments [first, end). Each wave reads neighbours, so that few
// segments keep only few waves busy.
template <class Segments>
HIPCUB_DEVICE HIPCUB_FORCEINLINE Weights weigh_in_thread(Segments segments, int64_t first,
                                                         int64_t end) {
  int64_t sum = 0;
  typename ThreadSegments<Segments>::Length longest = 0;
  first += Wave::index() * Wave::kLanes * Tuning::kWeightsPerThread + Wave::lane();
#pragma unroll 1
  for (; first < end; first += kSearchStep) {
    const ThreadSegments<Segments> own(segments, first, end, Wave::kLanes);
    sum += own.weight();
    longest = larger_of(longest, own.longest());
  }
  return {sum, int64_t(longest) + Tuning::kSegmentWeight};
}

// The whole block calls this, and must meet at a barrier before it does so again. Without `opaque`,
// all calls would share their tests of the lane, which take too many scalar registers on AMD.
HIPCUB_DEVICE HIPCUB_FORCEINLINE BlockSums<int64_t> add_up_weights(int64_t weight) {
  __shared__ int64_t wave_sums[kMostWaves];
  const unsigned thread = opaque(threadIdx.x);
  const int64_t so_far =
      inclusive_block_sum_in_loop(weight, wave_sums, thread, int(thread % Wave::kLanes));
  int64_t total = 0;
#pragma unroll
  for (int wave = 0; wave < kThreads / Wave::kLanes; ++wave) total += wave_sums[wave];
  return {so_far - weight, total};
}

// Lays the weights of the segments [first, end) end to end, and stores the cuts at `count`
// positions that are `distance` apart. A position beyond the segments leaves its cut as it was.
template <class Segments>
HIPCUB_DEVICE HIPCUB_FORCEINLINE void locate(Segments segments, int64_t first, int64_t end,
                                             int64_t position, int64_t distance, int count,
                                             int64_t slack, Cut* cuts) {
#pragma unroll 1
  for (; position + (count - 1) * distance >= 0 && first < end; first += kSearchStep) {
    const int64_t own_first = first + opaque(threadIdx.x) * Tuning::kWeightsPerThread;
    const ThreadSegments<Segments> own(segments, own_first, end, 1);
    const int64_t weight = own.weight();
    const BlockSums<int64_t> sums = add_up_weights(weight);
#pragma unroll 1
    for (int i = 0; i < count; ++i) {
      const int64_t in_thread = position + i * distance - sums.before;
      if (in_thread < 0 || in_thread >= weight) continue;
      const Cut cut = own.cut_at(in_thread, slack);
      cuts[i] = {own_first + cut.segment, cut.offset};
    }
    position -= sums.total;
    __syncthreads();
  }
}

}  // namespace detail::segmented_scan
END_HIPCUB_NAMESPACE
