// For CUB 3.4 and later.
#pragma once

#include <cstddef>
#include <cub/device/device_find.cuh>

#include "cuda_backend/device_transform.hpp"
#include "hipcub_core/call/device_call.hpp"
#include "hipcub_core/types/comparison.hpp"

BEGIN_HIPCUB_NAMESPACE
namespace detail::finding {

template <class Input, class Output, class Predicate, class Offset>
HIPCUB_RUNTIME_FUNCTION hipError_t find_if(void* storage, size_t& bytes, Input input, Output output,
                                           Predicate predicate, Offset count, hipStream_t stream) {
  if (storage != nullptr && count == 0) {
    // CUB would launch no blocks, which is an error.
    return backend::transform</*MayCopy=*/true>(tuples::tuple<>(), without_volatile(output), 1,
                                                Constant<Offset>{0}, stream);
  }
  return to_hip_error(
      vendor::DeviceFind::FindIf(storage, bytes, input, output, predicate, count, stream));
}

template <bool Upper, class Range, class RangeOffset, class Values, class ValuesOffset,
          class Output, class Compare>
HIPCUB_RUNTIME_FUNCTION hipError_t bounds(Range range, RangeOffset range_count, Values values,
                                          ValuesOffset value_count, Output output, Compare compare,
                                          hipStream_t stream) {
  UnusedStorage unused;
  const Comparison<Compare> before{compare};
  if constexpr (Upper) {
    return to_hip_error(vendor::DeviceFind::UpperBound(unused.address, unused.bytes, range,
                                                       range_count, values, value_count, output,
                                                       before, stream));
  } else {
    return to_hip_error(vendor::DeviceFind::LowerBound(unused.address, unused.bytes, range,
                                                       range_count, values, value_count, output,
                                                       before, stream));
  }
}

}  // namespace detail::finding
END_HIPCUB_NAMESPACE
