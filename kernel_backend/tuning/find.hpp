// The numbers of our FindIf. The kernel has been timed as a whole on an H100. Not measured: each
// number alone, and anything on AMD.
#pragma once

#include <cstddef>

#include "hipcub_core/platform/config.hpp"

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

}  // namespace detail::tuning
END_HIPCUB_NAMESPACE
