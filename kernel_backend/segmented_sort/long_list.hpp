// The segments that exceed a tile, listed in temporary storage by how many merge passes they need.
#pragma once

#include <cstdint>

#include "hipcub_core/call/device_call.hpp"
#include "kernel_backend/parts/wave.hpp"
#include "kernel_backend/segmented_sort/problem.hpp"

BEGIN_HIPCUB_NAMESPACE
namespace detail::segment_sort {

inline constexpr int kMaxPasses = 31;

// All must be zero before the first segment is listed.
struct Counters {
  // For each number of passes: the listed segments in the upper 32 bits, and their tiles in the
  // lower. One atomic adds to both, so the entries come out sorted by `first_tile`.
  unsigned long long listed[kMaxPasses + 1];
  unsigned chunks_taken;
  unsigned chunks_done;
};

template <class Position>
struct LongList {
  struct Entry {
    Span<Position> span;
    uint32_t first_tile;  // Among those of the segments with as many passes.
  };

  Counters* counters;
  Entry* entries;       // Room for twice `full_tiles`.
  uint32_t full_tiles;  // How many of the smallest tile the items would fill.

  // How many disjoint segments can need so many passes. Their entries start at this index too.
  HIPCUB_DEVICE uint32_t capacity(int passes) const { return full_tiles >> (passes - 1); }
  HIPCUB_DEVICE Entry* entries_of(int passes) const { return entries + capacity(passes); }

  HIPCUB_DEVICE void add(Span<Position> span, int tile_items) const {
    const auto last_tile = uint32_t((span.length - 1) >> lowest_bit(tile_items));
    const int passes = bit_width(last_tile);
    const auto before = atomicAdd(counters->listed + passes, (1ULL << 32) + last_tile + 1);
    // Only segments that overlap, which they must not, can fill the list.
    if (before >> 32 < capacity(passes)) {
      entries_of(passes)[before >> 32] = {span, uint32_t(before)};
    }
  }
};

}  // namespace detail::segment_sort
END_HIPCUB_NAMESPACE
