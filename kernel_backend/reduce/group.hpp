// Reduces one span of items with a group of threads: a few lanes, a wave or a block.
//
//   1. The threads take the span's packs in turn, and each reduces its own to a partial result.
//   2. The items before the first pack and after the last are added one by one.
//   3. Lanes combine their partial results by shuffles, and a block through shared memory.
//
//   pack   neighbouring items that one thread loads: from an array, an aligned 16-byte vector
//   round  a thread loads several packs, and then uses them
//   tile   the items that a block reads in one round
//   row    a partial result of each of a block's threads, in shared memory
//
// The order in which items are combined depends only on the span, the input's alignment and the
// number of threads.
#pragma once

#include <cstdint>
#include <cstring>
#include <type_traits>

#include "hipcub_core/platform/launch.hpp"
#include "kernel_backend/parts/vector.hpp"
#include "kernel_backend/parts/wave.hpp"
#include "kernel_backend/reduce/reductions.hpp"
#include "kernel_backend/tuning/reduce.hpp"

BEGIN_HIPCUB_NAMESPACE
namespace detail::reduce {

using Tuning = tuning::Reduce;
using SegmentTuning = tuning::SegmentedReduce;

inline constexpr int kThreads = Tuning::kThreads;
inline constexpr int kWaves = kThreads / Wave::kLanes;  // For device code only.

template <class Reduction>
inline constexpr int kBlocksPerProcessor = Tuning::blocks_per_processor(
    is_number_v<typename Reduction::Item>, sizeof(typename Reduction::Accumulator));
template <class Pick, class Index, class T, class Write>
inline constexpr int kBlocksPerProcessor<IndexedExtreme<Pick, Index, T*, Write>> =
    Tuning::blocks_per_processor_with_index(is_number_v<std::remove_const_t<T>>, sizeof(T),
                                            sizeof(Index));

// A pack is read from a pointer as one vector, and from an iterator item by item.
template <class Input>
struct Pack {
  using Item = value_t<Input>;
  static constexpr bool kIsVector = is_vector_array_v<Input>;
  static constexpr int kItems = smaller_of<int>(
      kVectorBytes / sizeof(Item), kIsVector ? kVectorBytes : Tuning::kMostItemsInIteratorPack);

  Item items[kItems];

  // How many items from `index` on come before the first pack.
  template <class Offset>
  HIPCUB_DEVICE static unsigned items_before_pack([[maybe_unused]] Input& input,
                                                  [[maybe_unused]] Offset index) {
    if constexpr (kIsVector) {
      return (0 - unsigned(reinterpret_cast<uintptr_t>(input) / sizeof(Item)) - unsigned(index)) %
             kItems;
    } else {
      return 0;
    }
  }

  // A vector stays in its four registers until it is used.
  using Loaded = std::conditional_t<kIsVector, Vector16, Pack>;

  // Loads pack `place` from `first` on, if that is less than `count`.
  HIPCUB_DEVICE static Loaded load(Input first, int place, int count) {
    if constexpr (kIsVector) {
      // Loading the last one again takes fewer instructions than skipping the load.
      return reinterpret_cast<const Loaded*>(first)[unsigned(smaller_of(place, count - 1))];
    } else {
      Pack pack{};
      if (place < count) {
        first += place * kItems;
#pragma unroll
        for (int i = 0; i < kItems; ++i) pack.items[i] = first[i];
      }
      return pack;
    }
  }

  HIPCUB_DEVICE static Pack from(const Vector16& loaded) { return bit_cast<Pack>(loaded); }
  HIPCUB_DEVICE static Pack from(const Pack& loaded) { return loaded; }
};

// The items that a thread reads in one round.
template <class Reduction>
inline constexpr int kItemsPerThread =
    Tuning::kPacksInFlight * Pack<decltype(Reduction::input)>::kItems;

// The packs in flight for threads that have only one segment to reduce.
template <class Reduction>
inline constexpr int kPacksForLoneSegment =
    SegmentTuning::packs_for_lone_segment(Pack<decltype(Reduction::input)>::kIsVector);

template <class Reduction>
inline constexpr int kTileItems = kThreads * kItemsPerThread<Reduction>;

// An accumulator that may have had no items yet.
template <class Reduction>
struct Running {
  using Accumulator = typename Reduction::Accumulator;

