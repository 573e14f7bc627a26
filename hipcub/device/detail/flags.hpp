// Brings the flags of a selection or partition into a form that both vendors take.
#pragma once

#include <type_traits>

#include "hipcub/iterator/transform_input_iterator.hpp"
#include "hipcub_core/call/vendor_arguments.hpp"
#include "hipcub_core/types/functors.hpp"
#include "hipcub_core/types/traits.hpp"

BEGIN_HIPCUB_NAMESPACE
namespace detail {

// A flag that no operator tests need only be castable to bool. But rocPRIM converts it implicitly,
// and CUB fills a tile of flags up with 1, so they get any flag but a plain number already cast.
template <class Op, class Flags>
HIPCUB_HOST_DEVICE auto vendor_flags(Flags flags) {
  if constexpr (!std::is_same_v<Op, NullType>) {
    return detail::vendor_input(flags);
  } else if constexpr (std::is_arithmetic_v<value_t<Flags>>) {
    return detail::without_volatile(flags);
  } else {
    return TransformInputIterator<bool, CastOp<bool>, Flags>(flags, {});
  }
}

}  // namespace detail
END_HIPCUB_NAMESPACE
