#pragma once

#include <algorithm>

#include "hipcub_core/platform/dialect.hpp"
#include "rocprim_backend/block_shape.hpp"

BEGIN_HIPCUB_NAMESPACE

namespace detail {

template <int BlockThreads, int WarpThreads>
struct RakingGrid {
  static constexpr int SHARED_ELEMENTS = BlockThreads;
  static constexpr int MAX_RAKING_THREADS = std::min(BlockThreads, WarpThreads);
  static constexpr int SEGMENT_LENGTH = (BlockThreads - 1) / MAX_RAKING_THREADS + 1;
  static constexpr int RAKING_THREADS = (BlockThreads - 1) / SEGMENT_LENGTH + 1;
  // Both vendors' shared memory has 32 banks.
  static constexpr bool HAS_CONFLICTS = 32 % SEGMENT_LENGTH == 0;
  static constexpr int CONFLICT_DEGREE =
      HAS_CONFLICTS ? MAX_RAKING_THREADS * SEGMENT_LENGTH / 32 : 1;
  // An odd stride spreads the rakers over the banks. Two items are read at once, and need none.
  static constexpr bool USE_SEGMENT_PADDING = SEGMENT_LENGTH > 2 && SEGMENT_LENGTH % 2 == 0;
  static constexpr int GRID_ELEMENTS = RAKING_THREADS * (SEGMENT_LENGTH + USE_SEGMENT_PADDING);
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
  struct TempStorage {
    alignas(16) alignas(T) RawArray<T, kSlots> slots;
  };

  HIPCUB_DEVICE static T* PlacementPtr(TempStorage& temp_storage, unsigned int linear_tid) {
    return RakingPtr(temp_storage, linear_tid / Grid::SEGMENT_LENGTH) +
           linear_tid % Grid::SEGMENT_LENGTH;
  }

  HIPCUB_DEVICE static T* RakingPtr(TempStorage& temp_storage, unsigned int linear_tid) {
    return &temp_storage.slots[0] + linear_tid * (Grid::SEGMENT_LENGTH + Grid::USE_SEGMENT_PADDING);
  }
};

}  // namespace dialect
}  // namespace detail

template <class T, int BlockThreads, int Arch = 1>
using BlockRakingLayout =
    detail::dialect::BlockRakingLayout<detail::HardwareWarps, T, BlockThreads>;

END_HIPCUB_NAMESPACE
