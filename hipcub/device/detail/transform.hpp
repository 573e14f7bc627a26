// The checks and routes of DeviceTransform.
#pragma once

#include <cstddef>
#include <cstdint>

#include "hipcub_core/call/device_call.hpp"
#include "hipcub_core/call/overlap.hpp"
#include "hipcub_core/call/route.hpp"
#include "hipcub_core/problem/transform.hpp"

#ifdef HIPCUB_ROCPRIM_API
#include "rocprim_backend/device_transform.hpp"
#else
#include "cuda_backend/device_transform.hpp"
#endif

BEGIN_HIPCUB_NAMESPACE
namespace detail {

// Checks each of a tuple of inputs against each of a tuple of outputs.
template <class Inputs, class Outputs>
HIPCUB_HOST_DEVICE bool each_is_apart_or_same(Overlaps overlaps, const Inputs& inputs,
                                              const Outputs& outputs, int64_t count) {
  return detail::holds_for_each(inputs, [&](auto input) {
    return detail::holds_for_each(
        outputs, [&](auto output) { return overlaps.are_apart_or_same(input, output, count); });
  });
}

template <ItemAccess Access, class Inputs, class Outputs, class Count, class Op, class Predicate>
HIPCUB_RUNTIME_FUNCTION hipError_t transform_items(void* storage, size_t& bytes,
                                                   Inputs given_inputs, Outputs given_outputs,
                                                   Count count, Predicate predicate, Op op,
                                                   hipStream_t stream) {
  auto inputs = detail::as_inputs(given_inputs);
  auto outputs = detail::as_outputs(given_outputs);
  const bool valid = is_valid_count(count) &&
                     detail::each_is_apart_or_same(Overlaps(storage), inputs,
                                                   detail::as_inputs(outputs), int64_t(count));
  const TransformProblem<Access, Count, decltype(inputs), decltype(outputs), Op, Predicate> problem{
      inputs, outputs, op, predicate, int64_t(count), stream};
  return storageless_call(storage, bytes, valid,
                          [&] { return detail::route<backend::Transform>(problem); });
}

}  // namespace detail
END_HIPCUB_NAMESPACE
