// The checks and routes of DeviceReduce. ReduceByKey's are in reduce_by_key.hpp.
#pragma once

#include <cstddef>
#include <cstdint>
#include <type_traits>

#include "hipcub/device/detail/composed/fixed_order_reduce.hpp"
#include "hipcub/device/detail/composed/with_operator.hpp"
#include "hipcub_core/call/device_call.hpp"
#include "hipcub_core/call/route.hpp"
#include "hipcub_core/call/single_call.hpp"
#include "hipcub_core/problem/extremum.hpp"
#include "hipcub_core/problem/reduce.hpp"
#include "kernel_backend/reduce/reduce.hpp"
#include "kernel_backend/tuning/reduce.hpp"

#ifdef HIPCUB_ROCPRIM_API
#include "rocprim_backend/device_reduce.hpp"
#else
#include "cuda_backend/device_reduce.hpp"
#endif

BEGIN_HIPCUB_NAMESPACE
namespace detail {

template <class Reduction, class Count>
HIPCUB_RUNTIME_FUNCTION hipError_t reduce_array(void* storage, size_t& storage_bytes,
                                                const Reduction& reduction, Count count,
                                                hipStream_t stream) {
  const ReduceProblem<Reduction, offset_t<Count>> problem{reduction, int64_t(count), stream};
  using Routes = RouteList<WhereFaster<kernel::Reduce, tuning::Reduce>,
                           composed::WithOperator<backend::Reduce>>;
  return Routes::call<backend::kReduceSizeCheck>(storage, storage_bytes,
                                                 is_valid_count(count, INT64_MAX), problem);
}

template <class Input, class Output, class Count>
HIPCUB_RUNTIME_FUNCTION hipError_t sum_array(void* storage, size_t& bytes, Input input,
                                             Output output, Count count, hipStream_t stream) {
  return detail::with_sum_arguments<Input>(output, [&](auto... arguments) {
    return detail::reduce_array(storage, bytes, detail::operator_reduction(input, arguments...),
                                count, stream);
  });
}

// Keeps a stream, or a 0 that stands for one, from being taken for a comparison.
template <class Op>
using if_comparison_t = std::enable_if_t<!is_stream_v<Op> && !std::is_integral_v<Op>>;

// ArgMin or ArgMax by a user's comparison.
template <class Pick, class Input, class Write, class Count, class Before>
HIPCUB_RUNTIME_FUNCTION hipError_t compared_extremum(void* storage, size_t& bytes, Input input,
                                                     Write write, Count count, Before before,
                                                     hipStream_t stream) {
  using Op = ComparedExtremum<Pick, offset_t<Count>, value_t<Input>, Before>;
  const auto init = count == 0 ? Op::of_no_items() : Op::identity();
  return detail::reduce_array(
      storage, bytes, composed::pair_reduction(input, write, Op{before}, init), count, stream);
}

template <class Accumulator, class Input, class Output, class Op, class Init, class Transform,
          class Count>
hipError_t reduce_in_fixed_order(void* storage, size_t& storage_bytes, Input input, Output output,
                                 Op op, Init init, Transform transform, Count count,
                                 hipStream_t stream) {
  auto reduction = detail::reduction_in<Accumulator>(
      input, output, detail::vendor_binary_operator<Accumulator>(op), init, transform);
  const ReduceProblem<decltype(reduction), uint64_t> problem{reduction, int64_t(count), stream};
  return RouteList<composed::FixedOrderReduce>::call(storage, storage_bytes,
                                                     is_valid_count(count, INT64_MAX / 2), problem);
}

// The single-call form of Reduce and TransformReduce. The vendors' reductions repeat their bits on
// one device, so only a floating-point result that must be the same on every GPU needs more.
template <class Env, class Input, class Count, class Output, class Op, class Init, class Transform>
hipError_t reduce_in_environment(const Env& env, Input input, Count count, Output output, Op op,
                                 Init init, Transform transform) {
  refuse_output_ordering<Env>();
  using Accumulator = result_t<Op, Init, typename fixed_order::ReadItem<Input, Transform>::Item>;
  const hipStream_t stream = detail::stream_of(env);
  return detail::with_storage(env, [&](void* storage, size_t& bytes) {
    if constexpr (requires_v<Env, kGpuToGpu> && !is_exact_v<Accumulator>) {
      return detail::reduce_in_fixed_order<Accumulator>(storage, bytes, input, output, op, init,
                                                        transform, count, stream);
    } else {
      return detail::reduce_array(storage, bytes,
                                  detail::operator_reduction(input, output, op, init, transform),
                                  count, stream);
    }
  });
}

template <class Env, class Input, class Count, class Output>
hipError_t sum_in_environment(const Env& env, Input input, Count count, Output output) {
  return detail::with_sum_arguments<Input>(output, [&](auto... arguments) {
    return detail::reduce_in_environment(env, input, count, arguments...);
  });
}

}  // namespace detail
END_HIPCUB_NAMESPACE
