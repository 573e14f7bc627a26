#pragma once

#include <cub/device/device_for.cuh>

#include "hipcub_core/types/vendor_types.hpp"

BEGIN_HIPCUB_NAMESPACE
namespace detail::backend {

// Calls `op(Offset index)` for each index below `count`.
template <class Offset, class Op>
HIPCUB_RUNTIME_FUNCTION hipError_t bulk(Offset count, Op op, hipStream_t stream) {
  return to_hip_error(vendor::DeviceFor::Bulk(count, op, stream));
}

template <bool MayCopy, class Items, class Offset, class Op>
HIPCUB_RUNTIME_FUNCTION hipError_t for_each(Items items, Offset count, Op op, hipStream_t stream) {
  if constexpr (MayCopy) {
    return to_hip_error(vendor::DeviceFor::ForEachCopyN(items, count, op, stream));
  } else {
    return to_hip_error(vendor::DeviceFor::ForEachN(items, count, op, stream));
  }
}

}  // namespace detail::backend
END_HIPCUB_NAMESPACE
