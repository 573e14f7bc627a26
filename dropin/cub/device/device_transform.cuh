#pragma once

#include "crosscub/cub/primitives.hpp"
#include "hipcub/device/device_transform.hpp"
#include "rocprim_backend/decomposer.hpp"

CUB_NAMESPACE_BEGIN

// Adds the forms whose inputs are a cuda::std::tuple.
struct DeviceTransform : ::hipcub::DeviceTransform {
  using ::hipcub::DeviceTransform::Transform;
  using ::hipcub::DeviceTransform::TransformStableArgumentAddresses;

  template <class... Inputs, class Output, class Count, class Op>
  static hipError_t Transform(void* storage, size_t& bytes, ::cuda::std::tuple<Inputs...> inputs,
                              Output output, Count num_items, Op op, hipStream_t stream = nullptr) {
    return Transform(storage, bytes, ::hipcub::detail::backend::vendor_tuple(inputs), output,
                     num_items, op, stream);
  }
  template <class... Inputs, class Output, class Count, class Op>
  static hipError_t Transform(::cuda::std::tuple<Inputs...> inputs, Output output, Count num_items,
                              Op op, hipStream_t stream = nullptr) {
    return Transform(::hipcub::detail::backend::vendor_tuple(inputs), output, num_items, op,
                     stream);
  }

  template <class... Inputs, class Output, class Count, class Op>
  static hipError_t TransformStableArgumentAddresses(void* storage, size_t& bytes,
                                                     ::cuda::std::tuple<Inputs...> inputs,
                                                     Output output, Count num_items, Op op,
                                                     hipStream_t stream = nullptr) {
    return TransformStableArgumentAddresses(storage, bytes,
                                            ::hipcub::detail::backend::vendor_tuple(inputs), output,
                                            num_items, op, stream);
  }
  template <class... Inputs, class Output, class Count, class Op>
  static hipError_t TransformStableArgumentAddresses(::cuda::std::tuple<Inputs...> inputs,
                                                     Output output, Count num_items, Op op,
                                                     hipStream_t stream = nullptr) {
    return TransformStableArgumentAddresses(::hipcub::detail::backend::vendor_tuple(inputs), output,
                                            num_items, op, stream);
  }
};

CUB_NAMESPACE_END
