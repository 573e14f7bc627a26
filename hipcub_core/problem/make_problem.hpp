// Builds a problem from a call's arguments, whose types then need not be named.
//
// A problem's last two members are `int64_t count` and `hipStream_t stream`. Its template
// parameters are, in this order: its kind, if it has one; the types that no argument shows; the
// type in which the count was given; and the types of its other members. A route gets those as
// `decltype(Problem::input)`.
#pragma once

#include <cstdint>

#include "hipcub_core/platform/runtime.hpp"

BEGIN_HIPCUB_NAMESPACE
namespace detail {

HIPCUB_DETAIL_CALLS_USER_CODE
template <template <class...> class Problem, class... Given, class Count, class... Members>
HIPCUB_HOST_DEVICE auto make_problem(Count count, hipStream_t stream, Members... members) {
  return Problem<Given..., Count, Members...>{members..., int64_t(count), stream};
}

HIPCUB_DETAIL_CALLS_USER_CODE
template <template <auto, class...> class Problem, auto Kind, class... Given, class Count,
          class... Members>
HIPCUB_HOST_DEVICE auto make_problem(Count count, hipStream_t stream, Members... members) {
  return Problem<Kind, Given..., Count, Members...>{members..., int64_t(count), stream};
}

}  // namespace detail
END_HIPCUB_NAMESPACE
