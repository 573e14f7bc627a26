// rocThrust's `swap` would be ambiguous with libcu++'s, so it remains only for two types that
// differ.
#pragma once

#include <thrust/detail/config.h>

#ifndef CROSSCUB_DETAIL_NVIDIAS_LIBCUDACXX
#include "crosscub/thrust/begin_rocthrust.hpp"

#include_next <thrust/detail/swap.h>

#include "crosscub/thrust/end_rocthrust.hpp"
#else
#include <cuda/std/utility>
#include <type_traits>

THRUST_NAMESPACE_BEGIN
using ::cuda::std::swap;

template <class Left, class Right, class = ::std::enable_if_t<!::std::is_same_v<Left, Right>>>
THRUST_HOST_DEVICE void swap(Left& a, Right& b) {
  Left held = a;
  a = b;
  b = held;
}
THRUST_NAMESPACE_END
#endif
