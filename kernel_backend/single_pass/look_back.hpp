// The look-back: how a wave learns what all earlier wave tiles add up to, within one kernel.
//
//   1. Each wave puts the summary of its wave tile into shared memory, and the first scans those.
//   2. The tile publishes its summary in its slot.
//   3. The earlier tiles are cut into windows, each of at most one slot for each lane. A wave waits
//      for a window's slots, and combines them.
//   4. Each wave combines the windows and the waves before its own.
//
// With L lanes, every L tiles are a group. A tile's near windows are its own group and the few
// before it. For older tiles it reads the groups' slots, which form a Fenwick tree of radix L: the
// last tile of a group publishes the summary of that group, the last of every L groups that of
// those, and so on. So each digit of the number of older groups, in base L, is the number of slots
// in one window.
//
// Which summaries are combined depends on the tile's index alone, never on timing. So
// floating-point results have the same bits on every run. A tile waits only for earlier tiles.
#pragma once

#include <cstdint>

#include "hipcub_core/platform/launch.hpp"
#include "kernel_backend/parts/wave.hpp"
#include "kernel_backend/single_pass/chunk.hpp"
#include "kernel_backend/single_pass/slot.hpp"
#include "kernel_backend/tuning/single_pass.hpp"

BEGIN_HIPCUB_NAMESPACE
namespace detail::single_pass {

inline constexpr int kMostWaves = tuning::single_pass::kMostThreads / 32;

// There are fewer than 2^26 groups, which makes at most six digits.
inline constexpr int kMostWindows = kMostWaves + 6;

// The slots of so many tiles, and after them those of their groups.
HIPCUB_HOST_DEVICE constexpr int64_t count_slots(int64_t tiles) { return tiles + tiles / 32; }

template <class Summary>
struct SharedSummaries {
  // In the input's order: the windows end at kMostWindows, and the waves start there.
  Chunk<Summary> ranges[kMostWindows + kMostWaves];
  int windows;
};

// What the host tells the kernel about its tiles.
template <class Summary>
struct Grid {
  int tiles;
  int rows;  // Of a wave tile.
  int last_tile_items;
  int near_tiles;         // The near windows have room for so many.
  int prefetch_distance;  // In tiles; 0 for none.
  int staggered_tiles;    // The first so many start one after the other,
  int stagger_clocks;     // this far apart.
  uint64_t tag;
  Slot<Summary>* slots;
};

template <class Pass>
class LookBack {
  using Summary = typename Pass::Summary;
  using Bits = Chunk<Summary>;
  static constexpr int kDigitBits = Wave::kLanes == 64 ? 6 : 5;

 public:
  // `is_full` says whether the wave with the calling lane's index has a full wave tile.
  HIPCUB_DEVICE LookBack(Pass& pass, SharedSummaries<Summary>& shared, const Grid<Summary>& grid,
                         int tile, int wave, bool has_items, bool is_full)
      : pass_(pass),
        shared_(shared),
        grid_(grid),
        tile_(tile),
        wave_(wave),
        has_items_(has_items),
        is_full_(is_full) {}

  // From the summary of the caller's wave tile, as its first lane has it, to that of everything
  // before. The whole block calls this once. The first wave tile, and those without items, get a
  // placeholder. The summary of a wave tile that is not full is never used.
  HIPCUB_DEVICE HIPCUB_FORCEINLINE Summary operator()(const Summary& own) {
    if (Wave::lane() == 0) range(wave_) = Bits::of(own);
    wait_for_previous_launch();  // It may be clearing the slots.
    __syncthreads();
    publish_and_await();
    __syncthreads();
    if (both(threadIdx.x == 0, ends_group_of(Wave::kLanes * Wave::kLanes))) {
      const int levels = lowest_bit(tile_ + 1) / kDigitBits;
      group_slot().publish(combine_shared(near_windows() + levels - 1, waves()), grid_.tag);
    }
    if (!both(has_items_, (tile_ | wave_) != 0)) return placeholder<Summary>();
    return combine_shared(shared_.windows, wave_)[0];
  }

  // An inclusive scan over the first lanes, which `has_summary` and are at most `MostLanes`.
  template <int MostLanes = Wave::kLanes>
  HIPCUB_DEVICE HIPCUB_FORCEINLINE Bits scan_lanes(const Bits& summary, bool has_summary) {
    const auto op = [&](const Bits& a, const Bits& b) { return combine(a, b); };
    return Wave::inclusive_scan<MostLanes>(summary, op, has_summary ? 0 : Wave::kLanes);
  }

