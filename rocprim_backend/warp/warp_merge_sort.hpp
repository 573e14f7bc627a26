#pragma once

#include <cstdint>
#include <type_traits>

#include "rocprim_backend/logical_warp.hpp"

BEGIN_HIPCUB_NAMESPACE
namespace detail::backend {

// The logical warp of a WarpMergeSort.
template <class Dialect, int Threads>
struct MergingWarp : LogicalWarp<Dialect, Threads> {
  HIPCUB_DEVICE static auto member_mask() {
    using Mask = std::conditional_t<std::is_same_v<Dialect, CudaWarps>, uint32_t, uint64_t>;
    return Mask(MergingWarp::kAllLanes << (MergingWarp::first_lane() % Dialect::kThreads));
  }
};

}  // namespace detail::backend
END_HIPCUB_NAMESPACE
