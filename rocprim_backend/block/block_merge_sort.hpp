// rocPRIM has no merge sort for an arbitrary group of threads, so this one is ours.
#pragma once

#include <type_traits>

#include "hipcub/core/merge_path.hpp"
#include "rocprim_backend/block_shape.hpp"
#include "rocprim_backend/thread/thread_sort.hpp"

BEGIN_HIPCUB_NAMESPACE

/// How many of the first `diag` keys in the merge of two sorted sequences come from `keys1`, which
/// wins ties. hipCUB's callers name the key type, and CUB's do not.
template <class Key = void, class Keys1, class Keys2, class Offset, class Compare>
HIPCUB_DEVICE HIPCUB_FORCEINLINE Offset MergePath(Keys1 keys1, Keys2 keys2, Offset keys1_count,
                                                  Offset keys2_count, Offset diag,
                                                  Compare compare) {
  return detail::find_merge_split(keys1, keys2, keys1_count, keys2_count, diag, compare);
}

/// Gives the first keys in the merge of two sorted runs of `keys`, and the index of each. If the
/// runs are too short to fill the arrays, the rest of these stays as it is.
template <class Keys, class Key, class Compare, int Items>
HIPCUB_DEVICE HIPCUB_FORCEINLINE void SerialMerge(Keys keys, int keys1_beg, int keys2_beg,
                                                  int keys1_count, int keys2_count,
                                                  Key (&output)[Items], int (&indices)[Items],
                                                  Compare compare) {
  const int count = keys1_count + keys2_count;
  if (count <= 0) return;
  const int left_end = keys1_beg + keys1_count;
  const int right_end = keys2_beg + keys2_count;
  int left = keys1_beg;
  int right = keys2_beg;
  // An empty run borrows the other's head, so that nothing outside the runs is read.
  Key left_head = keys[left < left_end ? left : right];
  Key right_head = keys[right < right_end ? right : left];
#pragma unroll
  for (int i = 0; i < Items; ++i) {
    if (i >= count) continue;
    if (left == left_end || (right < right_end && compare(right_head, left_head))) {
      output[i] = right_head;
      indices[i] = right;
      if (++right < right_end) right_head = keys[right];
    } else {
      output[i] = left_head;
      indices[i] = left;
      if (++left < left_end) left_head = keys[left];
    }
  }
}

/// A merge sort by any group of threads. `Group` derives from this class, and has a member
/// `SyncImplementation() const` that makes the group's threads wait for each other.
template <class Key, class Value, int Threads, int Items, class Group, bool /*WARP_SORT*/ = false>
class BlockMergeSortStrategy {
  static_assert(Threads >= 1 && Items >= 1, "A merge sort needs at least one thread and one item.");
  static constexpr int kTile = Threads * Items;

 public:
  struct TempStorage {
    union {
      detail::RawArray<Key, kTile> keys;
      detail::RawArray<Value, kTile> values;
    };
  };

  // NOLINTBEGIN(bugprone-crtp-constructor-accessibility): they are public in CUB.
  HIPCUB_DEVICE explicit BlockMergeSortStrategy(unsigned linear_tid)
      : BlockMergeSortStrategy(detail::private_storage<Group, TempStorage>(), linear_tid) {}
  HIPCUB_DEVICE BlockMergeSortStrategy(TempStorage& storage, unsigned linear_tid)
      : storage_(storage), thread_(linear_tid) {}
  // NOLINTEND(bugprone-crtp-constructor-accessibility)

  HIPCUB_DEVICE unsigned get_linear_tid() const { return thread_; }

  /// Sorts keys in the blocked arrangement, with or without values.
  template <class Compare>
  HIPCUB_DEVICE HIPCUB_FORCEINLINE void Sort(Key (&keys)[Items], Compare compare) {
    NullType values[Items];
    sort<true>(keys, values, kTile, compare);
  }
  template <class Compare>
  HIPCUB_DEVICE HIPCUB_FORCEINLINE void Sort(Key (&keys)[Items], Value (&values)[Items],
                                             Compare compare) {
    sort<true>(keys, values, kTile, compare);
  }

  /// Sorts the first `valid_items`, and sets the keys after them to `oob_default`.
  template <class Compare>
  HIPCUB_DEVICE HIPCUB_FORCEINLINE void Sort(Key (&keys)[Items], Compare compare, int valid_items,
                                             Key oob_default) {
    NullType values[Items];
    sort_and_pad(keys, values, valid_items, oob_default, compare);
  }
  template <class Compare, bool IsLastTile = true>
  HIPCUB_DEVICE HIPCUB_FORCEINLINE void Sort(Key (&keys)[Items], Value (&values)[Items],
                                             Compare compare, int valid_items, Key oob_default) {
    if constexpr (IsLastTile) {
      sort_and_pad(keys, values, valid_items, oob_default, compare);
    } else {
      Sort(keys, values, compare);
    }
  }

