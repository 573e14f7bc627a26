// The checks and routes of DeviceReduce::ReduceByKey.
#pragma once

#include <cstddef>

#include "hipcub/device/detail/composed/large_items/by_key.hpp"
#include "hipcub_core/call/determinism.hpp"
#include "hipcub_core/call/device_call.hpp"
#include "hipcub_core/call/route.hpp"
#include "hipcub_core/call/vendor_arguments.hpp"
#include "hipcub_core/problem/make_problem.hpp"
#include "hipcub_core/problem/runs.hpp"
#include "kernel_backend/single_pass/reduce_by_key.hpp"
#include "kernel_backend/tuning/single_pass.hpp"

#ifdef HIPCUB_ROCPRIM_API
#include "rocprim_backend/device_reduce_by_key.hpp"
#else
#include "cuda_backend/device_reduce_by_key.hpp"
#endif

BEGIN_HIPCUB_NAMESPACE
namespace detail {

template <class Keys>
using ReduceByKeyRoutes = RouteList<WhereFaster<kernel::ReduceByKey, tuning::SinglePass>,
                                    UnlessInFixedOrder<backend::ReduceByKey, Keys>,
                                    kernel::ReduceByKey, composed::ReduceByKey>;

template <class Keys, class Unique, class Values, class Aggregates, class NumRuns, class Op,
          class Count>
HIPCUB_RUNTIME_FUNCTION hipError_t reduce_by_key(void* storage, size_t& storage_bytes, Keys keys,
                                                 Unique unique, Values values,
                                                 Aggregates aggregates, NumRuns num_runs, Op op,
                                                 Count count, hipStream_t stream) {
  using Result = scan_accumulator_t<accumulator_t<Op, Values>>;
  const auto problem = detail::make_problem<ReduceByKeyProblem, boxed_t<Result>>(
      count, stream, detail::vendor_input(detail::unmarked(keys)),
      detail::vendor_output<value_t<Keys>>(unique), detail::vendor_input<Result>(values),
      detail::vendor_output<Result>(aggregates), num_runs,
      detail::vendor_binary_operator<Result>(op));
  return ReduceByKeyRoutes<Keys>::call(storage, storage_bytes, is_valid_count(count), problem);
}

// The single-pass kernel combines in a fixed order, but that differs between the vendors.
struct ReduceByKeyGuarantee : MarksFixedOrder {
  template <class Keys, class Unique, class Values, class Aggregates, class NumRuns, class Op,
            class... Rest>
  static constexpr Requirement of() {
    return ExactForIntegers<kRunToRun>::of<Values, Op>();
  }
};

}  // namespace detail
END_HIPCUB_NAMESPACE
