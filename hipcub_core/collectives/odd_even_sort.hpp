// The stable sort of the few items that one thread holds.
#pragma once

#include <type_traits>
#include <utility>

#include "hipcub_core/types/vendor_types.hpp"

BEGIN_HIPCUB_NAMESPACE
namespace detail {

// std::swap is for the host only before C++20.
template <class T>
HIPCUB_DEVICE HIPCUB_FORCEINLINE void swap_items(T& a, T& b) {
  T held = std::move(a);
  a = std::move(b);
  b = std::move(held);
}

// Sorts the first `count` keys and never looks at the others. Every index is a constant once the
// loops are unrolled, which keeps the arrays in registers.
template <class Key, class Value, int Items, class Compare>
HIPCUB_DEVICE HIPCUB_FORCEINLINE void odd_even_sort(Key (&keys)[Items], Value (&values)[Items],
                                                    int count, Compare compare) {
#pragma unroll
  for (int round = 0; round < Items; ++round) {
#pragma unroll
    for (int right = 1 + round % 2; right < Items; right += 2) {
      if (right < count && compare(keys[right], keys[right - 1])) {
        swap_items(keys[right - 1], keys[right]);
        if constexpr (!std::is_same_v<Value, NullType>)
          swap_items(values[right - 1], values[right]);
      }
    }
  }
}

}  // namespace detail
END_HIPCUB_NAMESPACE