  /// The same as Sort, which is stable here but is not promised to be.
  template <class Compare>
  HIPCUB_DEVICE HIPCUB_FORCEINLINE void StableSort(Key (&keys)[Items], Compare compare) {
    Sort(keys, compare);
  }
  template <class Compare>
  HIPCUB_DEVICE HIPCUB_FORCEINLINE void StableSort(Key (&keys)[Items], Value (&values)[Items],
                                                   Compare compare) {
    Sort(keys, values, compare);
  }
  template <class Compare>
  HIPCUB_DEVICE HIPCUB_FORCEINLINE void StableSort(Key (&keys)[Items], Compare compare,
                                                   int valid_items, Key oob_default) {
    Sort(keys, compare, valid_items, oob_default);
  }
  template <class Compare, bool IsLastTile = true>
  HIPCUB_DEVICE HIPCUB_FORCEINLINE void StableSort(Key (&keys)[Items], Value (&values)[Items],
                                                   Compare compare, int valid_items,
                                                   Key oob_default) {
    Sort<Compare, IsLastTile>(keys, values, compare, valid_items, oob_default);
  }

 private:
  // The padding takes no part in the sort. So the valid keys come out right even if it does not
  // sort after them, which callers of CUB rely on when they pass any key of the tile.
  template <class Moved, class Compare>
  HIPCUB_DEVICE HIPCUB_FORCEINLINE void sort_and_pad(Key (&keys)[Items], Moved (&values)[Items],
                                                     int count, const Key& padding,
                                                     Compare compare) {
    sort<false>(keys, values, detail::larger_of(0, detail::smaller_of(count, kTile)), compare);
#pragma unroll
    for (int i = 0; i < Items; ++i) {
      if (thread_ * Items + i >= count) keys[i] = padding;
    }
  }

  template <bool IsFull, class Moved, class Compare>
  HIPCUB_DEVICE HIPCUB_FORCEINLINE void sort(Key (&keys)[Items], Moved (&values)[Items], int count,
                                             Compare compare) {
    using detail::smaller_of;
    const int own_count = IsFull ? Items : count - thread_ * Items;
    detail::odd_even_sort(keys, values, own_count, compare);

    // Each round joins two sorted runs, of which each is held by `holders` threads.
    for (int holders = 1; holders < Threads; holders *= 2) {
      share(keys, own_count, storage_.keys);
      int sources[Items] = {};
      if (own_count > 0) {
        const int begin = (thread_ & -(2 * holders)) * Items;
        const int middle = smaller_of(begin + holders * Items, count);
        const int end = smaller_of(middle + holders * Items, count);
        const int earlier = thread_ * Items - begin;
        const Key* const tile = &storage_.keys[0];
        const int from_left = detail::find_merge_split(tile + begin, tile + middle, middle - begin,
                                                       end - middle, earlier, compare);
        const int left = begin + from_left;
        const int right = middle + earlier - from_left;
        ::HIPCUB_NAMESPACE::SerialMerge(tile, left, right, middle - left, end - right, keys,
                                        sources, compare);
      }
      if constexpr (!std::is_same_v<Moved, NullType>) {
        share(values, own_count, storage_.values);
#pragma unroll
        for (int i = 0; i < Items; ++i) {
          if (i < own_count) values[i] = storage_.values[sources[i]];
        }
      }
    }
  }

  // Lets the whole group read this thread's first `own_count` items.
  template <class T>
  HIPCUB_DEVICE HIPCUB_FORCEINLINE void share(T (&items)[Items], int own_count,
                                              detail::RawArray<T, kTile>& tile) {
    const Group& group = static_cast<const Group&>(*this);
    group.SyncImplementation();
#pragma unroll
    for (int i = 0; i < Items; ++i) {
      if (i < own_count) tile[thread_ * Items + i] = items[i];
    }
    group.SyncImplementation();
  }

  TempStorage& storage_;
  int thread_;
};

template <class Key, int DimX, int Items, class Value = NullType, int DimY = 1, int DimZ = 1>
class BlockMergeSort
    : public BlockMergeSortStrategy<Key, Value, DimX * DimY * DimZ, Items,
                                    BlockMergeSort<Key, DimX, Items, Value, DimY, DimZ>> {
  using Shape = detail::BlockShape<DimX, DimY, DimZ>;
  using Strategy = BlockMergeSortStrategy<Key, Value, Shape::kThreads, Items, BlockMergeSort>;
  friend Strategy;

 public:
  HIPCUB_DEVICE BlockMergeSort() : Strategy(Shape::thread()) {}
  HIPCUB_DEVICE explicit BlockMergeSort(typename Strategy::TempStorage& storage)
      : Strategy(storage, Shape::thread()) {}

 private:
  HIPCUB_DEVICE void SyncImplementation() const { __syncthreads(); }
};

END_HIPCUB_NAMESPACE
