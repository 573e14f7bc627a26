#pragma once

#include "cub/device/dispatch/dispatch_common.cuh"
#include "hipcub/device/dispatch/dispatch_scan.hpp"

CUB_NAMESPACE_BEGIN

namespace detail {

// CUB's DispatchScan takes an initial value only in this wrapper.
template <class T, class Iterator = T*>
struct InputValue {
  using value_type = T;

  T value;

  constexpr InputValue(T given) : value(given) {}
  constexpr operator T() const { return value; }
};

template <class Init>
struct Unwrapped {
  using type = Init;
};
template <class T, class Iterator>
struct Unwrapped<InputValue<T, Iterator>> {
  using type = T;
};

}  // namespace detail

template <class Input, class Output, class Op, class Init, class OffsetT,
          class AccumT =
              ::hipcub::detail::accumulator_t<Op, Input, typename detail::Unwrapped<Init>::type>,
          ForceInclusive Inclusive = ForceInclusive::No>
using DispatchScan =
    ::hipcub::DispatchScan<Input, Output, Op, typename detail::Unwrapped<Init>::type, OffsetT,
                           AccumT, Inclusive>;

CUB_NAMESPACE_END
