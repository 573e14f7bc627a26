#pragma once

#include "hipcub_core/types/static_range.hpp"
#include "hipcub_core/types/traits.hpp"

BEGIN_HIPCUB_NAMESPACE

template <class Input, class Op, class Value = detail::element_t<Input>,
          class Accumulator = detail::result_t<Op, Value, Value>>
[[nodiscard]] HIPCUB_DEVICE HIPCUB_FORCEINLINE Accumulator ThreadReduce(const Input& input, Op op) {
  return detail::fold_from<1, Accumulator>(input[0], input, op);
}

template <class Input, class Op, class Prefix, class Value = detail::element_t<Input>,
          class Accumulator = detail::result_t<Op, Prefix, Value>>
[[nodiscard]] HIPCUB_DEVICE HIPCUB_FORCEINLINE Accumulator ThreadReduce(const Input& input, Op op,
                                                                        Prefix prefix) {
  return detail::fold_from<0, Accumulator>(prefix, input, op);
}

END_HIPCUB_NAMESPACE
