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

// The members that the rank classes share.
template <class Ranker>
class RadixRankMembers {
 public:
  /// How many digit values each thread tracks. Those of thread `t` start at `t *
  /// BINS_TRACKED_PER_THREAD`, also in descending order.
  static constexpr int BINS_TRACKED_PER_THREAD = Ranker::kBinsPerThread;
  /// The shared memory that the class needs. It may be in a union.
  struct TempStorage {
    typename Ranker::Storage ranker;
  };

  /// Uses shared memory of its own, which all objects of this class in a kernel share.
  HIPCUB_DEVICE RadixRankMembers() : ranker_(private_storage<Ranker, TempStorage>().ranker) {}
  /// Uses the caller's shared memory.
  HIPCUB_DEVICE RadixRankMembers(TempStorage& storage) : ranker_(storage.ranker) {}

  /// Ranks the keys by `extractor.Digit(key)`.
  template <class Key, int Items, class Extractor>
  HIPCUB_DEVICE HIPCUB_FORCEINLINE void RankKeys(Key (&keys)[Items], int (&ranks)[Items],
                                                 Extractor extractor) {
    ranker_.rank(keys, ranks, extractor);
  }

  /// Ranks the keys, and gives for each tracked digit the number of keys that rank before it.
  template <class Key, int Items, class Extractor>
  HIPCUB_DEVICE HIPCUB_FORCEINLINE void RankKeys(
      Key (&keys)[Items], int (&ranks)[Items], Extractor extractor,
      int (&exclusive_digit_prefix)[BINS_TRACKED_PER_THREAD]) {
    ranker_.rank(keys, ranks, extractor, exclusive_digit_prefix);
  }
  /// Ranks the keys, gives for each tracked digit the number of keys that rank before it, and calls
  /// `callback` with an array of the numbers of keys that have those digits.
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
  /// Ranks the keys, and calls `callback` with an array of the numbers of keys that have each
  /// tracked digit.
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

template <class Dialect, int DimX, int RadixBits, bool Descending,
          BlockScanAlgorithm Scan = BLOCK_SCAN_WARP_SCANS, int DimY = 1, int DimZ = 1>
class BlockRadixRankMatch
    : public RadixRankMembers<
          backend::MatchRanker<OwnRanker<backend::MatchingWarp<Dialect>, int, DimX, RadixBits,
                                         Descending, Scan, DimY, DimZ>,
                               DimX, RadixBits, Descending, Scan, DimY, DimZ>> {
 public:
  using BlockRadixRankMatch::RadixRankMembers::RadixRankMembers;

  /// After a `RankKeys` of `Items` keys a thread, calls `callback` as that would have. On NVIDIA it
  /// compiles for ascending order only.
  template <int Items, class Callback>
  HIPCUB_DEVICE HIPCUB_FORCEINLINE void CallBack(Callback callback) {
    this->ranker_.template report_counts<Items>(callback);
  }
};

// What sets CUB's class apart from its BlockRadixRankMatch is only when it counts, and how fast.
template <class Dialect, int DimX, int RadixBits, bool Descending,
          BlockScanAlgorithm Scan = BLOCK_SCAN_WARP_SCANS,
          WarpMatchAlgorithm Match = WARP_MATCH_ANY, int Parts = 1>
class BlockRadixRankMatchEarlyCounts
    : public RadixRankMembers<backend::EarlyCountsRanker<
          OwnRanker<backend::MatchingWarp<Dialect>, int, DimX, RadixBits, Descending, Scan>, DimX,
          RadixBits, Descending, Scan, Match, Parts>> {
 public:
  /// The threads of the block.
  static constexpr int BLOCK_THREADS = DimX;
  /// The number of values that a digit has.
  static constexpr int RADIX_DIGITS = 1 << RadixBits;
  /// How many digit values each thread tracks.
  static constexpr int BINS_PER_THREAD = divide_up(RADIX_DIGITS, DimX);
  /// Whether the digit values divide evenly among the threads.
  static constexpr bool FULL_BINS = BINS_PER_THREAD * DimX == RADIX_DIGITS;
  /// The width of a warp.
  static constexpr int WARP_THREADS = Dialect::kThreads;
  /// The warps of the block, with any that is not full.
  static constexpr int BLOCK_WARPS = divide_up(DimX, WARP_THREADS);

  using BlockRadixRankMatchEarlyCounts::RadixRankMembers::RadixRankMembers;
};

}  // namespace dialect
}  // namespace detail

/// Gives each blocked key its place in a stable sort by one digit. A tile has at most 65,535 keys.
/// The storage takes two bytes for each digit value and thread.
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

/// Gives each warp-striped key its place in a stable sort by one digit. The storage takes four
/// bytes for each digit value and warp.
template <int DimX, int RadixBits, bool Descending, BlockScanAlgorithm Scan = BLOCK_SCAN_WARP_SCANS,
          int DimY = 1, int DimZ = 1, int /*ARCH*/ = 0>
using BlockRadixRankMatch =
    detail::dialect::BlockRadixRankMatch<detail::HardwareWarps, DimX, RadixBits, Descending, Scan,
                                         DimY, DimZ>;

/// Ranks as BlockRadixRankMatch does, in a block of one dimension. On NVIDIA it counts the digits
/// before it ranks, so that the callback runs earlier.
template <int DimX, int RadixBits, bool Descending, BlockScanAlgorithm Scan = BLOCK_SCAN_WARP_SCANS,
          WarpMatchAlgorithm Match = WARP_MATCH_ANY, int Parts = 1>
using BlockRadixRankMatchEarlyCounts =
    detail::dialect::BlockRadixRankMatchEarlyCounts<detail::HardwareWarps, DimX, RadixBits,
                                                    Descending, Scan, Match, Parts>;

END_HIPCUB_NAMESPACE
