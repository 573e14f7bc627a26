// The arguments of DeviceCopy and DeviceMemcpy.
#pragma once

#include <cstdint>

#include "hipcub_core/platform/runtime.hpp"

BEGIN_HIPCUB_NAMESPACE
namespace detail {

// Copies `count` ranges. With `Bytes`, these are given by pointers and their sizes count bytes.
template <bool Bytes, class Sources, class Destinations, class Sizes>
struct BatchedCopyProblem {
  static constexpr bool kBytes = Bytes;

  Sources sources;
  Destinations destinations;
  Sizes sizes;
  int64_t count;
  hipStream_t stream;
};

// Both mdspans have the same extents, and `count` items.
template <class In, class Out>
struct MdspanCopyProblem {
  In in;
  Out out;
  int64_t count;
  hipStream_t stream;
};

}  // namespace detail
END_HIPCUB_NAMESPACE
