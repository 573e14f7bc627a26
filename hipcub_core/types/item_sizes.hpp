// The sizes of the items of several arrays.
#pragma once

#include <cstddef>

#include "hipcub_core/types/numbers.hpp"

BEGIN_HIPCUB_NAMESPACE
namespace detail {

template <class... Items>
inline constexpr size_t kWidestOf = 0;
template <class First, class... Rest>
inline constexpr size_t kWidestOf<First, Rest...> = larger_of(sizeof(First), kWidestOf<Rest...>);

}  // namespace detail
END_HIPCUB_NAMESPACE
