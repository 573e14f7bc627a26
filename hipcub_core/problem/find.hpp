// The arguments of DeviceFind's calls.
#pragma once

#include <cstdint>

#include "hipcub_core/call/device_call.hpp"
#include "hipcub_core/platform/runtime.hpp"

BEGIN_HIPCUB_NAMESPACE
namespace detail {

template <class Count, class Input, class Output, class Predicate>
struct FindIfProblem {
  // An unsigned count of 32 bits gets 64, or CUB's offset of the next tile could wrap.
  using Offset = signed_offset_t<Count>;

  Input input;
  Output output;
  Predicate predicate;
  int64_t count;
  hipStream_t stream;
};

enum class Bound { kLower, kUpper };

template <auto Which, class Count, class Range, class RangeOffset, class Values, class Output,
          class Compare>
struct BoundsProblem {
  static constexpr bool kUpper = Which == Bound::kUpper;
  using Offset = signed_offset_t<Count>;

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
