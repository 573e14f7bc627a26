// A thread's own items: an array, span or mdspan whose length is in its type.
#pragma once

#include <type_traits>
#include <utility>

#include "hipcub_core/types/traits.hpp"

BEGIN_HIPCUB_NAMESPACE
namespace detail {

template <class Range, class = void>
inline constexpr bool has_tuple_size_v = false;
template <class Range>
inline constexpr bool
    has_tuple_size_v<Range, std::void_t<decltype(std::tuple_size<Range>::value)>> = true;

template <class Range, class = void>
inline constexpr bool has_static_extent_v = false;
template <class Range>
inline constexpr bool has_static_extent_v<Range, std::void_t<decltype(Range::static_extent(0))>> =
    true;

template <class Range, class = void>
inline constexpr bool has_extent_v = false;
template <class Range>
inline constexpr bool has_extent_v<Range, std::void_t<decltype(+Range::extent)>> = true;

// The length of a C array, a std::array, an mdspan of one dimension or a span, and else -1.
template <class Range>
HIPCUB_HOST_DEVICE constexpr int static_length() {
  if constexpr (std::is_array_v<Range>) {
    return std::extent_v<Range>;
  } else if constexpr (has_tuple_size_v<Range>) {
    return std::tuple_size_v<Range>;
  } else if constexpr (has_static_extent_v<Range>) {
    return Range::rank() == 1 ? int(Range::static_extent(0)) : -1;
  } else if constexpr (has_extent_v<Range>) {
    return int(Range::extent);
  } else {
    return -1;
  }
}

template <class Range>
using element_t = std::decay_t<reference_t<const Range>>;

// Combines `total` with the items from number `First` on, in their order.
template <int First, class Accumulator, class Range, class Op>
HIPCUB_DEVICE HIPCUB_FORCEINLINE Accumulator fold_from(Accumulator total, const Range& items,
                                                       Op op) {
  constexpr int kLength = static_length<Range>();
  static_assert(kLength >= First,
                "ThreadReduce needs an array or span whose length is in its type, and at least one "
                "item unless it is given a prefix.");
#pragma unroll
  for (int i = First; i < kLength; ++i) total = op(total, items[i]);
  return total;
}

}  // namespace detail
END_HIPCUB_NAMESPACE
