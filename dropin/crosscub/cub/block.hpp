// The block classes. Those whose layouts or results depend on the warp have warps of 32 lanes.
#pragma once

#include "crosscub/cub/own_class.hpp"
#include "crosscub/cub/utilities.hpp"
#include "hipcub/block/block_adjacent_difference.hpp"
#include "hipcub/block/block_discontinuity.hpp"
#include "hipcub/block/block_exchange.hpp"
#include "hipcub/block/block_histogram.hpp"
#include "hipcub/block/block_load.hpp"
#include "hipcub/block/block_merge_sort.hpp"
#include "hipcub/block/block_radix_rank.hpp"
#include "hipcub/block/block_radix_sort.hpp"
#include "hipcub/block/block_raking_layout.hpp"
#include "hipcub/block/block_reduce.hpp"
#include "hipcub/block/block_run_length_decode.hpp"
#include "hipcub/block/block_scan.hpp"
#include "hipcub/block/block_shuffle.hpp"
#include "hipcub/block/block_store.hpp"
#include "hipcub/block/radix_rank_sort_operations.hpp"

CUB_NAMESPACE_BEGIN

using ::hipcub::BaseDigitExtractor, ::hipcub::BFEDigitExtractor, ::hipcub::RadixSortTwiddle,
    ::hipcub::ShiftDigitExtractor;
using ::hipcub::BLOCK_HISTO_ATOMIC, ::hipcub::BLOCK_HISTO_SORT, ::hipcub::BlockHistogramAlgorithm;
using ::hipcub::BLOCK_REDUCE_RAKING, ::hipcub::BLOCK_REDUCE_RAKING_COMMUTATIVE_ONLY,
    ::hipcub::BLOCK_REDUCE_WARP_REDUCTIONS, ::hipcub::BLOCK_REDUCE_WARP_REDUCTIONS_NONDETERMINISTIC,
    ::hipcub::BlockReduceAlgorithm;
using ::hipcub::BlockMergeSortStrategy, ::hipcub::MergePath, ::hipcub::SerialMerge;

using ::hipcub::BLOCK_SCAN_RAKING, ::hipcub::BLOCK_SCAN_RAKING_MEMOIZE,
    ::hipcub::BLOCK_SCAN_WARP_SCANS, ::hipcub::BlockScanAlgorithm;

template <class T, int DimX, int DimY = 1, int DimZ = 1, int /*ARCH*/ = 0>
class BlockDiscontinuity CROSSCUB_DETAIL_DERIVED_FROM(
    ::hipcub::BlockDiscontinuity<T, DimX, DimY, DimZ>);

template <class T, int DimX, int DimY = 1, int DimZ = 1, int /*ARCH*/ = 0>
class BlockShuffle CROSSCUB_DETAIL_DERIVED_FROM(::hipcub::BlockShuffle<T, DimX, DimY, DimZ>);

template <class T, int DimX, int Items, int Bins,
          BlockHistogramAlgorithm Algorithm = BLOCK_HISTO_SORT, int DimY = 1, int DimZ = 1,
          int /*ARCH*/ = 0>
class BlockHistogram CROSSCUB_DETAIL_DERIVED_FROM(
    ::hipcub::BlockHistogram<T, DimX, Items, Bins, Algorithm, DimY, DimZ>);

template <class T, int DimX, BlockReduceAlgorithm Algorithm = BLOCK_REDUCE_WARP_REDUCTIONS,
          int DimY = 1, int DimZ = 1, int /*ARCH*/ = 0>
class BlockReduce CROSSCUB_DETAIL_DERIVED_FROM(
    ::hipcub::BlockReduce<T, DimX, Algorithm, DimY, DimZ>);

template <class T, int DimX, int RunsPerThread, int DecodedPerThread, class Offset = uint32_t,
          int DimY = 1, int DimZ = 1>
class BlockRunLengthDecode CROSSCUB_DETAIL_DERIVED_FROM(
    ::hipcub::BlockRunLengthDecode<T, DimX, RunsPerThread, DecodedPerThread, Offset, DimY, DimZ>);

template <class Key, int DimX, int Items, class Value = NullType, int DimY = 1, int DimZ = 1>
class BlockMergeSort CROSSCUB_DETAIL_DERIVED_FROM(
    ::hipcub::BlockMergeSort<Key, DimX, Items, Value, DimY, DimZ>);

template <class Key, int DimX, int Items, class Value = NullType, int RadixBits = 4,
          bool Memoize = true, BlockScanAlgorithm Scan = BLOCK_SCAN_WARP_SCANS,
          hipSharedMemConfig Banks = hipSharedMemBankSizeFourByte, int DimY = 1, int DimZ = 1,
          int /*ARCH*/ = 0>
