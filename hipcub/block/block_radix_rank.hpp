// BlockRadixRank, BlockRadixRankMatch and BlockRadixRankMatchEarlyCounts: one pass of a radix sort.
// They give each key of a block the place that it takes in a stable sort by one digit.
#pragma once

#include <cstdint>
#include <type_traits>

#include "hipcub/block/block_scan.hpp"
#include "hipcub/block/radix_rank_sort_operations.hpp"
#include "hipcub/config.hpp"
#include "hipcub_core/collectives/block_shape.hpp"
#include "hipcub_core/collectives/digit_ranker.hpp"
#include "hipcub_core/platform/dialect.hpp"

#ifdef HIPCUB_ROCPRIM_API
#include "rocprim_backend/block/block_radix_rank.hpp"
#else
#include "cuda_backend/block/block_radix_rank.hpp"
#endif

BEGIN_HIPCUB_NAMESPACE
namespace detail {

// The members that the rank classes share. Thread t tracks the digits from
// t * BINS_TRACKED_PER_THREAD on, in either direction.
template <class Ranker>
class RadixRankMembers {
 public:
  static constexpr int BINS_TRACKED_PER_THREAD = Ranker::kBinsPerThread;
  struct TempStorage {
    typename Ranker::Storage ranker;
  };

  HIPCUB_DEVICE RadixRankMembers() : ranker_(private_storage<Ranker, TempStorage>().ranker) {}
  HIPCUB_DEVICE RadixRankMembers(TempStorage& storage) : ranker_(storage.ranker) {}

  /// Ranks the keys by `extractor.Digit(key)`.
  template <class Key, int Items, class Extractor>
  HIPCUB_DEVICE HIPCUB_FORCEINLINE void RankKeys(Key (&keys)[Items], int (&ranks)[Items],
                                                 Extractor extractor) {
    ranker_.rank(keys, ranks, extractor);
  }

  /// Also gives the number of keys that rank before each tracked digit, or calls `callback` with
  /// the number of keys that have it, or both.
  template <class Key, int Items, class Extractor>
  HIPCUB_DEVICE HIPCUB_FORCEINLINE void RankKeys(
      Key (&keys)[Items], int (&ranks)[Items], Extractor extractor,
      int (&exclusive_digit_prefix)[BINS_TRACKED_PER_THREAD]) {
    ranker_.rank(keys, ranks, extractor, exclusive_digit_prefix);
  }
  template <class Key, int Items, class Extractor, class Callback>
  HIPCUB_DEVICE HIPCUB_FORCEINLINE void RankKeys(
      Key (&keys)[Items], int (&ranks)[Items], Extractor extractor,
      int (&exclusive_digit_prefix)[BINS_TRACKED_PER_THREAD], Callback callback) {
    if constexpr (std::is_same_v<Callback, BlockRadixRankEmptyCallback<BINS_TRACKED_PER_THREAD>>) {
      ranker_.rank(keys, ranks, extractor, exclusive_digit_prefix);
    } else {
      ranker_.rank(keys, ranks, extractor, exclusive_digit_prefix, callback);
    }
  }
  template <class Key, int Items, class Extractor, class Callback,
            class = std::enable_if_t<!std::is_same_v<Callback, int*>>>
  HIPCUB_DEVICE HIPCUB_FORCEINLINE void RankKeys(Key (&keys)[Items], int (&ranks)[Items],
                                                 Extractor extractor, Callback callback) {
    int prefixes[BINS_TRACKED_PER_THREAD];
    RankKeys(keys, ranks, extractor, prefixes, callback);
  }

