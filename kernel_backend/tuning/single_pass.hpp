// The numbers of the single-pass kernel, which scans, selections and runs share. Both vendors have
// the same. They were tuned on an H100, and nothing has been timed on AMD.
#pragma once

#include <cstdint>

#include "hipcub_core/platform/config.hpp"

BEGIN_HIPCUB_NAMESPACE
namespace detail::tuning::single_pass {

inline constexpr int kThreads = 256;

// The most vectors of 16 bytes that a thread has of a tile, which makes 32 KB a tile. Larger tiles
// would leave a processor too few blocks to work on while others wait.
inline constexpr int kTileVectors = 8;

// A block prefetches the tile that is this many after its own, so that it is in the L2 cache when
// its own block starts.
HIPCUB_HOST_DEVICE constexpr int prefetch_distance(int processors) { return processors * 3 / 4; }

// A wave aligns its writes to the cache's sectors if each lane has more than this many to make.
// Writing part of a sector is slow, but aligning can cost one more round.
inline constexpr int kMostUnalignedRounds = 2;

// A large tile takes long to get through, so the vendor's small ones win until each processor has
// so many items. The less there is to gain on each item, the more it takes.
inline constexpr int64_t kMinItemsAtLargeGain = 24 * 1024;
inline constexpr int64_t kMinItemsAtMediumGain = 96 * 1024;
inline constexpr int64_t kMinItemsAtSmallGain = 256 * 1024;

}  // namespace detail::tuning::single_pass
END_HIPCUB_NAMESPACE
