// The forms that all overloads of DeviceSelect and DevicePartition come down to.
#pragma once

#include <cstdint>

#include "hipcub_core/platform/runtime.hpp"

BEGIN_HIPCUB_NAMESPACE
namespace detail {

enum class SelectKind {
  kCopy,
  kInPlace,    // The output is the input.
  kPartition,  // The rejected items fill the output from its back.
};

// In place of flags: the first item of each run is selected, and the operator compares neighbours.
struct FirstOfRun {};

template <SelectKind Kind, class CountT, class InputT, class FlagsT, class OutputT,
          class NumSelectedT, class OpT>
struct SelectProblem {
  static constexpr SelectKind kKind = Kind;
  using Count = CountT;
  using Input = InputT;
  using Flags = FlagsT;  // NullType if the operator tests the items themselves.
  using Output = OutputT;
  using NumSelected = NumSelectedT;
  using Op = OpT;  // NullType if the flags decide alone.

  Input input;
  Flags flags;
  Output output;
  NumSelected num_selected;
  Op op;
  int64_t count;
  hipStream_t stream;
};

HIPCUB_DETAIL_CALLS_USER_CODE
template <SelectKind Kind, class Count, class Input, class Flags, class Output, class NumSelected,
          class Op>
HIPCUB_HOST_DEVICE SelectProblem<Kind, Count, Input, Flags, Output, NumSelected, Op> select_problem(
    Input input, Flags flags, Output output, NumSelected num_selected, Op op, Count count,
    hipStream_t stream) {
  return {input, flags, output, num_selected, op, int64_t(count), stream};
}

template <class CountT, class KeysT, class ValuesT, class KeyOutput, class ValueOutput,
          class NumSelected, class Equal>
struct UniqueByKeyProblem {
  using Count = CountT;
  using Keys = KeysT;
  using Values = ValuesT;

  Keys keys;
  Values values;
  KeyOutput key_output;
  ValueOutput value_output;
  NumSelected num_selected;
  Equal equal;
  int64_t count;
  hipStream_t stream;
};

template <class CountT, class InputT, class First, class Second, class Rest, class NumSelected,
          class FirstOp, class SecondOp>
struct ThreeWayPartitionProblem {
  using Count = CountT;
  using Input = InputT;

  Input input;
  First first;
  Second second;
  Rest rest;
  NumSelected num_selected;
  FirstOp first_op;
  SecondOp second_op;
  int64_t count;
  hipStream_t stream;
};

HIPCUB_DETAIL_CALLS_USER_CODE
template <class Count, class... Arguments>
HIPCUB_HOST_DEVICE ThreeWayPartitionProblem<Count, Arguments...> three_way_partition_problem(
    Count count, hipStream_t stream, Arguments... arguments) {
  return {arguments..., int64_t(count), stream};
}

}  // namespace detail
END_HIPCUB_NAMESPACE
