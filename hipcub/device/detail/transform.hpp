// The checks and routes of DeviceTransform.
#pragma once

#include <cstddef>
#include <cstdint>

#include "hipcub_core/call/device_call.hpp"
#include "hipcub_core/call/overlap.hpp"
#include "hipcub_core/call/route.hpp"
#include "hipcub_core/problem/make_problem.hpp"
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

struct VendorTransform : VendorRoute {
  template <class Problem>
  HIPCUB_RUNTIME_FUNCTION static hipError_t run(const Problem& problem) {
    const auto count = signed_offset_t<typename Problem::Count>(problem.count);
    if constexpr (Problem::kHasPredicate) {
      return backend::transform_if(problem.inputs, problem.output, count, problem.predicate,
                                   problem.op, problem.stream);
    } else {
      return backend::transform<Problem::kMayCopy>(problem.inputs, problem.output, count,
                                                   problem.op, problem.stream);
    }
  }
};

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
  const auto problem =
      detail::make_problem<TransformProblem, Access>(count, stream, inputs, outputs, op, predicate);
  return RouteList<VendorTransform>::call_storageless(storage, bytes, valid, problem);
}

}  // namespace detail
END_HIPCUB_NAMESPACE
