#pragma once

#include "hipcub/core/hide_macros.hpp"

#include <rocprim/block/block_radix_sort.hpp>
#include <type_traits>

#include "hipcub/core/restore_macros.hpp"

#include "hipcub/core/radix_key.hpp"
#include "rocprim_backend/block/block_scan.hpp"
#include "rocprim_backend/block/radix_rank_sort_operations.hpp"
#include "rocprim_backend/block/vendor_storage.hpp"
#include "rocprim_backend/block_shape.hpp"
#include "rocprim_backend/decomposer.hpp"
#include "rocprim_backend/radix_key.hpp"

BEGIN_HIPCUB_NAMESPACE
namespace detail {

// rocPRIM's sort for a block of one dimension, with its default parameters.
template <class Key, class Value, int Items, int DimX, int DimY, int DimZ,
          bool IsRow = DimY * DimZ == 1>
struct VendorBlockSort {
  using type = ::rocprim::block_radix_sort<Key, DimX, Items, Value>;
};

// rocPRIM's default ranking numbers threads by threadIdx.x alone, so other blocks get its basic
// one (not basic_memoize, which has the same number as the default).
template <class Key, class Value, int Items, int DimX, int DimY, int DimZ>
struct VendorBlockSort<Key, Value, Items, DimX, DimY, DimZ, false> {
  using Shape = VendorShape<DimX, DimY, DimZ>;
  using type = ::rocprim::block_radix_sort<Key, Shape::kX, Items, Value, Shape::kY, Shape::kZ, 4,
                                           ::rocprim::block_radix_rank_algorithm::basic>;
};

}  // namespace detail

/// The parameters from RADIX_BITS to SMEM_CONFIG tune CUB's algorithm and never change the result.
/// They are ignored in favour of rocPRIM's own tuning.
template <class Key, int DimX, int Items, class Value = NullType, int /*RADIX_BITS*/ = 4,
          bool /*MEMOIZE_OUTER_SCAN*/ = true,
          BlockScanAlgorithm /*INNER_SCAN_ALGORITHM*/ = BLOCK_SCAN_WARP_SCANS,
          hipSharedMemConfig /*SMEM_CONFIG*/ = hipSharedMemBankSizeFourByte, int DimY = 1,
          int DimZ = 1, int /*ARCH*/ = 0>
class BlockRadixSort {
  static_assert(detail::BlockShape<DimX, DimY, DimZ>::kThreads * Items >= 1,
                "A radix sort needs at least one item per thread.");

  template <class VendorKey, class Moved>
  using Vendor = typename detail::VendorBlockSort<VendorKey, Moved, Items, DimX, DimY, DimZ>::type;
  enum class Result { kBlocked, kStriped };

 public:
  // It also serves a sort without the values, and any stand-in for the key type.
  struct TempStorage {
    detail::RawArray<detail::backend::vendor_storage_t<Vendor<Key, Value>>> vendor;
  };

  HIPCUB_DEVICE BlockRadixSort()
      : storage_(detail::private_storage<BlockRadixSort, TempStorage>()) {}
  HIPCUB_DEVICE BlockRadixSort(TempStorage& storage) : storage_(storage) {}

  // Every sort takes keys in the blocked arrangement, then optionally their values, a decomposer,
  // `begin_bit` and `end_bit`.

  template <class... Options>
  HIPCUB_DEVICE HIPCUB_FORCEINLINE void Sort(Key (&keys)[Items], Options... options) {
    NullType values[Items];
    sort<SortOrder::Ascending, Result::kBlocked>(keys, values, options...);
  }
  template <class... Options>
  HIPCUB_DEVICE HIPCUB_FORCEINLINE void Sort(Key (&keys)[Items], Value (&values)[Items],
                                             Options... options) {
    sort<SortOrder::Ascending, Result::kBlocked>(keys, values, options...);
  }

  template <class... Options>
  HIPCUB_DEVICE HIPCUB_FORCEINLINE void SortDescending(Key (&keys)[Items], Options... options) {
    NullType values[Items];
    sort<SortOrder::Descending, Result::kBlocked>(keys, values, options...);
  }
  template <class... Options>
  HIPCUB_DEVICE HIPCUB_FORCEINLINE void SortDescending(Key (&keys)[Items], Value (&values)[Items],
                                                       Options... options) {
    sort<SortOrder::Descending, Result::kBlocked>(keys, values, options...);
  }