class BlockRadixSort CROSSCUB_DETAIL_DERIVED_FROM(
    ::hipcub::BlockRadixSort<Key, DimX, Items, Value, RadixBits, Memoize, Scan, Banks, DimY, DimZ>);

template <int DimX, int RadixBits, bool Descending, bool Memoize = true,
          BlockScanAlgorithm Scan = BLOCK_SCAN_WARP_SCANS,
          hipSharedMemConfig Banks = hipSharedMemBankSizeFourByte, int DimY = 1, int DimZ = 1,
          int /*ARCH*/ = 0>
class BlockRadixRank CROSSCUB_DETAIL_DERIVED_FROM(
    ::hipcub::BlockRadixRank<DimX, RadixBits, Descending, Memoize, Scan, Banks, DimY, DimZ>);

template <class T, int DimX, BlockScanAlgorithm Algorithm = BLOCK_SCAN_RAKING, int DimY = 1,
          int DimZ = 1, int /*ARCH*/ = 0>
class BlockScan CROSSCUB_DETAIL_DERIVED_FROM(
    detail::dialect::BlockScan<detail::CudaWarps, T, DimX, Algorithm, DimY, DimZ>);

template <class T, int DimX, int Items, bool WarpTimeSlicing = false, int DimY = 1, int DimZ = 1,
          int /*ARCH*/ = 0>
class BlockExchange CROSSCUB_DETAIL_DERIVED_FROM(
    detail::dialect::BlockExchange<detail::CudaWarps, T, DimX, Items, WarpTimeSlicing, DimY, DimZ>);

template <class T, int BlockThreads, int /*ARCH*/ = 0>
struct BlockRakingLayout CROSSCUB_DETAIL_DERIVED_FROM(
    detail::dialect::BlockRakingLayout<detail::CudaWarps, T, BlockThreads>);

using ::hipcub::BlockRadixRankEmptyCallback, ::hipcub::RADIX_RANK_BASIC, ::hipcub::RADIX_RANK_MATCH,
    ::hipcub::RADIX_RANK_MATCH_EARLY_COUNTS_ANY, ::hipcub::RADIX_RANK_MATCH_EARLY_COUNTS_ATOMIC_OR,
    ::hipcub::RADIX_RANK_MEMOIZE, ::hipcub::RadixRankAlgorithm, ::hipcub::WARP_MATCH_ANY,
    ::hipcub::WARP_MATCH_ATOMIC_OR, ::hipcub::WarpMatchAlgorithm;

template <int DimX, int RadixBits, bool Descending, BlockScanAlgorithm Scan = BLOCK_SCAN_WARP_SCANS,
          int DimY = 1, int DimZ = 1, int /*ARCH*/ = 0>
class BlockRadixRankMatch CROSSCUB_DETAIL_DERIVED_FROM(
    detail::dialect::BlockRadixRankMatch<detail::CudaWarps, DimX, RadixBits, Descending, Scan, DimY,
                                         DimZ>);

template <int DimX, int RadixBits, bool Descending, BlockScanAlgorithm Scan = BLOCK_SCAN_WARP_SCANS,
          WarpMatchAlgorithm Match = WARP_MATCH_ANY, int Parts = 1>
struct BlockRadixRankMatchEarlyCounts CROSSCUB_DETAIL_DERIVED_FROM(
    detail::dialect::BlockRadixRankMatchEarlyCounts<detail::CudaWarps, DimX, RadixBits, Descending,
                                                    Scan, Match, Parts>);

using ::hipcub::BLOCK_LOAD_DIRECT, ::hipcub::BLOCK_LOAD_STRIPED, ::hipcub::BLOCK_LOAD_TRANSPOSE,
    ::hipcub::BLOCK_LOAD_VECTORIZE, ::hipcub::BLOCK_LOAD_WARP_TRANSPOSE,
    ::hipcub::BLOCK_LOAD_WARP_TRANSPOSE_TIMESLICED, ::hipcub::BlockLoadAlgorithm,
    ::hipcub::LoadDirectBlocked, ::hipcub::LoadDirectBlockedVectorized, ::hipcub::LoadDirectStriped;

template <class T, int DimX, int Items, BlockLoadAlgorithm Algorithm = BLOCK_LOAD_DIRECT,
          int DimY = 1, int DimZ = 1, int /*ARCH*/ = 0>
class BlockLoad CROSSCUB_DETAIL_DERIVED_FROM(
    detail::dialect::BlockLoad<detail::CudaWarps, T, DimX, Items, Algorithm, DimY, DimZ>);

template <class Policy, class Iterator, class T = ::hipcub::detail::value_t<Iterator>>
struct BlockLoadType {
  using type =
      BlockLoad<T, Policy::BLOCK_THREADS, Policy::ITEMS_PER_THREAD, Policy::LOAD_ALGORITHM>;
};

