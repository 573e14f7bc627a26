#pragma once

#include <type_traits>
#include <utility>

#include "hipcub/core/traits.hpp"

BEGIN_HIPCUB_NAMESPACE
namespace detail::backend {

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

// The length of a C array, a std::array, an mdspan of one dimension or a span.
template <class Range>
constexpr int static_length() {
  if constexpr (std::is_array_v<Range>) {
    return std::extent_v<Range>;
  } else if constexpr (has_tuple_size_v<Range>) {
    return std::tuple_size_v<Range>;
  } else if constexpr (has_static_extent_v<Range>) {
    return Range::rank() == 1 ? int(Range::static_extent(0)) : -1;
  } else {
    return int(Range::extent);
  }
}

template <class Range>
using element_t = std::decay_t<decltype(std::declval<const Range&>()[0])>;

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

}  // namespace detail::backend

template <class Input, class Op, class Value = detail::backend::element_t<Input>,
          class Accumulator = detail::result_t<Op, Value, Value>>
[[nodiscard]] HIPCUB_DEVICE HIPCUB_FORCEINLINE Accumulator ThreadReduce(const Input& input, Op op) {
  return detail::backend::fold_from<1, Accumulator>(input[0], input, op);
}

template <class Input, class Op, class Prefix, class Value = detail::backend::element_t<Input>,
          class Accumulator = detail::result_t<Op, Prefix, Value>>
[[nodiscard]] HIPCUB_DEVICE HIPCUB_FORCEINLINE Accumulator ThreadReduce(const Input& input, Op op,
                                                                        Prefix prefix) {
  return detail::backend::fold_from<0, Accumulator>(prefix, input, op);
}

END_HIPCUB_NAMESPACE
