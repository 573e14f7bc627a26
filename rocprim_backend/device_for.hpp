#pragma once

#include <cstddef>
#include <rocprim/device/device_transform.hpp>
#include <rocprim/iterator/counting_iterator.hpp>
#include <rocprim/iterator/discard_iterator.hpp>
#include <utility>

#include "hipcub/core/runtime.hpp"

BEGIN_HIPCUB_NAMESPACE
namespace detail::backend {

template <class Offset, class Op>
struct CallForEffect {
  mutable Op op;

  HIPCUB_DEVICE bool operator()(Offset index) const {
    op(index);
    return false;
  }
};

// Calls `op(Offset index)` for each index below `count`.
template <class Offset, class Op>
hipError_t bulk(Offset count, Op op, hipStream_t stream) {
  return ::rocprim::transform(::rocprim::counting_iterator<Offset>(0),
                              ::rocprim::discard_iterator(), count, CallForEffect<Offset, Op>{op},
                              stream);
}

template <class Items, class Op>
struct CallOnItem {
  Items items;
  Op op;

  HIPCUB_DEVICE void operator()(std::ptrdiff_t index) { static_cast<void>(op(items[index])); }
};

template <bool /*MayCopy*/, class Items, class Offset, class Op>
hipError_t for_each(Items items, Offset count, Op op, hipStream_t stream) {
  return bulk(count, CallOnItem<Items, Op>{items, op}, stream);
}

template <class Extents, class Op, class Ranks = std::make_index_sequence<Extents::rank()>>
struct CallOnPlace;
template <class Extents, class Op, size_t... Ranks>
struct CallOnPlace<Extents, Op, std::index_sequence<Ranks...>> {
  Extents shape;
  Op op;

  template <class Offset>
  HIPCUB_DEVICE void operator()(Offset place) {
    using Index = typename Extents::index_type;
    [[maybe_unused]] Index coordinates[sizeof...(Ranks) + 1];
    Offset rest = place;
#pragma unroll
    for (int r = int(sizeof...(Ranks)) - 1; r >= 0; --r) {
      coordinates[r] = Index(rest % Offset(shape.extent(r)));
      rest /= Offset(shape.extent(r));
    }
    static_cast<void>(op(Index(place), coordinates[Ranks]...));
  }
};

template <class Extents, class Offset, class Op>
hipError_t for_each_in_extents(const Extents& shape, Offset places, Op op, hipStream_t stream) {
  return bulk(places, CallOnPlace<Extents, Op>{shape, op}, stream);
}

}  // namespace detail::backend
END_HIPCUB_NAMESPACE
