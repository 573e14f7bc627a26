#pragma once

#include <cstddef>
#include <cstdint>
#include <cub/device/device_segmented_reduce.cuh>

#include "cuda_backend/device_reduce.hpp"
#include "cuda_backend/item_limits.hpp"
#include "hipcub_core/problem/segments.hpp"

BEGIN_HIPCUB_NAMESPACE
namespace detail::backend {

template <class Accumulator, class Input, class Output, class Segments, class Op, class Init>
HIPCUB_RUNTIME_FUNCTION hipError_t segmented_reduce(void* storage, size_t& bytes, Input input,
                                                    Output output, int64_t count, Segments segments,
                                                    Op op, Init init, hipStream_t stream) {
  if (!vendor_takes_count(count)) return hipErrorInvalidValue;
  // CUB converts the initial value to the output's type, and takes the accumulator's from that.
  const auto results = make_indexed_output<Accumulator>(WriteTo<Output>{output});
  if constexpr (are_even_v<Segments> && CUB_VERSION >= 300400) {
    return to_hip_error(vendor::DeviceSegmentedReduce::Reduce(
        storage, bytes, input, results, count, segments.begins.segment_size(),
        vendor_op<Accumulator>(op), Accumulator(init), stream));
  } else {
    return to_hip_error(vendor::DeviceSegmentedReduce::Reduce(
        storage, bytes, input, results, count, begins_as<typename Segments::Offset>(segments),
        ends_as<typename Segments::Offset>(segments), vendor_op<Accumulator>(op), Accumulator(init),
        stream));
  }
}

}  // namespace detail::backend
END_HIPCUB_NAMESPACE
