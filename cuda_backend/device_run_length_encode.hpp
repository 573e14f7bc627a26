#pragma once

#include <cstddef>
#include <cub/device/device_run_length_encode.cuh>
#include <type_traits>

#include "cuda_backend/device_reduce_by_key.hpp"
#include "cuda_backend/item_limits.hpp"
#include "hipcub_core/call/vendor_arguments.hpp"
#include "hipcub_core/problem/runs.hpp"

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

struct Encode : VendorEncode {
  template <class Problem>
  static constexpr bool kTakes =
      sizeof(value_t<decltype(Problem::input)>) <=
      (Problem::kNonTrivial ? kLargestNonTrivialRunItem : kLargestTiledItem - sizeof(int));

  template <class Problem>
  HIPCUB_RUNTIME_FUNCTION static hipError_t run(void* storage, size_t& bytes,
                                                const Problem& problem) {
    using Vendor = vendor::DeviceRunLengthEncode;
    const auto lengths = backend::as_output_of_lengths(problem.lengths);
    if constexpr (Problem::kNonTrivial) {
      return to_hip_error(Vendor::NonTrivialRuns(storage, bytes, problem.input, problem.labels,
                                                 lengths, problem.num_runs, int(problem.count),
                                                 problem.stream));
    } else {
      const auto unique = backend::as_output_of<value_t<decltype(Problem::input)>>(problem.labels);
      return to_hip_error(Vendor::Encode(storage, bytes, problem.input, unique, lengths,
                                         problem.num_runs, int(problem.count), problem.stream));
    }
  }
};

}  // namespace detail::backend
END_HIPCUB_NAMESPACE
