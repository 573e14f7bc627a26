#pragma once

#include "hipcub_core/platform/hide_macros.hpp"

#include <rocprim/block/block_radix_sort.hpp>
#include <type_traits>

#include "hipcub_core/platform/restore_macros.hpp"

#include "hipcub_core/collectives/stand_ins.hpp"
#include "hipcub_core/types/boxed.hpp"
#include "hipcub_core/types/number_like.hpp"
#include "hipcub_core/types/radix_key.hpp"
#include "rocprim_backend/block/deep_block_radix_sort.hpp"
#include "rocprim_backend/block/vendor_storage.hpp"
#include "rocprim_backend/block_shape.hpp"
#include "rocprim_backend/decomposer.hpp"
#include "rocprim_backend/numeric_traits.hpp"
#include "rocprim_backend/radix_key.hpp"

BEGIN_HIPCUB_NAMESPACE
namespace detail::backend {

// rocPRIM's sort for a block of one dimension, with its default parameters.
template <class Key, class Value, int Items, int DimX, int DimY, int DimZ,
          bool IsRow = DimY * DimZ == 1, bool IsTaken = kRocprimTakesShape<DimX, DimY, DimZ>>
struct VendorBlockSort {
  using type = ::rocprim::block_radix_sort<Key, DimX, Items, Value>;
};

// rocPRIM's default ranking numbers threads by threadIdx.x alone, so other blocks get its basic
// one (not basic_memoize, which has the same number as the default).
template <class Key, class Value, int Items, int DimX, int DimY, int DimZ>
struct VendorBlockSort<Key, Value, Items, DimX, DimY, DimZ, false, true> {
  using Shape = VendorShape<DimX, DimY, DimZ>;
  using type = ::rocprim::block_radix_sort<Key, Shape::kX, Items, Value, Shape::kY, Shape::kZ, 4,
                                           ::rocprim::block_radix_rank_algorithm::basic>;
};

template <class Key, class Value, int Items, int DimZ>
struct VendorBlockSort<Key, Value, Items, 1, 1, DimZ, false, false> {
  using type = DeepBlockRadixSort<Key, Value, Items, DimZ>;
};

// CUB's tuning never changes the result, and is ignored in favour of rocPRIM's own.
template <class Key, class Value, int Items, int DimX, int DimY, int DimZ, auto... /*Tuning*/>
class BlockRadixSorter {
  static constexpr bool kIsTaken = kRocprimTakesShape<DimX, DimY, DimZ>;
  template <class VendorKey, class Moved>
  using Vendor = typename VendorBlockSort<VendorKey, boxed_t<Moved>, Items, DimX, DimY, DimZ>::type;

 public:
  // It also serves a sort without the values, and any stand-in for the key type.
  using Storage = RawArray<vendor_storage_t<Vendor<boxed_t<Key>, Value>>>;

  template <SortOrder Way, bool ToStriped, class Moved>
  HIPCUB_DEVICE HIPCUB_FORCEINLINE static void sort(Storage& storage, Key (&keys)[Items],
                                                    Moved (&values)[Items], int begin_bit,
                                                    int end_bit) {
    using Number = typename std::conditional_t<is_radix_key_v<Key>, std::common_type<Key>,
                                               NumberLike<Key, Traits<Key>>>::type;
    if constexpr (kIsTaken) {
      sort_as<vendor_key_t<Number>, Way, ToStriped>(storage, keys, values, begin_bit, end_bit,
                                                    ::rocprim::identity_decomposer{});
    } else {
      StandIns<vendor_key_t<Number>, Key, Items> numbers(keys);
      merge<Way, ToStriped>(storage, numbers.items, values, begin_bit, end_bit, OnlyField{});
    }
  }

  template <SortOrder Way, bool ToStriped, class Moved, class Decomposer>
  HIPCUB_DEVICE HIPCUB_FORCEINLINE static void sort(Storage& storage, Key (&keys)[Items],
                                                    Moved (&values)[Items], int begin_bit,
                                                    int end_bit, Decomposer decomposer) {
    if constexpr (kIsTaken) {
      using Box = boxed_t<Key>;
      using Fields = std::conditional_t<needs_box_v<Key>, BoxDecomposer<Decomposer>, Decomposer>;
      sort_as<vendor_key_t<Box, Fields>, Way, ToStriped>(
          storage, keys, values, begin_bit, end_bit,
          backend::vendor_decomposer<Box>(Fields{decomposer}));
    } else {
      merge<Way, ToStriped>(storage, keys, values, begin_bit, end_bit, decomposer);
    }
  }

 private:
  template <SortOrder Way, bool ToStriped, class SortedKey, class Moved, class Decomposer>
  HIPCUB_DEVICE static void merge(Storage& storage, SortedKey (&keys)[Items],
                                  Moved (&values)[Items], int begin_bit, int end_bit,
                                  Decomposer decomposer) {
    using Sorter = DeepBlockRadixSort<SortedKey, Moved, Items, DimZ>;
    Sorter::template sort<Way, ToStriped>(room_for<Sorter>(storage), keys, values, begin_bit,
                                          end_bit, decomposer);
  }

  template <class Sorter, class Needed = vendor_storage_t<Sorter>>
  HIPCUB_DEVICE HIPCUB_FORCEINLINE static Needed& room_for(Storage& storage) {
    static_assert(sizeof(Needed) <= sizeof(Storage) && alignof(Needed) <= alignof(Storage));
    return reinterpret_cast<Needed&>(storage);
  }

  // The bits travel by value all the way, so that constant ones reach rocPRIM's code as early as in
  // a direct call, and it is optimised alike.
  template <class VendorKey, SortOrder Way, bool ToStriped, class Moved, class Decomposer>
  HIPCUB_DEVICE HIPCUB_FORCEINLINE static void sort_as(Storage& storage, Key (&keys)[Items],
                                                       Moved (&values)[Items], int begin_bit,
                                                       int end_bit, Decomposer decomposer) {
    using Sorter = Vendor<VendorKey, Moved>;
    auto& shared = room_for<Sorter>(storage);
    StandIns<VendorKey, Key, Items> vendor_keys(keys);
    if constexpr (std::is_same_v<Moved, NullType>) {
      call<Sorter, Way, ToStriped>(unsigned(begin_bit), unsigned(end_bit), decomposer,
                                   vendor_keys.items, shared);
    } else {
      StandIns<boxed_t<Moved>, Moved, Items> vendor_values(values);
      call<Sorter, Way, ToStriped>(unsigned(begin_bit), unsigned(end_bit), decomposer,
                                   vendor_keys.items, vendor_values.items, shared);
    }
  }

  template <class Sorter, SortOrder Way, bool ToStriped, class Decomposer, class... Memory>
  HIPCUB_DEVICE HIPCUB_FORCEINLINE static void call(unsigned begin_bit, unsigned end_bit,
                                                    Decomposer decomposer, Memory&... memory) {
    if constexpr (Way == SortOrder::Ascending && !ToStriped) {
      Sorter().sort(memory..., begin_bit, end_bit, decomposer);
    } else if constexpr (Way == SortOrder::Ascending) {
      Sorter().sort_to_striped(memory..., begin_bit, end_bit, decomposer);
    } else if constexpr (!ToStriped) {
      Sorter().sort_desc(memory..., begin_bit, end_bit, decomposer);
    } else {
      Sorter().sort_desc_to_striped(memory..., begin_bit, end_bit, decomposer);
    }
  }
};

}  // namespace detail::backend
END_HIPCUB_NAMESPACE
