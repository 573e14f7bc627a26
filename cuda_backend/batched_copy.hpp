#pragma once

#include <cstddef>
#include <cstdint>
#include <cub/device/device_copy.cuh>
#include <cub/device/device_memcpy.cuh>
#include <type_traits>

#include "cuda_backend/item_limits.hpp"
#include "hipcub_core/call/vendor_arguments.hpp"

BEGIN_HIPCUB_NAMESPACE
namespace detail::backend {

template <bool Bytes, class Sources, class Destinations, class Sizes>
HIPCUB_RUNTIME_FUNCTION hipError_t batched_copy(void* storage, size_t& bytes, Sources sources,
                                                Destinations destinations, Sizes sizes,
                                                int64_t count, hipStream_t stream) {
  if (!vendor_takes_count(count)) return hipErrorInvalidValue;
  using Vendor = std::conditional_t<Bytes, vendor::DeviceMemcpy, vendor::DeviceCopy>;
  return to_hip_error(Vendor::Batched(storage, bytes, sources, destinations,
                                      without_volatile(sizes), count, stream));
}

}  // namespace detail::backend
END_HIPCUB_NAMESPACE
