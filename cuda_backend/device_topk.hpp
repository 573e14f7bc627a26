// CUB's own top-k, which came with CUB 3.2.
#pragma once

#include <cstddef>
#include <cub/device/device_topk.cuh>
#include <type_traits>

#include "hipcub_core/types/radix_key.hpp"

BEGIN_HIPCUB_NAMESPACE
namespace detail::backend {

// Without values, both their iterators are NullType. `k` must not be 0 unless this is a size query.
template <SortOrder Order, class KeyInput, class KeyOutput, class ValueInput, class ValueOutput,
          class Offset, class... Decomposer>
HIPCUB_RUNTIME_FUNCTION hipError_t select_top_k(void* storage, size_t& bytes, KeyInput keys_in,
                                                KeyOutput keys_out, ValueInput values_in,
                                                ValueOutput values_out, Offset count, Offset k,
                                                hipStream_t stream, Decomposer... decomposer) {
  namespace wishes = ::cuda::execution;
  using TopK = vendor::DeviceTopK;
  constexpr bool kLargest = Order == SortOrder::Descending;
  const auto environment = ::cuda::std::execution::env{
      ::cuda::stream_ref{stream}, wishes::require(wishes::determinism::not_guaranteed_t{},
                                                  wishes::output_ordering::unsorted_t{})};
  if constexpr (std::is_same_v<ValueInput, NullType> && kLargest) {
    return to_hip_error(
        TopK::MaxKeys(storage, bytes, keys_in, keys_out, count, k, decomposer..., environment));
  } else if constexpr (std::is_same_v<ValueInput, NullType>) {
    return to_hip_error(
        TopK::MinKeys(storage, bytes, keys_in, keys_out, count, k, decomposer..., environment));
  } else if constexpr (kLargest) {
    return to_hip_error(TopK::MaxPairs(storage, bytes, keys_in, keys_out, values_in, values_out,
                                       count, k, decomposer..., environment));
  } else {
    return to_hip_error(TopK::MinPairs(storage, bytes, keys_in, keys_out, values_in, values_out,
                                       count, k, decomposer..., environment));
  }
}

}  // namespace detail::backend
END_HIPCUB_NAMESPACE
