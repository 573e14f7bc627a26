// Ranks a block's keys by one digit. rocPRIM's ranks know only the hardware's warps, number threads
// by threadIdx.x alone, and cannot give CUB's prefixes in descending order. CUB's fail in some
// shapes.
#pragma once

#include "hipcub_core/types/numbers.hpp"

BEGIN_HIPCUB_NAMESPACE
namespace detail {

// The lanes of a warp that have the caller's digit: how many come before it, and how many there
// are.
struct Peers {
  int earlier;
  int all;
};

struct WarpOfOne {
  static constexpr int kThreads = 1;
  static constexpr int kFewestThreads = 1;
};

// Each warp counts its own keys by digit, and a scan turns the counts into first ranks.
// Ties go by warp, then item, then lane: that is the warp-striped arrangement, and with warps of
// one thread it is the blocked one. `Warp` is WarpOfOne or a backend's MatchingWarp.
template <class Warp, class Counter, int RadixBits, bool Descending, class Shape, class Scan>
class DigitRanker {
  static_assert(RadixBits >= 1 && RadixBits <= 15, "A digit must have between 1 and 15 bits.");

  static constexpr int kDigitValues = 1 << RadixBits;
  static constexpr int kWarps = divide_up(Shape::kThreads, Warp::kFewestThreads);
  // An odd length spreads the counters that a warp's lanes use at once over the memory banks.
  static constexpr int kRow = Warp::kThreads == 1 ? kWarps : kWarps | 1;
  static constexpr int kSegment = divide_up(kDigitValues * kRow, Shape::kThreads);

 public:
  static constexpr int kBinsPerThread = divide_up(kDigitValues, Shape::kThreads);

  struct Storage {
    // A row for each digit in sorted order, with a counter for each warp.
    alignas(16) Counter counters[kSegment * Shape::kThreads];
    typename Scan::TempStorage scan;
  };

  HIPCUB_DEVICE explicit DigitRanker(Storage& storage) : storage_(storage) {}

  template <class Key, int Items, class Extractor>
  HIPCUB_DEVICE HIPCUB_FORCEINLINE void rank(Key (&keys)[Items], int (&ranks)[Items],
                                             Extractor extractor) {
    static_assert(Shape::kThreads * Items <= Limits<Counter>::max(),
                  "BlockRadixRank takes at most 65535 keys: use BlockRadixRankMatch.");
    Counter* const segment = storage_.counters + Shape::thread() * kSegment;
    for (int i = 0; i < kSegment; ++i) segment[i] = 0;
    __syncthreads();

    Counter* counters[Items];
#pragma unroll
    for (int i = 0; i < Items; ++i) {
      const int row = row_of(int(extractor.Digit(keys[i])));
      counters[i] = storage_.counters + row * kRow + Shape::thread() / Warp::kThreads;
      ranks[i] = count_in_warp(row, *counters[i]);
    }
    __syncthreads();

    int total = 0;
    for (int i = 0; i < kSegment; ++i) total += segment[i];
    int before = 0;
    Scan(storage_.scan).ExclusiveSum(total, before);
    for (int i = 0; i < kSegment; ++i) {
      const int count = segment[i];
      segment[i] = Counter(before);
      before += count;
    }
    __syncthreads();

#pragma unroll
    for (int i = 0; i < Items; ++i) ranks[i] += *counters[i];
  }

  template <class Key, int Items, class Extractor>
  HIPCUB_DEVICE HIPCUB_FORCEINLINE void rank(Key (&keys)[Items], int (&ranks)[Items],
                                             Extractor extractor, int (&prefixes)[kBinsPerThread]) {
    rank(keys, ranks, extractor, prefixes, [](int (& /*counts*/)[kBinsPerThread]) {});
  }

  template <class Key, int Items, class Extractor, class Callback>
  HIPCUB_DEVICE HIPCUB_FORCEINLINE void rank(Key (&keys)[Items], int (&ranks)[Items],
                                             Extractor extractor, int (&prefixes)[kBinsPerThread],
                                             Callback callback) {
    rank(keys, ranks, extractor);
    int counts[kBinsPerThread];
    describe_digits<Items>(prefixes, counts);
    callback(counts);
  }

  // After rank().
  template <int Items, class Callback>
  HIPCUB_DEVICE HIPCUB_FORCEINLINE void report_counts(Callback callback) {
    int prefixes[kBinsPerThread];
    int counts[kBinsPerThread];
    describe_digits<Items>(prefixes, counts);
    callback(counts);
  }

 private:
  // After rank(), for each of this thread's digits: the number of keys that rank before all of that
  // digit, and the number that have it. Beyond the last digit these are the tile's size and 0.
  template <int Items>
  HIPCUB_DEVICE HIPCUB_FORCEINLINE void describe_digits(int (&prefixes)[kBinsPerThread],
                                                        int (&counts)[kBinsPerThread]) const {
    const auto keys_before = [&](int row) {
      return row < kDigitValues ? int(storage_.counters[row * kRow]) : Shape::kThreads * Items;
    };
#pragma unroll
    for (int i = 0; i < kBinsPerThread; ++i) {
      const int digit = Shape::thread() * kBinsPerThread + i;
      const int row = digit < kDigitValues ? row_of(digit) : kDigitValues;
      prefixes[i] = keys_before(row);
      counts[i] = keys_before(row + 1) - prefixes[i];
    }
  }

  HIPCUB_DEVICE static int row_of(int digit) {
    return Descending ? kDigitValues - 1 - digit : digit;
  }

  // Counts one key of each lane, and returns how many of the warp's keys preceded it in its row.
  HIPCUB_DEVICE HIPCUB_FORCEINLINE static int count_in_warp(int row, Counter& counter) {
    if constexpr (Warp::kThreads == 1) {
      return counter++;
    } else {
      const Peers peers = Warp::template match<RadixBits>(row);
      const int earlier_items = counter;
      Warp::sync();
      if (peers.earlier == 0) counter = earlier_items + peers.all;
      Warp::sync();
      return earlier_items + peers.earlier;
    }
  }

  Storage& storage_;
};

}  // namespace detail
END_HIPCUB_NAMESPACE
