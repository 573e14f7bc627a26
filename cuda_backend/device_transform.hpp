#pragma once

#include <cub/device/device_transform.cuh>

#include "cuda_backend/device_for.hpp"
#include "hipcub_core/problem/transform.hpp"
#include "hipcub_core/types/vendor_types.hpp"

BEGIN_HIPCUB_NAMESPACE
namespace detail::backend {

inline constexpr bool kTransformsToTuples = CUB_VERSION >= 300400;

template <class Inputs, class Output, class Offset, class Predicate, class Op>
HIPCUB_RUNTIME_FUNCTION hipError_t transform_if(Inputs inputs, Output output, Offset count,
                                                Predicate predicate, Op op, hipStream_t stream) {
#if CUB_VERSION >= 300400
  return to_hip_error(
      vendor::DeviceTransform::TransformIf(inputs, output, count, predicate, op, stream));
#else
  return backend::bulk(
      count, TransformAt<Inputs, Output, Op, Predicate>{inputs, output, op, predicate}, stream);
#endif
}

template <bool MayCopy, class... Inputs, class Output, class Offset, class Op>
HIPCUB_RUNTIME_FUNCTION hipError_t transform(tuples::tuple<Inputs...> inputs, Output output,
                                             Offset count, Op op, hipStream_t stream) {
  if constexpr (is_vendor_tuple_v<Output> && !kTransformsToTuples) {
    return backend::transform_if(inputs, output, count, AnyItems{}, op, stream);
#if CUB_VERSION < 300000
  } else if constexpr (MayCopy && NeedsCopies<Op, value_t<Inputs>...>::value) {
    return backend::transform<true>(inputs, output, count, OnCopies<Op, value_t<Inputs>...>{op},
                                    stream);
#endif
  } else if constexpr (MayCopy) {
    return to_hip_error(vendor::DeviceTransform::Transform(inputs, output, count, op, stream));
  } else {
    return to_hip_error(vendor::DeviceTransform::TransformStableArgumentAddresses(
        inputs, output, count, op, stream));
  }
}

}  // namespace detail::backend
END_HIPCUB_NAMESPACE
