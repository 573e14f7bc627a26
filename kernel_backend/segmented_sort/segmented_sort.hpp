// Our segmented sort: a stable merge sort in the order of the radix sorts.
//
// A tile is the items that one block holds in shared memory. A segment is short if it fits a tile,
// and long otherwise. The host knows only the segments' mean length. It
//   1. picks the block size, and so the tile, and divides the segments into a batch for each block;
//   2. launches short_segments.hpp, which sorts the short segments and lists the long ones;
//   3. launches long_segments.hpp, which sorts those.
#pragma once

#include <cstddef>
#include <cstdint>
#include <type_traits>

#include "hipcub_core/call/device_call.hpp"
#include "hipcub_core/call/route.hpp"
#include "hipcub_core/platform/fill_bytes.hpp"
#include "hipcub_core/platform/launch.hpp"
#include "hipcub_core/problem/radix_sort.hpp"
#include "kernel_backend/segmented_sort/long_segments.hpp"
#include "kernel_backend/segmented_sort/short_segments.hpp"

BEGIN_HIPCUB_NAMESPACE
namespace detail::segment_sort {

template <class Problem>
HIPCUB_HOST_DEVICE constexpr int shared_bytes(int threads) {
  return Tile<Problem>::shared_bytes(threads) +
         larger_of<int>(PackedSegments<Problem>::shared_bytes(threads),
                        sizeof(Chunk<typename Problem::Position>));
}

template <class Problem>
HIPCUB_HOST_DEVICE constexpr int threads_within(int shared_limit) {
  int threads = Tile<Problem>::kMaxThreads;
  while (threads > Tuning::kMinThreads && shared_bytes<Problem>(threads) > shared_limit)
    threads /= 2;
  return threads;
}

template <class Problem>
inline constexpr int kFewestThreads = threads_within<Problem>(Tuning::kSmallBlockSharedBytes);

template <class Problem>
HIPCUB_HOST_DEVICE int choose_threads(int64_t mean_length, int device_shared_bytes) {
  const int most = threads_within<Problem>(device_shared_bytes / Tuning::kMinBlocksPerProcessor);
  int threads = kFewestThreads<Problem>;
  // Segments of the mean length should fill most of a tile.
  const int64_t needed =
      divide_up<int64_t>(larger_of<int64_t>(mean_length, 1), Tile<Problem>::kItems);
  while (threads < most && threads % needed > threads / Tuning::kIdleThreadsOneIn) threads *= 2;
  return threads;
}

template <class Problem>
HIPCUB_HOST_DEVICE Batches plan_batches(int64_t items, int64_t segments, int threads,
                                        int resident_blocks) {
  const int64_t mean = larger_of<int64_t>(items / segments, 1);
  const int64_t per_tile =
      larger_of<int64_t>(threads / divide_up<int64_t>(mean, Tile<Problem>::kItems), 1);
  const int64_t tiles = smaller_of<int64_t>(
      segments / (per_tile * Tuning::kBatchesPerBlock * resident_blocks), Tuning::kMaxBatchTiles);
  int64_t size = smaller_of(per_tile * larger_of<int64_t>(tiles, 1),
                            divide_up<int64_t>(segments, resident_blocks));
  size = smaller_of<int64_t>(
      size,
      threads * (mean <= TinySegments<Problem>::kWidest ? TinySegments<Problem>::kPerThread : 1));
  int group_shift = 0;
  while ((mean << group_shift) < Tuning::kGroupItems && (2 << group_shift) <= size) ++group_shift;
  size = size >> group_shift << group_shift;
  return {segments, divide_up(segments, size), int(size), group_shift};
}

template <class Problem, class Segments>
HIPCUB_RUNTIME_FUNCTION hipError_t launch_kernels(const Problem& problem,
                                                  const LongList<typename Problem::Position>& list,
                                                  int64_t items, int64_t count,
                                                  const Segments& segments, hipStream_t stream) {
  DeviceLimits device{};
  HIPCUB_DETAIL_RETURN_ON_ERROR(query_device(device));
  const int threads = choose_threads<Problem>(items / count, device.shared_bytes);
  const int shared = shared_bytes<Problem>(threads);
  const int resident = device.processors * smaller_of(Tile<Problem>::kBlocksPerProcessor *
                                                          Tile<Problem>::kMaxThreads / threads,
                                                      device.shared_bytes / shared);
  Batches batches = plan_batches<Problem>(items, count, threads, resident);

  const Listing listing = count <= Tuning::kMaxListedPerThread * threads ? Listing::kByLastBlock
                                                                         : Listing::kByEachBlock;
  if (listing == Listing::kByEachBlock) {
    HIPCUB_DETAIL_RETURN_ON_ERROR(clear_async(list.counters, sizeof(Counters), stream));
  }
  constexpr int64_t kBlocksPerLaunch = 1 << 22;  // Within AMD's limit on a grid's threads.
  const auto sort_short = [&](int64_t first, int64_t blocks) {
    batches.first_of_launch = first;
    return launch(sort_short_segments<Problem, Segments>,
                  {int(blocks) + (listing == Listing::kByLastBlock), threads, shared}, stream,
                  problem, segments, batches, list, listing);
  };
  HIPCUB_DETAIL_RETURN_ON_ERROR(launch_in_parts(batches.count, kBlocksPerLaunch, sort_short));

  const int64_t most_tiles = 2 * ((items - 1) / (threads * Tile<Problem>::kItems));
  if (most_tiles == 0) return hipSuccess;
  return launch(sort_long_segments<Problem>,
                {int(smaller_of<int64_t>(most_tiles, resident)), threads, shared, true}, stream,
                problem, list, uint32_t(Tuning::kChunksPerBlock * resident));
}

}  // namespace detail::segment_sort

