// Lower and upper bounds as a transform of the values, each by one thread's binary search.
#pragma once

#include <cstddef>
#include <type_traits>

#include "hipcub_core/call/route.hpp"
#include "hipcub_core/collectives/binary_search.hpp"
#include "hipcub_core/types/traits.hpp"

#ifdef HIPCUB_ROCPRIM_API
#include "rocprim_backend/device_transform.hpp"
#else
#include "cuda_backend/device_transform.hpp"
#endif

BEGIN_HIPCUB_NAMESPACE
namespace detail::composed {

template <bool Upper, class Range, class Offset, class Value, class Compare>
struct BoundOf {
  mutable Range range;
  Offset count;
  mutable std::remove_const_t<Compare> before;

  HIPCUB_DEVICE std::ptrdiff_t operator()(Value value) const {
    return detail::first_index_where(count, [&](Offset i) {
      value_t<Range> item = range[i];
      if constexpr (Upper) {
        return static_cast<bool>(before(value, item));
      } else {
        return !before(item, value);
      }
    });
  }
};

struct Bounds : TakesEveryCall {
  static constexpr const char* kName = "binary search in a transform";

  template <class Problem>
  HIPCUB_RUNTIME_FUNCTION static hipError_t run(const Problem& problem) {
    using Values = decltype(Problem::values);
    const BoundOf<Problem::kUpper, decltype(Problem::range), decltype(Problem::range_count),
                  value_t<Values>, decltype(Problem::compare)>
        bound_of{problem.range, problem.range_count, problem.compare};
    return backend::transform</*MayCopy=*/true>(
        tuples::tuple<Values>(problem.values), problem.output,
        static_cast<typename Problem::Offset>(problem.count), bound_of, problem.stream);
  }
};

}  // namespace detail::composed
END_HIPCUB_NAMESPACE
