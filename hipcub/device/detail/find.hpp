// The searches, where the vendor has none with CUB 3.4's meaning.
#pragma once

#include <type_traits>

#include "hipcub/core/binary_search.hpp"
#include "hipcub/core/proxy_reference.hpp"
#include "hipcub/device/device_transform.hpp"
#include "hipcub/kernel/find_if.hpp"

BEGIN_HIPCUB_NAMESPACE
namespace detail::finding {

template <bool Upper, class Range, class Offset, class Compare>
struct BoundOf {
  mutable Range range;
  Offset count;
  mutable std::remove_const_t<Compare> before;

  template <class Value>
  HIPCUB_DEVICE std::ptrdiff_t operator()(const Value& value) const {
    return detail::first_index_where(count, [&](Offset i) { return is_reached(i, value); });
  }

  template <class Value>
  HIPCUB_DEVICE bool is_reached(Offset index, const Value& value) const {
    if constexpr (Upper) {
      return static_cast<bool>(before(value, unwrap_proxy(range[index])));
    } else {
      return !before(unwrap_proxy(range[index]), value);
    }
  }
};

template <bool Upper, class Range, class RangeOffset, class Values, class ValuesOffset,
          class Output, class Compare>
HIPCUB_RUNTIME_FUNCTION hipError_t bounds(Range range, RangeOffset range_count, Values values,
                                          ValuesOffset value_count, Output output, Compare compare,
                                          hipStream_t stream) {
  const BoundOf<Upper, Range, RangeOffset, Compare> bound_of{range, range_count, compare};
  return backend::transform</*MayCopy=*/true>(tuple<Values>(values), output, value_count, bound_of,
                                              stream);
}

}  // namespace detail::finding
END_HIPCUB_NAMESPACE
