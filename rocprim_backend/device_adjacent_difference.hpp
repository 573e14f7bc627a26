#pragma once

#include "hipcub_core/platform/hide_macros.hpp"

#include <cstddef>
#include <rocprim/device/device_adjacent_difference.hpp>

#include "hipcub_core/platform/restore_macros.hpp"

#include "hipcub_core/platform/runtime.hpp"

BEGIN_HIPCUB_NAMESPACE
namespace detail::backend {

template <bool Right, class Input, class Output, class Op>
hipError_t adjacent_difference(void* storage, size_t& bytes, Input input, Output output,
                               size_t count, Op op, hipStream_t stream) {
  if constexpr (Right) {
    return ::rocprim::adjacent_difference_right(storage, bytes, input, output, count, op, stream);
  } else {
    return ::rocprim::adjacent_difference(storage, bytes, input, output, count, op, stream);
  }
}

template <bool Right, class Items, class Op>
hipError_t adjacent_difference_in_place(void* storage, size_t& bytes, Items items, size_t count,
                                        Op op, hipStream_t stream) {
  if constexpr (Right) {
    return ::rocprim::adjacent_difference_right_inplace(storage, bytes, items, items, count, op,
                                                        stream);
  } else {
    return ::rocprim::adjacent_difference_inplace(storage, bytes, items, items, count, op, stream);
  }
}

}  // namespace detail::backend
END_HIPCUB_NAMESPACE
