#pragma once

#include <cstddef>
#include <type_traits>
#include <utility>

#include "hipcub_core/mdspan/layouts.hpp"

BEGIN_HIPCUB_NAMESPACE

/// Lets an `mdspan` reach its items through a pointer.
template <class T>
struct default_accessor {
  using offset_policy = default_accessor;  ///< The accessor for what `offset` returns.
  using element_type = T;                  ///< The type of an item.
  using reference = T&;                    ///< What `access` returns.
  using data_handle_type = T*;             ///< The pointer.

  /// It has no state.
  constexpr default_accessor() = default;
  /// Converts to an accessor of `const` items.
  template <class Other, std::enable_if_t<std::is_same_v<const Other, T>, int> = 0>
  HIPCUB_HOST_DEVICE constexpr default_accessor(default_accessor<Other> /*other*/) {}

  /// `items[index]`
  HIPCUB_HOST_DEVICE constexpr T& access(T* items, size_t index) const { return items[index]; }
  /// `items + index`
  HIPCUB_HOST_DEVICE constexpr T* offset(T* items, size_t index) const { return items + index; }
};

/// A view of an array of several dimensions. It is C++23's, but an item is `view(i, j)`.
template <class T, class Extents, class Layout = layout_right, class Accessor = default_accessor<T>>
class mdspan {
 public:
  using extents_type = Extents;    ///< The shape's type.
  using layout_type = Layout;      ///< The layout.
  using accessor_type = Accessor;  ///< What reaches the items.
  /// What maps coordinates to offsets.
  using mapping_type = typename Layout::template mapping<Extents>;
  using element_type = T;                           ///< The type of an item.
  using value_type = std::remove_cv_t<T>;           ///< That type without qualifiers.
  using index_type = typename Extents::index_type;  ///< The type of a coordinate.
  using size_type = typename Extents::size_type;    ///< Its unsigned form.
  using rank_type = typename Extents::rank_type;    ///< The type of a dimension's number.
  using data_handle_type = typename Accessor::data_handle_type;  ///< By default a pointer.
  using reference = typename Accessor::reference;                ///< What indexing returns.

  /// A view of nothing.
  constexpr mdspan() = default;

  /// Views `handle`, with the shape that `sizes` make.
  template <class... Sizes, std::enable_if_t<std::is_constructible_v<Extents, const Sizes&...> &&
                                                 std::is_constructible_v<mapping_type, Extents>,
                                             int> = 0>
  HIPCUB_HOST_DEVICE constexpr explicit mdspan(data_handle_type handle, const Sizes&... sizes)
      : mdspan(handle, mapping_type(Extents(sizes...))) {}
  /// Views `handle` with this shape.
  HIPCUB_HOST_DEVICE constexpr mdspan(data_handle_type handle, const Extents& shape)
      : mdspan(handle, mapping_type(shape)) {}
  /// Views `handle` with this mapping and accessor.
  HIPCUB_HOST_DEVICE constexpr mdspan(data_handle_type handle, const mapping_type& map,
                                      const Accessor& access = {})
      : handle_(handle), mapping_(map), accessor_(access) {}

  /// Converts a view whose mapping and accessor convert to ours.
  template <
      class U, class OtherExtents, class OtherLayout, class OtherAccessor,
      std::enable_if_t<std::is_constructible_v<
                           mapping_type, typename OtherLayout::template mapping<OtherExtents>> &&
                           std::is_constructible_v<Accessor, OtherAccessor>,
                       int> = 0>
  HIPCUB_HOST_DEVICE constexpr mdspan(
      const mdspan<U, OtherExtents, OtherLayout, OtherAccessor>& other)
      : mdspan(other.data_handle(), mapping_type(other.mapping()), Accessor(other.accessor())) {}

  /// The item at these coordinates.
  template <class... Coordinates,
            std::enable_if_t<(std::is_convertible_v<Coordinates, index_type> && ...), int> = 0>
  HIPCUB_HOST_DEVICE constexpr reference operator()(Coordinates... coordinates) const {
    return accessor_.access(handle_, size_t(mapping_(coordinates...)));
  }

  /// The item at an array of coordinates, or at the only one.
  template <class Place>
  HIPCUB_HOST_DEVICE constexpr reference operator[](const Place& place) const {
    if constexpr (std::is_convertible_v<Place, index_type>) {
      return (*this)(place);
    } else {
      return at_array(place, std::make_index_sequence<Extents::rank()>{});
    }
  }

