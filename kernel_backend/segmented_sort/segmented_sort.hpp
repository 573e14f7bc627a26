// Our segmented sort: a stable merge sort in the order of the radix sorts. This is the host's part.
#pragma once

#include <cstddef>
#include <cstdint>
#include <type_traits>

#include "hipcub_core/call/device_call.hpp"
#include "hipcub_core/platform/fill_bytes.hpp"
#include "hipcub_core/platform/launch.hpp"
#include "kernel_backend/parts/vector.hpp"
#include "kernel_backend/segmented_sort/long_segments.hpp"
#include "kernel_backend/segmented_sort/short_segments.hpp"

BEGIN_HIPCUB_NAMESPACE
namespace detail::segment_sort {

template <class Value>
inline constexpr bool carries_v = sizeof(Value) <= 64 && alignof(Value) <= alignof(Vector16);

template <class Problem>
HIPCUB_HOST_DEVICE constexpr int shared_bytes(int threads) {
  return Tile<Problem>::shared_bytes(threads) +
         larger_of<int>(Lineup<Problem>::shared_bytes(threads),
                        sizeof(Chunk<typename Problem::Position>));
}

template <class Problem>
HIPCUB_HOST_DEVICE constexpr int threads_within(int shared_limit) {
  int threads = Tile<Problem>::kMaxThreads;
  while (threads > kMinThreads && shared_bytes<Problem>(threads) > shared_limit) threads /= 2;
  return threads;
}

template <class Problem>
inline constexpr int kFewestThreads = threads_within<Problem>(32 * 1024);

// Small blocks wait less at their barriers, but each doubling saves long segments a pass.
template <class Problem>
HIPCUB_HOST_DEVICE int choose_threads(int64_t mean_length, int device_shared_bytes) {
  const int most = threads_within<Problem>(device_shared_bytes / 2);
  int threads = kFewestThreads<Problem>;
  // Segments of the mean length should fill most of a tile.
  const int64_t needed =
      divide_up<int64_t>(larger_of<int64_t>(mean_length, 1), Tile<Problem>::kItems);
  while (threads < most && threads % needed > threads / 4) threads *= 2;
  return threads;
}

// The host sees only the mean length of the segments. It aims at batches of a few whole tiles.
template <class Problem>
HIPCUB_HOST_DEVICE Batches plan_batches(int64_t items, int64_t segments, int threads,
                                        int resident_blocks) {
  constexpr int kMostTiles = 4;
  constexpr int kTurnItems = 512;
  const int64_t mean = larger_of<int64_t>(items / segments, 1);
  const int64_t per_tile =
      larger_of<int64_t>(threads / divide_up<int64_t>(mean, Tile<Problem>::kItems), 1);
  // Several batches for each block even out the load.
  const int64_t tiles =
      smaller_of<int64_t>(segments / (per_tile * 4 * resident_blocks), kMostTiles);
  int64_t size = smaller_of(per_tile * larger_of<int64_t>(tiles, 1),
                            divide_up<int64_t>(segments, resident_blocks));
  size = smaller_of<int64_t>(
      size,
      threads * (mean <= TinySegments<Problem>::kWidest ? TinySegments<Problem>::kPerThread : 1));
  int turn_shift = 0;
  while ((mean << turn_shift) < kTurnItems && (2 << turn_shift) <= size) ++turn_shift;
  size = size >> turn_shift << turn_shift;
  return {segments, divide_up(segments, size), int(size), turn_shift};
}

template <class Problem, class Segments>
HIPCUB_RUNTIME_FUNCTION hipError_t run(const Problem& problem,
                                       const LongList<typename Problem::Position>& list,
                                       int64_t items, int64_t count, const Segments& segments,
                                       hipStream_t stream) {
  DeviceLimits device{};
  HIPCUB_DETAIL_RETURN_ON_ERROR(query_device(device));
  const int threads = choose_threads<Problem>(items / count, device.shared_bytes);
  const int shared = shared_bytes<Problem>(threads);
  const int resident = device.processors * smaller_of(Tile<Problem>::kBlocksPerProcessor *
                                                          Tile<Problem>::kMaxThreads / threads,
                                                      device.shared_bytes / shared);
  Batches batches = plan_batches<Problem>(items, count, threads, resident);

  const Listing listing = count <= 4 * threads ? Listing::kByLastBlock : Listing::kByEachBlock;
  if (listing == Listing::kByEachBlock) {
    HIPCUB_DETAIL_RETURN_ON_ERROR(clear_async(list.counters, sizeof(Counters), stream));
  }
  constexpr int64_t kBlocksPerLaunch = 1 << 22;
  const auto sort_short = [&](int64_t first, int64_t blocks) {
    batches.first_of_launch = first;
    return launch(sort_short_segments<Problem, Segments>,
                  {int(blocks) + (listing == Listing::kByLastBlock), threads, shared}, stream,
                  problem, segments, batches, list, listing);
  };
  HIPCUB_DETAIL_RETURN_ON_ERROR(launch_in_parts(batches.count, kBlocksPerLaunch, sort_short));

  // With several chunks in a pass, one block searches while others move items.
  constexpr int kChunksPerBlock = 4;
  const int64_t most_tiles = 2 * ((items - 1) / (threads * Tile<Problem>::kItems));
  if (most_tiles == 0) return hipSuccess;
  return launch(sort_long_segments<Problem>,
                {int(smaller_of<int64_t>(most_tiles, resident)), threads, shared, true}, stream,
                problem, list, uint32_t(kChunksPerBlock * resident));
}

// The result is in the alternate halves, which with kOverwrite become the current ones.
template <SortOrder Order, SortInput Input, class Key, class Value, class Segments>
HIPCUB_RUNTIME_FUNCTION hipError_t sort(void* storage, size_t& bytes, DoubleBuffer<Key>& keys,
                                        DoubleBuffer<Value>& values, int64_t items, int64_t count,
                                        Segments segments, BitRange bits, hipStream_t stream) {
  using Carried = carried_t<Value>;
  using Position = offset_t<
      std::common_type_t<value_t<decltype(segments.begins)>, value_t<decltype(segments.ends)>>>;
  using Problem = Problem<KeyEncoding<bits_t<Key>, is_floating_key_v<Key>>, Carried, Position>;
  using List = LongList<Position>;
  const auto arrays = [](Key* key_array, Value* value_array) -> typename Problem::Arrays {
    return {reinterpret_cast<bits_t<Key>*>(key_array), reinterpret_cast<Carried*>(value_array)};
  };

  // The storage serves the smallest tile, so that it does not depend on the device.
  constexpr int kTileItems = kFewestThreads<Problem> * Tile<Problem>::kItems;
  const auto full_tiles = uint32_t(items / kTileItems);
  StorageParts parts(storage);
  const List list{parts.take<Counters>(1),
                  parts.take<typename List::Entry>(2 * size_t{full_tiles} + 1), full_tiles};
  Problem problem{{order_flip<Key>(Order), bits},
                  arrays(keys.Current(), values.Current()),
                  arrays(keys.Alternate(), values.Alternate()),
                  arrays(keys.Current(), values.Current())};
  if (Input == SortInput::kPreserve) {
    Key* const spare_keys = parts.take<Key>(items);
    problem.spare = arrays(spare_keys, parts.take<Value>(Problem::kHasValues ? items : 0));
  }
  if (storage == nullptr) bytes = parts.bytes();
  if (storage == nullptr || items == 0 || count == 0) return hipSuccess;

  HIPCUB_DETAIL_RETURN_ON_ERROR(run(problem, list, items, count, segments, stream));
  if (Input == SortInput::kOverwrite) {
    keys.selector ^= 1;
    values.selector ^= 1;
  }
  return hipSuccess;
}

}  // namespace detail::segment_sort
END_HIPCUB_NAMESPACE