 private:
  // Slots that are `stride` apart.
  struct Window {
    int slots;
    int last;
    int stride;
  };

  HIPCUB_DEVICE static int waves() { return blockDim.x / Wave::kLanes; }

  // The summary of a wave, or for a negative index that of a window.
  HIPCUB_DEVICE Bits& range(int index) const { return shared_.ranges[kMostWindows + index]; }

  HIPCUB_DEVICE int near_windows() const { return unsigned(grid_.near_tiles) / Wave::kLanes; }

  // Whether the tile is the last of so many, and has a reader for their summary.
  HIPCUB_DEVICE bool ends_group_of(unsigned tiles) const {
    return both((tile_ + 1) % tiles == 0, tile_ + 1 < grid_.tiles);
  }

  HIPCUB_DEVICE Slot<Summary>& group_slot() const {
    return grid_.slots[grid_.tiles + unsigned(tile_) / Wave::kLanes];
  }

  // The nearest window has the index 0.
  HIPCUB_DEVICE Window window(int index) const {
    const int group = unsigned(tile_) / Wave::kLanes;
    if (index < near_windows()) {
      const int first = (group - index) * Wave::kLanes;
      const int slots = first < 0 ? 0 : index == 0 ? tile_ - first : Wave::kLanes;
      return {slots, first + slots - 1, 1};
    }
    const unsigned older = larger_of(group + 1 - near_windows(), 0);
    const int shift = smaller_of((index - near_windows()) * kDigitBits, 31);
    return {int((older >> shift) % Wave::kLanes), grid_.tiles + int(older >> shift << shift) - 1,
            int(1U << shift)};
  }

  HIPCUB_DEVICE HIPCUB_FORCEINLINE Bits combine(Bits a, Bits b) {
    return Bits::of(pass_.combine(a[0], b[0]));
  }

  // The summary of a window, for all lanes.
  HIPCUB_DEVICE HIPCUB_FORCEINLINE Bits await(Window window) {
    const int later = larger_of(window.slots - 1 - Wave::lane(), 0);
    const Bits summary = grid_.slots[window.last - later * window.stride].await(grid_.tag);
    return Wave::shuffle(scan_lanes(summary, Wave::lane() < window.slots), window.slots - 1);
  }

  // Steps 1 to 3. The summary of one group is published before the other windows are ready, or all
  // groups would wait for each other in a chain. Larger groups are rare, and do wait.
  HIPCUB_DEVICE HIPCUB_FORCEINLINE void publish_and_await() {
    const int lane = Wave::lane();
    const auto used = unsigned(Wave::ballot(both(lane < kMostWindows, window(lane).slots > 0)));
    const bool is_publisher = both(wave_ == 0, lane == waves() - 1);
    Bits total{};
    if (wave_ == 0) {
      if (is_full_) total = range(lane);
      total = scan_lanes<kMostWaves>(total, is_full_);
      if (both(is_publisher, ends_group_of(1))) grid_.slots[tile_].publish(total, grid_.tag);
      if (is_full_) range(lane) = total;
      if (lane == 0) shared_.windows = __popc(used);
    }
#pragma unroll 1
    for (int index = wave_; used >> index != 0; index += waves()) {
      const Window own = window(index);
      if (own.slots == 0) continue;
      const Bits summary = await(own);
      if (lane == 0) range(-__popc(used << (31 - index))) = summary;
      const bool ends_one_group =
          both(ends_group_of(Wave::kLanes), !ends_group_of(Wave::kLanes * Wave::kLanes));
      if (both(both(is_publisher, index == 0), ends_one_group)) {
        group_slot().publish(combine(summary, total), grid_.tag);
      }
    }
  }

  // The summary of the nearest `windows` windows and the first `waves` waves, which are not both 0.
  HIPCUB_DEVICE HIPCUB_FORCEINLINE Bits combine_shared(int windows, int waves) {
    Bits summary = range(waves - 1);
#pragma unroll 1
    for (int index = waves > 0 ? 1 : 2; index <= windows; ++index) {
      summary = combine(range(-index), summary);
    }
    return summary;
  }

  Pass& pass_;
  SharedSummaries<Summary>& shared_;
  const Grid<Summary>& grid_;
  int tile_;
  int wave_;
  bool has_items_;
  bool is_full_;
};

}  // namespace detail::single_pass
END_HIPCUB_NAMESPACE
