// The checks and routes of DeviceTransform.
#pragma once

#include <cstddef>
#include <cstdint>
#include <type_traits>

#include "hipcub_core/call/device_call.hpp"
#include "hipcub_core/call/overlap.hpp"
#include "hipcub_core/call/route.hpp"
#include "hipcub_core/problem/make_problem.hpp"
#include "hipcub_core/problem/transform.hpp"
#include "kernel_backend/elementwise/striped_transform.hpp"
#include "kernel_backend/elementwise/transform.hpp"
#include "kernel_backend/tuning/elementwise.hpp"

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

// Whether only an assignment operator of the user's takes the results. The vendors' transforms of
// arrays would call it on an item in registers, and then overwrite the one in memory.
template <class Op, class Output, class... Inputs>
HIPCUB_HOST_DEVICE constexpr bool needs_items_in_memory(tuples::tuple<Inputs...>* /*inputs*/) {
  using Item = std::remove_pointer_t<Output>;
  if constexpr (std::is_pointer_v<Output> && std::is_class_v<Item> && !is_number_v<Item> &&
                (std::is_pointer_v<Inputs> && ...) && NeedsCopies<Op>::kIsKnown) {
    if constexpr (Takes<Op&(value_t<Inputs> & ...)>::value) {
      return !std::is_convertible_v<result_t<Op, value_t<Inputs>...>, Item>;
    } else {
      return false;
    }
  } else {
    return false;
  }
}

struct VendorTransform : VendorRoute {
  template <class Problem>
  HIPCUB_RUNTIME_FUNCTION static hipError_t run(const Problem& problem) {
    const auto count = signed_offset_t<typename Problem::Count>(problem.count);
    if constexpr (Problem::kHasPredicate ||
                  needs_items_in_memory<decltype(Problem::op), decltype(Problem::output)>(
                      static_cast<decltype(Problem::inputs)*>(nullptr))) {
      return backend::transform_if(problem.inputs, problem.output, count, problem.predicate,
                                   problem.op, problem.stream);
    } else {
      return backend::transform<Problem::kMayCopy>(problem.inputs, problem.output, count,
                                                   problem.op, problem.stream);
    }
  }
};

using TransformRoutes =
    RouteList<WhereFaster<kernel::Transform, tuning::Transform>,
              WhereFaster<kernel::StripedTransform, tuning::StripedTransform>, VendorTransform>;

// A transform as a step of another call, which has checked the arguments.
template <class Count, class Inputs, class Output, class Op>
HIPCUB_RUNTIME_FUNCTION hipError_t run_transform(Inputs inputs, Output output, int64_t count, Op op,
                                                 hipStream_t stream) {
  return TransformRoutes::run(
      TransformProblem<ItemAccess::kMayCopy, Count, Inputs, Output, Op, AnyItems>{
          inputs, output, op, {}, count, stream});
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
  const auto problem =
      detail::make_problem<TransformProblem, Access>(count, stream, inputs, outputs, op, predicate);
  return TransformRoutes::call_storageless(storage, bytes, valid, problem);
}

}  // namespace detail
END_HIPCUB_NAMESPACE
