// A wave tile in registers: one wave's part of a block's tile.
//
// It is loaded and stored striped, so that neighbouring lanes access neighbouring items. In between
// it is blocked, so that each lane can combine neighbouring items of its own.
#pragma once

#include <cstdint>

#include "hipcub_core/types/raw_array.hpp"
#include "kernel_backend/segmented_scan/segment_partition.hpp"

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
#pragma unroll
    for (int i = 0; i < kRows; ++i) items[i] = read(i * Wave::kLanes + Wave::lane());
  }

  template <class Write>
  HIPCUB_DEVICE HIPCUB_FORCEINLINE void store(Write write) const {
#pragma unroll
    for (int i = 0; i < kRows; ++i) write(i * Wave::kLanes + Wave::lane(), items[i]);
  }

  HIPCUB_DEVICE HIPCUB_FORCEINLINE void to_blocked(Shared& shared) {
    move(shared, Wave::lane(), Wave::kLanes, Wave::lane() * kRows, 1);
  }
  HIPCUB_DEVICE HIPCUB_FORCEINLINE void to_striped(Shared& shared) {
    move(shared, Wave::lane() * kRows, 1, Wave::lane(), Wave::kLanes);
  }

 private:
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
    if (valid == kSize) {
      tile.load([&](int place) -> T { return items[first + at + place]; });
    } else {
      tile.load([&](int place) -> T { return items[first + at + smaller_of(place, valid - 1)]; });
    }
    tile.to_blocked(shared);
    T sum = tile.items[0];
#pragma unroll
    for (int i = 1; i < Tuning::kItems<T>; ++i) {
      if (i < valid - Wave::lane() * Tuning::kItems<T>) sum = op(sum, tile.items[i]);
    }
    sum = Wave::shuffle(Wave::inclusive_scan(sum, op), (valid - 1) / Tuning::kItems<T>);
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
