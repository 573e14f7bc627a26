#pragma once

#include "hipcub_core/platform/hide_macros.hpp"

#include <cstdint>
#include <rocprim/intrinsics/warp.hpp>

#include "hipcub_core/platform/restore_macros.hpp"

#include "hipcub_core/collectives/digit_ranker.hpp"
#include "hipcub_core/types/print_enum.hpp"
#include "rocprim_backend/logical_warp.hpp"

BEGIN_HIPCUB_NAMESPACE

/// Names the rank classes and their variants, for the tuning policies of users' own sorts.
enum RadixRankAlgorithm {
  RADIX_RANK_BASIC,                         ///< BlockRadixRank without `Memoize`.
  RADIX_RANK_MEMOIZE,                       ///< BlockRadixRank with `Memoize`.
  RADIX_RANK_MATCH,                         ///< BlockRadixRankMatch.
  RADIX_RANK_MATCH_EARLY_COUNTS_ANY,        ///< Early counts, with `WARP_MATCH_ANY`.
  RADIX_RANK_MATCH_EARLY_COUNTS_ATOMIC_OR,  ///< Early counts, with `WARP_MATCH_ATOMIC_OR`.
};
HIPCUB_DETAIL_PRINTS_BY_NAME(RadixRankAlgorithm, RADIX_RANK_BASIC, RADIX_RANK_MEMOIZE,
                             RADIX_RANK_MATCH, RADIX_RANK_MATCH_EARLY_COUNTS_ANY,
                             RADIX_RANK_MATCH_EARLY_COUNTS_ATOMIC_OR)

/// How CUB finds the lanes with equal digits. On AMD both mean ballots.
enum WarpMatchAlgorithm {
  WARP_MATCH_ANY,        ///< By votes.
  WARP_MATCH_ATOMIC_OR,  ///< By atomics in shared memory.
};

/// A callback for `RankKeys` that ignores the counts.
template <int BinsPerThread>
struct BlockRadixRankEmptyCallback {
  /// Does nothing.
  HIPCUB_DEVICE void operator()(int (& /*counts*/)[BinsPerThread]) {}
};

namespace detail::backend {

template <class Dialect>
struct MatchingWarp : LogicalWarp<Dialect> {
  using Warp = LogicalWarp<Dialect>;

  template <int Bits>
  HIPCUB_DEVICE HIPCUB_FORCEINLINE static Peers match(int digit) {
    const uint64_t lanes =
        ::rocprim::match_any<Bits>(unsigned(digit)) & (Warp::kAllLanes << Warp::first_lane());
    return {int(::rocprim::masked_bit_count(::rocprim::lane_mask_type(lanes))),
            int(__popcll(lanes))};
  }
};

// What serves each of the three classes. `Ours` is its DigitRanker, and its parameters follow.
template <class Ours, auto... /*Parameters*/>
using BasicRanker = Ours;
template <class Ours, auto... /*Parameters*/>
using MatchRanker = Ours;
template <class Ours, auto... /*Parameters*/>
using EarlyCountsRanker = Ours;

}  // namespace detail::backend
END_HIPCUB_NAMESPACE
