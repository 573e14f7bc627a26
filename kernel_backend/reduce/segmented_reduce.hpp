// Reduces segments, each with as many threads as its length needs. The host cannot see the lengths,
// so the kernel chooses.
//
//   1. The host assigns the segments to blocks (assignment.hpp).
//   2. All blocks share the long segments: those too long for one block (long_segments.hpp).
//   3. Each block reduces its other segments, by lanes, by waves or whole (block_segments.hpp).
//
// With few segments, each block can look at all of them, and one launch does steps 2 and 3. With
// many, a first launch does step 3 and records each block's long segments. A second does step 2.
// docs/kernels/segmented-reduce.md has the design.
#pragma once

#include <cstddef>
#include <cstdint>

#include "hipcub_core/call/route.hpp"
#include "kernel_backend/reduce/long_segments.hpp"

BEGIN_HIPCUB_NAMESPACE
namespace detail::reduce {

enum class Launch {
  kOnly,    // Steps 2 and 3.
  kFirst,   // Step 3.
  kSecond,  // Step 2.
};

struct Plan {
  Launch launch;
  int chunk_blocks;  // The blocks that share the long segments.
  int log_spacing;   // With one segment for each block, every other block may stay idle.
  SegmentAssignment assignment;
  LongSegmentSummary* summaries;  // One for each block, from the first launch for the second.
};

// The length from which a segment is long.
template <class Reduction>
inline constexpr unsigned kLeastLong =
    SegmentTuning::kMostTilesForBlock * kTileItems<Reduction> + 1;

// The same in a single launch, once one such segment has been found.
template <class Reduction>
inline constexpr unsigned kLeastLongAfterChunk =
    SegmentTuning::kMostTilesAfterChunk * kTileItems<Reduction> + 1;

// One segment for each lane, evenly spaced from the first to the last. The sample tells whether a
// search for long segments is worth its time. Segments that are out of order can hide a long one
// from it, which the block that it is assigned to then reduces alone.
template <class Offset>
class Sample {
 public:
  template <class Segments>
  HIPCUB_DEVICE Sample(Segments& segments, int count)
      : own_(read_bounds(segments, unsigned((count - 1) * Wave::lane()) / (Wave::kLanes - 1))) {
    const Offset next_end =
        Wave::shuffle(own_.end, smaller_of<int>(Wave::lane() + 1, Wave::kLanes - 1));
    most_ = larger_of<Length>(Length(next_end) - Length(own_.begin), own_.span().length);
  }

  // Whether no segment seems to have much more than `items` items: all sampled offsets lie close to
  // the first, or each lies close to the next.
  HIPCUB_DEVICE bool looks_short(unsigned items) const {
    const Length from = Length(Wave::shuffle(own_.begin, 0)) - items;
    return Wave::all(both(Length(own_.begin) - from <= 2 * items,
                          Length(own_.end) - from <= 2 * items)) ||
           Wave::all(most_ <= items + items / SegmentTuning::kSampleSlackDivisor);
  }

  // The same for more items, where only their spacing can tell: many sampled segments are about as
  // long as the mean, and no stretch between two of them is longer than that explains.
  HIPCUB_DEVICE bool looks_even(unsigned items, int count) const {
    const Length all = Length(Wave::of_last_lane(own_.end)) - Length(Wave::shuffle(own_.begin, 0));
    const Length length = own_.span().length;
    const Length stretch =
        all / (Wave::kLanes - 1) + items + items / SegmentTuning::kSampleSlackDivisor;
    return Wave::all(both(length < items, most_ <= stretch)) &&
           Wave::count(Wave::ballot(uint64_t{2} * length * count >= all)) >= Wave::kLanes / 2;
  }

  // Whether the segments seem to overlap and to have about the same length.
  HIPCUB_DEVICE bool looks_like_windows() const {
    const Length length = own_.span().length;
    const Length first = Wave::shuffle(length, 0);
    return Wave::all(both(length >= first / 2, most_ / 2 < first));
  }

 private:
  using Length = typename Span<Offset>::Length;

