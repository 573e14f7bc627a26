// The arguments of DeviceFind's calls.
#pragma once

#include <cstdint>

#include "hipcub_core/platform/runtime.hpp"

BEGIN_HIPCUB_NAMESPACE
namespace detail {

template <class OffsetT, class Input, class Output, class Predicate>
struct FindIfProblem {
  using Offset = OffsetT;  // Signed, and wide enough for the count.

  Input input;
  Output output;
  Predicate predicate;
  int64_t count;
  hipStream_t stream;
};

enum class Bound { kLower, kUpper };

template <Bound Which, class OffsetT, class Range, class RangeOffset, class Values, class Output,
          class Compare>
struct BoundsProblem {
  static constexpr bool kUpper = Which == Bound::kUpper;
  using Offset = OffsetT;  // Signed, and wide enough for the count.

  Range range;
  RangeOffset range_count;
  Values values;
  Output output;
  Compare compare;
  int64_t count;  // Of the values.
  hipStream_t stream;
};

}  // namespace detail
END_HIPCUB_NAMESPACE
