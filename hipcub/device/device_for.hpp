#pragma once

#include <cstddef>
#include <cstdint>
#include <type_traits>
#include <utility>

#include "hipcub/config.hpp"
#include "hipcub/core/device_call.hpp"
#include "hipcub/core/divisor.hpp"
#include "hipcub/util_mdspan.hpp"

#ifdef HIPCUB_ROCPRIM_API
#include "rocprim_backend/device_for.hpp"
#else
#include "cuda_backend/device_for.hpp"
#endif

BEGIN_HIPCUB_NAMESPACE
namespace detail {

// A signed index cannot wrap, which lets the compiler start a thread's loads before its stores.
template <class Count>
using loop_index_t =
    std::conditional_t<std::is_signed_v<Count>, signed_offset_t<Count>, offset_t<Count>>;

template <class Index, class Op>
struct CallWithIndexAs {
  Op op;

  template <class Offset>
  HIPCUB_DEVICE void operator()(Offset index) {
    static_cast<void>(op(static_cast<Index>(index)));
  }
};

// rocPRIM has no call for extents, and each block of CUB 3.0's goes on to the end of the shape, so
// that it visits a place many times.
template <class Extents, class Op, class Ranks = std::make_index_sequence<Extents::rank()>>
struct CallOnPlace;
template <class Extents, class Op, size_t... Ranks>
struct CallOnPlace<Extents, Op, std::index_sequence<Ranks...>> {
  using Index = typename Extents::index_type;
  using Offset = offset_t<Index>;

  Extents shape;
  Op op;
  Divisor<Offset> divisors[sizeof...(Ranks) + 1] = {
      Divisor<Offset>(larger_of(Offset(shape.extent(Ranks)), Offset{1}))...};

  HIPCUB_DEVICE void operator()(loop_index_t<Index> place) {
    [[maybe_unused]] Index coordinates[sizeof...(Ranks) + 1];
    auto rest = Offset(place);
#pragma unroll
    for (int r = int(sizeof...(Ranks)) - 1; r > 0; --r) {
      const auto size = Offset(shape.extent(r));
      const Offset above =
          Extents::static_extent(r) == dynamic_extent ? rest / divisors[r] : rest / size;
      coordinates[r] = Index(rest - above * size);
      rest = above;
    }
    coordinates[0] = Index(rest);
    static_cast<void>(op(Index(place), coordinates[Ranks]...));
  }
};

// The number of places, or -1 if an extent is negative or the index type cannot number them all.
template <class Index, size_t... Sizes>
HIPCUB_HOST_DEVICE int64_t count_places(const extents<Index, Sizes...>& shape) {
  constexpr auto kIndexLimit =
      uint64_t(std::make_unsigned_t<Index>(~0ULL)) >> std::is_signed_v<Index>;
  constexpr int64_t kLimit = kIndexLimit < uint64_t(kMaxItems) ? int64_t(kIndexLimit) : kMaxItems;
  int64_t places = 1;
  for (size_t r = 0; r != sizeof...(Sizes); ++r) {
    const auto size = static_cast<int64_t>(shape.extent(r));
    if (size < 0) return -1;
    // It stays just above the limit, where a later extent of 0 can still bring it down.
    places = size != 0 && places > kLimit / size ? kLimit + 1 : places * size;
  }
  return places > kLimit ? -1 : places;
}

}  // namespace detail

/// Calls an operator once for each index or item, in no particular order, and ignores its result.
/// These calls need no storage, so each also has a form without it.
struct DeviceFor {
  /// `op(i)` for each `i` in [0, shape).
  template <class ShapeT, class OpT>
  HIPCUB_RUNTIME_FUNCTION static hipError_t Bulk(void* d_temp_storage, size_t& temp_storage_bytes,
                                                 ShapeT shape, OpT op,
                                                 hipStream_t stream = nullptr) {
    static_assert(std::is_integral_v<ShapeT>, "The shape of Bulk must be an integer.");
    return detail::storageless_call(
        d_temp_storage, temp_storage_bytes, detail::is_valid_count(shape), [&] {
          return detail::backend::bulk(detail::loop_index_t<ShapeT>(shape),
                                       detail::CallWithIndexAs<ShapeT, OpT>{op}, stream);
        });
  }
  template <class ShapeT, class OpT>
  HIPCUB_RUNTIME_FUNCTION static hipError_t Bulk(ShapeT shape, OpT op,
                                                 hipStream_t stream = nullptr) {
    detail::UnusedStorage unused;
    return Bulk(unused.address, unused.bytes, shape, op, stream);
  }

