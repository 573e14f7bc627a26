#pragma once

#include "hipcub_core/collectives/odd_even_sort.hpp"
#include "hipcub_core/types/comparison.hpp"

BEGIN_HIPCUB_NAMESPACE

/// Sorts `keys` stably, and moves `values` with them unless they are NullType.
template <class Key, class Value, class Compare, int Items>
HIPCUB_DEVICE HIPCUB_FORCEINLINE void StableOddEvenSort(Key (&keys)[Items], Value (&values)[Items],
                                                        Compare compare) {
  detail::odd_even_sort(keys, values, Items, detail::Comparison<Compare>{compare});
}

END_HIPCUB_NAMESPACE
