#pragma once

#include <type_traits>

#include "hipcub_core/platform/config.hpp"

BEGIN_HIPCUB_NAMESPACE
namespace detail {

// Both vendors take the accumulator's type from the operator, so this one states it.
template <class Accumulator, class Op>
struct CombineAs {
  mutable std::remove_const_t<Op> op;  // Its call operator need not be const.

  HIPCUB_DETAIL_CALLS_USER_CODE
  template <class A, class B>
  HIPCUB_HOST_DEVICE Accumulator operator()(A&& a, B&& b) const {
    return op(a, b);
  }
};

}  // namespace detail
END_HIPCUB_NAMESPACE
