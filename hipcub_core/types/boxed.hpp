// Both vendors declare items before they assign them, and so need a default constructor. An item
// that has none goes through their code in a box that has one.
#pragma once

#include <type_traits>

#include "hipcub_core/types/vendor_types.hpp"

BEGIN_HIPCUB_NAMESPACE
namespace detail {

// Has the size, alignment and bytes of its item. Like an int, it starts out holding anything.
template <class T>
struct Boxed {
  static_assert(std::is_trivially_copyable_v<T>);
  union {
    T item;
  };

  HIPCUB_HOST_DEVICE Boxed() {}
  HIPCUB_HOST_DEVICE Boxed(const T& value) : item(value) {}
  HIPCUB_HOST_DEVICE operator const T&() const { return item; }

  // The vendors find runs with these.
  HIPCUB_DEVICE bool operator==(const Boxed& other) const { return item == other.item; }
  HIPCUB_DEVICE bool operator!=(const Boxed& other) const { return !(item == other.item); }
};

// rocPRIM also constructs items on the host. Clang hides from this function a constructor that is
// for the device only.
template <class T>
HIPCUB_HOST auto host_constructs(int) -> decltype(static_cast<void>(T()), std::true_type{});
template <class T>
HIPCUB_HOST auto host_constructs(...) -> std::false_type;

template <class T, bool = std::is_class_v<T>>
struct NeedsBox : std::false_type {};
template <class T>
struct NeedsBox<T, true> : std::bool_constant<std::is_trivially_copyable_v<T> &&
                                              !decltype(host_constructs<T>(0))::value> {};

template <class T>
inline constexpr bool needs_box_v = NeedsBox<T>::value;

// CUB's pair declares a default constructor whatever its members.
template <class Key, class Value>
inline constexpr bool needs_box_v<KeyValuePair<Key, Value>> =
    needs_box_v<Key> || needs_box_v<Value>;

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
  HIPCUB_HOST_DEVICE auto operator()(Arguments&&... arguments) const
      -> boxed_t<std::decay_t<decltype(op(unbox(arguments)...))>> {
    return op(unbox(arguments)...);
  }
};

// A user's decomposer, for boxed keys. Its tuple of references stays as it is.
template <class Decomposer>
struct BoxDecomposer {
  mutable Decomposer decomposer;

  HIPCUB_DETAIL_CALLS_USER_CODE
  template <class Key>
  HIPCUB_HOST_DEVICE auto operator()(Boxed<Key>& box) const {
    return decomposer(box.item);
  }
};

}  // namespace detail
END_HIPCUB_NAMESPACE