  Accumulator value{};
  bool started = false;

  HIPCUB_DEVICE void add(Reduction& reduction, const Accumulator& more) {
    value = started ? reduction.combine(value, more) : more;
    started = true;
  }
};

// Reduces one thread's packs, which come in rising order. A pack beyond the span has `counts`
// false. It is dropped without a branch, since the compiler would move the pack's load into one.
template <class Reduction, class Pack, class Offset, class = void>
struct PackReducer {
  Running<Reduction> running;

  HIPCUB_DEVICE void add(Reduction& reduction, const typename Pack::Loaded& pack, Offset index,
                         bool counts) {
    Running<Reduction> with_pack = running;
    with_pack.add(reduction, reduction.fold(Pack::from(pack).items, index));
    if (counts) running = with_pack;
  }
  HIPCUB_DEVICE Running<Reduction> finish(Reduction& /*reduction*/) { return running; }
};

// For ArgMin and ArgMax, tracking the best index costs far more than tracking the best value. So a
// thread keeps its best pack, and searches that for the index at the end. Narrow integers do not
// need this, since their `fold` finds the index at no cost.
template <class Pick, class Input, class Write, class Pack, class Offset>
struct PackReducer<IndexedExtreme<Pick, Offset, Input, Write>, Pack, Offset,
                   std::enable_if_t<!is_narrow_integer_v<value_t<Input>> &&
                                    (Pack::kItems >= Tuning::kLeastItemsInKeptPack)>> {
  using Reduction = IndexedExtreme<Pick, Offset, Input, Write>;

  typename Pack::Loaded best_pack{};
  compared_t<typename Pack::Item> best_value{};
  Offset best_index = 0;
  bool started = false;

  HIPCUB_DEVICE void add(Reduction& /*reduction*/, const typename Pack::Loaded& pack, Offset index,
                         bool counts) {
    const auto value = Reduction::winning_value(Pack::from(pack).items);
    if (both(counts, !started || Reduction::Op::displaces(value, best_value))) {
      best_pack = pack;
      best_value = value;
      best_index = index;
    }
    started = true;
  }
  HIPCUB_DEVICE Running<Reduction> finish(Reduction& reduction) {
    if (!started) return {};
    return {reduction.fold(Pack::from(best_pack).items, best_index), true};
  }
};

// ArgMin and ArgMax of small packs track the index directly.
template <class Pick, class Input, class Write, class Pack, class Offset>
struct PackReducer<IndexedExtreme<Pick, Offset, Input, Write>, Pack, Offset,
                   std::enable_if_t<(Pack::kItems < Tuning::kLeastItemsInKeptPack)>> {
  using Reduction = IndexedExtreme<Pick, Offset, Input, Write>;
  using Op = typename Reduction::Op;

  Running<Reduction> best;

  HIPCUB_DEVICE void add(Reduction& reduction, const typename Pack::Loaded& pack, Offset index,
                         bool counts) {
    const auto own = reduction.fold(Pack::from(pack).items, index);
    const bool wins = !best.started || Op::displaces(own.value, best.value.value);
    best = {Op::choose(both(counts, wins), best.value, own), true};
  }
  HIPCUB_DEVICE Running<Reduction> finish(Reduction& /*reduction*/) { return best; }
};

// One thread's partial result. A short span leaves the group's last threads without one.
template <class Accumulator>
struct Partial {
  Accumulator value;
  int valid_threads;  // How many threads from this one on have a result. It may be negative.
};

// Steps 1 and 2, for thread `rank` of a group of `width` threads.
template <int Packs = Tuning::kPacksInFlight, class Reduction, class Offset, class Length>
HIPCUB_DEVICE HIPCUB_FORCEINLINE auto reduce_in_thread(Reduction& reduction,
                                                       Span<Offset, Length> span, unsigned rank,
                                                       unsigned width) {
  using Pack = reduce::Pack<decltype(reduction.input)>;
  auto& input = reduction.input;
  const auto head =
      unsigned(smaller_of<Length>(Pack::items_before_pack(input, span.begin), span.length));
  const Length packs = (span.length - head) / Pack::kItems;
  const unsigned tail = (span.length - head) % Pack::kItems;
  const Offset tail_begin = span.begin + (span.length - tail);

  // The items outside the packs are loaded first and used last, so they add no wait for memory.
  typename Pack::Item of_head[1]{};
  typename Pack::Item of_tail[1]{};
  const auto load_ends = [&](unsigned i) {
    if (i < head) of_head[0] = input[Offset(span.begin + i)];
    if (i < tail) of_tail[0] = input[Offset(tail_begin + i)];
  };
  load_ends(rank);

  PackReducer<Reduction, Pack, Offset> reducer;
  const unsigned stride = width * Pack::kItems;
  auto index = std::make_unsigned_t<Offset>(span.begin) + head + rank * Pack::kItems;
  auto left = std::make_signed_t<Length>(packs - rank);
#pragma unroll 1
  for (; left > 0; left -= Packs * width, index += Packs * stride) {
    const auto count = int(sizeof left > 4 ? smaller_of<int64_t>(left, Packs * width) : left);
    typename Pack::Loaded loaded[Packs];
#pragma unroll
    for (int i = 0; i < Packs; ++i) loaded[i] = Pack::load(input + Offset(index), i * width, count);
#pragma unroll
    for (int i = 0; i < Packs; ++i) {
      const bool counts = either(i == 0, int(i * width) < count);
      if (Pack::kIsVector || counts)
        reducer.add(reduction, loaded[i], Offset(index + i * stride), counts);
    }
  }

  Running<Reduction> running = reducer.finish(reduction);
  const unsigned ends = larger_of(head, tail);
#pragma unroll 1
  for (unsigned i = rank; i < ends; load_ends(i += width)) {
    if (i < head) running.add(reduction, reduction.fold(of_head, Offset(span.begin + i)));
    if (i < tail) running.add(reduction, reduction.fold(of_tail, Offset(tail_begin + i)));
  }
  const auto valid_threads = int(smaller_of<Length>(larger_of<Length>(packs, ends), width) - rank);
  return Partial<typename Reduction::Accumulator>{running.value, valid_threads};
}

template <class Reduction, class Accumulator>
HIPCUB_DEVICE Accumulator combine_if(bool holds, Reduction& reduction, Accumulator a,
                                     Accumulator b) {
  return holds ? reduction.combine(a, b) : a;
}

// The compiler would branch around this comparison, which makes it several times slower.
template <class Pick, class Index, class Input, class Write, class Pair,
          std::enable_if_t<is_number_v<value_t<Input>>, int> = 0>
HIPCUB_DEVICE Pair combine_if(bool holds, IndexedExtreme<Pick, Index, Input, Write>& /*reduction*/,
                              Pair a, Pair b) {
  using Op = typename IndexedExtreme<Pick, Index, Input, Write>::Op;
  return Op::choose(both(holds, Op::wins(b, a)), a, b);
}

// Combines the partial results of each aligned group of `width` lanes, in its first lane.
template <class Reduction, class Accumulator>
HIPCUB_DEVICE HIPCUB_FORCEINLINE Accumulator across_lanes(Reduction& reduction,
                                                          Partial<Accumulator> partial,
                                                          unsigned width) {
  for (int step = 1; step < int(width); step *= 2) {
    const Accumulator other = Wave::shuffle_xor(partial.value, step);
    partial.value = combine_if(step < partial.valid_threads, reduction, partial.value, other);
  }
  return partial.value;
}

// Each aligned group of `width` lanes reduces its own span, and its first lane gets the result.
template <int Packs = Tuning::kPacksInFlight, class Reduction, class Offset>
HIPCUB_DEVICE HIPCUB_FORCEINLINE auto reduce_by_group(Reduction& reduction, ShortSpan<Offset> span,
                                                      unsigned width) {
  const unsigned rank = Wave::lane() & (width - 1);
  return across_lanes(reduction, reduce_in_thread<Packs>(reduction, span, rank, width), width);
}

// A value in a form that shared memory can hold, whatever its constructors.
template <class T>
struct alignas(sizeof(T) % 8 == 0 ? 8 : 4) Words {
  static constexpr int kCount = divide_up<int>(sizeof(T), 4);

