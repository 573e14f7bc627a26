#pragma once

#include "hipcub_core/types/static_range.hpp"
#include "hipcub_core/types/traits.hpp"

BEGIN_HIPCUB_NAMESPACE

/// Combines the items of an array or span whose length is in its type. The result has the type that
/// `op` returns.
template <class Input, class Op, class Value = detail::element_t<Input>,
          class Accumulator = detail::result_t<Op, Value, Value>>
[[nodiscard]] HIPCUB_DEVICE HIPCUB_FORCEINLINE Accumulator ThreadReduce(const Input& input, Op op) {
  return detail::fold_from<1, Accumulator>(input[0], input, op);
}

/// Combines `prefix` and the items of an array or span whose length is in its type.
template <class Input, class Op, class Prefix, class Value = detail::element_t<Input>,
          class Accumulator = detail::result_t<Op, Prefix, Value>>
[[nodiscard]] HIPCUB_DEVICE HIPCUB_FORCEINLINE Accumulator ThreadReduce(const Input& input, Op op,
                                                                        Prefix prefix) {
  return detail::fold_from<0, Accumulator>(prefix, input, op);
}

END_HIPCUB_NAMESPACE
