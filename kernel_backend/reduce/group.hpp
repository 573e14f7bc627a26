// Reduces one span of items with a few lanes, a wave or a block. The order in which items are
// combined depends only on the span, the input's alignment and the number of threads.
#pragma once

#include <cstdint>
#include <cstring>
#include <type_traits>

#include "hipcub_core/platform/launch.hpp"
#include "kernel_backend/parts/vector.hpp"
#include "kernel_backend/parts/wave.hpp"
#include "kernel_backend/reduce/reductions.hpp"

BEGIN_HIPCUB_NAMESPACE
namespace detail::reduce {

inline constexpr int kThreads = 256;
inline constexpr int kWaves = kThreads / Wave::kLanes;  // For device code only.

// Wide accumulators and users' types need more registers than four blocks leave a thread.
template <class Reduction>
inline constexpr int kBlocksPerProcessor =
    sizeof(typename Reduction::Accumulator) <= 8 && is_number_v<typename Reduction::Item> ? 4 : 3;
template <class Pick, class Index, class T, class Write>
inline constexpr int kBlocksPerProcessor<IndexedExtreme<Pick, Index, T*, Write>> =
    sizeof(Index) <= 4 && sizeof(T) <= 8 && is_number_v<std::remove_const_t<T>> ? 4 : 3;

// What a thread loads before it uses any of it. Less leaves the memory system idle.
inline constexpr int kPacksInFlight = 4;

// Neighbouring items that one thread reads: from a pointer as one vector, else one by one.
template <class Input>
struct Pack {
  using Item = value_t<Input>;
  static constexpr bool kIsVector = is_vector_array_v<Input>;
  static constexpr int kItems =
      smaller_of<int>(kVectorBytes / sizeof(Item), kIsVector ? kVectorBytes : 4);

  Item items[kItems];

  // How many items from `index` on come before the first pack.
  template <class Offset>
  HIPCUB_DEVICE static unsigned lead([[maybe_unused]] Input& input, [[maybe_unused]] Offset index) {
    if constexpr (kIsVector) {
      return (0 - unsigned(reinterpret_cast<uintptr_t>(input) / sizeof(Item)) - unsigned(index)) %
             kItems;
    } else {
      return 0;
    }
  }

  // A vector stays in its four registers until it is used.
  using Loaded = std::conditional_t<kIsVector, AlignedWords<kVectorBytes>, Pack>;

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

