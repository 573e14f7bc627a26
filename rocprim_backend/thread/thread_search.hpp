#pragma once

#include "hipcub_core/collectives/binary_search.hpp"
#include "hipcub_core/types/numbers.hpp"

BEGIN_HIPCUB_NAMESPACE

/// The index of the first item of a sorted sequence that is not less than `value`.
template <class Input, class Offset, class T>
HIPCUB_DEVICE Offset LowerBound(Input input, Offset num_items, T value) {
  return detail::first_index_where(
      num_items, [&](Offset i) { return !(detail::widen(input[i]) < detail::widen(value)); });
}

/// The index of the first item of a sorted sequence that is greater than `value`.
template <class Input, class Offset, class T>
HIPCUB_DEVICE Offset UpperBound(Input input, Offset num_items, T value) {
  return detail::first_index_where(
      num_items, [&](Offset i) { return detail::widen(value) < detail::widen(input[i]); });
}

END_HIPCUB_NAMESPACE
