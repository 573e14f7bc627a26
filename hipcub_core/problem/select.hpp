// The forms that all overloads of DeviceSelect and DevicePartition come down to.
#pragma once

#include <cstddef>
#include <cstdint>

#include "hipcub_core/platform/runtime.hpp"
#include "hipcub_core/types/boxed.hpp"
#include "hipcub_core/types/traits.hpp"

BEGIN_HIPCUB_NAMESPACE
namespace detail {

enum class SelectKind {
  kCopy,
  kInPlace,    // The output is the input.
  kPartition,  // The rejected items fill the output from its back.
};

// In place of flags: the first item of each run is selected, and the operator compares neighbours.
struct FirstOfRun {};

template <auto Kind, class CountT, class Input, class Flags, class Output, class NumSelected,
          class Op>
struct SelectProblem {
  static constexpr SelectKind kKind = Kind;
  using Count = CountT;

  Input input;
  Flags flags;  // NullType if the operator tests the items themselves.
  Output output;
  NumSelected num_selected;
  Op op;  // NullType if the flags decide alone.
  int64_t count;
  hipStream_t stream;
};

template <class CountT, class Keys, class Values, class KeyOutput, class ValueOutput,
          class NumSelected, class Equal>
struct UniqueByKeyProblem {
  using Count = CountT;

  Keys keys;
  Values values;
  KeyOutput key_output;
  ValueOutput value_output;
  NumSelected num_selected;
  Equal equal;
  int64_t count;
  hipStream_t stream;
};

template <class CountT, class Input, class First, class Second, class Rest, class NumSelected,
          class FirstOp, class SecondOp>
struct ThreeWayPartitionProblem {
  using Count = CountT;

  Input input;
  First first;
  Second second;
  Rest rest;
  NumSelected num_selected;
  FirstOp first_op;
  SecondOp second_op;
  int64_t count;
  hipStream_t stream;

  template <size_t LargestItem, class Item = value_t<Input>>
  static constexpr bool kFitsTiles = sizeof(Item) <= LargestItem && !needs_box_v<Item>;
};

}  // namespace detail
END_HIPCUB_NAMESPACE
