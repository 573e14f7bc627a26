#pragma once

#include <cstddef>
#include <cub/device/device_reduce.cuh>
#include <type_traits>

#include "cuda_backend/item_limits.hpp"
#include "cuda_backend/operators.hpp"
#include "hipcub_core/call/device_call.hpp"
#include "hipcub_core/call/route.hpp"
#include "hipcub_core/types/indexed_iterator.hpp"
#include "hipcub_core/types/numbers.hpp"
#include "hipcub_core/types/traits.hpp"

BEGIN_HIPCUB_NAMESPACE
namespace detail::backend {

// CUB's size query asks the driver how many blocks a processor holds.
inline constexpr SizeCheck kReduceSizeCheck = SizeCheck::kLeftToCall;

struct Reduce : VendorRoute {
  template <class Problem>
  HIPCUB_RUNTIME_FUNCTION static hipError_t run(void* storage, size_t& bytes,
                                                const Problem& problem) {
    using Reduction = typename Problem::Reduction;
    const Reduction& reduction = problem.reduction;
    const auto count = static_cast<typename Problem::Offset>(problem.count);
    const auto op = backend::vendor_op<typename Reduction::Accumulator>(reduction.op);
    if constexpr (std::is_same_v<typename Reduction::Transform, NullType>) {
      return to_hip_error(vendor::DeviceReduce::Reduce(storage, bytes, reduction.input,
                                                       reduction.output, count, op, reduction.init,
                                                       problem.stream));
    } else {
      return to_hip_error(vendor::DeviceReduce::TransformReduce(
          storage, bytes, reduction.input, reduction.output, count, op, reduction.transform,
          reduction.init, problem.stream));
    }
  }
};

template <class Output>
struct WriteTo {
  Output output;

  template <class T>
  HIPCUB_DEVICE void operator()(std::ptrdiff_t index, const T& value) {
    output[index] = value;
  }
};

}  // namespace detail::backend
END_HIPCUB_NAMESPACE
