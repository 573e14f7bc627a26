// The layouts of an mdspan, which map coordinates to offsets.
#pragma once

#include <array>
#include <cstddef>
#include <type_traits>

#include "hipcub_core/mdspan/extents.hpp"

#ifdef HIPCUB_CUB_API
#include <cuda/std/array>
#endif

BEGIN_HIPCUB_NAMESPACE

#ifdef HIPCUB_CUB_API
template <class IndexType, size_t Rank>
using stride_array = ::cuda::std::array<IndexType, Rank>;
#else
/// The array in which `layout_stride` takes its strides: `std::array` on AMD, and libcu++'s on
/// NVIDIA.
template <class IndexType, size_t Rank>
using stride_array = std::array<IndexType, Rank>;
#endif

namespace detail {

// What follows from the extents and from `Mapping::stride(r)`.
template <class Mapping, class Layout, class Extents>
class StridedMapping {
 public:
  using extents_type = Extents;                     ///< The shape's type.
  using index_type = typename Extents::index_type;  ///< The type of a coordinate or an offset.
  using size_type = typename Extents::size_type;    ///< Its unsigned form.
  using rank_type = typename Extents::rank_type;    ///< The type of a dimension's number.
  using layout_type = Layout;                       ///< The layout that this mapping is of.

  /// The shape.
  HIPCUB_HOST_DEVICE constexpr const Extents& extents() const { return extents_; }

  /// The offset of the item at these coordinates.
  template <class... Coordinates,
            std::enable_if_t<sizeof...(Coordinates) == Extents::rank(), int> = 0>
  HIPCUB_HOST_DEVICE constexpr index_type operator()(Coordinates... coordinates) const {
    index_type offset = 0;
    [[maybe_unused]] rank_type r = 0;
    ((offset += static_cast<index_type>(coordinates) * self().stride(r++)), ...);
    return offset;
  }

  /// One more than the largest offset.
  HIPCUB_HOST_DEVICE constexpr index_type required_span_size() const {
    index_type size = 1;
    for (rank_type r = 0; r < Extents::rank(); ++r) {
      if (extents_.extent(r) == 0) return 0;
      size += (extents_.extent(r) - 1) * self().stride(r);
    }
    return size;
  }

  /// True: in no mapping of this type do two items share an offset.
  HIPCUB_HOST_DEVICE static constexpr bool is_always_unique() { return true; }
  /// True: in every mapping of this type each dimension has a stride.
  HIPCUB_HOST_DEVICE static constexpr bool is_always_strided() { return true; }
  /// True: no two items share an offset.
  HIPCUB_HOST_DEVICE static constexpr bool is_unique() { return true; }
  /// True: each dimension has a stride.
  HIPCUB_HOST_DEVICE static constexpr bool is_strided() { return true; }

  /// Whether the shapes and all strides are equal.
  template <class Other, class = typename Other::layout_type>
  HIPCUB_HOST_DEVICE constexpr bool operator==(const Other& other) const {
    bool same = extents_ == other.extents();
    for (rank_type r = 0; same && r < Extents::rank(); ++r) {
      same = size_t(self().stride(r)) == size_t(other.stride(r));
    }
    return same;
  }
  /// Whether the shapes or any strides differ.
  template <class Other, class = typename Other::layout_type>
  HIPCUB_HOST_DEVICE constexpr bool operator!=(const Other& other) const {
    return !(*this == other);
  }

 private:
  friend Mapping;
  constexpr StridedMapping() = default;
  HIPCUB_HOST_DEVICE constexpr explicit StridedMapping(const Extents& shape) : extents_(shape) {}

  HIPCUB_HOST_DEVICE constexpr const Mapping& self() const {
    return static_cast<const Mapping&>(*this);
  }

