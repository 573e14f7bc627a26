// The checks and routes of DevicePartition.
#pragma once

#include <cstddef>
#include <cstdint>

#include "hipcub/device/detail/composed/large_items/partition.hpp"
#include "hipcub/device/detail/flags.hpp"
#include "hipcub_core/call/device_call.hpp"
#include "hipcub_core/call/overlap.hpp"
#include "hipcub_core/call/route.hpp"
#include "hipcub_core/call/vendor_arguments.hpp"
#include "hipcub_core/problem/make_problem.hpp"
#include "hipcub_core/problem/select.hpp"
#include "kernel_backend/single_pass/partition.hpp"
#include "kernel_backend/tuning/single_pass.hpp"

#ifdef HIPCUB_ROCPRIM_API
#include "rocprim_backend/device_partition.hpp"
#else
#include "cuda_backend/device_partition.hpp"
#endif

BEGIN_HIPCUB_NAMESPACE
namespace detail {

// Either the flags or the operator is NullType.
template <class Input, class Flags, class Output, class NumSelected, class Count, class Op>
HIPCUB_RUNTIME_FUNCTION hipError_t partition(void* storage, size_t& storage_bytes, Input input,
                                             Flags flags, Output output, NumSelected num_selected,
                                             Count count, Op op, hipStream_t stream) {
  using Item = value_t<Input>;
  const bool valid =
      is_valid_count(count) && Overlaps(storage).are_apart(input, output, int64_t(count));
  const auto problem = detail::make_problem<SelectProblem, SelectKind::kPartition>(
      count, stream, detail::vendor_input(input), detail::vendor_flags<Op>(flags),
      detail::vendor_output<Item>(output), num_selected, detail::vendor_operator<Item>(op));
  using Routes = RouteList<WhereFaster<kernel::Partition, tuning::SinglePass>, backend::Partition>;
  return Routes::call(storage, storage_bytes, valid, problem);
}

template <class Input, class First, class Second, class Rest, class NumSelected, class Count,
          class FirstOp, class SecondOp>
HIPCUB_RUNTIME_FUNCTION hipError_t partition_three_ways(void* storage, size_t& storage_bytes,
                                                        Input input, First first, Second second,
                                                        Rest rest, NumSelected num_selected,
                                                        Count count, FirstOp first_op,
                                                        SecondOp second_op, hipStream_t stream) {
  const auto starts_apart = [&](auto part) {
    return Overlaps(storage).are_apart(detail::bytes_of(input, int64_t(count)),
                                       detail::bytes_of(part, 1));
  };
  const bool valid =
      is_valid_count(count) && starts_apart(first) && starts_apart(second) && starts_apart(rest);
  const auto problem = detail::make_problem<ThreeWayPartitionProblem>(
      count, stream, detail::without_volatile(input), detail::without_volatile(first),
      detail::without_volatile(second), detail::without_volatile(rest), num_selected, first_op,
      second_op);
  using Routes = RouteList<WhereFaster<kernel::ThreeWayPartition, tuning::SinglePass>,
                           backend::ThreeWayPartition, composed::ThreeWayPartition>;
  return Routes::call(storage, storage_bytes, valid, problem);
}

}  // namespace detail
END_HIPCUB_NAMESPACE
