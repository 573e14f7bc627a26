// What the facades include in place of the speed kernels while those are off, so that programs need
// not parse them. Whatever is only declared here stands only in discarded statements.
#pragma once

#include "hipcub_core/platform/launch.hpp"

BEGIN_HIPCUB_NAMESPACE
namespace detail {

namespace single_pass {

// The last argument of each call makes the vendor's.
template <class First, class... Rest>
HIPCUB_RUNTIME_FUNCTION hipError_t call_last([[maybe_unused]] const First& first,
                                             const Rest&... rest) {
  if constexpr (sizeof...(Rest) == 0) {
    return first();
  } else {
    return single_pass::call_last(rest...);
  }
}

struct FirstOfRun {};

template <bool, class, class... Arguments>
HIPCUB_RUNTIME_FUNCTION hipError_t scan(const Arguments&... arguments) {
  return single_pass::call_last(arguments...);
}
template <bool, class... Arguments>
HIPCUB_RUNTIME_FUNCTION hipError_t select(const Arguments&... arguments) {
  return single_pass::call_last(arguments...);
}
template <bool, class... Arguments>
HIPCUB_RUNTIME_FUNCTION hipError_t encode(const Arguments&... arguments) {
  return single_pass::call_last(arguments...);
}
template <class, class... Arguments>
HIPCUB_RUNTIME_FUNCTION hipError_t reduce_by_key(const Arguments&... arguments) {
  return single_pass::call_last(arguments...);
}

}  // namespace single_pass

namespace reduce {
template <class, class>
inline constexpr bool can_reduce_v = false;
template <class...>
struct Extreme;
template <class...>
struct IndexedExtreme;
template <class...>
struct WithOperator;
template <class... Arguments>
HIPCUB_RUNTIME_FUNCTION hipError_t reduce_array(Arguments...);
template <class... Arguments>
HIPCUB_RUNTIME_FUNCTION hipError_t reduce_segments(Arguments...);
}  // namespace reduce

namespace elementwise {
template <class...>
struct ReplaceInCopy;
template <class...>
struct ReplaceMarked;
template <class Work>
HIPCUB_RUNTIME_FUNCTION hipError_t run_pass(const Work&, ...);
template <bool, class... Arguments>
HIPCUB_RUNTIME_FUNCTION hipError_t adjacent_difference(Arguments...);
template <bool, class... Arguments>
HIPCUB_RUNTIME_FUNCTION hipError_t adjacent_difference_in_place(Arguments...);
}  // namespace elementwise

}  // namespace detail
END_HIPCUB_NAMESPACE
