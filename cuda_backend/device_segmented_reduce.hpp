#pragma once

#include <cstddef>
#include <cstdint>
#include <cub/device/device_segmented_reduce.cuh>

#include "cuda_backend/device_reduce.hpp"
#include "cuda_backend/item_limits.hpp"
#include "hipcub_core/call/route.hpp"
#include "hipcub_core/problem/segments.hpp"

BEGIN_HIPCUB_NAMESPACE
namespace detail::backend {

struct SegmentedReduce : VendorRoute {
  template <class Problem>
  HIPCUB_RUNTIME_FUNCTION static hipError_t run(void* storage, size_t& bytes,
                                                const Problem& problem) {
    if (!vendor_takes_count(problem.count)) return hipErrorInvalidValue;
    using Accumulator = typename Problem::Reduction::Accumulator;
    using Offset = typename Problem::Offset;
    const auto& reduction = problem.reduction;
    // CUB converts the initial value to the output's type, and takes the accumulator's from that.
    const auto results = detail::make_indexed_output<Accumulator>(
        WriteTo<typename Problem::Reduction::Output>{reduction.output});
    const auto op = backend::vendor_op<Accumulator>(reduction.op);
    if constexpr (are_even_v<decltype(Problem::segments)> && CUB_VERSION >= 300400) {
      return to_hip_error(vendor::DeviceSegmentedReduce::Reduce(
          storage, bytes, reduction.input, results, problem.count,
          problem.segments.begins.segment_size(), op, Accumulator(reduction.init), problem.stream));
    } else {
      return to_hip_error(vendor::DeviceSegmentedReduce::Reduce(
          storage, bytes, reduction.input, results, problem.count,
          begins_as<Offset>(problem.segments), ends_as<Offset>(problem.segments), op,
          Accumulator(reduction.init), problem.stream));
    }
  }
};

}  // namespace detail::backend
END_HIPCUB_NAMESPACE
