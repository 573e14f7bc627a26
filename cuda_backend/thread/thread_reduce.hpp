#pragma once

#include <cstddef>
#include <cub/thread/thread_reduce.cuh>
#include <type_traits>

#include "hipcub_core/types/boxed.hpp"
#include "hipcub_core/types/static_range.hpp"
#include "hipcub_core/types/vendor_types.hpp"

BEGIN_HIPCUB_NAMESPACE

using detail::vendor::ThreadReduce;

// With a prefix, CUB's declares an array of totals.
template <class T, size_t Length, class Op, class Prefix,
          class Accumulator = detail::result_t<Op, Prefix, T>,
          std::enable_if_t<detail::needs_box_v<Accumulator>, int> = 0>
[[nodiscard]] HIPCUB_DEVICE HIPCUB_FORCEINLINE Accumulator ThreadReduce(const T (&input)[Length],
                                                                        Op op, Prefix prefix) {
  return detail::fold_from<0, Accumulator>(prefix, input, op);
}

END_HIPCUB_NAMESPACE
