// The search by one thread that all bounds in a sorted sequence come down to.
#pragma once

#include "hipcub_core/platform/config.hpp"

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
END_HIPCUB_NAMESPACE