  uint32_t words[kCount];

  HIPCUB_DEVICE static Words of(const T& value) {
    Words result{};
    memcpy(result.words, static_cast<const void*>(&value), sizeof(T));
    return result;
  }

  HIPCUB_DEVICE T value() const {
    const Words loaded = *this;
    T result;
    memcpy(static_cast<void*>(&result), loaded.words, sizeof(T));
    return result;
  }
};

// The block's threads leave their partial results in a row, and after a barrier one wave
// combines it. That takes far fewer instructions than a tree in each wave.
template <class Reduction>
struct PartialRows {
  using Accumulator = typename Reduction::Accumulator;
  static constexpr int kRows = Tuning::rows(sizeof(Accumulator), kBlocksPerProcessor<Reduction>);
  static_assert(kRows <= kWaves);

  HIPCUB_DEVICE static void store(int row, const Accumulator& value) {
    place(row, threadIdx.x) = Words<Accumulator>::of(value);
  }

  // One wave combines the row's first `valid_threads` results, in its lane 0.
  HIPCUB_DEVICE HIPCUB_FORCEINLINE static Accumulator combine(Reduction& reduction, int row,
                                                              int valid_threads) {
    valid_threads -= Wave::lane();
    Accumulator values[kWaves];
#pragma unroll
    for (int i = 0; i < kWaves; ++i) {
      values[i] = place(row, i * Wave::kLanes + Wave::lane()).value();
    }
#pragma unroll
    for (int step = 1; step < kWaves; step *= 2) {
#pragma unroll
      for (int i = 0; i < kWaves; i += 2 * step) {
        values[i] = combine_if((i + step) * Wave::kLanes < valid_threads, reduction, values[i],
                               values[i + step]);
      }
    }
    return across_lanes(reduction, Partial<Accumulator>{values[0], valid_threads}, Wave::kLanes);
  }

