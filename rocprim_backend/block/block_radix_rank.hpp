#pragma once

#include <cstdint>
#include <type_traits>

#include "rocprim_backend/block/digit_ranker.hpp"
#include "rocprim_backend/block/radix_rank_sort_operations.hpp"

BEGIN_HIPCUB_NAMESPACE

/// Names the rank classes and their variants, for the tuning policies of users' own sorts.
enum RadixRankAlgorithm {
  RADIX_RANK_BASIC,
  RADIX_RANK_MEMOIZE,
  RADIX_RANK_MATCH,
  RADIX_RANK_MATCH_EARLY_COUNTS_ANY,
  RADIX_RANK_MATCH_EARLY_COUNTS_ATOMIC_OR
};

/// How CUB finds the lanes with equal digits. On AMD both mean ballots.
enum WarpMatchAlgorithm { WARP_MATCH_ANY, WARP_MATCH_ATOMIC_OR };

template <int BinsPerThread>
struct BlockRadixRankEmptyCallback {
  HIPCUB_DEVICE void operator()(int (& /*counts*/)[BinsPerThread]) {}
};

namespace detail {

// The members that the rank classes share. Thread t tracks the digits from
// t * BINS_TRACKED_PER_THREAD on, in either direction.
template <class Ranker>
class RadixRankMembers {
 public:
  enum { BINS_TRACKED_PER_THREAD = Ranker::kBinsPerThread };
  using TempStorage = typename Ranker::Storage;

  HIPCUB_DEVICE RadixRankMembers() : ranker_(private_storage<Ranker, TempStorage>()) {}
  HIPCUB_DEVICE RadixRankMembers(TempStorage& storage) : ranker_(storage) {}

  /// Ranks the keys by `extractor.Digit(key)`.
  template <class Key, int Items, class Extractor>
  HIPCUB_DEVICE HIPCUB_FORCEINLINE void RankKeys(Key (&keys)[Items], int (&ranks)[Items],
                                                 Extractor extractor) {
    ranker_.rank(keys, ranks, extractor);
  }

  /// Also gives the number of keys that rank before each tracked digit, or calls `callback` with
  /// the number of keys that have it, or both.
  template <class Key, int Items, class Extractor,
            class Callback = BlockRadixRankEmptyCallback<BINS_TRACKED_PER_THREAD>>
  HIPCUB_DEVICE HIPCUB_FORCEINLINE void RankKeys(
      Key (&keys)[Items], int (&ranks)[Items], Extractor extractor,
      int (&exclusive_digit_prefix)[BINS_TRACKED_PER_THREAD], Callback callback = {}) {
    ranker_.rank(keys, ranks, extractor);
    int counts[BINS_TRACKED_PER_THREAD];
    ranker_.template describe_digits<Items>(exclusive_digit_prefix, counts);
    callback(counts);
  }
  template <class Key, int Items, class Extractor, class Callback,
            class = std::enable_if_t<!std::is_same_v<Callback, int*>>>
  HIPCUB_DEVICE HIPCUB_FORCEINLINE void RankKeys(Key (&keys)[Items], int (&ranks)[Items],
                                                 Extractor extractor, Callback callback) {
    int prefixes[BINS_TRACKED_PER_THREAD];
    RankKeys(keys, ranks, extractor, prefixes, callback);
  }

 private:
  Ranker ranker_;
};

namespace dialect {

/// Ranks keys in the warp-striped arrangement.
template <class Dialect, int DimX, int RadixBits, bool Descending,
          BlockScanAlgorithm Scan = BLOCK_SCAN_WARP_SCANS, int DimY = 1, int DimZ = 1>
class BlockRadixRankMatch
    : public RadixRankMembers<
          DigitRanker<LogicalWarp<Dialect>, int, RadixBits, Descending, Scan, DimX, DimY, DimZ>> {
 public:
  using BlockRadixRankMatch::RadixRankMembers::RadixRankMembers;
};

/// The same. What sets CUB's class apart is only when it counts, and how fast.
template <class Dialect, int DimX, int RadixBits, bool Descending,
          BlockScanAlgorithm Scan = BLOCK_SCAN_WARP_SCANS,
          WarpMatchAlgorithm /*MATCH_ALGORITHM*/ = WARP_MATCH_ANY, int /*NUM_PARTS*/ = 1>
class BlockRadixRankMatchEarlyCounts
    : public BlockRadixRankMatch<Dialect, DimX, RadixBits, Descending, Scan> {
  using Match = BlockRadixRankMatch<Dialect, DimX, RadixBits, Descending, Scan>;

 public:
  enum { BINS_PER_THREAD = Match::BINS_TRACKED_PER_THREAD };
  using Match::Match;
};

}  // namespace dialect
}  // namespace detail

/// Ranks keys in the blocked arrangement.
template <int DimX, int RadixBits, bool Descending, bool /*MEMOIZE_OUTER_SCAN*/ = true,
          BlockScanAlgorithm Scan = BLOCK_SCAN_WARP_SCANS,
          hipSharedMemConfig /*SMEM_CONFIG*/ = hipSharedMemBankSizeFourByte, int DimY = 1,
          int DimZ = 1, int /*ARCH*/ = 0>
class BlockRadixRank : public detail::RadixRankMembers<
                           detail::DigitRanker<detail::LogicalWarp<detail::CudaWarps, 1>, uint16_t,
                                               RadixBits, Descending, Scan, DimX, DimY, DimZ>> {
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
