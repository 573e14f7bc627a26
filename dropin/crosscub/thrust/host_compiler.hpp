// rocThrust's containers include three headers of rocPRIM, which only HIP's compiler can read. A
// host file skips those, by their include guards, and gets the names that rocThrust takes from
// them.
#pragma once

#include <type_traits>

// Only the HIP compiler defines this unasked.
#ifndef __HIP_PLATFORM_AMD__
#define __HIP_PLATFORM_AMD__  // NOLINT(bugprone-reserved-identifier)
#endif

#define ROCPRIM_TYPE_TRAITS_HPP_
#define ROCPRIM_TYPE_TRAITS_FUNCTIONS_HPP_
#define ROCPRIM_DETAIL_VARIOUS_HPP_

namespace rocprim {

using ::std::invoke_result;

template <class Op, class Item, class Start>
using accumulator_t = ::std::decay_t<::std::invoke_result_t<Op, Start, Item>>;

namespace detail {

template <class T>
constexpr T ceiling_div(T a, T b) {
  return a / b + (a % b != 0);
}

}  // namespace detail
}  // namespace rocprim
