// For iterators that give a stand-in for an item where a pointer gives a reference, as Thrust's do.
#pragma once

#include <cstddef>
#include <type_traits>
#include <utility>

#include "hipcub_core/types/indexed_iterator.hpp"
#include "hipcub_core/types/traits.hpp"

BEGIN_HIPCUB_NAMESPACE
namespace detail {

// Argument-dependent lookup finds Thrust's function for its proxies, with no Thrust header here.
template <class Reference, class = void>
inline constexpr bool has_raw_reference_v = false;
template <class Reference>
inline constexpr bool has_raw_reference_v<
    Reference, std::void_t<decltype(raw_reference_cast(std::declval<Reference>()))>> = true;

// The item itself, for a user's operator that takes a reference or names the item's members.
template <class Reference>
HIPCUB_HOST_DEVICE decltype(auto) unwrap_proxy(Reference&& reference) {
  if constexpr (has_raw_reference_v<Reference>) {
    return raw_reference_cast(static_cast<Reference&&>(reference));
  } else {
    return static_cast<Reference&&>(reference);
  }
}

template <class Iterator>
inline constexpr bool gives_proxies_v =
    !std::is_same_v<std::decay_t<reference_t<Iterator>>, value_t<Iterator>>;

template <class Input>
struct ReadValue {
  Input input;

  HIPCUB_DETAIL_CALLS_USER_CODE
  HIPCUB_HOST_DEVICE value_t<Input> operator()(std::ptrdiff_t index) { return input[index]; }
};

// The same items, for a vendor's call that treats what it reads as a value.
template <class Input>
HIPCUB_HOST_DEVICE auto without_proxies(Input input) {
  if constexpr (!gives_proxies_v<Input>) {
    return input;
  } else {
    return IndexedIterator<value_t<Input>, ReadValue<Input>>({input});
  }
}

}  // namespace detail
END_HIPCUB_NAMESPACE