  Extents extents_;
};

// Leaves no gaps, and lets the first coordinate run fastest or the last.
template <class Layout, bool FirstIsFastest>
struct PackedLayout {  // NOLINT(bugprone-crtp-constructor-accessibility): a layout is an aggregate.
  /// Maps coordinates to offsets, without gaps.
  template <class Extents>
  class mapping : public StridedMapping<mapping<Extents>, Layout, Extents> {
   public:
    /// For the default shape.
    constexpr mapping() = default;
    /// For this shape.
    HIPCUB_HOST_DEVICE constexpr mapping(const Extents& shape) : mapping::StridedMapping(shape) {}
    /// Converts the mapping of another type of shape.
    template <class Other, std::enable_if_t<std::is_constructible_v<Extents, Other>, int> = 0>
    HIPCUB_HOST_DEVICE constexpr mapping(const mapping<Other>& other)
        : mapping(Extents(other.extents())) {}

    /// The distance between neighbours in dimension `r`.
    HIPCUB_HOST_DEVICE constexpr typename Extents::index_type stride(size_t r) const {
      return typename Extents::index_type(
          FirstIsFastest ? extent_product(this->extents(), 0, r)
                         : extent_product(this->extents(), r + 1, Extents::rank()));
    }

    /// True: no mapping of this type leaves gaps.
    HIPCUB_HOST_DEVICE static constexpr bool is_always_exhaustive() { return true; }
    /// True: the offsets have no gaps.
    HIPCUB_HOST_DEVICE static constexpr bool is_exhaustive() { return true; }
  };
};

}  // namespace detail

/// The layout in which the first coordinate runs fastest, as in Fortran.
struct layout_left : detail::PackedLayout<layout_left, true> {};
/// The layout in which the last coordinate runs fastest, as in C.
struct layout_right : detail::PackedLayout<layout_right, false> {};

/// The layout in which each dimension has a stride of your choice.
struct layout_stride {
  /// Maps coordinates to offsets, by a stride for each dimension.
  template <class Extents>
  class mapping : public detail::StridedMapping<mapping<Extents>, layout_stride, Extents> {
    using Index = typename Extents::index_type;
    static constexpr size_t kRank = Extents::rank();

   public:
    /// For the default shape, with the strides of `layout_right`.
    HIPCUB_HOST_DEVICE constexpr mapping() : mapping(layout_right::mapping<Extents>()) {}

    /// For this shape, with a `stride_array` of the strides.
    template <class List, std::enable_if_t<detail::is_index_array_v<List, Index, kRank>, int> = 0>
    HIPCUB_HOST_DEVICE constexpr mapping(const Extents& shape, const List& strides)
        : mapping::StridedMapping(shape) {
      for (size_t r = 0; r != kRank; ++r) strides_[r] = Index(strides[r]);
    }

    /// Takes the shape and the strides of another mapping.
    template <class Other,
              std::enable_if_t<Other::is_always_strided() &&
                                   std::is_constructible_v<Extents, typename Other::extents_type>,
                               int> = 0>
    HIPCUB_HOST_DEVICE constexpr mapping(const Other& other)
        : mapping::StridedMapping(Extents(other.extents())) {
      for (size_t r = 0; r != kRank; ++r) strides_[r] = Index(other.stride(r));
    }

    /// The distance between neighbours in dimension `r`.
    HIPCUB_HOST_DEVICE constexpr Index stride(size_t r) const { return strides_[r]; }
    /// The strides of all dimensions.
    HIPCUB_HOST_DEVICE constexpr stride_array<Index, kRank> strides() const { return strides_; }

    /// False: a mapping of this type may leave gaps.
    HIPCUB_HOST_DEVICE static constexpr bool is_always_exhaustive() { return false; }
    /// Whether the offsets have no gaps.
    HIPCUB_HOST_DEVICE constexpr bool is_exhaustive() const {
      return size_t(this->required_span_size()) ==
             detail::extent_product(this->extents(), 0, kRank);
    }

   private:
    stride_array<Index, kRank> strides_ = {};
  };
};

END_HIPCUB_NAMESPACE
