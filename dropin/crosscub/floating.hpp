// Tells the floating types without the headers of the 16-bit ones.
#pragma once

#include <type_traits>

// NOLINTBEGIN(bugprone-reserved-identifier): HIP's names.
struct __half;
struct __hip_bfloat16;
// NOLINTEND(bugprone-reserved-identifier)

namespace cuda::detail {

template <class T, class Plain = ::std::remove_cv_t<T>>
inline constexpr bool is_builtin_float_v =
    ::std::is_floating_point_v<Plain> || ::std::is_same_v<Plain, __half> ||
    ::std::is_same_v<Plain, __hip_bfloat16>;

}  // namespace cuda::detail
