// Lets tests treat __half and bfloat16 like any other number.
#pragma once

#include <type_traits>

#include "hipcub/config.hpp"

namespace test {

template <class T>
inline constexpr bool is_float16 = std::is_same_v<T, __half> || std::is_same_v<T, hip_bfloat16> ||
                                   std::is_same_v<T, __hip_bfloat16>;

template <class T>
inline constexpr bool is_floating = std::is_floating_point_v<T> || is_float16<T>;

template <class T>
inline constexpr bool is_integer =
    std::is_integral_v<T> || std::is_same_v<T, __int128_t> || std::is_same_v<T, __uint128_t>;

// The value in a built-in type, with all that type's operators.
template <class T>
HIPCUB_HOST_DEVICE auto native(const T& value) {
  if constexpr (is_float16<T>) {
    return static_cast<float>(value);
  } else {
    return value;
  }
}

template <class T, class From>
HIPCUB_HOST_DEVICE T convert(From value) {
  if constexpr (is_float16<T>) {
    return T(static_cast<float>(native(value)));
  } else {
    return static_cast<T>(native(value));
  }
}

// `Op` on the native values, rounded back to the operands' type.
template <class Op>
struct Rounded {
  template <class T>
  HIPCUB_HOST_DEVICE T operator()(const T& a, const T& b) const {
    return convert<T>(Op{}(native(a), native(b)));
  }
};

}  // namespace test
