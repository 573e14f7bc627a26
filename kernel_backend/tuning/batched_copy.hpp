// The numbers of our batched copy. The figures are from an H100, with 1 GiB of ranges. Nothing has
// been timed on AMD.
#pragma once

#include <cstddef>
#include <type_traits>

#include "hipcub_core/types/contiguous_iterator.hpp"
#include "hipcub_core/types/numbers.hpp"
#include "hipcub_core/types/traits.hpp"
#include "kernel_backend/tuning/speed_kernels.hpp"

BEGIN_HIPCUB_NAMESPACE
namespace detail::tuning {

struct BatchedCopy : SpeedKernel {
  // Where the sources compute their items, nothing hides the search for each slot's range. CUB is
  // then up to 1.5 times as fast on a large copy, and the host cannot see how large a copy is.
  template <class Problem>
  static constexpr bool kWins = std::is_pointer_v<unwrapped_t<value_t<decltype(Problem::sources)>>>;

  // Neither was measured against other sizes.
  static constexpr int kThreads = 256;
  static constexpr int kCountingThreads = 512;

  struct Bytes {
    // One is 6% slower for ranges of 1 to 2 KB. Four need more registers, and are 16% slower for
    // ranges of 16 bytes.
    static constexpr int kSlotsPerThread = 2;

    // The most that do not spill. Five are up to 15% slower for short ranges.
    static constexpr int kBlocksPerProcessor = 6;

    // 32 KB. Half as much is 2% faster for long ranges, and 13% slower for ranges of 16 bytes.
    // Twice as much is 3% slower for long ones.
    static constexpr int kShareSlots = 2048;
  };

  struct Items {
    // For 4-byte items, 8 are up to 14% faster than 4. Wider items get as many registers.
    HIPCUB_HOST_DEVICE static constexpr int items_per_slot(size_t item_bytes) {
      return int(larger_of<size_t>(32 / larger_of<size_t>(item_bytes, 4), 1));
    }

    // Stripes of 256 slots are up to 5% slower.
    static constexpr int kStripeSlots = 32;

    static constexpr int kSlotsPerThread = 1;      // A slot has several loads in flight already.
    static constexpr int kBlocksPerProcessor = 5;  // As many as those registers allow.
    static constexpr int kShareSlots = 1024;       // 32 KB, as for bytes.
  };

  // How many blocks the compiler must make room for. AMD has registers to spare, and a processor
  // of sm_75 holds only 1,024 threads. With separate compilation, a limit on the registers would
  // fail the link of any function that needs more.
  HIPCUB_HOST_DEVICE static constexpr int required_blocks([[maybe_unused]] int wanted) {
#if defined(HIPCUB_CUB_API) && !defined(__CUDACC_RDC__) && __CUDA_ARCH__ != 750
    return wanted;
#else
    return 1;
#endif
  }
};

}  // namespace detail::tuning
END_HIPCUB_NAMESPACE
