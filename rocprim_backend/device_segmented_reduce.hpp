#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <rocprim/device/device_segmented_reduce.hpp>

#include "hipcub/core/combine_as.hpp"
#include "hipcub/core/segments.hpp"
#include "rocprim_backend/large_items.hpp"
#include "rocprim_backend/segment_launches.hpp"

BEGIN_HIPCUB_NAMESPACE
namespace detail::backend {

template <class Accumulator, class Input, class Output, class Segments, class Op, class Init>
hipError_t segmented_reduce(void* storage, size_t& bytes, Input input, Output output, int64_t count,
                            Segments segments, Op op, Init init, hipStream_t stream) {
  using Config = config_for_t<::rocprim::reduce_config<kLargeItemThreads, 1>, Accumulator>;
  constexpr auto kPart = int64_t(segments_per_launch(1024));  // Whatever block rocPRIM chooses.
  // rocPRIM adds a tile's size to an offset in the offset's own type, so that must be wide.
  const auto begins = begins_as<int64_t>(segments);
  const auto ends = ends_as<int64_t>(segments);
  for (int64_t first = 0; first < count; first += kPart) {
    HIPCUB_DETAIL_RETURN_ON_ERROR(::rocprim::segmented_reduce<Config>(
        storage, bytes, input, output + first, std::min(count - first, kPart), begins + first,
        ends + first, CombineAs<Accumulator, Op>{op}, init, stream));
    if (storage == nullptr) break;  // The first launch needs the most.
  }
  return hipSuccess;
}

}  // namespace detail::backend
END_HIPCUB_NAMESPACE
