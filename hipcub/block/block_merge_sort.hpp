// BlockMergeSort<Key, BLOCK_DIM_X, ITEMS_PER_THREAD, Value>: sorts a block's keys, and their
// values, with a comparison. Also its parts: BlockMergeSortStrategy, MergePath and SerialMerge.
#pragma once

#include "hipcub/config.hpp"
#include "hipcub/thread/thread_sort.hpp"
#include "hipcub_core/collectives/block_shape.hpp"
#include "hipcub_core/collectives/merge_sort.hpp"
#include "hipcub_core/types/comparison.hpp"

#ifdef HIPCUB_ROCPRIM_API
#include "rocprim_backend/block/block_merge_sort.hpp"
#else
#include "cuda_backend/block/block_merge_sort.hpp"
#endif

BEGIN_HIPCUB_NAMESPACE

// CUB calls its functions of these names unqualified. A using-directive keeps ours from
// argument-dependent lookup, which would make those calls ambiguous.
namespace detail::merge_steps {

/// How many of the first `diag` keys in the merge of two sorted sequences come from `keys1`, which
/// wins ties. hipCUB's callers name the key type, and CUB's do not.
template <class Key = void, class Keys1, class Keys2, class Offset, class Compare>
HIPCUB_DEVICE HIPCUB_FORCEINLINE Offset MergePath(Keys1 keys1, Keys2 keys2, Offset keys1_count,
                                                  Offset keys2_count, Offset diag,
                                                  Compare compare) {
  return detail::find_merge_split(keys1, keys2, keys1_count, keys2_count, diag,
                                  Comparison<Compare>{compare});
}

/// Gives the first keys in the merge of two sorted runs of `keys`, and the index of each. If the
/// runs are too short to fill the arrays, the rest of these has no meaning.
template <class Keys, class Key, class Compare, int Items>
HIPCUB_DEVICE HIPCUB_FORCEINLINE void SerialMerge(Keys keys, int keys1_beg, int keys2_beg,
                                                  int keys1_count, int keys2_count,
                                                  Key (&output)[Items], int (&indices)[Items],
                                                  Compare compare) {
  detail::merge_runs(keys, keys1_beg, keys1_beg + keys1_count, keys2_beg, keys2_beg + keys2_count,
                     output, indices, Comparison<Compare>{compare});
}

/// Gives the first keys in the merge of two sorted runs of `keys`, and the index of each. If the
/// runs are too short to fill `output`, the rest of it becomes `oob_default`.
template <class Keys, class Key, class Compare, int Items>
HIPCUB_DEVICE HIPCUB_FORCEINLINE void SerialMerge(Keys keys, int keys1_beg, int keys2_beg,
                                                  int keys1_count, int keys2_count,
                                                  Key (&output)[Items], int (&indices)[Items],
                                                  Compare compare, Key oob_default) {
  merge_steps::SerialMerge(keys, keys1_beg, keys2_beg, keys1_count, keys2_count, output, indices,
                           compare);
#pragma unroll
  for (int i = 0; i < Items; ++i) {
    if (i >= keys1_count + keys2_count) output[i] = oob_default;
  }
}

}  // namespace detail::merge_steps
using namespace detail::merge_steps;

/// A merge sort by any group of threads, of keys in the blocked arrangement. `Group` derives from
/// this class, and has a member `SyncImplementation() const` that makes the group's threads wait
/// for each other.
///
/// `compare` is a strict weak order. It is given only valid keys, so `oob_default` may be any key.
template <class Key, class Value, int Threads, int Items, class Group, bool /*WARP_SORT*/ = false>
class BlockMergeSortStrategy {
  static_assert(Threads >= 1 && Items >= 1, "A merge sort needs at least one thread and one item.");

  // As a member of this class, it may call what `Group` shows only to its friend.
  struct Barrier {
    const BlockMergeSortStrategy& strategy;

    HIPCUB_DEVICE void operator()() const {
      static_cast<const Group&>(strategy).SyncImplementation();
    }
  };
  template <class Moved>
  using WholeSort = detail::backend::WholeTileMergeSort<Key, Moved, Threads, Items, Barrier>;
  template <class Moved>
  using PartialSort = detail::GroupMergeSort<Key, Moved, Threads, Items, Barrier>;

 public:
  /// The shared memory that one group of threads needs. It may be in a union.
  struct TempStorage {
    union {
      typename WholeSort<Value>::Storage whole;
      typename PartialSort<Value>::Storage partial;
    };
  };

  // NOLINTBEGIN(bugprone-crtp-constructor-accessibility): they are public in CUB.
  /// Uses shared memory of its own. `linear_tid` is the thread's number in the group.
  HIPCUB_DEVICE explicit BlockMergeSortStrategy(unsigned linear_tid)
      : BlockMergeSortStrategy(detail::private_storage<Group, TempStorage>(), linear_tid) {}
  /// Uses the caller's shared memory. `linear_tid` is the thread's number in the group.
  HIPCUB_DEVICE BlockMergeSortStrategy(TempStorage& storage, unsigned linear_tid)
      : storage_(storage), thread_(int(linear_tid)) {}
  // NOLINTEND(bugprone-crtp-constructor-accessibility)

  /// The thread's number in the group.
  HIPCUB_DEVICE unsigned get_linear_tid() const { return unsigned(thread_); }

