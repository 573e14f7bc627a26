// BlockRadixSort<Key, BLOCK_DIM_X, ITEMS_PER_THREAD, Value>: a stable sort of a block's keys, and
// their values, by the keys' bits.
#pragma once

#include <type_traits>

#include "hipcub/block/block_scan.hpp"
#include "hipcub/block/radix_rank_sort_operations.hpp"
#include "hipcub/config.hpp"
#include "hipcub/tuple.hpp"
#include "hipcub_core/collectives/block_shape.hpp"
#include "hipcub_core/types/radix_key.hpp"

#ifdef HIPCUB_ROCPRIM_API
#include "rocprim_backend/block/block_radix_sort.hpp"
#else
#include "cuda_backend/block/block_radix_sort.hpp"
#endif

BEGIN_HIPCUB_NAMESPACE

/// Sorts a block's keys, and their values, stably by the keys' bits. The order is that of
/// DeviceRadixSort, and a tile has at most 65,535 keys.
///
/// Every sort takes keys in the blocked arrangement. Its `options` are `[decomposer][, begin_bit,
/// end_bit]`. Only the bits from `begin_bit` up to `end_bit` count, by default all. A key that is
/// no number needs the decomposer, which returns a `hipcub::tuple` of references to the key's
/// fields, the most significant first.
///
/// The parameters from `RadixBits` to `Banks` tune CUB's algorithm, and never change the result.
template <class Key, int DimX, int Items, class Value = NullType, int RadixBits = 4,
          bool Memoize = true, BlockScanAlgorithm Scan = BLOCK_SCAN_WARP_SCANS,
          hipSharedMemConfig Banks = hipSharedMemBankSizeFourByte, int DimY = 1, int DimZ = 1,
          int /*ARCH*/ = 0>
class BlockRadixSort {
  static_assert(detail::BlockShape<DimX, DimY, DimZ>::kThreads * Items >= 1,
                "A radix sort needs at least one item per thread.");

  using Sorter = detail::backend::BlockRadixSorter<Key, Value, Items, DimX, DimY, DimZ, RadixBits,
                                                   Memoize, Scan, Banks>;
  enum class Result { kBlocked, kStriped };

 public:
  /// The shared memory that the class needs. It may be in a union.
  struct TempStorage {
    typename Sorter::Storage sorter;
  };

  /// Uses shared memory of its own, which all objects of this class in a kernel share.
  HIPCUB_DEVICE BlockRadixSort()
      : storage_(detail::private_storage<BlockRadixSort, TempStorage>()) {}
  /// Uses the caller's shared memory.
  HIPCUB_DEVICE BlockRadixSort(TempStorage& storage) : storage_(storage) {}

  /// Sorts the keys in ascending order.
  template <class... Options>
  HIPCUB_DEVICE HIPCUB_FORCEINLINE void Sort(Key (&keys)[Items], Options... options) {
    NullType values[Items];
    sort<SortOrder::Ascending, Result::kBlocked>(keys, values, options...);
  }
  /// Sorts the keys with their values in ascending order.
  template <class... Options>
  HIPCUB_DEVICE HIPCUB_FORCEINLINE void Sort(Key (&keys)[Items], Value (&values)[Items],
                                             Options... options) {
    sort<SortOrder::Ascending, Result::kBlocked>(keys, values, options...);
  }

  /// Sorts the keys in descending order.
  template <class... Options>
  HIPCUB_DEVICE HIPCUB_FORCEINLINE void SortDescending(Key (&keys)[Items], Options... options) {
    NullType values[Items];
    sort<SortOrder::Descending, Result::kBlocked>(keys, values, options...);
  }
  /// Sorts the keys with their values in descending order.
  template <class... Options>
  HIPCUB_DEVICE HIPCUB_FORCEINLINE void SortDescending(Key (&keys)[Items], Value (&values)[Items],
                                                       Options... options) {
    sort<SortOrder::Descending, Result::kBlocked>(keys, values, options...);
  }

