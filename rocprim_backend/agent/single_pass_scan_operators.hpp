#pragma once

#include "hipcub_core/types/raw_array.hpp"
#include "rocprim_backend/agent/scan_tile_state.hpp"
#include "rocprim_backend/warp/warp_reduce.hpp"

BEGIN_HIPCUB_NAMESPACE

/// A BlockScan callback that carries the total from one call to the next.
template <class T, class ScanOpT>
struct BlockScanRunningPrefixOp {
  ScanOpT op;       ///< The scan's operator.
  T running_total;  ///< The combination of all tiles so far.

  /// Leaves `running_total` for the caller to set.
  HIPCUB_DEVICE BlockScanRunningPrefixOp(ScanOpT op) : op(op) {}
  /// Starts from `starting_prefix`.
  HIPCUB_DEVICE BlockScanRunningPrefixOp(T starting_prefix, ScanOpT op)
      : op(op), running_total(starting_prefix) {}

  /// Returns the total so far, and then adds the tile's aggregate to it.
  HIPCUB_DEVICE T operator()(const T& block_aggregate) {
    const T prefix = running_total;
    running_total = op(prefix, block_aggregate);
    return prefix;
  }
};

/// A BlockScan callback that looks back through a ScanTileState. It publishes the tile's aggregate,
/// and finds the combination of all tiles before it. Use it for every tile but the first. The block
/// has one dimension and at least 32 threads.
template <class T, class ScanOpT, class ScanTileStateT, int /*ARCH*/ = 0,
          class /*DelayConstructorT*/ = void>
class TilePrefixCallbackOp {
  // 32 lanes look back in either dialect, since a block need not fill a wider wave.
  using Warp = detail::LogicalWarp<detail::CudaWarps>;

 public:
  /// Holds a ScanTileStatus.
  using StatusWord = typename ScanTileStateT::StatusWord;
  /// The shared memory that the callback needs, apart from the scan's.
  using TempStorage = detail::RawArray<T, 3>;

  T exclusive_prefix{};  ///< In thread 0 after the scan: the combination of the earlier tiles.
  T inclusive_prefix{};  ///< In thread 0 after the scan: that with this tile's aggregate.

  /// For the tile numbered `tile_idx`.
  HIPCUB_DEVICE TilePrefixCallbackOp(ScanTileStateT& tiles, TempStorage& storage, ScanOpT scan_op,
                                     int tile_idx)
      : tiles_(tiles), results_(storage), op_(scan_op), tile_(tile_idx) {}
  /// For the tile numbered `blockIdx.x`.
  HIPCUB_DEVICE TilePrefixCallbackOp(ScanTileStateT& tiles, TempStorage& storage, ScanOpT scan_op)
      : TilePrefixCallbackOp(tiles, storage, scan_op, blockIdx.x) {}

  /// Looks back, and returns the combination of the earlier tiles. The block's first warp calls it.
  HIPCUB_DEVICE T operator()(T block_aggregate) {
    if (threadIdx.x >= Warp::kThreads) return block_aggregate;
    if (threadIdx.x == 0) tiles_.SetPartial(tile_, block_aggregate);

    bool complete = false;
    exclusive_prefix = look_back(tile_ - 1, complete);
    for (int latest = tile_ - 1 - Warp::kThreads; !complete; latest -= Warp::kThreads) {
      exclusive_prefix = op_(look_back(latest, complete), exclusive_prefix);
    }

    if (threadIdx.x == 0) {
      inclusive_prefix = op_(exclusive_prefix, block_aggregate);
      tiles_.SetInclusive(tile_, inclusive_prefix);
      results_[kExclusive] = exclusive_prefix;
      results_[kInclusive] = inclusive_prefix;
      results_[kAggregate] = block_aggregate;
    }
    return exclusive_prefix;
  }

  /// The combination of the earlier tiles, in any thread after the scan.
  HIPCUB_DEVICE T GetExclusivePrefix() { return results_[kExclusive]; }
  /// The combination of the earlier tiles and this one, in any thread after the scan.
  HIPCUB_DEVICE T GetInclusivePrefix() { return results_[kInclusive]; }
  /// The combination of this tile's items, in any thread after the scan.
  HIPCUB_DEVICE T GetBlockAggregate() { return results_[kAggregate]; }
  /// The tile's number.
  HIPCUB_DEVICE int GetTileIdx() const { return tile_; }

 private:
  enum Result { kExclusive, kInclusive, kAggregate };

  // Combines a window of tiles that ends at `latest`, back to the first one that is inclusive.
  HIPCUB_DEVICE T look_back(int latest, bool& complete) {
    StatusWord status = SCAN_TILE_OOB;
    T value{};
    tiles_.WaitForValid(latest - int(threadIdx.x), status, value);
    const bool inclusive = status == SCAN_TILE_INCLUSIVE;
    complete = Warp::ballot(inclusive) != 0;
    detail::NoStorage no_storage;
    return detail::dialect::WarpReduce<detail::CudaWarps, T>(no_storage)
        .TailSegmentedReduce(value, inclusive || status == SCAN_TILE_OOB,
                             [&](const T& later, const T& earlier) { return op_(earlier, later); });
  }

  ScanTileStateT& tiles_;
  TempStorage& results_;
  ScanOpT op_;
  int tile_;
};

END_HIPCUB_NAMESPACE
