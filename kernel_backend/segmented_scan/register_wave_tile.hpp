// A wave tile in registers: one wave's part of a block's tile.
//
// It is loaded and stored striped, so that neighbouring lanes access neighbouring items. In between
// it is blocked, so that each lane can combine neighbouring items of its own.
#pragma once

#include <cstdint>

#include "hipcub_core/types/raw_array.hpp"
#include "kernel_backend/parts/opaque.hpp"
#include "kernel_backend/segmented_scan/block_tasks.hpp"

BEGIN_HIPCUB_NAMESPACE
namespace detail::segmented_scan {

template <class T>
inline constexpr int kTileItems = kThreads * Tuning::kItems<T>;

template <class T>
class RegisterWaveTile {
  static constexpr int kRows = Tuning::kItems<T>;

 public:
  using Shared = RawArray<T, kRows == 1 ? 1 : kTileItems<T>>;

  T items[kRows];

  HIPCUB_DEVICE static constexpr int size() { return Wave::kLanes * kRows; }
  // Where the wave tile starts in the block's tile.
  HIPCUB_DEVICE static int start() { return Wave::index() * size(); }

  // `read(place)` gives the item at that index of the wave tile.
  template <class Read>
  HIPCUB_DEVICE HIPCUB_FORCEINLINE void load(Read read) {
    const int lane = fresh_lane();
#pragma unroll
    for (int i = 0; i < kRows; ++i) items[i] = read(i * Wave::kLanes + lane);
  }

  // Reads only the first `valid` > 0 places. The others get copies of an item, so that the operator
  // sees no filler.
  template <class Read>
  HIPCUB_DEVICE HIPCUB_FORCEINLINE void load_first(int valid, Read read) {
    const int lane = fresh_lane();
    items[0] = read(smaller_of(lane, valid - 1));
#pragma unroll
    for (int i = 1; i < kRows; ++i) {
      if (i * Wave::kLanes < valid - lane) items[i] = read(i * Wave::kLanes + lane);
    }
    // A second loop, so that no load waits for the first.
    const int left = int(opaque(valid - lane));
#pragma unroll
    for (int i = 1; i < kRows; ++i) {
      if (i * Wave::kLanes >= left) items[i] = items[0];
    }
  }

  template <class Write>
  HIPCUB_DEVICE HIPCUB_FORCEINLINE void store(Write write) const {
    const int lane = fresh_lane();
#pragma unroll
    for (int i = 0; i < kRows; ++i) write(i * Wave::kLanes + lane, items[i]);
  }

  HIPCUB_DEVICE HIPCUB_FORCEINLINE void to_blocked(Shared& shared) {
    move(shared, Wave::lane(), Wave::kLanes, Wave::lane() * kRows, 1);
  }
  HIPCUB_DEVICE HIPCUB_FORCEINLINE void to_striped(Shared& shared) {
    move(shared, Wave::lane() * kRows, 1, Wave::lane(), Wave::kLanes);
  }

 private:
  // Without `opaque`, each row's place would hold a register throughout a loop over tiles.
  HIPCUB_DEVICE static int fresh_lane() { return int(opaque(threadIdx.x) % Wave::kLanes); }

  HIPCUB_DEVICE HIPCUB_FORCEINLINE void move([[maybe_unused]] Shared& shared,
                                             [[maybe_unused]] int from,
                                             [[maybe_unused]] int from_step,
                                             [[maybe_unused]] int to,
                                             [[maybe_unused]] int to_step) {
    if constexpr (kRows > 1) {
      T* const own = &shared[start()];
      Wave::sync();
#pragma unroll
      for (int i = 0; i < kRows; ++i) own[from + i * from_step] = items[i];
      Wave::sync();
#pragma unroll
      for (int i = 0; i < kRows; ++i) items[i] = own[to + i * to_step];
    }
  }
};

// Combines `count` > 0 items in order. The whole block calls this, and its first thread gets the
// result.
template <class T, class Items, class Op>
HIPCUB_DEVICE HIPCUB_FORCEINLINE T reduce_in_order(Items items, int64_t first, int64_t count,
                                                   Op& op,
                                                   typename RegisterWaveTile<T>::Shared& shared,
                                                   RawArray<T, kMostWaves>& wave_totals) {
  constexpr int kSize = RegisterWaveTile<T>::size();
  const int64_t for_wave = divide_up<int64_t>(count, kTileItems<T>) * kSize;
  const int64_t begin = Wave::index() * for_wave;
  const int64_t end = smaller_of(begin + for_wave, count);
  T total{};
  for (int64_t at = begin; at < end; at += kSize) {
    const int valid = int(smaller_of<int64_t>(end - at, kSize));
    RegisterWaveTile<T> tile;
    // Without `opaque`, AMD would keep each row's offset in scalar registers.
    const auto read = [&](int place) -> T {
      return items[first + at + (kIsAmd ? int(opaque(place)) : place)];
    };
    if (valid == kSize) {
      tile.load(read);
    } else {
      tile.load_first(valid, read);
    }
    tile.to_blocked(shared);
    T sum = tile.items[0];
#pragma unroll
    for (int i = 1; i < Tuning::kItems<T>; ++i) {
      if (i < valid - Wave::lane() * Tuning::kItems<T>) sum = op(sum, tile.items[i]);
    }
    // Without `opaque`, each step's lanes would hold scalar registers on AMD, around the loops.
    sum = Wave::inclusive_scan(sum, op, int(opaque(0)));
    sum = Wave::shuffle(sum, (valid - 1) / Tuning::kItems<T>);
    total = at == begin ? sum : op(total, sum);
  }
  if (Wave::lane() == 0) wave_totals[Wave::index()] = total;
  __syncthreads();
  if (threadIdx.x == 0) {
    for (int wave = 1; wave * for_wave < count; ++wave) total = op(total, wave_totals[wave]);
  }
  return total;
}

}  // namespace detail::segmented_scan
END_HIPCUB_NAMESPACE
