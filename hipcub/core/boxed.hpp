// Both vendors declare items before they assign them, and so need a default constructor. An item
// that has none goes through their code in a box that has one.
#pragma once

#include <type_traits>

#include "hipcub/core/config.hpp"

BEGIN_HIPCUB_NAMESPACE
namespace detail {

// Has the size, alignment and bytes of its item. Like an int, it starts out holding anything.
template <class T>
struct Boxed {
  static_assert(std::is_trivially_copyable_v<T>,
                "An item type without a default constructor must be trivially copyable: give it "
                "a default constructor.");
  union {
    T item;
  };

  HIPCUB_HOST_DEVICE Boxed() {}
  HIPCUB_HOST_DEVICE Boxed(const T& value) : item(value) {}
  HIPCUB_HOST_DEVICE operator const T&() const { return item; }
};

template <class T>
inline constexpr bool needs_box_v = std::is_class_v<T> && !std::is_default_constructible_v<T>;

// T itself wherever that serves, so that ordinary types compile to the same code as without boxes.
template <class T>
using boxed_t = std::conditional_t<needs_box_v<T>, Boxed<T>, T>;

template <class T>
inline constexpr bool is_boxed_v = false;
template <class T>
inline constexpr bool is_boxed_v<Boxed<T>> = true;

// The item in a box. Anything else passes through.
template <class T>
HIPCUB_HOST_DEVICE decltype(auto) unbox(T&& value) {
  if constexpr (is_boxed_v<std::decay_t<T>>) {
    return (value.item);
  } else {
    return static_cast<T&&>(value);
  }
}

// A user's operator, which must see items and not their boxes.
template <class Op>
struct Unboxing {
  mutable std::remove_const_t<Op> op;  // Its call operator need not be const.

  HIPCUB_DETAIL_CALLS_USER_CODE
  template <class... Arguments>
  HIPCUB_HOST_DEVICE auto operator()(Arguments&&... arguments) const {
    using Result = std::decay_t<decltype(op(unbox(arguments)...))>;
    return boxed_t<Result>(op(unbox(arguments)...));
  }
};

}  // namespace detail
END_HIPCUB_NAMESPACE
