// How a tile learns what all tiles before it add up to.
#pragma once

#include <cstdint>

#include "hipcub_core/types/numbers.hpp"
#include "kernel_backend/parts/global_memory.hpp"
#include "kernel_backend/parts/wave.hpp"

BEGIN_HIPCUB_NAMESPACE
namespace detail::single_pass {

// What a tile's published summary covers. Zeroed storage reads as `kNothing`.
enum class Extent : unsigned { kNothing, kOwnItems, kFromStart };

// Each word carries the extent too, so a reader needs no fence: it reads until the words agree.
// A slot fills a cache sector, since tiles that share one hold each other up.
struct alignas(32) Slot {
  static constexpr int kWordBits = 62;
  uint64_t words[2];
};

// A `Summary` has `kPackedBits`, `pack` and `unpack`.
template <class Summary>
inline constexpr int kSlotWords = divide_up(Summary::kPackedBits, Slot::kWordBits);

template <class Summary>
HIPCUB_DEVICE void publish(Slot& slot, Extent extent, const Summary& summary) {
  static_assert(kSlotWords<Summary> <= 2);
  const __uint128_t bits = summary.pack();
#pragma unroll
  for (int i = 0; i < kSlotWords<Summary>; ++i) {
    store_relaxed(slot.words + i, uint64_t(bits >> i * Slot::kWordBits) << 2 | unsigned(extent));
  }
}

template <class Summary>
HIPCUB_DEVICE Extent read_slot(const Slot& slot, Summary& summary) {
  __uint128_t bits = 0;
  unsigned common = 3;  // Two different extents have no bit in common.
#pragma unroll
  for (int i = 0; i < kSlotWords<Summary>; ++i) {
    const uint64_t word = load_relaxed(slot.words + i);
    bits |= __uint128_t{word >> 2} << i * Slot::kWordBits;
    common &= word;
  }
  summary = Summary::unpack(bits);
  return Extent(common);
}

// For a whole wave, and any tile but the first. Goes back a tile for each lane at a time.
template <class Summary, class Combine>
HIPCUB_DEVICE Summary look_back(const Slot* slots, int tile, Combine& combine) {
  Summary earlier{};
  for (int end = tile;; end -= Wave::kLanes) {
    const int watched = end - Wave::kLanes + Wave::lane();
    Summary summary{};
    Extent extent = watched < 0 ? Extent::kFromStart : Extent::kNothing;
    Wave::Mask from_start = 0;
    do {
      if (extent == Extent::kNothing) extent = read_slot(slots[watched], summary);
      from_start = Wave::ballot(extent == Extent::kFromStart);
    } while (Wave::ballot(extent == Extent::kNothing) >> highest_bit(from_start) != 0);

    const Summary window =
        Wave::of_last_lane(Wave::inclusive_scan(summary, combine, highest_bit(from_start)));
    earlier = end == tile ? window : combine(window, earlier);
    if (from_start != 0) return earlier;
  }
}

}  // namespace detail::single_pass
END_HIPCUB_NAMESPACE
