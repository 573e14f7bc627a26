#pragma once

#include <cstddef>
#include <cub/device/device_reduce.cuh>
#include <type_traits>

#include "cuda_backend/item_limits.hpp"
#include "cuda_backend/operators.hpp"
#include "hipcub_core/call/device_call.hpp"
#include "hipcub_core/types/indexed_iterator.hpp"
#include "hipcub_core/types/numbers.hpp"
#include "hipcub_core/types/traits.hpp"

BEGIN_HIPCUB_NAMESPACE
namespace detail::backend {

// CUB's size query asks the driver how many blocks a processor holds.
inline constexpr SizeCheck kReduceSizeCheck = SizeCheck::kLeftToCall;

template <class Accumulator, class Input, class Output, class Offset, class Op, class Init>
HIPCUB_RUNTIME_FUNCTION hipError_t reduce(void* storage, size_t& bytes, Input input, Output output,
                                          Offset count, Op op, Init init, hipStream_t stream) {
  return to_hip_error(vendor::DeviceReduce::Reduce(storage, bytes, input, output, count,
                                                   vendor_op<Accumulator>(op), init, stream));
}

template <class Accumulator, class Input, class Output, class Offset, class Op, class Transform,
          class Init>
HIPCUB_RUNTIME_FUNCTION hipError_t transform_reduce(void* storage, size_t& bytes, Input input,
                                                    Output output, Offset count, Op op,
                                                    Transform transform, Init init,
                                                    hipStream_t stream) {
  return to_hip_error(vendor::DeviceReduce::TransformReduce(
      storage, bytes, input, output, count, vendor_op<Accumulator>(op), transform, init, stream));
}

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
