#pragma once

#include <cub/block/block_radix_sort.cuh>
#include <type_traits>

#include "cuda_backend/numeric_traits.hpp"
#include "hipcub_core/collectives/stand_ins.hpp"
#include "hipcub_core/types/number_like.hpp"
#include "hipcub_core/types/radix_key.hpp"
#include "hipcub_core/types/vendor_types.hpp"

BEGIN_HIPCUB_NAMESPACE
namespace detail::backend {

template <class Key, class Value, int Items, int DimX, int DimY, int DimZ, int RadixBits,
          bool Memoize, vendor::BlockScanAlgorithm Scan, cudaSharedMemConfig Banks>
class BlockRadixSorter {
  template <class VendorKey, class Moved>
  using Vendor = vendor::BlockRadixSort<VendorKey, DimX, Items, Moved, RadixBits, Memoize, Scan,
                                        Banks, DimY, DimZ>;

 public:
  // It also serves a sort without the values, and any stand-in for the key type.
  using Storage = typename Vendor<Key, Value>::TempStorage;

  template <SortOrder Way, bool ToStriped, class Moved, class... Decomposer>
  HIPCUB_DEVICE HIPCUB_FORCEINLINE static void sort(Storage& storage, Key (&keys)[Items],
                                                    Moved (&values)[Items], int begin_bit,
                                                    int end_bit, Decomposer... decomposer) {
    // CUB does not read hipcub::NumericTraits.
    using VendorKey =
        typename std::conditional_t<sizeof...(Decomposer) != 0 ||
                                        has_key_bits_v<vendor::Traits<Key>>,
                                    std::common_type<Key>, NumberLike<Key, Traits<Key>>>::type;
    using Needed = typename Vendor<VendorKey, Moved>::TempStorage;
    static_assert(sizeof(Needed) <= sizeof(Storage) && alignof(Needed) <= alignof(Storage));
    Vendor<VendorKey, Moved> sorter(reinterpret_cast<Needed&>(storage));
    StandIns<VendorKey, Key, Items> vendor_keys(keys);
    if constexpr (Way == SortOrder::Ascending && !ToStriped) {
      sorter.Sort(vendor_keys.items, values, decomposer..., begin_bit, end_bit);
    } else if constexpr (Way == SortOrder::Ascending) {
      sorter.SortBlockedToStriped(vendor_keys.items, values, decomposer..., begin_bit, end_bit);
    } else if constexpr (!ToStriped) {
      sorter.SortDescending(vendor_keys.items, values, decomposer..., begin_bit, end_bit);
    } else {
      sorter.SortDescendingBlockedToStriped(vendor_keys.items, values, decomposer..., begin_bit,
                                            end_bit);
    }
  }
};

}  // namespace detail::backend
END_HIPCUB_NAMESPACE
