// CUB has faster code for the operators it knows, so ours become CUB's where the results agree.
#pragma once

#include <cuda/functional>
#include <cuda/std/functional>
#include <type_traits>

#include "hipcub_core/types/functors.hpp"
#include "hipcub_core/types/numbers.hpp"

BEGIN_HIPCUB_NAMESPACE
namespace detail::backend {

template <class Accumulator, class Op>
HIPCUB_HOST_DEVICE auto vendor_op(const Op& op) {
  if constexpr (std::is_same_v<Op, Sum> && is_number_v<Accumulator>) {
    return ::cuda::std::plus<>{};
  } else if constexpr (std::is_same_v<Op, Min> && is_integer_v<Accumulator>) {
    return ::cuda::minimum<>{};  // On floats it treats NaN differently.
  } else if constexpr (std::is_same_v<Op, Max> && is_integer_v<Accumulator>) {
    return ::cuda::maximum<>{};
  } else {
    return op;
  }
}

}  // namespace detail::backend
END_HIPCUB_NAMESPACE
