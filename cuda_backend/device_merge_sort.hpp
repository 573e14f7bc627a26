#pragma once

#include <cstddef>
#include <cub/device/device_merge_sort.cuh>

#include "hipcub_core/types/vendor_types.hpp"

BEGIN_HIPCUB_NAMESPACE
namespace detail::backend {

// All of CUB's merge sorts are this one call: it is stable, works in place, and takes NullType* for
// no values.
template <class Keys, class Values, class KeyOutput, class ValueOutput, class Offset, class Before>
HIPCUB_RUNTIME_FUNCTION hipError_t merge_sort(void* storage, size_t& bytes, Keys keys,
                                              Values values, KeyOutput key_output,
                                              ValueOutput value_output, Offset count, Before before,
                                              hipStream_t stream) {
  return to_hip_error(vendor::DeviceMergeSort::SortPairsCopy(
      storage, bytes, keys, values, key_output, value_output, count, before, stream));
}

}  // namespace detail::backend
END_HIPCUB_NAMESPACE
