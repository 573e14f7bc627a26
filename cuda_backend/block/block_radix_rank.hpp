#pragma once

#include <cub/block/block_radix_rank.cuh>

#include "cuda_backend/block/block_scan.hpp"
#include "cuda_backend/block/radix_rank_sort_operations.hpp"
#include "hipcub/core/dialect.hpp"
#include "hipcub/core/vendor_types.hpp"

BEGIN_HIPCUB_NAMESPACE

using detail::vendor::BlockRadixRank;
using detail::vendor::BlockRadixRankEmptyCallback;
using detail::vendor::BlockRadixRankMatch;
using detail::vendor::BlockRadixRankMatchEarlyCounts;
using detail::vendor::RADIX_RANK_BASIC;
using detail::vendor::RADIX_RANK_MATCH;
using detail::vendor::RADIX_RANK_MATCH_EARLY_COUNTS_ANY;
using detail::vendor::RADIX_RANK_MATCH_EARLY_COUNTS_ATOMIC_OR;
using detail::vendor::RADIX_RANK_MEMOIZE;
using detail::vendor::RadixRankAlgorithm;
using detail::vendor::WARP_MATCH_ANY;
using detail::vendor::WARP_MATCH_ATOMIC_OR;
using detail::vendor::WarpMatchAlgorithm;

namespace detail::dialect {

template <class Dialect, int DimX, int RadixBits, bool Descending,
          BlockScanAlgorithm Scan = BLOCK_SCAN_WARP_SCANS, int DimY = 1, int DimZ = 1>
using BlockRadixRankMatch =
    vendor::BlockRadixRankMatch<DimX, RadixBits, Descending, Scan, DimY, DimZ>;

template <class Dialect, int DimX, int RadixBits, bool Descending,
          BlockScanAlgorithm Scan = BLOCK_SCAN_WARP_SCANS,
          WarpMatchAlgorithm Match = WARP_MATCH_ANY, int Parts = 1>
using BlockRadixRankMatchEarlyCounts =
    vendor::BlockRadixRankMatchEarlyCounts<DimX, RadixBits, Descending, Scan, Match, Parts>;

}  // namespace detail::dialect

END_HIPCUB_NAMESPACE
