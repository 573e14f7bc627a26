// The calling thread's logical warp, for the collectives that the installed CUB lacks. It involves
// no lane of another logical warp, so those of one warp may diverge.
#pragma once

#include <cub/util_ptx.cuh>
#include <cuda/ptx>

#include "hipcub/core/vendor_types.hpp"

BEGIN_HIPCUB_NAMESPACE
namespace detail {

template <int Threads>
struct LogicalWarp {
  static_assert(Threads >= 1 && Threads <= 32,
                "A logical warp must have at least one thread, and no more than a warp.");
  static constexpr int kThreads = Threads;
  static constexpr bool kIsPowerOfTwo = (Threads & (Threads - 1)) == 0;

  HIPCUB_DEVICE static void require_fit() {}

  HIPCUB_DEVICE static int lane() { return int(::cuda::ptx::get_sreg_laneid() % Threads); }

  // The `value` of lane `source`. It is garbage if that is no lane of this logical warp.
  template <class T>
  HIPCUB_DEVICE static T shuffle(const T& value, int source) {
    const int first_lane = Threads == 32 ? 0 : int(::cuda::ptx::get_sreg_laneid()) - lane();
    const unsigned members = ~0U >> (32 - Threads) << first_lane;
    return vendor::ShuffleIndex<32>(value, (first_lane + source) & 31, members);
  }
};

}  // namespace detail
END_HIPCUB_NAMESPACE
