// The searches, where the vendor has none with CUB 3.4's meaning.
#pragma once

#include <type_traits>

#include "hipcub/device/device_transform.hpp"
#include "hipcub_core/collectives/binary_search.hpp"
#include "kernel_backend/find/find_if.hpp"

BEGIN_HIPCUB_NAMESPACE
namespace detail::finding {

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

template <bool Upper, class Range, class RangeOffset, class Values, class ValuesOffset,
          class Output, class Compare>
HIPCUB_RUNTIME_FUNCTION hipError_t bounds(Range range, RangeOffset range_count, Values values,
                                          ValuesOffset value_count, Output output, Compare compare,
                                          hipStream_t stream) {
  const BoundOf<Upper, Range, RangeOffset, value_t<Values>, Compare> bound_of{range, range_count,
                                                                              compare};
  return backend::transform</*MayCopy=*/true>(tuple<Values>(values), output, value_count, bound_of,
                                              stream);
}

}  // namespace detail::finding
END_HIPCUB_NAMESPACE
