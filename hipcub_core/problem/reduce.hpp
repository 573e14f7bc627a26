// The forms that all overloads of DeviceReduce and DeviceSegmentedReduce come down to.
//
// A reduction says which items are combined, how, and where a result goes. A problem applies it to
// a whole array or to each of some segments.
#pragma once

#include <cstdint>
#include <type_traits>

#include "hipcub_core/call/determinism.hpp"
#include "hipcub_core/call/sum_from_zero.hpp"
#include "hipcub_core/call/vendor_arguments.hpp"
#include "hipcub_core/types/functors.hpp"
#include "hipcub_core/types/traits.hpp"

BEGIN_HIPCUB_NAMESPACE
namespace detail {

// `op` combines `init` and each `transform(item)`.
template <class AccumulatorT, class InputT, class OutputT, class OpT, class InitT, class TransformT>
struct OperatorReduction {
  static constexpr bool kIsExtremum = false;
  using Accumulator = AccumulatorT;
  using Input = InputT;
  using Output = OutputT;
  using Op = OpT;
  using Transform = TransformT;  // NullType leaves the items as they are.

  Input input;
  Output output;
  Op op;
  InitT init;
  Transform transform;
};

// The smallest or largest item, as `Pick` is Min or Max. If the call also finds its index, `output`
// is no iterator but a function, and `output(segment, pair of index and item)` writes a result.
template <class PickT, bool Indexed, class InputT, class OutputT>
struct ExtremumReduction {
  static constexpr bool kIsExtremum = true;
  static constexpr bool kIndexed = Indexed;
  using Pick = PickT;
  using Accumulator = value_t<InputT>;
  using Input = InputT;
  using Output = OutputT;
  using Transform = NullType;

  Input input;
  Output output;
};

template <class ReductionT, class OffsetT>
struct ReduceProblem {
  using Reduction = ReductionT;
  using Offset = OffsetT;  // Unsigned, and wide enough for the count.

  Reduction reduction;
  int64_t count;
  hipStream_t stream;
};

template <class ReductionT, class SegmentsT>
struct SegmentedReduceProblem {
  using Reduction = ReductionT;
  using Offset = typename SegmentsT::Offset;

  Reduction reduction;
  SegmentsT segments;
  int64_t count;  // Of the segments.
  hipStream_t stream;
};

template <class Accumulator, class... Members>
HIPCUB_RUNTIME_FUNCTION OperatorReduction<Accumulator, Members...> reduction_in(
    Members... members) {
  return {members...};
}

// A user's reduction, in a form that the vendors compile.
template <class Input, class Output, class Op, class Init>
HIPCUB_RUNTIME_FUNCTION auto operator_reduction(Input input, Output output, Op op, Init init,
                                                NullType no_transform = {}) {
  using Accumulator = accumulator_t<Op, Input, Init>;
  return detail::reduction_in<boxed_t<Accumulator>>(
      detail::vendor_input<Accumulator>(input), detail::vendor_output<Accumulator>(output),
      detail::vendor_binary_operator<Accumulator>(op), detail::vendor_init<Accumulator>(init),
      no_transform);
}

template <class Input, class Output, class Op, class Init, class Transform>
HIPCUB_RUNTIME_FUNCTION auto operator_reduction(Input input, Output output, Op op, Init init,
                                                Transform transform) {
  using Given = value_t<Input>;
  using Item = result_t<Transform, Given>;
  using Accumulator = result_t<Op, Init, Item>;
  if constexpr (needs_box_v<Given> || needs_box_v<Item> || needs_box_v<Accumulator>) {
    using Read = ReadTransformed<Item, Input, Transform>;
    return detail::operator_reduction(IndexedIterator<Item, Read>({input, transform}), output, op,
                                      init);
  } else {
    return detail::reduction_in<Accumulator>(detail::vendor_input(input),
                                             detail::vendor_output<Accumulator>(output),
                                             detail::vendor_binary_operator<Accumulator>(op), init,
                                             detail::vendor_operator<Given>(transform));
  }
}

template <class Pick, class Input, class Output>
HIPCUB_RUNTIME_FUNCTION ExtremumReduction<Pick, false, Input, Output> extremum_reduction(
    Input input, Output output) {
  return {input, output};
}

template <class Pick, class Input, class Write>
HIPCUB_RUNTIME_FUNCTION ExtremumReduction<Pick, true, Input, Write> indexed_reduction(Input input,
                                                                                      Write write) {
  return {input, write};
}

// Returns `call(output, op, init, transform)` for a sum from a zero of the output's type.
template <class Input, class Output, class Call>
HIPCUB_RUNTIME_FUNCTION hipError_t with_sum_arguments(Output output, Call call) {
  using Total = output_value_t<Output, value_t<Input>>;
  // Adding a 16-bit float to a float is ambiguous in both vendors' headers.
  constexpr bool kWidens = is_float16_v<value_t<Input>> && std::is_floating_point_v<Total>;
  using Transform = std::conditional_t<kWidens, Widen, NullType>;
  return detail::sum_from_zero<Total, Input>(
      output, [&](auto totals, auto op, auto zero) { return call(totals, op, zero, Transform{}); });
}

// The determinism of Min, Max, ArgMin and ArgMax depends on the items alone.
struct ExtremumGuarantee {
  template <class Input, class... Others>
  static constexpr Requirement of() {
    return ExactForIntegers<kRunToRun>::of<Input>();
  }
};

}  // namespace detail
END_HIPCUB_NAMESPACE
