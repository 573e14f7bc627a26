#pragma once

#include <cub/block/block_radix_rank.cuh>
#include <cub/util_ptx.cuh>
#include <type_traits>

#include "cuda_backend/logical_warp.hpp"
#include "hipcub_core/collectives/block_shape.hpp"
#include "hipcub_core/collectives/digit_ranker.hpp"
#include "hipcub_core/types/vendor_types.hpp"

BEGIN_HIPCUB_NAMESPACE

using detail::vendor::BlockRadixRankEmptyCallback;
using detail::vendor::RADIX_RANK_BASIC;
using detail::vendor::RADIX_RANK_MATCH;
using detail::vendor::RADIX_RANK_MATCH_EARLY_COUNTS_ANY;
using detail::vendor::RADIX_RANK_MATCH_EARLY_COUNTS_ATOMIC_OR;
using detail::vendor::RADIX_RANK_MEMOIZE;
using detail::vendor::RadixRankAlgorithm;
using detail::vendor::WARP_MATCH_ANY;
using detail::vendor::WARP_MATCH_ATOMIC_OR;
using detail::vendor::WarpMatchAlgorithm;

namespace detail::backend {

template <class Dialect>
struct MatchingWarp : LogicalWarp<> {
  template <int Bits>
  HIPCUB_DEVICE HIPCUB_FORCEINLINE static Peers match(int digit) {
    // The ballot leaves out the lanes that a block's last warp lacks.
    const unsigned lanes = vendor::MatchAny<Bits>(unsigned(digit)) & __ballot_sync(~0U, true);
    return {__popc(lanes & ::cuda::ptx::get_sreg_lanemask_lt()), __popc(lanes)};
  }
};

// One of CUB's classes, with the interface of DigitRanker. Where it has no counts or wrong ones,
// they are the differences of its prefixes.
template <class Vendor, int RadixBits, bool Descending, class Shape, bool HasCounts>
class VendorRanker {
  static constexpr int kDigitValues = 1 << RadixBits;

 public:
  static constexpr int kBinsPerThread = Vendor::BINS_TRACKED_PER_THREAD;

  union Storage {
    typename Vendor::TempStorage ranker;
    int prefixes[HasCounts ? 1 : kDigitValues];
  };

  HIPCUB_DEVICE explicit VendorRanker(Storage& storage) : storage_(storage) {}

  template <class Key, int Items, class Extractor>
  HIPCUB_DEVICE HIPCUB_FORCEINLINE void rank(Key (&keys)[Items], int (&ranks)[Items],
                                             Extractor extractor) {
    Vendor(storage_.ranker).RankKeys(keys, ranks, extractor);
  }

  template <class Key, int Items, class Extractor>
  HIPCUB_DEVICE HIPCUB_FORCEINLINE void rank(Key (&keys)[Items], int (&ranks)[Items],
                                             Extractor extractor, int (&prefixes)[kBinsPerThread]) {
    Vendor(storage_.ranker).RankKeys(keys, ranks, extractor, prefixes);
  }

  template <class Key, int Items, class Extractor, class Callback>
  HIPCUB_DEVICE HIPCUB_FORCEINLINE void rank(Key (&keys)[Items], int (&ranks)[Items],
                                             Extractor extractor, int (&prefixes)[kBinsPerThread],
                                             Callback callback) {
    if constexpr (HasCounts) {
      Vendor(storage_.ranker).RankKeys(keys, ranks, extractor, prefixes, callback);
    } else {
      rank(keys, ranks, extractor, prefixes);
      int counts[kBinsPerThread];
      subtract(prefixes, Shape::kThreads * Items, counts);
      callback(counts);
    }
  }

  template <int Items, class Callback>
  HIPCUB_DEVICE HIPCUB_FORCEINLINE void report_counts(Callback callback) {
    static_assert(HasCounts,
                  "CUB's CallBack miscounts in descending order: pass the callback to RankKeys.");
    Vendor(storage_.ranker).template CallBack<Items>(callback);
  }

 private:
  HIPCUB_DEVICE HIPCUB_FORCEINLINE void subtract(const int (&prefixes)[kBinsPerThread], int keys,
                                                 int (&counts)[kBinsPerThread]) {
    const int first = Shape::thread() * kBinsPerThread;
    __syncthreads();
#pragma unroll
    for (int i = 0; i < kBinsPerThread; ++i) {
      if (first + i < kDigitValues) storage_.prefixes[first + i] = prefixes[i];
    }
    __syncthreads();
#pragma unroll
    for (int i = 0; i < kBinsPerThread; ++i) {
      const int next = first + i + (Descending ? -1 : 1);
      const int end = next >= 0 && next < kDigitValues ? storage_.prefixes[next] : keys;
      counts[i] = first + i < kDigitValues ? end - prefixes[i] : 0;
    }
  }

  Storage& storage_;
};

// What serves each of the three classes. `Ours` is its DigitRanker, and its parameters follow.

// CUB's descending prefixes are wrong if a digit has fewer values than a word has counters.
template <class Ours, int DimX, int RadixBits, bool Descending, bool Memoize,
          vendor::BlockScanAlgorithm Scan, cudaSharedMemConfig Banks, int DimY, int DimZ>
using BasicRanker = std::conditional_t<
    Descending && RadixBits == 1 && Banks == cudaSharedMemBankSizeEightByte, Ours,
    VendorRanker<
        vendor::BlockRadixRank<DimX, RadixBits, Descending, Memoize, Scan, Banks, DimY, DimZ>,
        RadixBits, Descending, BlockShape<DimX, DimY, DimZ>, false>>;

// In two or three dimensions CUB scans as if the block were larger than it is.
template <class Ours, int DimX, int RadixBits, bool Descending, vendor::BlockScanAlgorithm Scan,
          int DimY, int DimZ>
using MatchRanker =
    std::conditional_t<DimY * DimZ != 1, Ours,
                       VendorRanker<vendor::BlockRadixRankMatch<DimX, RadixBits, Descending, Scan>,
                                    RadixBits, Descending, BlockShape<DimX, 1, 1>, !Descending>>;

// CUB always ranks in ascending order, and needs whole warps and a digit value for each lane.
template <class Ours, int DimX, int RadixBits, bool Descending, vendor::BlockScanAlgorithm Scan,
          WarpMatchAlgorithm Match, int Parts>
using EarlyCountsRanker = std::conditional_t<
    Descending || DimX % 32 != 0 || (RadixBits < 5), Ours,
    VendorRanker<vendor::BlockRadixRankMatchEarlyCounts<DimX, RadixBits, false, Scan, Match, Parts>,
                 RadixBits, false, BlockShape<DimX, 1, 1>, true>>;

}  // namespace detail::backend
END_HIPCUB_NAMESPACE
