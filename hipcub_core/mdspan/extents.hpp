#pragma once

#include <cstddef>
#include <limits>
#include <type_traits>
#include <utility>

#include "hipcub_core/platform/config.hpp"

BEGIN_HIPCUB_NAMESPACE

/// Stands for a size that is given at run time.
inline constexpr size_t dynamic_extent = ~size_t{0};

namespace detail {

// Whether `List` is a std::array or the like, of `Count` items that convert to `Index`.
template <class List, class Index, size_t Count, class = void>
inline constexpr bool is_index_array_v = false;
template <class List, class Index, size_t Count>
inline constexpr bool
    is_index_array_v<List, Index, Count, std::enable_if_t<std::tuple_size<List>::value == Count>> =
        std::is_convertible_v<typename List::value_type, Index>;

}  // namespace detail

/// The shape of an array of several dimensions. Each of `Sizes` is a number or `dynamic_extent`.
template <class IndexType, size_t... Sizes>
class extents {
  static_assert(std::is_integral_v<IndexType>, "The index type of extents must be an integer.");
  static_assert(
      ((Sizes == dynamic_extent || Sizes <= size_t(std::numeric_limits<IndexType>::max())) && ...),
      "An extent is too large for its index type: choose a wider one.");

  static constexpr size_t kRank = sizeof...(Sizes);
  static constexpr size_t kDynamicRank = (size_t{Sizes == dynamic_extent} + ... + 0);

 public:
  using index_type = IndexType;                       ///< The type of a size or a coordinate.
  using size_type = std::make_unsigned_t<IndexType>;  ///< Its unsigned form.
  using rank_type = size_t;                           ///< The type of a dimension's number.

  /// Sets the dynamic sizes to 0.
  constexpr extents() = default;

  /// Takes the sizes of the dynamic dimensions, or of all.
  template <class... Given,
            std::enable_if_t<(std::is_convertible_v<Given, IndexType> && ...) &&
                                 (sizeof...(Given) == kDynamicRank || sizeof...(Given) == kRank),
                             int> = 0>
  HIPCUB_HOST_DEVICE constexpr explicit extents(Given... given) {
    const IndexType sizes[] = {static_cast<IndexType>(given)..., 0};
    take(sizes, sizeof...(Given));
  }
  /// Takes an array of the sizes of the dynamic dimensions, or of all.
  template <class List, std::enable_if_t<detail::is_index_array_v<List, IndexType, kDynamicRank> ||
                                             detail::is_index_array_v<List, IndexType, kRank>,
                                         int> = 0>
  HIPCUB_HOST_DEVICE constexpr extents(const List& sizes) {
    take(sizes, sizes.size());
  }

  /// Converts a shape of the same rank, whose static sizes agree with ours.
  template <class OtherIndex, size_t... Others,
            std::enable_if_t<
                ((Others == Sizes || Others == dynamic_extent || Sizes == dynamic_extent) && ...),
                int> = 0>
  HIPCUB_HOST_DEVICE constexpr extents(const extents<OtherIndex, Others...>& other) {
    for (size_t r = 0; r != kRank; ++r) {
      if (static_extent(r) == dynamic_extent) dynamic_sizes_[slot(r)] = IndexType(other.extent(r));
    }
  }

  /// The number of dimensions.
  HIPCUB_HOST_DEVICE static constexpr rank_type rank() { return kRank; }
  /// The number of dynamic dimensions.
  HIPCUB_HOST_DEVICE static constexpr rank_type rank_dynamic() { return kDynamicRank; }

  /// The size of dimension `r` as the type gives it, which may be dynamic_extent.
  HIPCUB_HOST_DEVICE static constexpr size_t static_extent(rank_type r) {
    const size_t sizes[] = {Sizes..., 0};
    return sizes[r];
  }

  /// The size of dimension `r`.
  HIPCUB_HOST_DEVICE constexpr index_type extent(rank_type r) const {
    return static_extent(r) == dynamic_extent ? dynamic_sizes_[slot(r)]
                                              : static_cast<IndexType>(static_extent(r));
  }

  /// Whether the ranks and all sizes are equal.
  template <class OtherIndex, size_t... Others>
  HIPCUB_HOST_DEVICE constexpr bool operator==(const extents<OtherIndex, Others...>& other) const {
    bool same = sizeof...(Others) == kRank;
    for (size_t r = 0; same && r != kRank; ++r) same = size_t(extent(r)) == size_t(other.extent(r));
    return same;
  }
  /// Whether the ranks or any sizes differ.
  template <class OtherIndex, size_t... Others>
  HIPCUB_HOST_DEVICE constexpr bool operator!=(const extents<OtherIndex, Others...>& other) const {
    return !(*this == other);
  }

 private:
  template <class List>
  HIPCUB_HOST_DEVICE constexpr void take(const List& sizes, size_t count) {
    for (size_t r = 0; r != kRank; ++r) {
      if (static_extent(r) != dynamic_extent) continue;
      dynamic_sizes_[slot(r)] = IndexType(sizes[count == kRank ? r : slot(r)]);
    }
  }

  // How many of the dimensions before `r` are dynamic.
  HIPCUB_HOST_DEVICE static constexpr size_t slot(rank_type r) {
    size_t count = 0;
    for (size_t before = 0; before < r; ++before) count += static_extent(before) == dynamic_extent;
    return count;
  }

  IndexType dynamic_sizes_[kDynamicRank == 0 ? 1 : kDynamicRank] = {};
};

template <class... Given, std::enable_if_t<(std::is_convertible_v<Given, size_t> && ...), int> = 0>
explicit extents(Given...) -> extents<size_t, (sizeof(Given) | dynamic_extent)...>;

namespace detail {

template <class Index, class Ranks>
struct AllDynamic;
template <class Index, size_t... Ranks>
struct AllDynamic<Index, std::index_sequence<Ranks...>> {
  using type = extents<Index, (Ranks | dynamic_extent)...>;
};

// The product of the sizes of the dimensions [first, last).
template <class Extents>
HIPCUB_HOST_DEVICE constexpr size_t extent_product(const Extents& shape, size_t first,
                                                   size_t last) {
  size_t product = 1;
  for (size_t r = first; r < last; ++r) product *= size_t(shape.extent(r));
  return product;
}

}  // namespace detail

/// The `extents` of `Rank` dimensions that are all dynamic.
template <class IndexType, size_t Rank>
using dextents = typename detail::AllDynamic<IndexType, std::make_index_sequence<Rank>>::type;

END_HIPCUB_NAMESPACE
