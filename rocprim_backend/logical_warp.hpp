// The calling thread's logical warp. Logical warps are laid out from the first lane of each warp of
// the dialect and never span two. Nothing here involves the lanes of another logical warp, so those
// of one wave may diverge.
#pragma once

#include "hipcub_core/platform/hide_macros.hpp"

#include <cstdint>
#include <rocprim/intrinsics/thread.hpp>
#include <rocprim/intrinsics/warp.hpp>
#include <rocprim/intrinsics/warp_shuffle.hpp>

#include "hipcub_core/platform/restore_macros.hpp"

#include "hipcub_core/platform/dialect.hpp"
#include "hipcub_core/platform/warp_operation.hpp"
#include "hipcub_core/types/boxed.hpp"

BEGIN_HIPCUB_NAMESPACE
namespace detail {

template <class Dialect, int Threads = kWholeWarp>
struct LogicalWarp {
  static constexpr int kThreads = kLogicalThreads<Dialect, Threads>;
  static_assert(kThreads >= 1 &&
                    kThreads <= (Dialect::kThreads < HardwareWarps::kThreads ? 32 : 64),
                "A logical warp must have at least one thread, and no more than a warp.");

  static constexpr bool kIsPowerOfTwo = (kThreads & (kThreads - 1)) == 0;
  // One binary holds a kernel for every target, so a warp of 64 must also compile for 32 lanes.
  static constexpr bool kFits = kThreads <= Dialect::kThreads;
  static constexpr uint64_t kAllLanes = ~uint64_t{0} >> (64 - kThreads);
  // Sizes storage by the warp. In the host pass it covers every target.
  static constexpr int kFewestThreads = kThreads < int(::rocprim::arch::wavefront::min_size())
                                            ? kThreads
                                            : int(::rocprim::arch::wavefront::min_size());

  // A warp class calls this when it is constructed.
  HIPCUB_DEVICE static void require_fit() {
    if constexpr (!kFits) {
      printf("hipcub: a logical warp of %d threads needs wider hardware\n", kThreads);
      __builtin_trap();
    }
  }

  HIPCUB_DEVICE static int lane() {
    return int(::rocprim::lane_id() % Dialect::kThreads % kThreads);
  }

  // The hardware lane of lane 0.
  HIPCUB_DEVICE static int first_lane() { return int(::rocprim::lane_id()) - lane(); }

  // The `value` of lane `source`. It is garbage if that is no active lane of this logical warp.
  template <class T>
  HIPCUB_DEVICE static T shuffle(const T& value, int source) {
    HIPCUB_DETAIL_IN_GROUPS_OF(kThreads);
    return unbox(
        ::rocprim::warp_shuffle<boxed_t<T>>(value, first_lane() + source, HardwareWarps::kThreads));
  }

  // Bit i is the predicate of lane i; 0 if that lane is inactive.
  HIPCUB_DEVICE static uint64_t ballot(bool predicate) {
    HIPCUB_DETAIL_IN_GROUPS_OF(kThreads);
    return uint64_t{::rocprim::ballot(predicate)} >> first_lane() & kAllLanes;
  }

  // Orders the lanes' accesses to shared memory.
  HIPCUB_DEVICE static void sync() {
    HIPCUB_DETAIL_IN_GROUPS_OF(kThreads);
    ::rocprim::wave_barrier();
  }
};

}  // namespace detail
END_HIPCUB_NAMESPACE
