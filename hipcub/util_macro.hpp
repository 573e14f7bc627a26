// Arithmetic for constant expressions. The macros evaluate their arguments more than once.
#pragma once

#include <type_traits>
#include <utility>

#include "hipcub/hipcub_version.hpp"
#include "hipcub_core/platform/config.hpp"

BEGIN_HIPCUB_NAMESPACE
namespace detail {

// A reference only where it cannot be to a temporary.
template <class T, class U, class Chosen = decltype(true ? std::declval<T>() : std::declval<U>())>
using either_t =
    std::conditional_t<std::is_lvalue_reference_v<Chosen>, Chosen, std::decay_t<Chosen>>;

}  // namespace detail

// The parentheses keep a client's macros of these names away.
/// `t` if `t < u`, else `u`.
HIPCUB_DETAIL_CALLS_USER_CODE
template <class T, class U>
HIPCUB_HOST_DEVICE constexpr detail::either_t<T, U>(min)(T&& t, U&& u) {
  return t < u ? static_cast<T&&>(t) : static_cast<U&&>(u);
}

/// `u` if `t < u`, else `t`.
HIPCUB_DETAIL_CALLS_USER_CODE
template <class T, class U>
HIPCUB_HOST_DEVICE constexpr detail::either_t<T, U>(max)(T&& t, U&& u) {
  return t < u ? static_cast<U&&>(u) : static_cast<T&&>(t);
}

END_HIPCUB_NAMESPACE

/// The larger of two values. Like the other arithmetic macros, it may evaluate an argument twice.
#ifndef HIPCUB_MAX
#define HIPCUB_MAX(a, b) ((b) > (a) ? (b) : (a))
#endif
/// The smaller of two values.
#ifndef HIPCUB_MIN
#define HIPCUB_MIN(a, b) ((b) < (a) ? (b) : (a))
#endif
/// `x / y`, rounded down.
#ifndef HIPCUB_QUOTIENT_FLOOR
#define HIPCUB_QUOTIENT_FLOOR(x, y) ((x) / (y))
#endif
/// `x / y`, rounded up.
#ifndef HIPCUB_QUOTIENT_CEILING
#define HIPCUB_QUOTIENT_CEILING(x, y) (((x) + (y) - 1) / (y))
#endif
/// `x`, rounded up to a multiple of `y`.
#ifndef HIPCUB_ROUND_UP_NEAREST
#define HIPCUB_ROUND_UP_NEAREST(x, y) (HIPCUB_QUOTIENT_CEILING(x, y) * (y))
#endif
/// `x`, rounded down to a multiple of `y`.
#ifndef HIPCUB_ROUND_DOWN_NEAREST
#define HIPCUB_ROUND_DOWN_NEAREST(x, y) (HIPCUB_QUOTIENT_FLOOR(x, y) * (y))
#endif
