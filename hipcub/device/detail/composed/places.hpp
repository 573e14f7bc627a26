// Visits the places of a shape of several dimensions: a place is one tuple of coordinates. The
// extents and layouts may be any library's.
#pragma once

#include <cstddef>
#include <cstdint>
#include <type_traits>
#include <utility>

#include "hipcub/util_mdspan.hpp"
#include "hipcub_core/call/device_call.hpp"
#include "hipcub_core/call/route.hpp"
#include "hipcub_core/problem/for_each.hpp"
#include "hipcub_core/types/divisor.hpp"

#ifdef HIPCUB_ROCPRIM_API
#include "rocprim_backend/device_for.hpp"
#else
#include "cuda_backend/device_for.hpp"
#endif

BEGIN_HIPCUB_NAMESPACE
namespace detail {

// The coordinate that runs fastest as the places are numbered.
enum class Fastest { kFirst, kLast };

// Tells `layout_left` from `layout_right` by what it does with a square.
template <class Layout, class Extents>
struct OrderOf;
template <class Layout, template <class, size_t...> class Extents, class Index, size_t... Sizes>
struct OrderOf<Layout, Extents<Index, Sizes...>> {
  static constexpr Fastest value =
      typename Layout::template mapping<Extents<int, 2, 2>>{}.stride(0) == 1 ? Fastest::kFirst
                                                                             : Fastest::kLast;
};

// rocPRIM has no call for extents, and each block of CUB 3.0's goes on to the end of the shape, so
// that it visits a place many times.
template <Fastest Order, class Extents, class Op,
          class Ranks = std::make_index_sequence<Extents::rank()>>
struct CallOnPlace;
template <Fastest Order, class Extents, class Op, size_t... Ranks>
struct CallOnPlace<Order, Extents, Op, std::index_sequence<Ranks...>> {
  using Index = typename Extents::index_type;
  using Offset = offset_t<Index>;
  static constexpr int kLast = larger_of(int(sizeof...(Ranks)) - 1, 0);

  Op op;
  // Not the shape itself: that of libcu++ 2 does not survive as a kernel's argument.
  Offset sizes[sizeof...(Ranks) + 1];
  Divisor<Offset> divisors[sizeof...(Ranks) + 1] = {
      Divisor<Offset>(larger_of(sizes[Ranks], Offset{1}))...};

  HIPCUB_HOST_DEVICE static CallOnPlace of([[maybe_unused]] const Extents& shape, Op op) {
    return {op, {Offset(shape.extent(Ranks))...}};
  }

  HIPCUB_DEVICE void operator()(loop_index_t<Index> place) {
    [[maybe_unused]] Index coordinates[sizeof...(Ranks) + 1];
    auto rest = Offset(place);
#pragma unroll
    for (int step = 0; step < kLast; ++step) {
      const int r = Order == Fastest::kFirst ? step : kLast - step;
      const bool is_dynamic = Extents::static_extent(r) == dynamic_extent;
      const Offset size = is_dynamic ? sizes[r] : Offset(Extents::static_extent(r));
      const Offset above = is_dynamic ? rest / divisors[r] : rest / size;
      coordinates[r] = Index(rest - above * size);
      rest = above;
    }
    coordinates[Order == Fastest::kFirst ? kLast : 0] = Index(rest);
    static_cast<void>(op(Index(place), coordinates[Ranks]...));
  }
};

// The number of places, or -1 if an extent is negative or the index type cannot number them all.
template <class Extents>
HIPCUB_HOST_DEVICE int64_t count_places(const Extents& shape) {
  using Index = typename Extents::index_type;
  constexpr auto kIndexLimit =
      uint64_t(std::make_unsigned_t<Index>(~0ULL)) >> std::is_signed_v<Index>;
  constexpr int64_t kLimit = kIndexLimit < uint64_t(kMaxItems) ? int64_t(kIndexLimit) : kMaxItems;
  int64_t places = 1;
  for (size_t r = 0; r != Extents::rank(); ++r) {
    const auto size = static_cast<int64_t>(shape.extent(r));
    if (size < 0) return -1;
    // It stays just above the limit, where a later extent of 0 can still bring it down.
    places = size != 0 && places > kLimit / size ? kLimit + 1 : places * size;
  }
  return places > kLimit ? -1 : places;
}

// Calls `op(i, coordinates...)` for each of the shape's `count` places.
template <Fastest Order, class Extents, class Op>
HIPCUB_RUNTIME_FUNCTION hipError_t visit_places(const Extents& shape, int64_t count, Op op,
                                                hipStream_t stream) {
  using Call = CallOnPlace<Order, Extents, Op>;
  return RouteList<backend::Bulk>::run(
      BulkProblem<typename Extents::index_type, Call>{Call::of(shape, op), count, stream});
}

}  // namespace detail
END_HIPCUB_NAMESPACE
