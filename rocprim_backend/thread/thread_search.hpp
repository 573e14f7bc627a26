#pragma once

#include "hipcub/core/numbers.hpp"

BEGIN_HIPCUB_NAMESPACE
namespace detail {

// The first index of [0, count) that is `reached`, as all later ones must be; or else `count`.
template <class Offset, class Reached>
HIPCUB_DEVICE Offset first_index_where(Offset count, Reached reached) {
  Offset low = 0;
  Offset high = count;
  while (low < high) {
    const Offset probe = low + (high - low) / 2;
    if (reached(probe)) {
      high = probe;
    } else {
      low = probe + 1;
    }
  }
  return low;
}

}  // namespace detail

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
