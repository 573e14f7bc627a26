// The checks and routes of DeviceSegmentedRadixSort and DeviceSegmentedSort.
#pragma once

#include <cstddef>
#include <cstdint>

#include "hipcub/device/detail/composed/large_items/sort.hpp"
#include "hipcub/device/detail/sort_buffers.hpp"
#include "hipcub_core/call/device_call.hpp"
#include "hipcub_core/call/route.hpp"
#include "hipcub_core/problem/radix_sort.hpp"
#include "hipcub_core/problem/segments.hpp"
#include "kernel_backend/segmented_sort/segmented_sort.hpp"
#include "kernel_backend/tuning/segmented_sort.hpp"

#ifdef HIPCUB_ROCPRIM_API
#include "rocprim_backend/device_segmented_radix_sort.hpp"
#else
#include "cuda_backend/device_segmented_radix_sort.hpp"
#endif

BEGIN_HIPCUB_NAMESPACE
namespace detail {

// `given_keys` and `given_values` are DoubleBuffers: the caller's own, or temporaries.
template <SortOrder Order, SortInput Input, class Keys, class Values, class Begins, class Ends>
HIPCUB_RUNTIME_FUNCTION hipError_t segmented_sort(void* storage, size_t& storage_bytes,
                                                  Keys&& given_keys, Values&& given_values,
                                                  int64_t count, int64_t segments, Begins begins,
                                                  Ends ends, BitRange bits, hipStream_t stream) {
  auto&& keys = detail::sortable<NullType>(given_keys);
  auto&& values = detail::movable(given_values);
  const auto problem = detail::radix_sort_problem<Order, Input, uint64_t>(
      keys, values, count, bits, stream, NullType{}, Segments<Begins, Ends>{begins, ends},
      segments);
  using Problem = decltype(problem);
  static_assert(backend::is_radix_key_v<typename Problem::Key>,
                "The keys of a segmented sort must be numbers.");
  constexpr bool kGathersValues = !fits_segment_tile_v<typename Problem::Value>;
  const bool valid =
      is_valid_count(segments) &&
      detail::is_valid_sort(storage, problem, /*gathers_keys=*/false, kGathersValues);

  // Storage must also serve a call with fewer segments or bits, or in place, which may go another
  // way. So every size query asks our kernel, which needs more than CUB's sort.
  using Vendor = backend::SegmentedSort;
  using VendorIfFaster = WhereKernelLoses<Vendor, tuning::SegmentedSort>;
  using Kernel = kernel::SegmentedSort;
  using ForLargeValues = composed::SortOfIndices<VendorIfFaster, Kernel, Vendor>;
  using Routes = RouteList<VendorIfFaster, Kernel, Vendor, ForLargeValues>;
  return Routes::call(storage, storage_bytes, valid, problem);
}

}  // namespace detail
END_HIPCUB_NAMESPACE
