// Finds the array behind an iterator.
#pragma once

#include <type_traits>
#include <utility>

#include "hipcub_core/platform/config.hpp"

BEGIN_HIPCUB_NAMESPACE
namespace detail {

// Argument-dependent lookup finds Thrust's function for its iterators, with no Thrust header here.
template <class Iterator, class = void>
inline constexpr bool is_thrust_iterator_v = false;
template <class Iterator>
inline constexpr bool is_thrust_iterator_v<
    Iterator, std::void_t<decltype(try_unwrap_contiguous_iterator(std::declval<Iterator>()))>> =
    true;

// The pointer behind a contiguous iterator of Thrust's. Anything else passes through.
HIPCUB_DETAIL_CALLS_USER_CODE
template <class Iterator>
HIPCUB_HOST_DEVICE auto pointer_if_contiguous(Iterator iterator) {
  if constexpr (!std::is_pointer_v<Iterator> && is_thrust_iterator_v<Iterator>) {
    return try_unwrap_contiguous_iterator(iterator);
  } else {
    return iterator;
  }
}

template <class Iterator>
using unwrapped_t = decltype(detail::pointer_if_contiguous(std::declval<Iterator>()));

}  // namespace detail
END_HIPCUB_NAMESPACE
