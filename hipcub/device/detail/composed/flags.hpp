#pragma once

#include <type_traits>

#include "hipcub/iterator/transform_input_iterator.hpp"
#include "hipcub_core/types/functors.hpp"
#include "hipcub_core/types/traits.hpp"

BEGIN_HIPCUB_NAMESPACE
namespace detail {

// A flag need only be castable to bool. But rocPRIM converts it implicitly, and CUB fills a tile of
// flags up with 1, so they get any flag but a plain number already cast.
template <class Flags>
HIPCUB_HOST_DEVICE auto as_plain_flags(Flags flags) {
  if constexpr (std::is_arithmetic_v<value_t<Flags>>) {
    return flags;
  } else {
    return TransformInputIterator<bool, CastOp<bool>, Flags>(flags, {});
  }
}

}  // namespace detail
END_HIPCUB_NAMESPACE