 private:
  HIPCUB_DEVICE static Words<Accumulator>& place(int row, int thread) {
    __shared__ Words<Accumulator> rows[kRows][kThreads];
    return rows[row][thread];
  }
};

// Reduces a span with the whole block. All threads call together, and thread 0 gets the result. A
// barrier must lie between this and any other use of the rows.
template <class Reduction>
class BlockReducer {
 public:
  using Accumulator = typename Reduction::Accumulator;

  HIPCUB_DEVICE explicit BlockReducer(Reduction& reduction) : reduction_(reduction) {}

  template <class Offset>
  HIPCUB_DEVICE HIPCUB_FORCEINLINE Accumulator reduce(Span<Offset> span) {
    return combine(reduce_in_thread(reduction_, span, threadIdx.x, kThreads));
  }

  HIPCUB_DEVICE HIPCUB_FORCEINLINE Accumulator combine(Partial<Accumulator> partial) {
    // Calls take turns with two rows, so that one barrier is enough.
    row_ ^= 1;
    PartialRows<Reduction>::store(row_, partial.value);
    __syncthreads();
    if (Wave::index() != 0) return partial.value;
    return PartialRows<Reduction>::combine(reduction_, row_, partial.valid_threads + Wave::lane());
  }

 private:
  Reduction& reduction_;
  int row_ = 0;
};

}  // namespace detail::reduce
END_HIPCUB_NAMESPACE