using ::hipcub::BLOCK_STORE_DIRECT, ::hipcub::BLOCK_STORE_STRIPED, ::hipcub::BLOCK_STORE_TRANSPOSE,
    ::hipcub::BLOCK_STORE_VECTORIZE, ::hipcub::BLOCK_STORE_WARP_TRANSPOSE,
    ::hipcub::BLOCK_STORE_WARP_TRANSPOSE_TIMESLICED, ::hipcub::BlockStoreAlgorithm,
    ::hipcub::StoreDirectBlocked, ::hipcub::StoreDirectBlockedVectorized,
    ::hipcub::StoreDirectStriped;

template <class T, int DimX, int Items, BlockStoreAlgorithm Algorithm = BLOCK_STORE_DIRECT,
          int DimY = 1, int DimZ = 1, int /*ARCH*/ = 0>
class BlockStore CROSSCUB_DETAIL_DERIVED_FROM(
    detail::dialect::BlockStore<detail::CudaWarps, T, DimX, Items, Algorithm, DimY, DimZ>);

template <class Policy, class Iterator, class T = ::hipcub::detail::value_t<Iterator>>
struct BlockStoreType {
  using type =
      BlockStore<T, Policy::BLOCK_THREADS, Policy::ITEMS_PER_THREAD, Policy::STORE_ALGORITHM>;
};

// An unqualified call with one of our iterators also finds hipCUB's function of the same name,
// which has the hardware's warps. This attribute settles it.
#define CROSSCUB_DETAIL_PREFERRED __attribute__((enable_if(true, "")))

template <class T, int Items, class Iterator>
HIPCUB_DEVICE HIPCUB_FORCEINLINE void LoadDirectWarpStriped(
    int linear_tid, Iterator tile, T (&items)[Items]) CROSSCUB_DETAIL_PREFERRED {
  detail::dialect::LoadDirectWarpStriped<detail::CudaWarps>(linear_tid, tile, items);
}

template <class T, int Items, class Iterator>
HIPCUB_DEVICE HIPCUB_FORCEINLINE void LoadDirectWarpStriped(
    int linear_tid, Iterator tile, T (&items)[Items], int valid_items) CROSSCUB_DETAIL_PREFERRED {
  detail::dialect::LoadDirectWarpStriped<detail::CudaWarps>(linear_tid, tile, items, valid_items);
}

template <class T, class Default, int Items, class Iterator>
HIPCUB_DEVICE HIPCUB_FORCEINLINE void LoadDirectWarpStriped(
    int linear_tid, Iterator tile, T (&items)[Items], int valid_items,
    Default oob_default) CROSSCUB_DETAIL_PREFERRED {
  detail::dialect::LoadDirectWarpStriped<detail::CudaWarps>(linear_tid, tile, items, valid_items,
                                                            oob_default);
}

template <class T, int Items, class Iterator>
HIPCUB_DEVICE HIPCUB_FORCEINLINE void StoreDirectWarpStriped(
    int linear_tid, Iterator tile, T (&items)[Items]) CROSSCUB_DETAIL_PREFERRED {
  detail::dialect::StoreDirectWarpStriped<detail::CudaWarps>(linear_tid, tile, items);
}

template <class T, int Items, class Iterator>
HIPCUB_DEVICE HIPCUB_FORCEINLINE void StoreDirectWarpStriped(
    int linear_tid, Iterator tile, T (&items)[Items], int valid_items) CROSSCUB_DETAIL_PREFERRED {
  detail::dialect::StoreDirectWarpStriped<detail::CudaWarps>(linear_tid, tile, items, valid_items);
}

#undef CROSSCUB_DETAIL_PREFERRED

// Until CUB 2 it also had the members of BlockDiscontinuity.
template <class T, int DimX, int DimY = 1, int DimZ = 1, int /*ARCH*/ = 0>
class BlockAdjacentDifference : public ::hipcub::BlockAdjacentDifference<T, DimX, DimY, DimZ>,
                                public BlockDiscontinuity<T, DimX, DimY, DimZ> {
  using Subtracting = ::hipcub::BlockAdjacentDifference<T, DimX, DimY, DimZ>;
  using Flagging = BlockDiscontinuity<T, DimX, DimY, DimZ>;

 public:
  struct TempStorage {
    union {
      typename Subtracting::TempStorage subtracting;
      typename Flagging::TempStorage flagging;
    };
  };

  HIPCUB_DEVICE BlockAdjacentDifference()
      : BlockAdjacentDifference(
            ::hipcub::detail::private_storage<BlockAdjacentDifference, TempStorage>()) {}
  HIPCUB_DEVICE BlockAdjacentDifference(TempStorage& storage)
      : Subtracting(storage.subtracting), Flagging(storage.flagging) {}
};

CUB_NAMESPACE_END