  /// Sorts the keys.
  template <class Compare>
  HIPCUB_DEVICE HIPCUB_FORCEINLINE void Sort(Key (&keys)[Items], Compare compare) {
    NullType values[Items];
    make<WholeSort>(values).sort(keys, values, detail::Comparison<Compare>{compare});
  }
  /// Sorts the keys, and moves the values with them.
  template <class Compare>
  HIPCUB_DEVICE HIPCUB_FORCEINLINE void Sort(Key (&keys)[Items], Value (&values)[Items],
                                             Compare compare) {
    make<WholeSort>(values).sort(keys, values, detail::Comparison<Compare>{compare});
  }

  /// Sorts the first `valid_items` keys, and sets the others to `oob_default`.
  template <class Compare>
  HIPCUB_DEVICE HIPCUB_FORCEINLINE void Sort(Key (&keys)[Items], Compare compare, int valid_items,
                                             Key oob_default) {
    NullType values[Items];
    sort_and_pad(keys, values, valid_items, oob_default, compare);
  }
  /// Sorts the first `valid_items` keys with their values, and sets the other keys to
  /// `oob_default`. The other values stay. Unless `IsLastTile`, it sorts the whole tile.
  template <class Compare, bool IsLastTile = true>
  HIPCUB_DEVICE HIPCUB_FORCEINLINE void Sort(Key (&keys)[Items], Value (&values)[Items],
                                             Compare compare, int valid_items, Key oob_default) {
    if constexpr (IsLastTile) {
      sort_and_pad(keys, values, valid_items, oob_default, compare);
    } else {
      Sort(keys, values, compare);
    }
  }

  /// Sorts the keys, and keeps equal ones in their order.
  template <class Compare>
  HIPCUB_DEVICE HIPCUB_FORCEINLINE void StableSort(Key (&keys)[Items], Compare compare) {
    Sort(keys, compare);
  }
  /// Sorts the keys with their values, and keeps equal keys in their order.
  template <class Compare>
  HIPCUB_DEVICE HIPCUB_FORCEINLINE void StableSort(Key (&keys)[Items], Value (&values)[Items],
                                                   Compare compare) {
    Sort(keys, values, compare);
  }
  /// Sorts the first `valid_items` keys stably, and sets the others to `oob_default`.
  template <class Compare>
  HIPCUB_DEVICE HIPCUB_FORCEINLINE void StableSort(Key (&keys)[Items], Compare compare,
                                                   int valid_items, Key oob_default) {
    Sort(keys, compare, valid_items, oob_default);
  }
  /// Sorts the first `valid_items` keys stably with their values, and sets the other keys to
  /// `oob_default`. The other values stay. Unless `IsLastTile`, it sorts the whole tile.
  template <class Compare, bool IsLastTile = true>
  HIPCUB_DEVICE HIPCUB_FORCEINLINE void StableSort(Key (&keys)[Items], Value (&values)[Items],
                                                   Compare compare, int valid_items,
                                                   Key oob_default) {
    Sort<Compare, IsLastTile>(keys, values, compare, valid_items, oob_default);
  }

 private:
  // The storage for a sort with values also serves one without.
  template <template <class> class Sorter, class Moved>
  HIPCUB_DEVICE HIPCUB_FORCEINLINE Sorter<Moved> make(Moved (& /*values*/)[Items]) {
    return {reinterpret_cast<typename Sorter<Moved>::Storage&>(storage_), thread_, Barrier{*this}};
  }

  // The padding takes no part in the sort. So the valid keys come out right even if it does not
  // sort after them, which callers of CUB rely on when they pass any key of the tile.
  template <class Moved, class Compare>
  HIPCUB_DEVICE HIPCUB_FORCEINLINE void sort_and_pad(Key (&keys)[Items], Moved (&values)[Items],
                                                     int count, const Key& padding,
                                                     Compare compare) {
    make<PartialSort>(values).sort(keys, values, detail::Comparison<Compare>{compare}, count);
#pragma unroll
    for (int i = 0; i < Items; ++i) {
      if (thread_ * Items + i >= count) keys[i] = padding;
    }
  }

  TempStorage& storage_;
  int thread_;
};

/// Sorts a block's keys, and their values, with a comparison. They are in the blocked arrangement
/// before and after. `Key` is any copyable type, and the block may have any number of threads.
template <class Key, int DimX, int Items, class Value = NullType, int DimY = 1, int DimZ = 1>
class BlockMergeSort
    : public BlockMergeSortStrategy<Key, Value, DimX * DimY * DimZ, Items,
                                    BlockMergeSort<Key, DimX, Items, Value, DimY, DimZ>> {
  using Shape = detail::BlockShape<DimX, DimY, DimZ>;
  using Strategy = BlockMergeSortStrategy<Key, Value, Shape::kThreads, Items, BlockMergeSort>;
  friend Strategy;

 public:
  /// Uses shared memory of its own, which all objects of this class in a kernel share.
  HIPCUB_DEVICE BlockMergeSort() : Strategy(unsigned(Shape::thread())) {}
  /// Uses the caller's shared memory.
  HIPCUB_DEVICE explicit BlockMergeSort(typename Strategy::TempStorage& storage)
      : Strategy(storage, unsigned(Shape::thread())) {}

 private:
  HIPCUB_DEVICE void SyncImplementation() const { __syncthreads(); }
};

END_HIPCUB_NAMESPACE