  template <class... Options>
  HIPCUB_DEVICE HIPCUB_FORCEINLINE void SortBlockedToStriped(Key (&keys)[Items],
                                                             Options... options) {
    NullType values[Items];
    sort<SortOrder::Ascending, Result::kStriped>(keys, values, options...);
  }
  template <class... Options>
  HIPCUB_DEVICE HIPCUB_FORCEINLINE void SortBlockedToStriped(Key (&keys)[Items],
                                                             Value (&values)[Items],
                                                             Options... options) {
    sort<SortOrder::Ascending, Result::kStriped>(keys, values, options...);
  }

  template <class... Options>
  HIPCUB_DEVICE HIPCUB_FORCEINLINE void SortDescendingBlockedToStriped(Key (&keys)[Items],
                                                                       Options... options) {
    NullType values[Items];
    sort<SortOrder::Descending, Result::kStriped>(keys, values, options...);
  }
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
    if constexpr (detail::backend::is_radix_key_v<Key>) {
      sort_as<detail::backend::vendor_key_t<Key>, Way, Layout>(keys, values, begin_bit, end_bit);
    } else {
      sort_as<typename detail::NumberLike<Key, Traits<Key>>::type, Way, Layout>(keys, values,
                                                                                begin_bit, end_bit);
    }
  }

  template <SortOrder Way, Result Layout, class Moved, class Decomposer,
            class = std::enable_if_t<!std::is_convertible_v<Decomposer, int>>>
  HIPCUB_DEVICE HIPCUB_FORCEINLINE void sort(
      Key (&keys)[Items], Moved (&values)[Items], Decomposer decomposer, int begin_bit = 0,
      int end_bit = detail::RadixKey<Key, Decomposer>::kWidth) {
    sort_as<detail::backend::vendor_key_t<Key, Decomposer>, Way, Layout>(
        keys, values, begin_bit, end_bit, detail::backend::vendor_decomposer<Key>(decomposer));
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

  // `VendorKey` has the bits of `Key`.
  template <class VendorKey, SortOrder Way, Result Layout, class Moved, class... Decomposer>
  HIPCUB_DEVICE HIPCUB_FORCEINLINE void sort_as(Key (&keys)[Items], Moved (&values)[Items],
                                                int begin_bit, int end_bit,
                                                Decomposer... decomposer) {
    if constexpr (std::is_same_v<VendorKey, Key>) {
      sort_vendor_keys<Way, Layout>(keys, values, begin_bit, end_bit, decomposer...);
    } else {
      VendorKey stand_ins[Items];
      memcpy(static_cast<void*>(stand_ins), static_cast<const void*>(keys), sizeof keys);
      sort_vendor_keys<Way, Layout>(stand_ins, values, begin_bit, end_bit, decomposer...);
      memcpy(static_cast<void*>(keys), static_cast<const void*>(stand_ins), sizeof keys);
    }
  }

  // The bits travel by value all the way, so that constant ones reach rocPRIM's code as early as in
  // a direct call, and it is optimised alike.
  template <SortOrder Way, Result Layout, class VendorKey, class Moved,
            class Decomposer = ::rocprim::identity_decomposer>
  HIPCUB_DEVICE HIPCUB_FORCEINLINE void sort_vendor_keys(VendorKey (&keys)[Items],
                                                         Moved (&values)[Items], int begin_bit,
                                                         int end_bit, Decomposer decomposer = {}) {
    using Sorter = Vendor<VendorKey, Moved>;
    using Storage = detail::backend::vendor_storage_t<Sorter>;
    static_assert(sizeof(Storage) <= sizeof(TempStorage) &&
                  alignof(Storage) <= alignof(TempStorage));
    auto& storage = reinterpret_cast<Storage&>(storage_);
    if constexpr (std::is_same_v<Moved, NullType>) {
      call<Sorter, Way, Layout>(begin_bit, end_bit, decomposer, keys, storage);
    } else {
      call<Sorter, Way, Layout>(begin_bit, end_bit, decomposer, keys, values, storage);
    }
  }

  template <class Sorter, SortOrder Way, Result Layout, class Decomposer, class... Memory>
  HIPCUB_DEVICE HIPCUB_FORCEINLINE static void call(int begin_bit, int end_bit,
                                                    Decomposer decomposer, Memory&... memory) {
    if constexpr (Way == SortOrder::Ascending && Layout == Result::kBlocked) {
      Sorter().sort(memory..., begin_bit, end_bit, decomposer);
    } else if constexpr (Way == SortOrder::Ascending) {
      Sorter().sort_to_striped(memory..., begin_bit, end_bit, decomposer);
    } else if constexpr (Layout == Result::kBlocked) {
      Sorter().sort_desc(memory..., begin_bit, end_bit, decomposer);
    } else {
      Sorter().sort_desc_to_striped(memory..., begin_bit, end_bit, decomposer);
    }
  }

  TempStorage& storage_;
};

END_HIPCUB_NAMESPACE
