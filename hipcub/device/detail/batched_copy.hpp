// The checks and routes of DeviceCopy::Batched and DeviceMemcpy::Batched.
#pragma once

#include <cstddef>
#include <cstdint>
#include <type_traits>

#include "hipcub_core/call/device_call.hpp"
#include "hipcub_core/call/route.hpp"
#include "hipcub_core/call/vendor_arguments.hpp"
#include "hipcub_core/problem/copy.hpp"
#include "hipcub_core/types/indexed_iterator.hpp"
#include "hipcub_core/types/traits.hpp"
#include "kernel_backend/batched_copy/batched_copy.hpp"
#include "kernel_backend/tuning/batched_copy.hpp"

#ifdef HIPCUB_ROCPRIM_API
#include "rocprim_backend/device_copy.hpp"
#else
#include "cuda_backend/device_copy.hpp"
#endif

BEGIN_HIPCUB_NAMESPACE
namespace detail {

template <class Item, bool IsOutput>
struct ToVendorRange {
  template <class Range>
  HIPCUB_HOST_DEVICE auto operator()(Range range) const {
    if constexpr (IsOutput) {
      return detail::vendor_output<Item>(range);
    } else {
      return detail::vendor_input(range);
    }
  }
};

// A list of inputs or outputs, each of which is in the vendor's form.
template <class Item, bool IsOutput, class Ranges>
HIPCUB_HOST_DEVICE auto vendor_ranges(Ranges ranges) {
  using Convert = ToVendorRange<Item, IsOutput>;
  using Range = result_t<Convert, value_t<Ranges>>;
  if constexpr (std::is_same_v<Range, value_t<Ranges>>) {
    return detail::without_volatile(ranges);
  } else {
    return IndexedIterator<Range, ReadTransformed<Range, Ranges, Convert>>({ranges, {}});
  }
}

template <bool Bytes, class Sources, class Destinations, class Sizes>
HIPCUB_RUNTIME_FUNCTION hipError_t batched_copy(void* storage, size_t& storage_bytes,
                                                Sources sources, Destinations destinations,
                                                Sizes sizes, int64_t count, hipStream_t stream) {
  const BatchedCopyProblem<Bytes, Sources, Destinations, Sizes> problem{sources, destinations,
                                                                        sizes, count, stream};
  using Routes =
      RouteList<WhereFaster<kernel::BatchedCopy, tuning::BatchedCopy>, backend::BatchedCopy>;
  return Routes::call(storage, storage_bytes, is_valid_count(count), problem);
}

template <class Sources, class Destinations, class Sizes>
HIPCUB_RUNTIME_FUNCTION hipError_t copy_ranges(void* storage, size_t& bytes, Sources sources,
                                               Destinations destinations, Sizes sizes,
                                               int64_t count, hipStream_t stream) {
  using Item = value_t<value_t<Sources>>;
  return detail::batched_copy</*Bytes=*/false>(
      storage, bytes, detail::vendor_ranges<Item, false>(sources),
      detail::vendor_ranges<Item, true>(destinations), sizes, count, stream);
}

template <class Sources, class Destinations, class Sizes>
HIPCUB_RUNTIME_FUNCTION hipError_t copy_buffers(void* storage, size_t& bytes, Sources sources,
                                                Destinations destinations, Sizes sizes,
                                                int64_t count, hipStream_t stream) {
  static_assert(std::is_pointer_v<value_t<Sources>> && std::is_pointer_v<value_t<Destinations>>,
                "DeviceMemcpy copies between pointers. For other iterators call DeviceCopy.");
  return detail::batched_copy</*Bytes=*/true>(storage, bytes, detail::without_volatile(sources),
                                              detail::without_volatile(destinations), sizes, count,
                                              stream);
}

}  // namespace detail
END_HIPCUB_NAMESPACE
