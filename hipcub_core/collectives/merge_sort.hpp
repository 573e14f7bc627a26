// A merge sort by any group of threads. rocPRIM has none. CUB's needs a power of two of threads,
// and in a partial tile it compares its padding and leaves arbitrary keys after the valid ones.
#pragma once

#include <type_traits>

#include "hipcub_core/collectives/merge_path.hpp"
#include "hipcub_core/collectives/odd_even_sort.hpp"
#include "hipcub_core/types/raw_array.hpp"

BEGIN_HIPCUB_NAMESPACE
namespace detail {

// The first keys in the merge of the runs [left, left_end) and [right, right_end), and the index of
// each. It reads and compares nothing outside the runs. It selects and does not branch, because
// clang 22 loses assignments in branches: see docs/compiler-faults.md.
template <class Keys, class Key, int Items, class Compare>
HIPCUB_DEVICE HIPCUB_FORCEINLINE void merge_runs(Keys keys, int left, int left_end, int right,
                                                 int right_end, Key (&output)[Items],
                                                 int (&indices)[Items], Compare compare) {
  if (both(left >= left_end, right >= right_end)) return;
  // An empty run borrows the other's head, and one that has run out keeps its last.
  Key left_head = keys[left < left_end ? left : right];
  Key right_head = keys[right < right_end ? right : left];
#pragma unroll
  for (int i = 0; i < Items; ++i) {
    const bool from_right =
        both(right < right_end, either(left >= left_end, compare(right_head, left_head)));
    output[i] = from_right ? right_head : left_head;
    indices[i] = from_right ? right : left;
    right += from_right;
    left += !from_right;
    if (both(from_right, right < right_end)) right_head = keys[right];
    if (both(!from_right, left < left_end)) left_head = keys[left];
  }
}

// Calling `Barrier` makes the group's threads wait for each other.
template <class Key, class Value, int Threads, int Items, class Barrier>
class GroupMergeSort {
  static constexpr int kTile = Threads * Items;

 public:
  union Storage {
    RawArray<Key, kTile> keys;
    RawArray<Value, kTile> values;
  };

  HIPCUB_DEVICE GroupMergeSort(Storage& storage, int thread, Barrier barrier)
      : storage_(storage), thread_(thread), barrier_(barrier) {}

  template <class Compare>
  HIPCUB_DEVICE HIPCUB_FORCEINLINE void sort(Key (&keys)[Items], Value (&values)[Items],
                                             Compare compare) {
    sort_first<true>(keys, values, kTile, compare);
  }

  // Never compares the keys after the first `count`, and leaves arbitrary ones there.
  template <class Compare>
  HIPCUB_DEVICE HIPCUB_FORCEINLINE void sort(Key (&keys)[Items], Value (&values)[Items],
                                             Compare compare, int count) {
    sort_first<false>(keys, values, larger_of(0, smaller_of(count, kTile)), compare);
  }

 private:
  template <bool IsFull, class Compare>
  HIPCUB_DEVICE HIPCUB_FORCEINLINE void sort_first(Key (&keys)[Items], Value (&values)[Items],
                                                   int count, Compare compare) {
    const int own_count = IsFull ? Items : count - thread_ * Items;
    detail::odd_even_sort(keys, values, own_count, compare);

    // Each round joins two sorted runs, of which each is held by `holders` threads.
    for (int holders = 1; holders < Threads; holders *= 2) {
      share(keys, storage_.keys);
      int sources[Items] = {};
      if (own_count > 0) {
        const int begin = (thread_ & -(2 * holders)) * Items;
        const int middle = smaller_of(begin + holders * Items, count);
        const int end = smaller_of(middle + holders * Items, count);
        const int earlier = thread_ * Items - begin;
        const Key* const tile = &storage_.keys[0];
        const int from_left = detail::find_merge_split(tile + begin, tile + middle, middle - begin,
                                                       end - middle, earlier, compare);
        detail::merge_runs(tile, begin + from_left, middle, middle + earlier - from_left, end, keys,
                           sources, compare);
      }
      if constexpr (!std::is_same_v<Value, NullType>) {
        share(values, storage_.values);
#pragma unroll
        for (int i = 0; i < Items; ++i) {
          if (i < own_count) values[i] = storage_.values[sources[i]];
        }
      }
    }
  }

  // Lets the whole group read this thread's items.
  template <class T>
  HIPCUB_DEVICE HIPCUB_FORCEINLINE void share(T (&items)[Items], RawArray<T, kTile>& tile) {
    barrier_();
#pragma unroll
    for (int i = 0; i < Items; ++i) tile[thread_ * Items + i] = items[i];
    barrier_();
  }

  Storage& storage_;
  int thread_;
  Barrier barrier_;
};

}  // namespace detail
END_HIPCUB_NAMESPACE
