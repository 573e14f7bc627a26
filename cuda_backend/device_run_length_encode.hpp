#pragma once

#include <cstddef>
#include <cub/device/device_run_length_encode.cuh>
#include <type_traits>

#include "cuda_backend/device_reduce.hpp"
#include "hipcub_core/call/vendor_arguments.hpp"

BEGIN_HIPCUB_NAMESPACE
namespace detail::backend {

// CUB counts in the output's value type, which is exact only for an int or a wider integer.
template <class Output>
HIPCUB_HOST_DEVICE auto as_output_of_lengths(Output output) {
  if constexpr (std::is_integral_v<value_t<Output>> &&
                sizeof(output_value_t<Output, int>) >= sizeof(int)) {
    return without_volatile(output);
  } else {
    return as_output_of<int>(output);
  }
}

template <class Input, class Unique, class Lengths, class NumRuns>
HIPCUB_RUNTIME_FUNCTION hipError_t encode_runs(void* storage, size_t& bytes, Input input,
                                               Unique unique, Lengths lengths, NumRuns num_runs,
                                               int count, hipStream_t stream) {
  return to_hip_error(vendor::DeviceRunLengthEncode::Encode(
      storage, bytes, input, as_output_of<value_t<Input>>(unique), as_output_of_lengths(lengths),
      num_runs, count, stream));
}

template <class Input, class Offsets, class Lengths, class NumRuns>
HIPCUB_RUNTIME_FUNCTION hipError_t find_non_trivial_runs(void* storage, size_t& bytes, Input input,
                                                         Offsets offsets, Lengths lengths,
                                                         NumRuns num_runs, int count,
                                                         hipStream_t stream) {
  return to_hip_error(vendor::DeviceRunLengthEncode::NonTrivialRuns(
      storage, bytes, input, offsets, as_output_of_lengths(lengths), num_runs, count, stream));
}

}  // namespace detail::backend
END_HIPCUB_NAMESPACE
