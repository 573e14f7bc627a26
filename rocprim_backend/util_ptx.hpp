#pragma once

#include <cstdint>
#include <type_traits>

#include "rocprim_backend/logical_warp.hpp"
#include "rocprim_backend/partial_barrier.hpp"

BEGIN_HIPCUB_NAMESPACE

namespace detail::backend {

// The lanes of a wave run in step, so only the compiler has to be told.
HIPCUB_DEVICE inline void sync_lanes([[maybe_unused]] uint64_t member_mask) {
  HIPCUB_DETAIL_IN_GROUPS_OF(member_mask >> 32 == 0 ? 32 : 64);
  ::rocprim::wave_barrier();
}

HIPCUB_DEVICE inline void sync_threads(int count) {
  if (unsigned(count) >= blockDim.x * blockDim.y * blockDim.z) {
    __syncthreads();
  } else {
    PartialBarrier::meet(unsigned(count + 31) / 32);
  }
}

// Switches off the calling lanes unless `keep`. Clang's only builtin for this ends the whole wave.
HIPCUB_DEVICE void keep_lanes(bool keep) __asm("llvm.amdgcn.kill");

}  // namespace detail::backend

namespace detail::dialect {

template <class Dialect>
using lane_mask_t = std::conditional_t<std::is_same_v<Dialect, CudaWarps>, uint32_t, uint64_t>;

template <class Dialect>
HIPCUB_DEVICE unsigned LaneId() {
  return unsigned(LogicalWarp<Dialect>::lane());
}

template <class Dialect, int Threads>
HIPCUB_HOST_DEVICE lane_mask_t<Dialect> WarpMask(unsigned warp_id) {
  using Warp = LogicalWarp<Dialect, Threads>;
  return lane_mask_t<Dialect>(Warp::kAllLanes
                              << (2 * Threads <= Dialect::kThreads ? warp_id * Threads : 0));
}

template <class Dialect, class Mask>
HIPCUB_DEVICE lane_mask_t<Dialect> WARP_BALLOT(int predicate, Mask member_mask) {
  const uint64_t members =
      member_mask == Mask(-1) ? ~uint64_t{0} : std::make_unsigned_t<Mask>(member_mask);
  return lane_mask_t<Dialect>(LogicalWarp<Dialect>::ballot(predicate != 0) & members);
}

template <class Dialect, int LabelBits, int ActiveThreads = kWholeWarp>
HIPCUB_DEVICE lane_mask_t<Dialect> MatchAny(unsigned label) {
  using Warp = LogicalWarp<Dialect>;
  uint64_t peers = Warp::ballot(true) & LogicalWarp<Dialect, ActiveThreads>::kAllLanes;
#pragma unroll
  for (int bit = 0; bit < LabelBits; ++bit) {
    const bool set = (label >> bit & 1) != 0;
    const uint64_t lanes_with_bit = Warp::ballot(set);
    peers &= set ? lanes_with_bit : ~lanes_with_bit;
  }
  return lane_mask_t<Dialect>(peers);
}

// A width that divides the warp lies the same way in both dialects.
template <int Threads>
struct ShuffleWarp : LogicalWarp<HardwareWarps, Threads> {
  static_assert((Threads & (Threads - 1)) == 0, "A shuffle's width must be a power of two.");
};

}  // namespace detail::dialect

/// The thread's number in a block of that shape, with x running fastest.
HIPCUB_DEVICE inline int RowMajorTid(int block_dim_x, int block_dim_y, int block_dim_z) {
  const int plane = block_dim_z == 1 ? 0 : int(threadIdx.z);
  const int row = block_dim_y == 1 ? 0 : int(threadIdx.y);
  return (plane * block_dim_y + row) * block_dim_x + int(threadIdx.x);
}

// A function that was called, and so has a return address, switches its lanes on again as it
// returns. There only a whole wave can end. The cause is not printed, since every kernel that can
// reach printf needs the host's services, which not all systems have.
/// Ends the calling thread. On AMD, in a function that is not inlined into the kernel, it can end
/// only a whole wave, and traps for a part of one.
HIPCUB_DEVICE HIPCUB_FORCEINLINE void ThreadExit() {
  using Wave = detail::LogicalWarp<detail::HardwareWarps>;
  if (__builtin_return_address(0) != nullptr && Wave::ballot(true) != Wave::kAllLanes) {
    __builtin_trap();  // ThreadExit was not inlined into the kernel: use __forceinline__.
  }
  detail::backend::keep_lanes(false);
}

/// The mask of the lanes of logical warp `warp_id` within its warp.
template <int LOGICAL_WARP_THREADS, int /*ARCH*/ = 0>
HIPCUB_HOST_DEVICE uint64_t WarpMask(unsigned warp_id) {
  return detail::dialect::WarpMask<detail::HardwareWarps, LOGICAL_WARP_THREADS>(warp_id);
}

/// The mask of the lanes whose labels have the same low `LABEL_BITS` bits as the caller's.
template <int LABEL_BITS, int WARP_ACTIVE_THREADS = detail::kWholeWarp>
HIPCUB_DEVICE uint64_t MatchAny(unsigned label) {
  return detail::dialect::MatchAny<detail::HardwareWarps, LABEL_BITS, WARP_ACTIVE_THREADS>(label);
}

/// The `input` of the lane `src_offset` before, or the lane's own if that is before lane
/// `first_thread`. The width must be a power of two.
template <int LOGICAL_WARP_THREADS, class T>
HIPCUB_DEVICE T ShuffleUp(T input, int src_offset, int first_thread, uint64_t /*member_mask*/) {
  using Warp = detail::dialect::ShuffleWarp<LOGICAL_WARP_THREADS>;
  const int source = Warp::lane() - src_offset;
  return Warp::shuffle(input, source >= first_thread % Warp::kThreads ? source : Warp::lane());
}

/// The `input` of the lane `src_offset` after, or the lane's own if that is after lane
/// `last_thread`. The width must be a power of two.
template <int LOGICAL_WARP_THREADS, class T>
HIPCUB_DEVICE T ShuffleDown(T input, int src_offset, int last_thread, uint64_t /*member_mask*/) {
  using Warp = detail::dialect::ShuffleWarp<LOGICAL_WARP_THREADS>;
  const int source = Warp::lane() + src_offset;
  return Warp::shuffle(input, source <= last_thread % Warp::kThreads ? source : Warp::lane());
}

/// The `input` of lane `src_lane` of the logical warp. The width must be a power of two.
template <int LOGICAL_WARP_THREADS, class T>
HIPCUB_DEVICE T ShuffleIndex(T input, int src_lane, uint64_t /*member_mask*/) {
  using Warp = detail::dialect::ShuffleWarp<LOGICAL_WARP_THREADS>;
  return Warp::shuffle(input, src_lane & (Warp::kThreads - 1));
}

END_HIPCUB_NAMESPACE