namespace detail::kernel {

struct SegmentedSort : TakesEveryCall {
  static constexpr const char* kName = "segmented merge sort";

  template <class Problem>
  static constexpr bool kTakes =
      is_number_key_v<typename Problem::Key> && fits_segment_tile_v<typename Problem::Value>;

  template <class Problem>
  HIPCUB_RUNTIME_FUNCTION static hipError_t run(void* storage, size_t& bytes,
                                                const Problem& problem) {
    using Key = typename Problem::Key;
    using Value = typename Problem::Value;
    using Carried = segment_sort::carried_t<Value>;
    using Position = offset_t<std::common_type_t<value_t<decltype(problem.segments.begins)>,
                                                 value_t<decltype(problem.segments.ends)>>>;
    using Sort =
        segment_sort::Problem<KeyEncoding<bits_t<Key>, is_floating_key_v<Key>>, Carried, Position>;
    using List = segment_sort::LongList<Position>;
    const auto arrays = [](Key* keys, Value* values) -> typename Sort::Arrays {
      return {reinterpret_cast<bits_t<Key>*>(keys), reinterpret_cast<Carried*>(values)};
    };

    // The list is sized for the smallest tile, so that the storage does not depend on the device.
    constexpr int kTileItems =
        segment_sort::kFewestThreads<Sort> * segment_sort::Tile<Sort>::kItems;
    const auto full_tiles = uint32_t(problem.count / kTileItems);
    StorageParts parts(storage);
    const List list{parts.take<segment_sort::Counters>(1),
                    parts.take<typename List::Entry>(2 * size_t{full_tiles} + 1), full_tiles};
    const auto input = arrays(problem.keys.Current(), problem.values.Current());
    Sort sort{{order_flip<Key>(Problem::kOrder), problem.bits},
              input,
              arrays(problem.keys.Alternate(), problem.values.Alternate()),
              input};
    if (Problem::kPreserves) {
      Key* const spare_keys = parts.take<Key>(problem.count);
      sort.spare = arrays(spare_keys, parts.take<Value>(problem.value_count()));
    }
    if (storage == nullptr) bytes = parts.bytes();
    if (storage == nullptr || problem.count == 0 || problem.segment_count == 0) return hipSuccess;

    HIPCUB_DETAIL_RETURN_ON_ERROR(segment_sort::launch_kernels(
        sort, list, problem.count, problem.segment_count, problem.segments, problem.stream));
    problem.select_alternate();
    return hipSuccess;
  }
};

}  // namespace detail::kernel
END_HIPCUB_NAMESPACE