  Bounds<Offset> own_;
  // If the segments are in order, none from this lane's to the next lane's is longer.
  Length most_;
};

// Reduces this block's chunk of the long segments, if they are shared in this launch. Returns the
// length from which segments count as long, or 0 if none do.
template <class Reduction, class Segments>
HIPCUB_DEVICE HIPCUB_FORCEINLINE unsigned share_long_segments(
    Reduction& reduction, Segments& segments, const Plan& plan,
    const ChunkResults<Reduction>& results) {
  if (plan.launch == Launch::kFirst) return kLeastLong<Reduction>;
  const bool has_summaries = plan.launch == Launch::kSecond;
  const int64_t count = plan.assignment.segments;
  if (!has_summaries) {
    const Sample<typename Segments::Offset> sample(segments, int(count));
    if (sample.looks_short(kLeastLong<Reduction>)) return 0;
    if (sample.looks_even(kLeastLong<Reduction>, int(count))) return 0;
    // With a window for each block all are busy anyway, and windows side by side share the cache.
    if (count >= plan.chunk_blocks && sample.looks_like_windows()) return 0;
  }

  const SegmentAssignment searched =
      has_summaries ? plan.assignment : SegmentAssignment{count, int(count), 1, 0};
  LongSegmentList<Segments> list{segments, searched, kLeastLong<Reduction>,
                                 has_summaries ? plan.summaries : nullptr};
  if (!has_any(list)) return 0;
  if (!has_summaries) list.least = kLeastLongAfterChunk<Reduction>;
  if (int(blockIdx.x) < plan.chunk_blocks)
    reduce_long_segments(reduction, list, plan.chunk_blocks, results);
  return list.least;
}

template <class Reduction, class Segments>
__global__ void __launch_bounds__(kThreads, kBlocksPerProcessor<Reduction>)
    segments_kernel(Reduction reduction, Segments segments, Plan plan,
                    ChunkResults<Reduction> results) {
  if (plan.launch == Launch::kFirst) let_next_launch_start();
  if (plan.launch == Launch::kSecond) wait_for_previous_launch();

  const SegmentAssignment& assignment = plan.assignment;
  const auto block = int(blockIdx.x >> plan.log_spacing);
  const bool has_segments = plan.launch != Launch::kSecond && block < assignment.blocks &&
                            block << plan.log_spacing == int(blockIdx.x);
  // These loads are in flight during the search for long segments.
  const auto first_slots = read_bounds(segments, assignment.segment(block, Wave::lane()),
                                       has_segments ? assignment.segments : 0);
  // AMD has no scalar register to spare for it during the search.
  const unsigned lone_segment = kIsAmd ? opaque(block) : block;
  const unsigned least_long = share_long_segments(reduction, segments, plan, results);
  if (!has_segments) return;

  if (assignment.slots == 1) {
    const auto span = Wave::shuffle(first_slots.span(), 0);
    if (is_long(span, least_long)) return;
    constexpr int kPacks = kPacksForLoneSegment<Reduction>;
    const bool is_deep =
        kPacks > Tuning::kPacksInFlight &&
        span.length > SegmentTuning::kLeastTilesForMorePacks * kTileItems<Reduction>;
    const auto result = BlockReducer<Reduction>(reduction).combine(
        is_deep ? reduce_in_thread<kPacks>(reduction, span, threadIdx.x, kThreads)
                : reduce_in_thread(reduction, span, threadIdx.x, kThreads));
    if (threadIdx.x == 0) reduction.write(lone_segment, result, span);
  } else {
    const LongSegmentSummary left =
        reduce_block_segments(reduction, segments, assignment, first_slots.span(), least_long);
    if (plan.launch == Launch::kFirst && threadIdx.x == 0) plan.summaries[blockIdx.x] = left;
  }
}

template <class Reduction, class Segments>
HIPCUB_RUNTIME_FUNCTION hipError_t launch_kernels(void* storage, size_t& bytes,
                                                  const Reduction& reduction,
                                                  const Segments& segments, int64_t count,
                                                  hipStream_t stream) {
  StorageParts parts(storage);
  const ChunkResults<Reduction> results(parts);
  auto* const summaries = parts.take<LongSegmentSummary>(kMaxListedBlocks);
  bytes = parts.bytes();
  if (storage == nullptr || count == 0) return hipSuccess;

  int resident = 0;
  HIPCUB_DETAIL_RETURN_ON_ERROR(count_resident_blocks<Reduction>(resident));
  static_assert(SegmentTuning::kMostGridMultiple * Tuning::kMaxChunks <= kMaxListedBlocks);
  const SegmentAssignment assignment =
      SegmentAssignment::make(resident, count, sizeof(typename Reduction::Accumulator));
  const int log_spacing =
      SegmentTuning::log_spacing(count, resident / kBlocksPerProcessor<Reduction>);
  const auto run = [&](Launch which, int blocks) {
    LaunchShape shape{blocks, kThreads};
    shape.starts_early = which == Launch::kSecond;
    return detail::launch(segments_kernel<Reduction, Segments>, shape, stream, reduction, segments,
                          Plan{which, resident, log_spacing, assignment, summaries}, results);
  };
  if (count <= kMaxListedBlocks) return run(Launch::kOnly, larger_of(resident, assignment.blocks));
  HIPCUB_DETAIL_RETURN_ON_ERROR(run(Launch::kFirst, assignment.blocks));
  return run(Launch::kSecond, resident);
}

}  // namespace detail::reduce

namespace detail::kernel {

struct SegmentedReduce : TakesEveryCall {
  static constexpr const char* kName = "reduction by segment length";

  template <class Problem>
  static constexpr bool kTakes = reduce::can_reduce_v<typename Problem::Reduction>;

  template <class Problem>
  HIPCUB_RUNTIME_FUNCTION static hipError_t run(void* storage, size_t& bytes,
                                                const Problem& problem) {
    return reduce::launch_kernels(storage, bytes, reduce::reduction_of(problem), problem.segments,
                                  problem.count, problem.stream);
  }
};

}  // namespace detail::kernel
END_HIPCUB_NAMESPACE
