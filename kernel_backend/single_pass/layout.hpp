// How much of the input a block of the single-pass kernel takes, given the sizes of its items.
#pragma once

#include <cstdint>

#include "hipcub_core/types/numbers.hpp"
#include "kernel_backend/single_pass/look_back.hpp"
#include "kernel_backend/tuning/single_pass.hpp"

BEGIN_HIPCUB_NAMESPACE
namespace detail::single_pass {

// The shared memory that a thread can have, with room left for the block's summaries.
inline constexpr int kMostLaneBytes = 176;

// The largest item that passes through shared memory.
inline constexpr int kLargestItem = 128;

struct Shape {
  int threads;
  int rows;  // Of a wave tile.
};

HIPCUB_HOST_DEVICE constexpr int widest(int a, int b, int c = 0) {
  return larger_of(larger_of(a, b), c);
}

// The largest chunk that suits items of which the widest has `widest` bytes, and all have `all`.
HIPCUB_HOST_DEVICE constexpr int chunk_items(int most, int widest, int all) {
  while (most > 1 &&
         (most * widest > tuning::single_pass::kChunkBytes || most * all > kMostLaneBytes)) {
    most /= 2;
  }
  return most;
}

// A pass keeps `TileBytes` of shared memory for each item of a tile, and `RowBytes` for each of a
// single row. The largest of the types that it holds in chunks has `WidestBytes`.
template <class Summary, int TileBytes, int RowBytes, int WidestBytes,
          int MostChunkItems = tuning::single_pass::kMostChunkItems>
struct TileLayout {
  static constexpr int kLeastSharedBytes =
      tuning::single_pass::kMostThreads * (TileBytes + RowBytes) +
      sizeof(SharedSummaries<Summary>) + kCacheLineBytes;
  static constexpr bool kFits = WidestBytes <= kLargestItem &&
                                TileBytes + RowBytes <= kMostLaneBytes &&
                                kLeastSharedBytes <= kPlainSharedBytes;
  static constexpr int kChunkItems = chunk_items(MostChunkItems, WidestBytes, TileBytes + RowBytes);

  HIPCUB_HOST_DEVICE static constexpr int lane_bytes(int rows) {
    return kChunkItems * (rows * TileBytes + RowBytes);
  }

  // The rows that come nearest to a tile of the best size, and that fit.
  HIPCUB_HOST_DEVICE static constexpr int most_rows(int threads) {
    constexpr int kBytes = larger_of(kChunkItems * TileBytes, 1);
    const int room = kMostLaneBytes * tuning::single_pass::kMostThreads / threads - lane_bytes(0);
    const int bytes = smaller_of(tuning::single_pass::kTileBytes / threads + kBytes / 2, room);
    return TileBytes == 0 ? 1 : larger_of(bytes / kBytes, 1);
  }

  static constexpr int kResidentBlocks =
      tuning::single_pass::resident_blocks(WidestBytes, sizeof(Summary));
  static constexpr int kLongThreads =
      tuning::single_pass::long_input_threads(WidestBytes, sizeof(Summary));
  static constexpr int kMostRows = most_rows(kLongThreads);

  // A short input takes the smallest tiles with which it needs no groups in the look-back. The
  // shape decides the order of combining, so it depends on nothing but the count.
  HIPCUB_HOST_DEVICE static Shape shape(int64_t items) {
    constexpr int kThreads = tuning::single_pass::kMostThreads;
    const int64_t rows = divide_up<int64_t>(items, kThreads * kThreads * kChunkItems);
    if (rows > most_rows(kThreads)) return {kLongThreads, kMostRows};
    return {kThreads, larger_of(int(rows), 1)};
  }

  // An empty input has a tile too, which writes the counts.
  HIPCUB_HOST_DEVICE static int64_t tiles(int64_t items, Shape shape) {
    return larger_of<int64_t>(divide_up<int64_t>(items, shape.threads * shape.rows * kChunkItems),
                              1);
  }

  // The most tiles that so many items, or fewer, can have.
  HIPCUB_HOST_DEVICE static int64_t most_tiles(int64_t items) {
    constexpr int kThreads = tuning::single_pass::kMostThreads;
    return larger_of(tiles(items, shape(items)),
                     smaller_of<int64_t>(tiles(items, {kThreads, 1}), kThreads));
  }
};

}  // namespace detail::single_pass
END_HIPCUB_NAMESPACE
