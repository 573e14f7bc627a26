#pragma once

#include <cstddef>
#include <cub/device/device_adjacent_difference.cuh>

#include "cuda_backend/item_limits.hpp"
#include "hipcub_core/call/device_call.hpp"
#include "hipcub_core/call/route.hpp"
#include "hipcub_core/call/vendor_arguments.hpp"
#include "hipcub_core/types/vendor_types.hpp"

BEGIN_HIPCUB_NAMESPACE
namespace detail::backend {

struct AdjacentDifference : VendorRoute {
  template <class Problem>
  static constexpr bool kTakes = Problem::template kFitsTiles<kLargestTiledItem>;

  template <class Problem>
  HIPCUB_RUNTIME_FUNCTION static hipError_t run(void* storage, size_t& bytes,
                                                const Problem& problem) {
    const auto input = detail::without_volatile(problem.input);
    [[maybe_unused]] const auto output = detail::without_volatile(problem.output);
    const auto op = detail::vendor_binary_operator<value_t<decltype(Problem::input)>>(problem.op);
    const auto count = offset_t<typename Problem::Count>(problem.count);
    using Vendor = vendor::DeviceAdjacentDifference;
    if constexpr (Problem::kInPlace && Problem::kRight) {
      return to_hip_error(Vendor::SubtractRight(storage, bytes, input, count, op, problem.stream));
    } else if constexpr (Problem::kInPlace) {
      return to_hip_error(Vendor::SubtractLeft(storage, bytes, input, count, op, problem.stream));
    } else if constexpr (Problem::kRight) {
      return to_hip_error(
          Vendor::SubtractRightCopy(storage, bytes, input, output, count, op, problem.stream));
    } else {
      return to_hip_error(
          Vendor::SubtractLeftCopy(storage, bytes, input, output, count, op, problem.stream));
    }
  }
};

}  // namespace detail::backend
END_HIPCUB_NAMESPACE
