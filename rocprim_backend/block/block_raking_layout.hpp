#pragma once

#include <algorithm>

#include "hipcub_core/platform/dialect.hpp"
#include "rocprim_backend/block_shape.hpp"

BEGIN_HIPCUB_NAMESPACE

namespace detail {

template <int BlockThreads, int WarpThreads>
struct RakingGrid {
  /// The number of items: one for each thread.
  static constexpr int SHARED_ELEMENTS = BlockThreads;
  /// The most threads that could rake: those of one warp.
  static constexpr int MAX_RAKING_THREADS = std::min(BlockThreads, WarpThreads);
  /// How many items each raking thread walks.
  static constexpr int SEGMENT_LENGTH = (BlockThreads - 1) / MAX_RAKING_THREADS + 1;
  /// How many threads rake.
  static constexpr int RAKING_THREADS = (BlockThreads - 1) / SEGMENT_LENGTH + 1;
  // Both vendors' shared memory has 32 banks.
  /// Whether segments without padding would meet in the banks of shared memory.
  static constexpr bool HAS_CONFLICTS = 32 % SEGMENT_LENGTH == 0;
  /// How many of them would meet in one bank.
  static constexpr int CONFLICT_DEGREE =
      HAS_CONFLICTS ? MAX_RAKING_THREADS * SEGMENT_LENGTH / 32 : 1;
  // An odd stride spreads the rakers over the banks. Two items are read at once, and need none.
  /// Whether one unused slot follows each segment.
  static constexpr bool USE_SEGMENT_PADDING = SEGMENT_LENGTH > 2 && SEGMENT_LENGTH % 2 == 0;
  /// The number of slots, with the padding.
  static constexpr int GRID_ELEMENTS = RAKING_THREADS * (SEGMENT_LENGTH + USE_SEGMENT_PADDING);
  /// Whether every segment is full. If not, the last ends early, at `SHARED_ELEMENTS`.
  static constexpr bool UNGUARDED = BlockThreads % RAKING_THREADS == 0;
};

namespace dialect {

template <class Dialect, class T, int BlockThreads>
class BlockRakingLayout : public RakingGrid<BlockThreads, Dialect::kThreads> {
  using Grid = RakingGrid<BlockThreads, Dialect::kThreads>;

  // Padding can make either width's grid the larger, and the host's size must cover both.
  static constexpr int kSlots =
      std::max(Grid::GRID_ELEMENTS, RakingGrid<BlockThreads, kNarrowestWarp>::GRID_ELEMENTS);

 public:
  /// The shared memory that holds the items.
  struct TempStorage {
    alignas(16) alignas(T) RawArray<T, kSlots> slots;
  };

  /// Where thread `linear_tid` puts its item.
  HIPCUB_DEVICE static T* PlacementPtr(TempStorage& temp_storage, unsigned int linear_tid) {
    return RakingPtr(temp_storage, linear_tid / Grid::SEGMENT_LENGTH) +
           linear_tid % Grid::SEGMENT_LENGTH;
  }

  /// Where the segment of raking thread `linear_tid` starts.
  HIPCUB_DEVICE static T* RakingPtr(TempStorage& temp_storage, unsigned int linear_tid) {
    return &temp_storage.slots[0] + linear_tid * (Grid::SEGMENT_LENGTH + Grid::USE_SEGMENT_PADDING);
  }
};

}  // namespace dialect
}  // namespace detail

/// Lays out one item per thread in shared memory, so that one warp can walk all with few bank
/// conflicts. Each thread writes to its `PlacementPtr`. After a barrier, each of the first
/// `RAKING_THREADS` threads finds `SEGMENT_LENGTH` consecutive items at its `RakingPtr`. The
/// constants depend on the width of a warp, so read them in device code.
template <class T, int BlockThreads, int Arch = 1>
using BlockRakingLayout =
    detail::dialect::BlockRakingLayout<detail::HardwareWarps, T, BlockThreads>;

END_HIPCUB_NAMESPACE
