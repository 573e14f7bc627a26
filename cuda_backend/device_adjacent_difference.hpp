#pragma once

#include <cstddef>
#include <cub/device/device_adjacent_difference.cuh>

#include "hipcub_core/types/vendor_types.hpp"

BEGIN_HIPCUB_NAMESPACE
namespace detail::backend {

template <bool Right, class Input, class Output, class Offset, class Op>
HIPCUB_RUNTIME_FUNCTION hipError_t adjacent_difference(void* storage, size_t& bytes, Input input,
                                                       Output output, Offset count, Op op,
                                                       hipStream_t stream) {
  using Vendor = vendor::DeviceAdjacentDifference;
  if constexpr (Right) {
    return to_hip_error(
        Vendor::SubtractRightCopy(storage, bytes, input, output, count, op, stream));
  } else {
    return to_hip_error(Vendor::SubtractLeftCopy(storage, bytes, input, output, count, op, stream));
  }
}

template <bool Right, class Items, class Offset, class Op>
HIPCUB_RUNTIME_FUNCTION hipError_t adjacent_difference_in_place(void* storage, size_t& bytes,
                                                                Items items, Offset count, Op op,
                                                                hipStream_t stream) {
  using Vendor = vendor::DeviceAdjacentDifference;
  if constexpr (Right) {
    return to_hip_error(Vendor::SubtractRight(storage, bytes, items, count, op, stream));
  } else {
    return to_hip_error(Vendor::SubtractLeft(storage, bytes, items, count, op, stream));
  }
}

}  // namespace detail::backend
END_HIPCUB_NAMESPACE
