#pragma once

#include <cstdint>
#include <cub/util_ptx.cuh>
#include <cuda/ptx>

#include "hipcub/core/dialect.hpp"
#include "hipcub/core/vendor_types.hpp"

BEGIN_HIPCUB_NAMESPACE

using detail::vendor::MatchAny;
using detail::vendor::RowMajorTid;
using detail::vendor::ShuffleDown;
using detail::vendor::ShuffleIndex;
using detail::vendor::ShuffleUp;
using detail::vendor::ThreadExit;
using detail::vendor::WarpMask;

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
  return vendor::WarpMask<Threads>(warp_id);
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
