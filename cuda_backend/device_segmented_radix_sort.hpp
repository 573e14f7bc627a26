#pragma once

#include <cstddef>
#include <cub/device/device_segmented_radix_sort.cuh>

#include "hipcub_core/types/radix_key.hpp"

BEGIN_HIPCUB_NAMESPACE
namespace detail::backend {

inline constexpr bool kSegmentedRadixSortCanWin = true;
// The first of an odd number of passes would scatter onto what it reads.
inline constexpr bool kSegmentedRadixSortWorksInPlace = false;

template <SortOrder Order, SortInput Input, class Key, class Value, class Segments>
HIPCUB_RUNTIME_FUNCTION hipError_t segmented_radix_sort(void* storage, size_t& bytes,
                                                        DoubleBuffer<Key>& keys,
                                                        DoubleBuffer<Value>& values, int count,
                                                        int segments, Segments bounds,
                                                        BitRange bits, hipStream_t stream) {
  using Vendor = vendor::DeviceSegmentedRadixSort;
  const auto sort = [&](auto&&... buffers) {
    if constexpr (Order == SortOrder::Descending) {
      return Vendor::SortPairsDescending(storage, bytes, buffers..., count, segments, bounds.begins,
                                         bounds.ends, bits.begin, bits.end, stream);
    } else {
      return Vendor::SortPairs(storage, bytes, buffers..., count, segments, bounds.begins,
                               bounds.ends, bits.begin, bits.end, stream);
    }
  };
  if constexpr (Input == SortInput::kOverwrite) {
    return to_hip_error(sort(keys, values));
  } else {
    return to_hip_error(
        sort(keys.Current(), keys.Alternate(), values.Current(), values.Alternate()));
  }
}

}  // namespace detail::backend
END_HIPCUB_NAMESPACE
