// The numbers of our searches. FindIf has been timed as a whole on an H100. Not measured: each of
// its numbers alone, and anything on AMD.
#pragma once

#include <cstddef>
#include <cstdint>

#include "hipcub_core/platform/config.hpp"
#include "kernel_backend/tuning/speed_kernels.hpp"

BEGIN_HIPCUB_NAMESPACE
namespace detail::tuning {

struct FindIf {
  // Together these fill a processor that holds 2,048 threads. Each running block reads about one
  // tile beyond the match, so more blocks would only waste reads.
  static constexpr int kThreads = 512;
  static constexpr int kBlocksPerProcessor = 4;

  // The loads that a thread has in flight for one tile. Four vectors make a tile of 32 KB. Large
  // items go one at a time, since they would fill the registers.
  HIPCUB_HOST_DEVICE static constexpr int loads_per_thread(bool are_vectors, size_t item_bytes) {
    if (are_vectors) return 4;
    return item_bytes <= 16 ? 8 : 1;
  }
};

// CUB searches within a transform, whose tiles are sized for streaming. A thread then waits for
// many searches in a row, however few values there are. On an H100 ours is up to twice as fast.
struct Bounds : SpeedKernel {
  static constexpr int kThreads = 256;

  // Until the device is full, a search should not wait for another. From then on, two were 5%
  // faster than one on an H100, and eight no faster.
  HIPCUB_HOST_DEVICE static constexpr int values_per_thread(int64_t count) {
    return count < 1 << 18 ? 1 : 2;
  }
};

}  // namespace detail::tuning
END_HIPCUB_NAMESPACE
