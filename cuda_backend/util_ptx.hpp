#pragma once

#include <cstdint>
#include <cub/util_ptx.cuh>
#include <cuda/ptx>

#include "hipcub_core/platform/dialect.hpp"
#include "hipcub_core/types/boxed.hpp"
#include "hipcub_core/types/vendor_types.hpp"

BEGIN_HIPCUB_NAMESPACE

using detail::vendor::MatchAny;
using detail::vendor::RowMajorTid;
using detail::vendor::ThreadExit;

// Of a width that is no power of two, CUB's gives every logical warp the first one's mask.
template <int LOGICAL_WARP_THREADS, int /*ARCH*/ = 0>
HIPCUB_HOST_DEVICE HIPCUB_FORCEINLINE unsigned WarpMask(unsigned warp_id) {
  constexpr unsigned kFirst = ~0U >> (32 - LOGICAL_WARP_THREADS);
  return 2 * LOGICAL_WARP_THREADS <= 32 ? kFirst << warp_id * LOGICAL_WARP_THREADS : kFirst;
}

// CUB's shuffles need a default constructor. The mask's type is deduced, so that a call that also
// finds CUB's is not ambiguous.
template <int LOGICAL_WARP_THREADS, class T, class Mask>
HIPCUB_DEVICE HIPCUB_FORCEINLINE T ShuffleUp(T input, int src_offset, int first_thread,
                                             Mask member_mask) {
  return detail::unbox(detail::vendor::ShuffleUp<LOGICAL_WARP_THREADS, detail::boxed_t<T>>(
      input, src_offset, first_thread, unsigned(member_mask)));
}

template <int LOGICAL_WARP_THREADS, class T, class Mask>
HIPCUB_DEVICE HIPCUB_FORCEINLINE T ShuffleDown(T input, int src_offset, int last_thread,
                                               Mask member_mask) {
  return detail::unbox(detail::vendor::ShuffleDown<LOGICAL_WARP_THREADS, detail::boxed_t<T>>(
      input, src_offset, last_thread, unsigned(member_mask)));
}

template <int LOGICAL_WARP_THREADS, class T, class Mask>
HIPCUB_DEVICE HIPCUB_FORCEINLINE T ShuffleIndex(T input, int src_lane, Mask member_mask) {
  return detail::unbox(detail::vendor::ShuffleIndex<LOGICAL_WARP_THREADS, detail::boxed_t<T>>(
      input, src_lane, unsigned(member_mask)));
}

namespace detail::backend {

HIPCUB_DEVICE inline void sync_lanes(uint64_t member_mask) { __syncwarp(unsigned(member_mask)); }

// Barrier 0 is that of __syncthreads().
HIPCUB_DEVICE inline void sync_threads(int count) { __barrier_sync_count(1, count); }

}  // namespace detail::backend

namespace detail::dialect {

template <class Dialect>
using lane_mask_t = uint32_t;

template <class Dialect>
HIPCUB_DEVICE unsigned LaneId() {
  return ::cuda::ptx::get_sreg_laneid();
}

template <class Dialect, int Threads>
HIPCUB_HOST_DEVICE uint32_t WarpMask(unsigned warp_id) {
  return HIPCUB_NAMESPACE::WarpMask<Threads>(warp_id);
}

template <class Dialect, class Mask>
HIPCUB_DEVICE uint32_t WARP_BALLOT(int predicate, Mask member_mask) {
  return __ballot_sync(unsigned(member_mask), predicate);
}

template <class Dialect, int LabelBits, int ActiveThreads = kWholeWarp>
HIPCUB_DEVICE uint32_t MatchAny(unsigned label) {
  return vendor::MatchAny<LabelBits, kLogicalThreads<Dialect, ActiveThreads>>(label);
}

}  // namespace detail::dialect

END_HIPCUB_NAMESPACE
