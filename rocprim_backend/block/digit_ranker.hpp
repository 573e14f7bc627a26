// The algorithm behind all the rank classes. rocPRIM's ranks know only the hardware's warps, number
// threads by threadIdx.x alone, and cannot give CUB's prefixes in descending order.
#pragma once

#include "hipcub/core/hide_macros.hpp"

#include <cstdint>
#include <rocprim/intrinsics/warp.hpp>

#include "hipcub/core/restore_macros.hpp"

#include "hipcub/core/numbers.hpp"
#include "rocprim_backend/block/block_scan.hpp"
#include "rocprim_backend/block_shape.hpp"
#include "rocprim_backend/logical_warp.hpp"

BEGIN_HIPCUB_NAMESPACE
namespace detail {

// Each logical warp counts its own keys by digit, and a scan turns the counts into first ranks.
// Ties go by warp, then item, then lane: that is the warp-striped arrangement, and with warps of
// one thread it is the blocked one.
template <class Warp, class Counter, int RadixBits, bool Descending,
          BlockScanAlgorithm ScanAlgorithm, int DimX, int DimY, int DimZ>
class DigitRanker {
  static_assert(RadixBits >= 1 && RadixBits <= 15, "A digit must have between 1 and 15 bits.");

  using Shape = BlockShape<DimX, DimY, DimZ>;
  using Scan = ::HIPCUB_NAMESPACE::BlockScan<int, DimX, ScanAlgorithm, DimY, DimZ>;
  static constexpr int kDigitValues = 1 << RadixBits;
  // The host pass takes the narrowest hardware, which has the most warps.
  static constexpr int kWarps = divide_up(
      Shape::kThreads, smaller_of<int>(Warp::kThreads, ::rocprim::arch::wavefront::min_size()));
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
      const int row = row_of(extractor.Digit(keys[i]));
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
      segment[i] = before;
      before += count;
    }
    __syncthreads();

#pragma unroll
    for (int i = 0; i < Items; ++i) ranks[i] += *counters[i];
  }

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

 private:
  HIPCUB_DEVICE static int row_of(int digit) {
    return Descending ? kDigitValues - 1 - digit : digit;
  }

  // Counts one key of each lane, and returns how many of the warp's keys preceded it in its row.
  HIPCUB_DEVICE HIPCUB_FORCEINLINE static int count_in_warp(int row, Counter& counter) {
    if constexpr (Warp::kThreads == 1) {
      return counter++;
    } else {
      const uint64_t peers =
          ::rocprim::match_any<RadixBits>(row) & (Warp::kAllLanes << Warp::first_lane());
      const int earlier_peers = ::rocprim::masked_bit_count(peers);
      const int earlier_items = counter;
      Warp::sync();
      if (earlier_peers == 0) counter = earlier_items + __popcll(peers);
      Warp::sync();
      return earlier_items + earlier_peers;
    }
  }

  Storage& storage_;
};

}  // namespace detail
END_HIPCUB_NAMESPACE
