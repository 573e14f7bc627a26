#pragma once

#include "hipcub_core/platform/hide_macros.hpp"

#include <cstddef>
#include <rocprim/device/device_merge_sort.hpp>

#include "hipcub_core/platform/restore_macros.hpp"

#include "hipcub_core/platform/runtime.hpp"
#include "hipcub_core/types/comparison.hpp"

BEGIN_HIPCUB_NAMESPACE
namespace detail::backend {

// It is stable, works in place, and takes NullType* for no values.
template <class Keys, class Values, class KeyOutput, class ValueOutput, class Before>
hipError_t merge_sort(void* storage, size_t& bytes, Keys keys, Values values, KeyOutput key_output,
                      ValueOutput value_output, size_t count, Before before, hipStream_t stream) {
  return ::rocprim::merge_sort(storage, bytes, keys, key_output, values, value_output, count,
                               Comparison<Before>{before}, stream);
}

}  // namespace detail::backend
END_HIPCUB_NAMESPACE
