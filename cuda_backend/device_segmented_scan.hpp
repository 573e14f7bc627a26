// For CUB 3.4 and later.
#pragma once

#include <cstddef>
#include <cstdint>
#include <cub/device/device_segmented_scan.cuh>
#include <type_traits>

#include "cuda_backend/operators.hpp"
#include "hipcub_core/problem/segments.hpp"

BEGIN_HIPCUB_NAMESPACE
namespace detail::backend {

// CUB takes no FutureValue here, and holds the initial value in a union.
template <class Accumulator, class Init>
inline constexpr bool takes_segmented_scan_v =
    std::is_same_v<Init, init_value_t<Init>> && std::is_trivially_copyable_v<Accumulator> &&
    sizeof(Accumulator) <= 128;

template <bool Exclusive, class Accumulator, class Input, class Output, class Segments,
          class OutBegins, class Op, class Init>
HIPCUB_RUNTIME_FUNCTION hipError_t segmented_scan(void* storage, size_t& bytes, Input input,
                                                  Output output, Segments segments,
                                                  OutBegins out_begins, int64_t count, Op user_op,
                                                  Init init, hipStream_t stream) {
  using Vendor = vendor::DeviceSegmentedScan;
  const auto begins = begins_as<typename Segments::Offset>(segments);
  [[maybe_unused]] const auto ends = ends_as<typename Segments::Offset>(segments);
  [[maybe_unused]] const auto op = vendor_op<Accumulator>(user_op);
  if constexpr (std::is_same_v<OutBegins, NullType>) {
    return backend::segmented_scan<Exclusive, Accumulator>(storage, bytes, input, output, segments,
                                                           begins, count, user_op, init, stream);
  } else if constexpr (std::is_same_v<Init, NullType>) {
    return to_hip_error(Vendor::InclusiveSegmentedScan(storage, bytes, input, output, begins, ends,
                                                       out_begins, count, op, stream));
  } else if constexpr (Exclusive) {
    return to_hip_error(Vendor::ExclusiveSegmentedScan(storage, bytes, input, output, begins, ends,
                                                       out_begins, count, op, Accumulator(init),
                                                       stream));
  } else {
    return to_hip_error(Vendor::InclusiveSegmentedScanInit(storage, bytes, input, output, begins,
                                                           ends, out_begins, count, op,
                                                           Accumulator(init), stream));
  }
}

}  // namespace detail::backend
END_HIPCUB_NAMESPACE