  /// Sorts the keys in ascending order, and leaves them striped.
  template <class... Options>
  HIPCUB_DEVICE HIPCUB_FORCEINLINE void SortBlockedToStriped(Key (&keys)[Items],
                                                             Options... options) {
    NullType values[Items];
    sort<SortOrder::Ascending, Result::kStriped>(keys, values, options...);
  }
  /// Sorts the keys with their values in ascending order, and leaves both striped.
  template <class... Options>
  HIPCUB_DEVICE HIPCUB_FORCEINLINE void SortBlockedToStriped(Key (&keys)[Items],
                                                             Value (&values)[Items],
                                                             Options... options) {
    sort<SortOrder::Ascending, Result::kStriped>(keys, values, options...);
  }

  /// Sorts the keys in descending order, and leaves them striped.
  template <class... Options>
  HIPCUB_DEVICE HIPCUB_FORCEINLINE void SortDescendingBlockedToStriped(Key (&keys)[Items],
                                                                       Options... options) {
    NullType values[Items];
    sort<SortOrder::Descending, Result::kStriped>(keys, values, options...);
  }
  /// Sorts the keys with their values in descending order, and leaves both striped.
  template <class... Options>
  HIPCUB_DEVICE HIPCUB_FORCEINLINE void SortDescendingBlockedToStriped(Key (&keys)[Items],
                                                                       Value (&values)[Items],
                                                                       Options... options) {
    sort<SortOrder::Descending, Result::kStriped>(keys, values, options...);
  }

 private:
  template <SortOrder Way, Result Layout, class Moved>
  HIPCUB_DEVICE HIPCUB_FORCEINLINE void sort(Key (&keys)[Items], Moved (&values)[Items],
                                             int begin_bit = 0, int end_bit = detail::kBits<Key>) {
    sort_bits<Way, Layout, detail::kBits<Key>>(keys, values, begin_bit, end_bit);
  }

  template <SortOrder Way, Result Layout, class Moved, class Decomposer,
            class = std::enable_if_t<!std::is_convertible_v<Decomposer, int>>>
  HIPCUB_DEVICE HIPCUB_FORCEINLINE void sort(
      Key (&keys)[Items], Moved (&values)[Items], Decomposer decomposer, int begin_bit = 0,
      int end_bit = detail::RadixKey<Key, Decomposer>::kWidth) {
    sort_bits<Way, Layout, detail::RadixKey<Key, Decomposer>::kWidth>(keys, values, begin_bit,
                                                                      end_bit, decomposer);
  }

  // CUB's SortBlockedToStriped also takes the direction, and whether to leave the values alone, as
  // two bool_constants after the bits.
  template <SortOrder Way, Result Layout, class IsDescending, class IsKeysOnly, class... Decomposer,
            bool Descending = IsDescending::value, bool KeysOnly = IsKeysOnly::value>
  HIPCUB_DEVICE HIPCUB_FORCEINLINE void sort(Key (&keys)[Items], Value (&values)[Items],
                                             int begin_bit, int end_bit, IsDescending /*tag*/,
                                             IsKeysOnly /*tag*/, Decomposer... decomposer) {
    static_assert(Way == SortOrder::Ascending && Layout == Result::kStriped,
                  "Only SortBlockedToStriped takes its direction as an argument.");
    constexpr SortOrder kWay = Descending ? SortOrder::Descending : SortOrder::Ascending;
    if constexpr (KeysOnly) {
      NullType no_values[Items];
      sort<kWay, Layout>(keys, no_values, decomposer..., begin_bit, end_bit);
    } else {
      sort<kWay, Layout>(keys, values, decomposer..., begin_bit, end_bit);
    }
  }

  // Only bits that the key has count. The vendors would shift by the others too, and lose keys.
  template <SortOrder Way, Result Layout, int Width, class Moved, class... Decomposer>
  HIPCUB_DEVICE HIPCUB_FORCEINLINE void sort_bits(Key (&keys)[Items], Moved (&values)[Items],
                                                  int begin_bit, int end_bit,
                                                  Decomposer... decomposer) {
    const int begin = detail::larger_of(begin_bit, 0);
    const int end = detail::smaller_of(end_bit, Width);
    Sorter::template sort<Way, Layout == Result::kStriped>(storage_.sorter, keys, values,
                                                           begin < end ? begin : 0,
                                                           begin < end ? end : 0, decomposer...);
  }

  TempStorage& storage_;
};

END_HIPCUB_NAMESPACE
