// rocThrust's `swap_ranges`, with the `swap` of detail/swap.h.
#pragma once

#include <thrust/detail/config.h>

#ifndef CROSSCUB_DETAIL_NVIDIAS_LIBCUDACXX
#include "crosscub/thrust/begin_rocthrust.hpp"

#include_next <thrust/swap.h>

#include "crosscub/thrust/end_rocthrust.hpp"
#else
#include <thrust/detail/execution_policy.h>
#include <thrust/detail/swap.h>

THRUST_NAMESPACE_BEGIN
template <class Policy, class Left, class Right>
THRUST_HOST_DEVICE Right swap_ranges(const detail::execution_policy_base<Policy>& policy,
                                     Left first, Left last, Right other);
template <class Left, class Right>
Right swap_ranges(Left first, Left last, Right other);
THRUST_NAMESPACE_END

#include <thrust/detail/swap_ranges.inl>
#endif
