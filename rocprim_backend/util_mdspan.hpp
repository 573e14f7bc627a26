#pragma once

#include <cstddef>
#include <limits>
#include <type_traits>

#include "hipcub/core/config.hpp"

BEGIN_HIPCUB_NAMESPACE

inline constexpr size_t dynamic_extent = ~size_t{0};

template <class IndexType, size_t... Sizes>
class extents {
  static_assert(std::is_integral_v<IndexType>, "The index type of extents must be an integer.");
  static_assert(
      ((Sizes == dynamic_extent || Sizes <= size_t(std::numeric_limits<IndexType>::max())) && ...),
      "An extent is too large for its index type: choose a wider one.");

  static constexpr size_t kRank = sizeof...(Sizes);
  static constexpr size_t kDynamicRank = (size_t{Sizes == dynamic_extent} + ... + 0);

 public:
  using index_type = IndexType;
  using size_type = std::make_unsigned_t<IndexType>;
  using rank_type = size_t;

  constexpr extents() = default;

  /// Takes the sizes of the dynamic dimensions, or of all.
  template <class... Given,
            std::enable_if_t<(std::is_convertible_v<Given, IndexType> && ...) &&
                                 (sizeof...(Given) == kDynamicRank || sizeof...(Given) == kRank),
                             int> = 0>
  HIPCUB_HOST_DEVICE constexpr explicit extents(Given... given) {
    const IndexType sizes[] = {static_cast<IndexType>(given)..., 0};
    for (size_t r = 0; r < kRank; ++r) {
      if (static_extent(r) != dynamic_extent) continue;
      dynamic_sizes_[slot(r)] = sizes[sizeof...(Given) == kRank ? r : slot(r)];
    }
  }

  HIPCUB_HOST_DEVICE static constexpr rank_type rank() { return kRank; }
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

 private:
  // How many of the dimensions before `r` are dynamic.
  HIPCUB_HOST_DEVICE static constexpr size_t slot(rank_type r) {
    size_t count = 0;
    for (size_t before = 0; before < r; ++before) count += static_extent(before) == dynamic_extent;
    return count;
  }

  IndexType dynamic_sizes_[kDynamicRank == 0 ? 1 : kDynamicRank] = {};
};

END_HIPCUB_NAMESPACE
