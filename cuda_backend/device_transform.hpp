#pragma once

#include <cub/device/device_transform.cuh>

#include "hipcub/core/vendor_types.hpp"

BEGIN_HIPCUB_NAMESPACE
namespace detail::backend {

template <bool MayCopy, class... Inputs, class Output, class Offset, class Op>
HIPCUB_RUNTIME_FUNCTION hipError_t transform(tuples::tuple<Inputs...> inputs, Output output,
                                             Offset count, Op op, hipStream_t stream) {
  if constexpr (MayCopy) {
    return to_hip_error(vendor::DeviceTransform::Transform(inputs, output, count, op, stream));
  } else {
    return to_hip_error(vendor::DeviceTransform::TransformStableArgumentAddresses(
        inputs, output, count, op, stream));
  }
}

}  // namespace detail::backend
END_HIPCUB_NAMESPACE
