// All blocks share the long segments. Each works out the same line of them, end to end, and
// reduces one chunk of it. There is no list of them that could fill up.
#pragma once

#include <cstdint>

#include "hipcub_core/collectives/block_vote.hpp"
#include "kernel_backend/parts/opaque.hpp"
#include "kernel_backend/reduce/hand.hpp"
#include "kernel_backend/reduce/partials.hpp"

BEGIN_HIPCUB_NAMESPACE
namespace detail::reduce {

// Every block looks at every hand. Thread t adds up column t: hands t, t + kThreads and so on.
inline constexpr int kMaxHands = 32 * kThreads;

// The segments of at least `least` items. Without `notes` from an earlier launch, each hand of
// the deal is one segment.
template <class Segments>
struct Line {
  using Offset = typename Segments::Offset;

  Segments& segments;
  Deal deal;
  unsigned least;
  const LongSegments* notes;

  HIPCUB_DEVICE LongSegments long_of(int hand) {
    if (notes != nullptr) return hand < deal.hands ? notes[hand] : LongSegments{0, 0};
    const auto length = read_bounds(segments, hand, deal.hands).span().length;
    return {length >= least ? length : 0, mark_of(0)};
  }
};

// Most calls ask no more than this of the line, so all its loads are in flight together.
template <class Segments>
HIPCUB_DEVICE HIPCUB_FORCEINLINE bool has_any(Line<Segments>& line) {
  constexpr int kAtOnce = 4;
  const int hands = line.deal.hands;
  bool found = false;
  const auto look = [&](auto is_long) {
#pragma unroll 1
    for (int first = threadIdx.x; first < hands; first += kAtOnce * kThreads) {
#pragma unroll
      for (int i = 0; i < kAtOnce; ++i)
        found |= is_long(smaller_of(first + i * kThreads, hands - 1));
    }
  };
  if (line.notes != nullptr) {
    look([&](int hand) { return line.notes[hand].marks != 0; });
  } else {
    look([&](int hand) { return read_bounds(line.segments, hand).span().length >= line.least; });
  }
  return any_in_block(found);
}

// Turns each thread's number into the sums before each thread, and their total at the end.
HIPCUB_DEVICE inline void add_up(uint64_t own, uint64_t (&starts)[kThreads + 1]) {
  __shared__ uint64_t of_waves[kWaves];
  for (int step = 1; step < Wave::kLanes; step *= 2) {
    const uint64_t before = Wave::shuffle_up(own, step);
    if (Wave::lane() >= step) own += before;
  }
  if (Wave::lane() == Wave::kLanes - 1) of_waves[Wave::index()] = own;
  __syncthreads();
#pragma unroll 1
  for (int wave = 0; wave < Wave::index(); ++wave) own += of_waves[wave];
  starts[threadIdx.x + 1] = own;
  if (threadIdx.x == 0) starts[0] = 0;
  __syncthreads();
}

// A long segment and its place in the line.
template <class Offset>
struct Placed {
  int64_t segment;
  uint64_t start;
  Span<Offset> span;

  HIPCUB_DEVICE uint64_t end() const { return start + span.length; }

