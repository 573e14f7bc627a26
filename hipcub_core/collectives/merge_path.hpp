// Finds where to split two sorted sequences, so that threads can merge the parts independently.
#pragma once

#include "hipcub_core/types/numbers.hpp"
#include "hipcub_core/types/traits.hpp"

BEGIN_HIPCUB_NAMESPACE
namespace detail {

// `<`, for types that only have `<=`.
struct NotAtLeast {
  HIPCUB_DETAIL_CALLS_USER_CODE
  template <class A, class B>
  HIPCUB_HOST_DEVICE bool operator()(const A& a, const B& b) const {
    return !(widen(b) <= widen(a));
  }
};

// How many of the first `diagonal` items of the merge come from `left`, which wins ties.
// Were it named merge_path, argument-dependent lookup would make rocPRIM's own calls ambiguous.
HIPCUB_DETAIL_CALLS_USER_CODE
template <class Left, class Right, class Offset, class Before>
HIPCUB_HOST_DEVICE Offset find_merge_split(Left left, Right right, Offset left_count,
                                           Offset right_count, Offset diagonal, Before before) {
  Offset fewest = diagonal - smaller_of(diagonal, right_count);
  Offset most = smaller_of(diagonal, left_count);
  while (fewest < most) {
    const Offset probe = fewest + (most - fewest) / 2;
    value_t<Left> left_item = left[probe];
    value_t<Right> right_item = right[diagonal - probe - 1];
    if (before(right_item, left_item)) {
      most = probe;
    } else {
      fewest = probe + 1;
    }
  }
  return fewest;
}

}  // namespace detail
END_HIPCUB_NAMESPACE
