// WarpMergeSort<Key, ITEMS_PER_THREAD, LOGICAL_WARP_THREADS, Value>: sorts a logical warp's keys,
// and their values, with a comparison.
#pragma once

#include "hipcub/block/block_merge_sort.hpp"
#include "hipcub/config.hpp"
#include "hipcub_core/platform/dialect.hpp"

#ifdef HIPCUB_ROCPRIM_API
#include "rocprim_backend/warp/warp_merge_sort.hpp"
#else
#include "cuda_backend/warp/warp_merge_sort.hpp"
#endif

BEGIN_HIPCUB_NAMESPACE
namespace detail::dialect {

template <class Dialect, class Key, int Items, int Threads = kWholeWarp, class Value = NullType>
class WarpMergeSort
    : public BlockMergeSortStrategy<Key, Value, kLogicalThreads<Dialect, Threads>, Items,
                                    WarpMergeSort<Dialect, Key, Items, Threads, Value>> {
  using Warp = backend::MergingWarp<Dialect, Threads>;
  using Strategy = BlockMergeSortStrategy<Key, Value, Warp::kThreads, Items, WarpMergeSort>;
  friend Strategy;

 public:
  // A type of its own, because the name of the strategy's holds the hardware's width.
  /// The shared memory that one logical warp needs. It may be in a union.
  struct TempStorage : Strategy::TempStorage {};

  /// Uses the caller's shared memory. Each logical warp needs its own.
  HIPCUB_DEVICE WarpMergeSort(TempStorage& storage) : Strategy(storage, unsigned(Warp::lane())) {
    Warp::require_fit();
  }

  /// The lanes of this logical warp within its warp.
  HIPCUB_DEVICE auto get_member_mask() const { return Warp::member_mask(); }

 private:
  HIPCUB_DEVICE void SyncImplementation() const { Warp::sync(); }
};

}  // namespace detail::dialect

/// Sorts a logical warp's keys, and their values, with a comparison. They are in the blocked
/// arrangement before and after.
template <class Key, int Items, int Threads = detail::kWholeWarp, class Value = NullType,
          int /*ARCH*/ = 0>
using WarpMergeSort =
    detail::dialect::WarpMergeSort<detail::HardwareWarps, Key, Items, Threads, Value>;

END_HIPCUB_NAMESPACE