  HIPCUB_DEVICE Span<Offset> within(uint64_t low, uint64_t high) const {
    const uint64_t from = larger_of(start, low);
    return span.part(from - start, smaller_of(end(), high) - from);
  }
};

// Searching and reducing take turns, since each needs most of the registers.
inline constexpr int kFoundAtOnce = 64;

// One wave finds the first long segments that reach into [low, high), and returns their number.
template <class Line, class Placed>
HIPCUB_DEVICE HIPCUB_FORCEINLINE int find_placed(Line& line, const uint64_t* starts, uint64_t low,
                                                 uint64_t high, Placed* found) {
  // AMD has too few scalar registers for so many nested loops, so `opaque` moves values out of
  // them.
  Deal deal = line.deal;
  deal.hands = int(opaque(deal.hands));
  deal.log_run = int(opaque(deal.log_run));
  int count = 0;
  const auto reaches = [&](uint64_t from, uint64_t to) {
    return both(count < kFoundAtOnce, larger_of(from, low) < smaller_of(to, high));
  };
  const auto search_hand = [&](int hand, Marks marks, uint64_t start) {
    for_each_marked(line.segments, deal, hand, marks, line.least, [&](int slot, auto span) {
      if (reaches(start, start + span.length)) {
        if (opaque(Wave::lane()) == 0) found[count] = {deal.segment(hand, slot), start, span};
        ++count;
      }
      start += span.length;
    });
  };
  const auto search_column = [&](int column) {
    const LongSegments own = line.long_of(column + Wave::lane() * kThreads);
    uint64_t start = starts[column];
    for_each_voter(own.items != 0, [&](int row) {
      const LongSegments hand = Wave::shuffle(own, row);
      if (reaches(start, start + hand.items))
        search_hand(column + row * kThreads, hand.marks, start);
      start += hand.items;
    });
  };
#pragma unroll 1
  for (int first = 0; first < kThreads && starts[first] < high; first += Wave::kLanes) {
    const int own = first + Wave::lane();
    for_each_voter(reaches(starts[own], starts[own + 1]),
                   [&](int lane) { search_column(int(opaque(first + lane))); });
  }
  return count;
}

// Reduces the chunk [low, low + size) of the line.
template <class Reduction, class Line>
HIPCUB_DEVICE HIPCUB_FORCEINLINE void reduce_chunk(Reduction& reduction, Line& line,
                                                   const uint64_t* starts, int chunk, uint64_t size,
                                                   const Partials<Reduction>& partials) {
  using Placed = reduce::Placed<typename Line::Offset>;
  __shared__ Placed found[kFoundAtOnce];
  __shared__ int count;
  // A segment that began in an earlier chunk and ends in this one. It is finished last.
  __shared__ Placed collected;
  __shared__ Words<typename Reduction::Accumulator> collected_here;
  int first_collected = chunk;

  BlockReducer<Reduction> block(reduction);
  const uint64_t low = opaque(chunk) * size;
  for (uint64_t from = low;;) {
    if (Wave::index() == 0) {
      const int placed = find_placed(line, starts, from, low + size, found);
      if (threadIdx.x == 0) count = placed;
    }
    __syncthreads();
    if (count > 0 && found[0].start < low && found[0].end() <= low + size) {
      first_collected = int(found[0].start / size);
      partials.expect(first_collected, chunk);
      if (threadIdx.x == 0) collected = found[0];
    }
#pragma unroll 1
    for (int i = 0; i < count; ++i) {
      const auto result = block.reduce(found[i].within(low, low + size));
      if (threadIdx.x != 0) continue;
      if (found[i].end() > low + size) {
        partials.hand_over(chunk, result);
      } else if (found[i].start < low) {
        collected_here = decltype(collected_here)::of(result);
      } else {
        reduction.write(found[i].segment, result, found[i].span);
      }
    }
    if (count < kFoundAtOnce) break;
    from = found[kFoundAtOnce - 1].end();
    __syncthreads();
  }
  if (first_collected == chunk) return;

  const auto before = partials.collect(
      reduction, block, first_collected, chunk, size,
      [&](int other) { return collected.within(other * size, (other + 1) * size); });
  if (threadIdx.x == 0) {
    reduction.write(collected.segment, reduction.combine(before, collected_here.value()),
                    collected.span);
  }
}

// The first `sharers` blocks call this, if the line has any segment.
template <class Reduction, class Line>
HIPCUB_DEVICE HIPCUB_FORCEINLINE void reduce_line(Reduction& reduction, Line& line, int sharers,
                                                  const Partials<Reduction>& partials) {
  uint64_t column_items = 0;
#pragma unroll 1
  for (int i = threadIdx.x; i < line.deal.hands; i += kThreads)
    column_items += line.long_of(i).items;

  __shared__ uint64_t starts[kThreads + 1];
  add_up(column_items, starts);
  const uint64_t size = chunk_items<Reduction>(starts[kThreads], sharers);
  const int chunk = int(divide_up(starts[kThreads], size)) - 1 - int(blockIdx.x);
  if (chunk >= 0) reduce_chunk(reduction, line, starts, chunk, size, partials);
  __syncthreads();
}

}  // namespace detail::reduce
END_HIPCUB_NAMESPACE
