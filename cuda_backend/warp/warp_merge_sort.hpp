#pragma once

#include <cstdint>
#include <cuda/ptx>

#include "hipcub_core/platform/dialect.hpp"

BEGIN_HIPCUB_NAMESPACE
namespace detail::backend {

// The logical warp of a WarpMergeSort.
template <class Dialect, int Threads>
struct MergingWarp {
  static constexpr int kThreads = kLogicalThreads<Dialect, Threads>;
  static_assert(kThreads >= 1 && kThreads <= 32,
                "A logical warp must have at least one thread, and no more than a warp.");

  HIPCUB_DEVICE static void require_fit() {}
  HIPCUB_DEVICE static int lane() { return int(::cuda::ptx::get_sreg_laneid() % kThreads); }
  HIPCUB_DEVICE static uint32_t member_mask() {
    const int first_lane = kThreads == 32 ? 0 : int(::cuda::ptx::get_sreg_laneid()) - lane();
    return ~0U >> (32 - kThreads) << first_lane;
  }
  HIPCUB_DEVICE static void sync() { __syncwarp(member_mask()); }
};

}  // namespace detail::backend
END_HIPCUB_NAMESPACE
