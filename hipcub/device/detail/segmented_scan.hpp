// The checks and routes of DeviceSegmentedScan.
#pragma once

#include <cstddef>
#include <cstdint>
#include <type_traits>

#include "hipcub_core/call/determinism.hpp"
#include "hipcub_core/call/device_call.hpp"
#include "hipcub_core/call/route.hpp"
#include "hipcub_core/call/sum_from_zero.hpp"
#include "hipcub_core/call/vendor_arguments.hpp"
#include "hipcub_core/problem/make_problem.hpp"
#include "hipcub_core/problem/scan.hpp"
#include "hipcub_core/problem/segments.hpp"
#include "hipcub_core/types/contiguous_iterator.hpp"
#include "kernel_backend/segmented_scan/segmented_scan.hpp"
#include "kernel_backend/tuning/segmented_scan.hpp"

#ifdef HIPCUB_ROCPRIM_API
#include "rocprim_backend/device_segmented_scan.hpp"
#else
#include "cuda_backend/device_segmented_scan.hpp"
#endif

BEGIN_HIPCUB_NAMESPACE
namespace detail {

// A call without offsets for the output, or without an initial value, passes NullType for it.
template <ScanKind Kind, class Input, class Output, class Begins, class Ends, class OutBegins,
          class Op, class Init>
HIPCUB_RUNTIME_FUNCTION hipError_t scan_segments(void* storage, size_t& storage_bytes, Input d_in,
                                                 Output d_out, Begins begins, Ends ends,
                                                 OutBegins out_begins, int64_t count, Op scan_op,
                                                 Init init_value, hipStream_t stream) {
  if constexpr (!std::is_same_v<OutBegins, NullType>) {
    static_assert(std::is_integral_v<value_t<OutBegins>>,
                  "The offsets of segments must be integers.");
  }
  using Result = scan_accumulator_t<accumulator_t<Op, Input, Init>>;
  const auto problem = detail::make_problem<SegmentedScanProblem, Kind, boxed_t<Result>>(
      count, stream, detail::pointer_if_contiguous(detail::vendor_input<Result>(d_in)),
      detail::pointer_if_contiguous(detail::vendor_output<Result>(d_out)),
      Segments<Begins, Ends>{begins, ends}, out_begins,
      detail::vendor_binary_operator<Result>(scan_op), detail::vendor_init<Result>(init_value));
  using Routes = RouteList<WhereFaster<kernel::SegmentedScan, tuning::SegmentedScan>,
                           backend::SegmentedScan, kernel::SegmentedScan>;
  return Routes::call(storage, storage_bytes, is_valid_count(count), problem);
}

template <class Input, class Output, class Begins, class Ends, class OutBegins>
HIPCUB_RUNTIME_FUNCTION hipError_t exclusive_segmented_sum(void* storage, size_t& storage_bytes,
                                                           Input input, Output d_out, Begins begins,
                                                           Ends ends, OutBegins out_begins,
                                                           int64_t count, hipStream_t stream) {
  return detail::sum_from_zero<value_t<Input>, Input>(d_out, [&](auto output, auto op, auto zero) {
    return detail::scan_segments<ScanKind::kExclusive>(
        storage, storage_bytes, input, output, begins, ends, out_begins, count, op, zero, stream);
  });
}

// The order in which items are combined depends only on the call and the device.
using SegmentedScanGuarantee = ExactForIntegers<kRunToRun>;

}  // namespace detail
END_HIPCUB_NAMESPACE
