// The calling thread's logical warp, for the collectives that CUB lacks or gets wrong. It involves
// no lane of another logical warp, so those of one warp may diverge.
#pragma once

#include <cub/util_ptx.cuh>
#include <cuda/ptx>

#include "hipcub_core/types/boxed.hpp"
#include "hipcub_core/types/vendor_types.hpp"

BEGIN_HIPCUB_NAMESPACE
namespace detail {

template <int Threads = 32>
struct LogicalWarp {
  static_assert(Threads >= 1 && Threads <= 32,
                "A logical warp must have at least one thread, and no more than a warp.");
  static constexpr int kThreads = Threads;
  static constexpr int kFewestThreads = Threads;
  static constexpr bool kIsPowerOfTwo = (Threads & (Threads - 1)) == 0;

  HIPCUB_DEVICE static void require_fit() {}

  HIPCUB_DEVICE static int lane() { return int(::cuda::ptx::get_sreg_laneid() % Threads); }

  // The lanes of this logical warp within its warp.
  HIPCUB_DEVICE static unsigned member_mask() { return ~0U >> (32 - Threads) << first_lane(); }

  // The `value` of lane `source`. It is garbage if that is no lane of this logical warp.
  template <class T>
  HIPCUB_DEVICE static T shuffle(const T& value, int source) {
    return unbox(
        vendor::ShuffleIndex<32, boxed_t<T>>(value, (first_lane() + source) & 31, member_mask()));
  }

  // Bit i is the predicate of lane i.
  HIPCUB_DEVICE static unsigned ballot(bool predicate) {
    return (__ballot_sync(member_mask(), predicate) & member_mask()) >> first_lane();
  }

  // Orders the lanes' accesses to shared memory.
  HIPCUB_DEVICE static void sync() { __syncwarp(member_mask()); }

 private:
  HIPCUB_DEVICE static int first_lane() {
    return Threads == 32 ? 0 : int(::cuda::ptx::get_sreg_laneid()) - lane();
  }
};

// CUB declares items before it assigns them. Of a width that is no power of two it has at most one
// logical warp in a warp, and gives the others the first one's mask.
template <class T, int Threads>
inline constexpr bool kCubServesWarp = !needs_box_v<T> && LogicalWarp<Threads>::kIsPowerOfTwo;

}  // namespace detail
END_HIPCUB_NAMESPACE
