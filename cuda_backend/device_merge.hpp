#pragma once

#include <cstddef>
#include <cstdint>
#include <cub/device/device_merge.cuh>

#include "cuda_backend/item_limits.hpp"
#include "hipcub_core/types/vendor_types.hpp"

BEGIN_HIPCUB_NAMESPACE
namespace detail::backend {

// CUB takes NullType* for no values, as we do.
template <class Keys1, class Values1, class Keys2, class Values2, class KeyOutput,
          class ValueOutput, class Before>
HIPCUB_RUNTIME_FUNCTION hipError_t merge(void* storage, size_t& bytes, Keys1 keys1, Values1 values1,
                                         int64_t count1, Keys2 keys2, Values2 values2,
                                         int64_t count2, KeyOutput key_output,
                                         ValueOutput value_output, Before before,
                                         hipStream_t stream) {
  if (!vendor_takes_count(count1 + count2)) return hipErrorInvalidValue;
  return to_hip_error(vendor::DeviceMerge::MergePairs(storage, bytes, keys1, values1, count1, keys2,
                                                      values2, count2, key_output, value_output,
                                                      before, stream));
}

}  // namespace detail::backend
END_HIPCUB_NAMESPACE