  /// The number of dimensions.
  HIPCUB_HOST_DEVICE static constexpr rank_type rank() { return Extents::rank(); }
  /// The number of dynamic dimensions.
  HIPCUB_HOST_DEVICE static constexpr rank_type rank_dynamic() { return Extents::rank_dynamic(); }
  /// The size of dimension `r` as the type gives it, which may be `dynamic_extent`.
  HIPCUB_HOST_DEVICE static constexpr size_t static_extent(rank_type r) {
    return Extents::static_extent(r);
  }
  /// The size of dimension `r`.
  HIPCUB_HOST_DEVICE constexpr index_type extent(rank_type r) const { return extents().extent(r); }
  /// The distance between neighbours in dimension `r`.
  HIPCUB_HOST_DEVICE constexpr index_type stride(rank_type r) const { return mapping_.stride(r); }
  /// The number of items.
  HIPCUB_HOST_DEVICE constexpr size_type size() const {
    return size_type(detail::extent_product(extents(), 0, rank()));
  }
  /// Whether there is no item.
  HIPCUB_HOST_DEVICE constexpr bool empty() const { return size() == 0; }

  /// The shape.
  HIPCUB_HOST_DEVICE constexpr const Extents& extents() const { return mapping_.extents(); }
  /// The handle of the items, by default a pointer.
  HIPCUB_HOST_DEVICE constexpr const data_handle_type& data_handle() const { return handle_; }
  /// The mapping from coordinates to offsets.
  HIPCUB_HOST_DEVICE constexpr const mapping_type& mapping() const { return mapping_; }
  /// The accessor.
  HIPCUB_HOST_DEVICE constexpr const Accessor& accessor() const { return accessor_; }

  /// Whether `is_unique` holds for every view of this type.
  HIPCUB_HOST_DEVICE static constexpr bool is_always_unique() {
    return mapping_type::is_always_unique();
  }
  /// Whether `is_exhaustive` holds for every view of this type.
  HIPCUB_HOST_DEVICE static constexpr bool is_always_exhaustive() {
    return mapping_type::is_always_exhaustive();
  }
  /// Whether `is_strided` holds for every view of this type.
  HIPCUB_HOST_DEVICE static constexpr bool is_always_strided() {
    return mapping_type::is_always_strided();
  }
  /// Whether no two items share an offset.
  HIPCUB_HOST_DEVICE constexpr bool is_unique() const { return mapping_.is_unique(); }
  /// Whether the offsets have no gaps.
  HIPCUB_HOST_DEVICE constexpr bool is_exhaustive() const { return mapping_.is_exhaustive(); }
  /// Whether each dimension has a stride.
  HIPCUB_HOST_DEVICE constexpr bool is_strided() const { return mapping_.is_strided(); }

 private:
  template <class Place, size_t... Ranks>
  HIPCUB_HOST_DEVICE constexpr reference at_array([[maybe_unused]] const Place& place,
                                                  std::index_sequence<Ranks...> /*ranks*/) const {
    return (*this)(place[Ranks]...);
  }

  data_handle_type handle_ = {};
  mapping_type mapping_;
  Accessor accessor_;
};

template <class T, class... Sizes,
          std::enable_if_t<(std::is_convertible_v<Sizes, size_t> && ...), int> = 0>
explicit mdspan(T*, Sizes...) -> mdspan<T, dextents<size_t, sizeof...(Sizes)>>;
template <class T, template <class, size_t> class Array, class Size, size_t Rank,
          class = typename Array<Size, Rank>::value_type>
mdspan(T*, const Array<Size, Rank>&) -> mdspan<T, dextents<size_t, Rank>>;
template <class T, class Index, size_t... Sizes>
mdspan(T*, const extents<Index, Sizes...>&) -> mdspan<T, extents<Index, Sizes...>>;
template <class T, class Mapping>
mdspan(T*, const Mapping&)
    -> mdspan<T, typename Mapping::extents_type, typename Mapping::layout_type>;
template <class Mapping, class Accessor>
mdspan(const typename Accessor::data_handle_type&, const Mapping&, const Accessor&)
    -> mdspan<typename Accessor::element_type, typename Mapping::extents_type,
              typename Mapping::layout_type, Accessor>;

END_HIPCUB_NAMESPACE
