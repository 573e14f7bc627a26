// The checks and routes of DeviceSelect.
#pragma once

#include <cstddef>
#include <cstdint>
#include <type_traits>

#include "hipcub/device/detail/flags.hpp"
#include "hipcub_core/call/device_call.hpp"
#include "hipcub_core/call/overlap.hpp"
#include "hipcub_core/call/route.hpp"
#include "hipcub_core/call/vendor_arguments.hpp"
#include "hipcub_core/problem/make_problem.hpp"
#include "hipcub_core/problem/select.hpp"
#include "kernel_backend/single_pass/select.hpp"
#include "kernel_backend/tuning/single_pass.hpp"

#ifdef HIPCUB_ROCPRIM_API
#include "rocprim_backend/device_select.hpp"
#else
#include "cuda_backend/device_select.hpp"
#endif

BEGIN_HIPCUB_NAMESPACE
namespace detail {

// Tells the overloads that take an equality operator from those that have another argument there.
template <class Op>
using if_equality_op_t =
    std::enable_if_t<!std::is_convertible_v<Op, hipStream_t> && !is_count_v<Op>>;

template <class Input, class Output>
HIPCUB_HOST_DEVICE bool is_valid_selection(const void* storage, Input input, Output output,
                                           int64_t count) {
  return is_valid_count(count) && Overlaps(storage).does_not_start_inside(input, output, count);
}

// In place the vendor gets one iterator, to read and to write.
template <SelectKind Kind, class Input>
HIPCUB_HOST_DEVICE auto selection_input(Input input) {
  if constexpr (Kind == SelectKind::kInPlace) {
    return detail::vendor_output<value_t<Input>>(input);
  } else {
    return detail::vendor_input(input);
  }
}

// The flags and the operator are already in the form that the vendors take.
template <SelectKind Kind, class Input, class Flags, class Output, class NumSelected, class Op>
HIPCUB_RUNTIME_FUNCTION hipError_t check_and_select(void* storage, size_t& storage_bytes,
                                                    Input input, Flags flags, Output output,
                                                    NumSelected num_selected, int64_t count, Op op,
                                                    hipStream_t stream) {
  const bool valid = detail::is_valid_selection(storage, input, output, count);
  const auto problem = detail::make_problem<SelectProblem, Kind>(
      count, stream, detail::selection_input<Kind>(input), flags,
      detail::vendor_output<value_t<Input>>(output), num_selected, op);
  using Routes = RouteList<WhereFaster<kernel::Select, tuning::SinglePass>, backend::Select>;
  return Routes::call(storage, storage_bytes, valid, problem);
}

// A call without flags, or without an operator, passes NullType for it.
template <SelectKind Kind, class Input, class Flags, class Output, class NumSelected, class Op>
HIPCUB_RUNTIME_FUNCTION hipError_t select(void* storage, size_t& storage_bytes, Input input,
                                          Flags flags, Output output, NumSelected num_selected,
                                          int64_t count, Op op, hipStream_t stream) {
  using Tested = value_t<std::conditional_t<std::is_same_v<Flags, NullType>, Input, Flags>>;
  return detail::check_and_select<Kind>(storage, storage_bytes, input,
                                        detail::vendor_flags<Op>(flags), output, num_selected,
                                        count, detail::vendor_operator<Tested>(op), stream);
}

// In place, a tile reads the item before its first while earlier tiles may be writing. But they
// reach that place only if they have dropped nothing, and then put the same item there.
template <SelectKind Kind, class Input, class Output, class NumSelected, class Equal>
HIPCUB_RUNTIME_FUNCTION hipError_t unique(void* storage, size_t& storage_bytes, Input input,
                                          Output output, NumSelected num_selected, int64_t count,
                                          Equal equal, hipStream_t stream) {
  return detail::check_and_select<Kind>(
      storage, storage_bytes, input, FirstOfRun{}, output, num_selected, count,
      detail::vendor_binary_operator<value_t<Input>>(equal), stream);
}

template <class Keys, class Values, class KeyOutput, class ValueOutput, class NumSelected,
          class Count, class Equal>
HIPCUB_RUNTIME_FUNCTION hipError_t unique_by_key(void* storage, size_t& storage_bytes, Keys d_keys,
                                                 Values d_values, KeyOutput d_keys_out,
                                                 ValueOutput d_values_out, NumSelected num_selected,
                                                 Count count, Equal equality_op,
                                                 hipStream_t stream) {
  const auto problem = detail::make_problem<UniqueByKeyProblem>(
      count, stream, detail::vendor_input(d_keys), detail::vendor_input(d_values),
      detail::vendor_output<value_t<Keys>>(d_keys_out),
      detail::vendor_output<value_t<Values>>(d_values_out), num_selected,
      detail::vendor_binary_operator<value_t<Keys>>(equality_op));
  const bool valid = detail::is_valid_selection(storage, d_keys, d_keys_out, int64_t(count)) &&
                     detail::is_valid_selection(storage, d_values, d_values_out, int64_t(count));
  using Routes =
      RouteList<WhereFaster<kernel::UniqueByKey, tuning::SinglePass>, backend::UniqueByKey>;
  return Routes::call(storage, storage_bytes, valid, problem);
}

}  // namespace detail
END_HIPCUB_NAMESPACE
