#pragma once

#include <cstdint>
#include <type_traits>

#include "rocprim_backend/block/block_merge_sort.hpp"
#include "rocprim_backend/logical_warp.hpp"

BEGIN_HIPCUB_NAMESPACE
namespace detail::dialect {

template <class Dialect, class Key, int Items, int Threads = kWholeWarp, class Value = NullType>
class WarpMergeSort
    : public BlockMergeSortStrategy<Key, Value, kLogicalThreads<Dialect, Threads>, Items,
                                    WarpMergeSort<Dialect, Key, Items, Threads, Value>> {
  using Warp = LogicalWarp<Dialect, Threads>;
  using Strategy = BlockMergeSortStrategy<Key, Value, Warp::kThreads, Items, WarpMergeSort>;
  using Mask = std::conditional_t<std::is_same_v<Dialect, CudaWarps>, uint32_t, uint64_t>;
  friend Strategy;

 public:
  // A type of its own, because the name of the strategy's holds the hardware's width.
  struct TempStorage : Strategy::TempStorage {};

  HIPCUB_DEVICE WarpMergeSort(TempStorage& storage) : Strategy(storage, Warp::lane()) {
    Warp::require_fit();
  }

  /// The lanes of this logical warp within its warp.
  HIPCUB_DEVICE Mask get_member_mask() const {
    return Mask(Warp::kAllLanes << (Warp::first_lane() % Dialect::kThreads));
  }

 private:
  HIPCUB_DEVICE void SyncImplementation() const { Warp::sync(); }
};

}  // namespace detail::dialect

template <class Key, int Items, int Threads = detail::kWholeWarp, class Value = NullType,
          int /*ARCH*/ = 0>
using WarpMergeSort =
    detail::dialect::WarpMergeSort<detail::HardwareWarps, Key, Items, Threads, Value>;

END_HIPCUB_NAMESPACE