 protected:
  Ranker ranker_;
};

template <class Warp, class Counter, int DimX, int RadixBits, bool Descending,
          BlockScanAlgorithm Scan, int DimY = 1, int DimZ = 1>
using OwnRanker = DigitRanker<Warp, Counter, RadixBits, Descending, BlockShape<DimX, DimY, DimZ>,
                              ::HIPCUB_NAMESPACE::BlockScan<int, DimX, Scan, DimY, DimZ>>;

namespace dialect {

/// Ranks keys in the warp-striped arrangement.
template <class Dialect, int DimX, int RadixBits, bool Descending,
          BlockScanAlgorithm Scan = BLOCK_SCAN_WARP_SCANS, int DimY = 1, int DimZ = 1>
class BlockRadixRankMatch
    : public RadixRankMembers<
          backend::MatchRanker<OwnRanker<backend::MatchingWarp<Dialect>, int, DimX, RadixBits,
                                         Descending, Scan, DimY, DimZ>,
                               DimX, RadixBits, Descending, Scan, DimY, DimZ>> {
 public:
  using BlockRadixRankMatch::RadixRankMembers::RadixRankMembers;

  /// After a RankKeys of `Items` keys a thread, calls `callback` as that would have.
  template <int Items, class Callback>
  HIPCUB_DEVICE HIPCUB_FORCEINLINE void CallBack(Callback callback) {
    this->ranker_.template report_counts<Items>(callback);
  }
};

/// The same. What sets CUB's class apart is only when it counts, and how fast.
template <class Dialect, int DimX, int RadixBits, bool Descending,
          BlockScanAlgorithm Scan = BLOCK_SCAN_WARP_SCANS,
          WarpMatchAlgorithm Match = WARP_MATCH_ANY, int Parts = 1>
class BlockRadixRankMatchEarlyCounts
    : public RadixRankMembers<backend::EarlyCountsRanker<
          OwnRanker<backend::MatchingWarp<Dialect>, int, DimX, RadixBits, Descending, Scan>, DimX,
          RadixBits, Descending, Scan, Match, Parts>> {
 public:
  static constexpr int BLOCK_THREADS = DimX;
  static constexpr int RADIX_DIGITS = 1 << RadixBits;
  static constexpr int BINS_PER_THREAD = divide_up(RADIX_DIGITS, DimX);
  static constexpr bool FULL_BINS = BINS_PER_THREAD * DimX == RADIX_DIGITS;
  static constexpr int WARP_THREADS = Dialect::kThreads;
  static constexpr int BLOCK_WARPS = divide_up(DimX, WARP_THREADS);

  using BlockRadixRankMatchEarlyCounts::RadixRankMembers::RadixRankMembers;
};

}  // namespace dialect
}  // namespace detail

/// Ranks keys in the blocked arrangement.
template <int DimX, int RadixBits, bool Descending, bool Memoize = true,
          BlockScanAlgorithm Scan = BLOCK_SCAN_WARP_SCANS,
          hipSharedMemConfig Banks = hipSharedMemBankSizeFourByte, int DimY = 1, int DimZ = 1,
          int /*ARCH*/ = 0>
class BlockRadixRank : public detail::RadixRankMembers<detail::backend::BasicRanker<
                           detail::OwnRanker<detail::WarpOfOne, uint16_t, DimX, RadixBits,
                                             Descending, Scan, DimY, DimZ>,
                           DimX, RadixBits, Descending, Memoize, Scan, Banks, DimY, DimZ>> {
 public:
  using BlockRadixRank::RadixRankMembers::RadixRankMembers;
};

template <int DimX, int RadixBits, bool Descending, BlockScanAlgorithm Scan = BLOCK_SCAN_WARP_SCANS,
          int DimY = 1, int DimZ = 1, int /*ARCH*/ = 0>
using BlockRadixRankMatch =
    detail::dialect::BlockRadixRankMatch<detail::HardwareWarps, DimX, RadixBits, Descending, Scan,
                                         DimY, DimZ>;

template <int DimX, int RadixBits, bool Descending, BlockScanAlgorithm Scan = BLOCK_SCAN_WARP_SCANS,
          WarpMatchAlgorithm Match = WARP_MATCH_ANY, int Parts = 1>
using BlockRadixRankMatchEarlyCounts =
    detail::dialect::BlockRadixRankMatchEarlyCounts<detail::HardwareWarps, DimX, RadixBits,
                                                    Descending, Scan, Match, Parts>;

END_HIPCUB_NAMESPACE