  HIPCUB_DEVICE static Pack from(const AlignedWords<kVectorBytes>& loaded) {
    return bit_cast<Pack>(loaded);
  }
  HIPCUB_DEVICE static Pack from(const Pack& loaded) { return loaded; }
};

// The items that a thread reads in one trip to memory.
template <class Reduction>
inline constexpr int kItemsPerTrip = kPacksInFlight * Pack<decltype(Reduction::input)>::kItems;

template <class Reduction>
inline constexpr int kItemsPerBlockTrip = kThreads * kItemsPerTrip<Reduction>;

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

// Takes one thread's packs, in rising order. A pack that does not count is dropped without a
// branch, into which the compiler would move its load.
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

// Following the index costs far more than following the value. So this keeps the best pack, and
// looks for the place in it once. Narrow integers have room for their place beside them.
template <class Pick, class Input, class Write, class Pack, class Offset>
struct PackReducer<IndexedExtreme<Pick, Offset, Input, Write>, Pack, Offset,
                   std::enable_if_t<!is_narrow_integer_v<value_t<Input>> && (Pack::kItems > 2)>> {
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

// With so few items in a pack, keeping it would only cost registers.
template <class Pick, class Input, class Write, class Pack, class Offset>
struct PackReducer<IndexedExtreme<Pick, Offset, Input, Write>, Pack, Offset,
                   std::enable_if_t<Pack::kItems <= 2>> {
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

// One thread's part of a reduction. Of the group's threads from this one on, the first `holders`
// have any; that may be negative.
template <class Accumulator>
struct Share {
  Accumulator value;
  int holders;
};

// The share of thread `rank` when `width` threads read the span.
template <class Reduction, class Offset, class Length>
HIPCUB_DEVICE HIPCUB_FORCEINLINE auto read_share(Reduction& reduction, Span<Offset, Length> span,
                                                 unsigned rank, unsigned width) {
  using Pack = reduce::Pack<decltype(reduction.input)>;
  auto& input = reduction.input;
  const auto head = unsigned(smaller_of<Length>(Pack::lead(input, span.begin), span.length));
  const Length packs = (span.length - head) / Pack::kItems;
  const unsigned tail = (span.length - head) % Pack::kItems;
  const Offset tail_begin = span.begin + (span.length - tail);

  // The ragged ends are loaded first and used last, so that they add no trip to memory.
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
  for (; left > 0; left -= kPacksInFlight * width, index += kPacksInFlight * stride) {
    const auto count =
        int(sizeof left > 4 ? smaller_of<int64_t>(left, kPacksInFlight * width) : left);
    typename Pack::Loaded loaded[kPacksInFlight];
#pragma unroll
    for (int i = 0; i < kPacksInFlight; ++i)
      loaded[i] = Pack::load(input + Offset(index), i * width, count);
#pragma unroll
    for (int i = 0; i < kPacksInFlight; ++i) {
      const bool counts = i == 0 || int(i * width) < count;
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
  const auto holders = int(smaller_of<Length>(larger_of<Length>(packs, ends), width) - rank);
  return Share<typename Reduction::Accumulator>{running.value, holders};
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

// Combines the shares of each aligned group of `width` lanes, in its first lane.
template <class Reduction, class Accumulator>
HIPCUB_DEVICE HIPCUB_FORCEINLINE Accumulator across_lanes(Reduction& reduction,
                                                          Share<Accumulator> share,
                                                          unsigned width) {
  for (int step = 1; step < int(width); step *= 2) {
    const Accumulator other = Wave::shuffle_xor(share.value, step);
    share.value = combine_if(step < share.holders, reduction, share.value, other);
  }
  return share.value;
}

// Each aligned group of `width` lanes reduces its own span, and its first lane gets the result.
template <class Reduction, class Offset>
HIPCUB_DEVICE HIPCUB_FORCEINLINE auto reduce_by_group(Reduction& reduction, ShortSpan<Offset> span,
                                                      unsigned width) {
  const unsigned rank = Wave::lane() & (width - 1);
  return across_lanes(reduction, read_share(reduction, span, rank, width), width);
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

// The block's threads leave their shares in a row of shared memory, and after a barrier one wave
// combines it. That takes far fewer instructions than a tree in each wave.
template <class Reduction>
struct ShareRows {
  using Accumulator = typename Reduction::Accumulator;
  // Wide accumulators are slow to combine. For the others, more rows would only shrink the L1
  // cache. A processor's blocks must fit AMD's 64 KB together.
  static constexpr int kRows = sizeof(Accumulator) > 4 &&
                                       sizeof(Accumulator) * kBlocksPerProcessor<Reduction> < 64
                                   ? 4
                                   : 3;
  static_assert(kRows <= kWaves);

  HIPCUB_DEVICE static void store(int row, const Accumulator& value) {
    place(row, threadIdx.x) = Words<Accumulator>::of(value);
  }

  // The row's first `holders` shares count. Lane 0 gets the result.
  HIPCUB_DEVICE HIPCUB_FORCEINLINE static Accumulator combine(Reduction& reduction, int row,
                                                              int holders) {
    holders -= Wave::lane();
    Accumulator values[kWaves];
#pragma unroll
    for (int i = 0; i < kWaves; ++i) {
      values[i] = place(row, i * Wave::kLanes + Wave::lane()).value();
    }
#pragma unroll
    for (int step = 1; step < kWaves; step *= 2) {
#pragma unroll
      for (int i = 0; i < kWaves; i += 2 * step) {
        values[i] =
            combine_if((i + step) * Wave::kLanes < holders, reduction, values[i], values[i + step]);
      }
    }
    return across_lanes(reduction, Share<Accumulator>{values[0], holders}, Wave::kLanes);
  }

 private:
  HIPCUB_DEVICE static Words<Accumulator>& place(int row, int thread) {
    __shared__ Words<Accumulator> rows[kRows][kThreads];
    return rows[row][thread];
  }
};

// All threads of the block call together, and thread 0 gets the result. A barrier must lie between
// this and any other use of the rows.
template <class Reduction>
class BlockReducer {
 public:
  using Accumulator = typename Reduction::Accumulator;

  HIPCUB_DEVICE explicit BlockReducer(Reduction& reduction) : reduction_(reduction) {}

  template <class Offset>
  HIPCUB_DEVICE HIPCUB_FORCEINLINE Accumulator reduce(Span<Offset> span) {
    return combine(read_share(reduction_, span, threadIdx.x, kThreads));
  }

  HIPCUB_DEVICE HIPCUB_FORCEINLINE Accumulator combine(Share<Accumulator> share) {
    // Calls take turns with two rows, so that one barrier is enough.
    row_ ^= 1;
    ShareRows<Reduction>::store(row_, share.value);
    __syncthreads();
    if (Wave::index() != 0) return share.value;
    return ShareRows<Reduction>::combine(reduction_, row_, share.holders + Wave::lane());
  }

 private:
  Reduction& reduction_;
  int row_ = 0;
};

}  // namespace detail::reduce
END_HIPCUB_NAMESPACE
