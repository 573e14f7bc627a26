// Decoupled look-back: how a tile learns what all earlier tiles add up to, within one kernel.
//
//   1. A tile publishes the summary of its own items in its slot, a place in global memory.
//   2. One wave reads the slots of earlier tiles, back to the nearest with an inclusive summary,
//      which covers everything from the first item on. It waits for slots that are not ready.
//   3. The tile publishes an inclusive summary of its own.
#pragma once

#include <cstdint>

#include "hipcub_core/types/numbers.hpp"
#include "kernel_backend/parts/global_memory.hpp"
#include "kernel_backend/parts/wave.hpp"

BEGIN_HIPCUB_NAMESPACE
namespace detail::single_pass {

// What a slot holds. Zeroed storage reads as `kNotReady`, and `kPartial` covers one tile's items.
enum class TileStatus : unsigned { kNotReady, kPartial, kInclusive };

// Each word holds the status beside its part of the summary, so a reader needs no fence: it reads
// until the words agree. A slot fills a cache sector, since tiles that share one slow each other.
struct alignas(32) Slot {
  static constexpr int kWordBits = 62;
  uint64_t words[2];
};

// A `Summary` has `kPackedBits`, `pack` and `unpack`.
template <class Summary>
inline constexpr int kSlotWords = divide_up(Summary::kPackedBits, Slot::kWordBits);

template <class Summary>
HIPCUB_DEVICE void publish(Slot& slot, TileStatus status, const Summary& summary) {
  static_assert(kSlotWords<Summary> <= 2);
  const __uint128_t bits = summary.pack();
#pragma unroll
  for (int i = 0; i < kSlotWords<Summary>; ++i) {
    store_relaxed(slot.words + i, uint64_t(bits >> i * Slot::kWordBits) << 2 | unsigned(status));
  }
}

template <class Summary>
HIPCUB_DEVICE TileStatus read_slot(const Slot& slot, Summary& summary) {
  __uint128_t bits = 0;
  unsigned common = 3;  // Two different statuses have no bit in common.
#pragma unroll
  for (int i = 0; i < kSlotWords<Summary>; ++i) {
    const uint64_t word = load_relaxed(slot.words + i);
    bits |= __uint128_t{word >> 2} << i * Slot::kWordBits;
    common &= word;
  }
  summary = Summary::unpack(bits);
  return TileStatus(common);
}

// The summary of all tiles before `tile`, which must not be the first. A whole wave calls this, and
// in each round every lane watches one slot.
template <class Summary, class Combine>
HIPCUB_DEVICE Summary look_back(const Slot* slots, int tile, Combine& combine) {
  Summary earlier{};
  for (int end = tile;; end -= Wave::kLanes) {
    const int watched = end - Wave::kLanes + Wave::lane();
    Summary summary{};
    TileStatus status = watched < 0 ? TileStatus::kInclusive : TileStatus::kNotReady;
    Wave::Mask inclusive = 0;
    // Only the slots from the last inclusive one on need to be ready.
    do {
      if (status == TileStatus::kNotReady) status = read_slot(slots[watched], summary);
      inclusive = Wave::ballot(status == TileStatus::kInclusive);
    } while (Wave::ballot(status == TileStatus::kNotReady) >> highest_bit(inclusive) != 0);

    const Summary window =
        Wave::of_last_lane(Wave::inclusive_scan(summary, combine, highest_bit(inclusive)));
    earlier = end == tile ? window : combine(window, earlier);
    if (inclusive != 0) return earlier;
  }
}

}  // namespace detail::single_pass
END_HIPCUB_NAMESPACE
