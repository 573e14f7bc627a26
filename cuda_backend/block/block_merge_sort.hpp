#pragma once

#include <cub/block/block_merge_sort.cuh>
#include <type_traits>

#include "hipcub_core/collectives/merge_sort.hpp"
#include "hipcub_core/types/vendor_types.hpp"

BEGIN_HIPCUB_NAMESPACE
namespace detail::backend {

// CUB's sort, with the interface of GroupMergeSort.
template <class Key, class Value, int Threads, int Items, class Barrier>
class VendorMergeSort
    : public vendor::BlockMergeSortStrategy<Key, Value, Threads, Items,
                                            VendorMergeSort<Key, Value, Threads, Items, Barrier>> {
  using Strategy = vendor::BlockMergeSortStrategy<Key, Value, Threads, Items, VendorMergeSort>;

 public:
  using Storage = typename Strategy::TempStorage;

  HIPCUB_DEVICE VendorMergeSort(Storage& storage, int thread, Barrier barrier)
      : Strategy(storage, unsigned(thread)), barrier_(barrier) {}

  template <class Compare>
  HIPCUB_DEVICE HIPCUB_FORCEINLINE void sort(Key (&keys)[Items], Value (&values)[Items],
                                             Compare compare) {
    this->StableSort(keys, values, compare);
  }

  HIPCUB_DEVICE void SyncImplementation() const { barrier_(); }

 private:
  Barrier barrier_;
};

template <class Key, class Value, int Threads, int Items, class Barrier>
using WholeTileMergeSort = std::conditional_t<(Threads & (Threads - 1)) == 0,
                                              VendorMergeSort<Key, Value, Threads, Items, Barrier>,
                                              GroupMergeSort<Key, Value, Threads, Items, Barrier>>;

}  // namespace detail::backend
END_HIPCUB_NAMESPACE
