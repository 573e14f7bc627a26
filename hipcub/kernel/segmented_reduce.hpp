// Reduces segments with as many threads as each needs. docs/kernels/segmented-reduce.md says how.
#pragma once

#include <cstddef>
#include <cstdint>

#include "hipcub/kernel/reduce/long_segments.hpp"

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

// Whether a sample of the segments, with the first and the last, lies close together. Segments in
// order are then not worth sharing, and a small call is spared the search. If others hide a long
// one from the sample, its own block takes it.
template <class Reduction, class Segments>
HIPCUB_DEVICE HIPCUB_FORCEINLINE bool look_small(Segments& segments, int count) {
  using Length = typename Span<typename Segments::Offset>::Length;
  constexpr Length kReach = kLeastLong<Reduction>;
  const auto sample =
      read_bounds(segments, unsigned((count - 1) * Wave::lane()) / (Wave::kLanes - 1));
  const Length from = Length(Wave::shuffle(sample.begin, 0)) - kReach;
  return Wave::all(
      both(Length(sample.begin) - from <= 2 * kReach, Length(sample.end) - from <= 2 * kReach));
}

// Reduces this block's chunk of the long segments, if they are shared in this launch. Returns the
// length from which segments count as long, or 0 if none do.
template <class Reduction, class Segments>
HIPCUB_DEVICE HIPCUB_FORCEINLINE unsigned share_long_segments(Reduction& reduction,
                                                              Segments& segments, const Plan& plan,
                                                              const Partials<Reduction>& partials) {
  if (plan.launch == Launch::kFirst) return kLeastLong<Reduction>;
  const bool noted = plan.launch == Launch::kSecond;
  const int64_t count = plan.deal.segments;
  if (!noted && look_small<Reduction>(segments, int(count))) return 0;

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

  const auto is_long = [=](auto span) { return least_long != 0 && span.length >= least_long; };
  if (deal.slots == 1) {
    const auto span = Wave::shuffle(first_slots.span(), 0);
    if (is_long(span)) return;
    const auto result = BlockReducer<Reduction>(reduction).reduce(span);
    if (threadIdx.x == 0) reduction.write(blockIdx.x, result, span);
  } else {
    const LongSegments left = reduce_hand(reduction, segments, deal, first_slots.span(), is_long);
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
