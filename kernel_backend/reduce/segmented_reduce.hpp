// Reduces segments with as many threads as each needs. docs/kernels/segmented-reduce.md says how.
#pragma once

#include <cstddef>
#include <cstdint>

#include "kernel_backend/reduce/long_segments.hpp"

BEGIN_HIPCUB_NAMESPACE
namespace detail::reduce {

enum class Launch {
  kOnly,    // Few segments: every block finds the long ones by itself.
  kFirst,   // Many: each block notes the long segments in its hand,
  kSecond,  // and then all share them.
};

struct Plan {
  Launch launch;
  int sharers;  // The blocks that share the long segments.
  Deal deal;
  LongSegments* notes;
};

// A block is quicker alone for up to 32 trips. Longer segments are shared among all blocks.
template <class Reduction>
inline constexpr unsigned kLeastLong = 32 * kItemsPerBlockTrip<Reduction> + 1;

// If a block has a chunk of those to do first, it keeps less for itself, or it would finish last.
template <class Reduction>
inline constexpr unsigned kLeastLongAfterChunk = kMostForWave<Reduction> + 1;

// One segment for each lane, evenly spaced from the first to the last. If segments out of order
// hide a long one from it, its own block takes that.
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

  // Whether no segment seems to have much more than `items` items.
  HIPCUB_DEVICE bool looks_short(unsigned items) const {
    const Length from = Length(Wave::shuffle(own_.begin, 0)) - items;
    return Wave::all(both(Length(own_.begin) - from <= 2 * items,
                          Length(own_.end) - from <= 2 * items)) ||
           Wave::all(most_ <= items + items / 4);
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
HIPCUB_DEVICE HIPCUB_FORCEINLINE unsigned share_long_segments(Reduction& reduction,
                                                              Segments& segments, const Plan& plan,
                                                              const Partials<Reduction>& partials) {
  if (plan.launch == Launch::kFirst) return kLeastLong<Reduction>;
  const bool noted = plan.launch == Launch::kSecond;
  const int64_t count = plan.deal.segments;
  if (!noted) {
    const Sample<typename Segments::Offset> sample(segments, int(count));
    // This spares a small call the search.
    if (sample.looks_short(kLeastLong<Reduction>)) return 0;
    // Enough windows keep all blocks busy as they are, and side by side they share the cache.
    if (count >= plan.sharers && sample.looks_like_windows()) return 0;
  }

  const Deal searched = noted ? plan.deal : Deal{count, int(count), 1, 0};
  Line<Segments> line{segments, searched, kLeastLong<Reduction>, noted ? plan.notes : nullptr};
  if (!has_any(line)) return 0;
  if (!noted) line.least = kLeastLongAfterChunk<Reduction>;
  if (int(blockIdx.x) < plan.sharers) reduce_line(reduction, line, plan.sharers, partials);
  return line.least;
}

template <class Reduction, class Segments>
__global__ void __launch_bounds__(kThreads, kBlocksPerProcessor<Reduction>)
    segments_kernel(Reduction reduction, Segments segments, Plan plan,
                    Partials<Reduction> partials) {
  if (plan.launch == Launch::kFirst) let_next_launch_start();
  if (plan.launch == Launch::kSecond) wait_for_previous_launch();

  const Deal& deal = plan.deal;
  const bool has_hand = plan.launch != Launch::kSecond && int(blockIdx.x) < deal.hands;
  // These load during the search.
  const auto first_slots =
      read_bounds(segments, deal.segment(blockIdx.x, Wave::lane()), has_hand ? deal.segments : 0);
  const unsigned least_long = share_long_segments(reduction, segments, plan, partials);
  if (!has_hand) return;

  if (deal.slots == 1) {
    const auto span = Wave::shuffle(first_slots.span(), 0);
    if (is_long(span, least_long)) return;
    const auto result = BlockReducer<Reduction>(reduction).reduce(span);
    if (threadIdx.x == 0) reduction.write(blockIdx.x, result, span);
  } else {
    const LongSegments left =
        reduce_hand(reduction, segments, deal, first_slots.span(), least_long);
    if (plan.launch == Launch::kFirst && threadIdx.x == 0) plan.notes[blockIdx.x] = left;
  }
}

template <class Reduction, class Segments>
HIPCUB_RUNTIME_FUNCTION hipError_t reduce_segments(void* storage, size_t& bytes,
                                                   const Reduction& reduction,
                                                   const Segments& segments, int64_t count,
                                                   hipStream_t stream) {
  StorageParts parts(storage);
  const Partials<Reduction> partials(parts);
  auto* const notes = parts.take<LongSegments>(kMaxHands);
  bytes = parts.bytes();
  if (storage == nullptr || count == 0) return hipSuccess;

  int resident = 0;
  HIPCUB_DETAIL_RETURN_ON_ERROR(count_resident_blocks<Reduction>(resident));
  static_assert(Deal::kMostRounds * kMaxChunks <= kMaxHands);
  const Deal deal = Deal::among(resident, count);
  const auto run = [&](Launch which, int blocks) {
    LaunchShape shape{blocks, kThreads};
    shape.starts_early = which == Launch::kSecond;
    return launch(segments_kernel<Reduction, Segments>, shape, stream, reduction, segments,
                  Plan{which, resident, deal, notes}, partials);
  };
  if (count <= kMaxHands) return run(Launch::kOnly, larger_of(resident, deal.hands));
  HIPCUB_DETAIL_RETURN_ON_ERROR(run(Launch::kFirst, deal.hands));
  return run(Launch::kSecond, resident);
}

}  // namespace detail::reduce
END_HIPCUB_NAMESPACE