  /// `op(first[i])`. The operator gets the item itself, and may change it or take its address.
  template <class RandomAccessIteratorT, class NumItemsT, class OpT>
  HIPCUB_RUNTIME_FUNCTION static hipError_t ForEachN(void* d_temp_storage,
                                                     size_t& temp_storage_bytes,
                                                     RandomAccessIteratorT first,
                                                     NumItemsT num_items, OpT op,
                                                     hipStream_t stream = nullptr) {
    return detail::storageless_call(
        d_temp_storage, temp_storage_bytes, detail::is_valid_count(num_items), [&] {
          return detail::backend::for_each<kByReference>(
              first, detail::loop_index_t<NumItemsT>(num_items), op, stream);
        });
  }
  template <class RandomAccessIteratorT, class NumItemsT, class OpT>
  HIPCUB_RUNTIME_FUNCTION static hipError_t ForEachN(RandomAccessIteratorT first,
                                                     NumItemsT num_items, OpT op,
                                                     hipStream_t stream = nullptr) {
    detail::UnusedStorage unused;
    return ForEachN(unused.address, unused.bytes, first, num_items, op, stream);
  }

  /// `ForEachN` on [first, last).
  template <class RandomAccessIteratorT, class OpT>
  HIPCUB_RUNTIME_FUNCTION static hipError_t ForEach(void* d_temp_storage,
                                                    size_t& temp_storage_bytes,
                                                    RandomAccessIteratorT first,
                                                    RandomAccessIteratorT last, OpT op,
                                                    hipStream_t stream = nullptr) {
    return ForEachN(d_temp_storage, temp_storage_bytes, first, last - first, op, stream);
  }
  template <class RandomAccessIteratorT, class OpT>
  HIPCUB_RUNTIME_FUNCTION static hipError_t ForEach(RandomAccessIteratorT first,
                                                    RandomAccessIteratorT last, OpT op,
                                                    hipStream_t stream = nullptr) {
    detail::UnusedStorage unused;
    return ForEach(unused.address, unused.bytes, first, last, op, stream);
  }

  /// `op(first[i])`, where the operator may get a copy of the item, and must not change it.
  template <class RandomAccessIteratorT, class NumItemsT, class OpT>
  HIPCUB_RUNTIME_FUNCTION static hipError_t ForEachCopyN(void* d_temp_storage,
                                                         size_t& temp_storage_bytes,
                                                         RandomAccessIteratorT first,
                                                         NumItemsT num_items, OpT op,
                                                         hipStream_t stream = nullptr) {
    return detail::storageless_call(
        d_temp_storage, temp_storage_bytes, detail::is_valid_count(num_items), [&] {
          return detail::backend::for_each<kMayCopy>(
              first, detail::loop_index_t<NumItemsT>(num_items), op, stream);
        });
  }
  template <class RandomAccessIteratorT, class NumItemsT, class OpT>
  HIPCUB_RUNTIME_FUNCTION static hipError_t ForEachCopyN(RandomAccessIteratorT first,
                                                         NumItemsT num_items, OpT op,
                                                         hipStream_t stream = nullptr) {
    detail::UnusedStorage unused;
    return ForEachCopyN(unused.address, unused.bytes, first, num_items, op, stream);
  }

  /// `ForEachCopyN` on [first, last).
  template <class RandomAccessIteratorT, class OpT>
  HIPCUB_RUNTIME_FUNCTION static hipError_t ForEachCopy(void* d_temp_storage,
                                                        size_t& temp_storage_bytes,
                                                        RandomAccessIteratorT first,
                                                        RandomAccessIteratorT last, OpT op,
                                                        hipStream_t stream = nullptr) {
    return ForEachCopyN(d_temp_storage, temp_storage_bytes, first, last - first, op, stream);
  }
  template <class RandomAccessIteratorT, class OpT>
  HIPCUB_RUNTIME_FUNCTION static hipError_t ForEachCopy(RandomAccessIteratorT first,
                                                        RandomAccessIteratorT last, OpT op,
                                                        hipStream_t stream = nullptr) {
    detail::UnusedStorage unused;
    return ForEachCopy(unused.address, unused.bytes, first, last, op, stream);
  }

  /// `op(i, coordinates...)` for each place of the shape. `i` numbers them with the last coordinate
  /// running fastest. A shape with more places than `IndexType` can count is refused.
  template <class IndexType, size_t... Extents, class OpT>
  HIPCUB_RUNTIME_FUNCTION static hipError_t ForEachInExtents(
      void* d_temp_storage, size_t& temp_storage_bytes, const extents<IndexType, Extents...>& shape,
      OpT op, hipStream_t stream = nullptr) {
    const int64_t places = detail::count_places(shape);
    return detail::storageless_call(d_temp_storage, temp_storage_bytes, places >= 0, [&] {
      using CallOnPlace = detail::CallOnPlace<extents<IndexType, Extents...>, OpT>;
      return detail::backend::bulk(detail::loop_index_t<IndexType>(places), CallOnPlace{shape, op},
                                   stream);
    });
  }
  template <class IndexType, size_t... Extents, class OpT>
  HIPCUB_RUNTIME_FUNCTION static hipError_t ForEachInExtents(
      const extents<IndexType, Extents...>& shape, OpT op, hipStream_t stream = nullptr) {
    detail::UnusedStorage unused;
    return ForEachInExtents(unused.address, unused.bytes, shape, op, stream);
  }

 private:
  static constexpr bool kByReference = false;
  static constexpr bool kMayCopy = true;
};

END_HIPCUB_NAMESPACE
