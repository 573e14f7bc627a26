// Scans a few short segments, each with one wave.
//
// A small call mostly waits for its instructions to arrive, and this takes a fraction of those that
// a tile does. A row is one item for each lane. In a round, the wave scans several rows by
// shuffles.
#pragma once

#include <cstdint>
#include <type_traits>

#include "hipcub_core/problem/segments.hpp"
#include "kernel_backend/parts/wave.hpp"
#include "kernel_backend/segmented_scan/block_tasks.hpp"

BEGIN_HIPCUB_NAMESPACE
namespace detail::segmented_scan {

template <class T>
inline constexpr int kMostForWave =
    Tuning::kMostWaveRounds<T> * Tuning::kWaveRows<T> * Wave::kLanes;

// `read(place)` gives an item of the segment, and `write(place, sum)` takes a result.
template <bool Exclusive, class T, class Op, class Init, class Read, class Write>
HIPCUB_DEVICE HIPCUB_FORCEINLINE void scan_in_wave(int length, Op& combine,
                                                   [[maybe_unused]] const Init& init, Read read,
                                                   Write write) {
  constexpr bool kHasInit = !std::is_same_v<Init, NullType>;
  constexpr int kRows = Tuning::kWaveRows<T>;
  constexpr int kRound = kRows * Wave::kLanes;
  T carry{};
  if constexpr (kHasInit) {
    const init_value_t<Init> value = init;
    carry = value;
  }

  // Each round's loads are in flight during the round before. Places beyond the segment get copies
  // of its last item, so that the operator sees no filler.
  T next[kRows];
  for (T& item : next) item = carry;
#pragma unroll 1
  for (int first = -kRound; first < length; first += kRound) {
    const int own = first + Wave::lane();
    T sums[kRows];
#pragma unroll
    for (int i = 0; i < kRows; ++i) sums[i] = next[i];
    if (first + kRound < length) {
#pragma unroll
      for (int i = 0; i < kRows; ++i)
        next[i] = read(smaller_of(own + kRound + i * Wave::kLanes, length - 1));
    }
    if (first < 0) continue;
#pragma unroll
    for (T& sum : sums) sum = Wave::inclusive_scan(sum, combine);
#pragma unroll
    for (int i = 0; i < kRows; ++i) {
      T total = Wave::of_last_lane(sums[i]);
      if (kHasInit || i > 0 || first > 0) {
        sums[i] = combine(carry, sums[i]);
        total = combine(carry, total);
      }
      if constexpr (Exclusive) {
        sums[i] = Wave::shuffle_up(sums[i], 1);
        if (Wave::lane() == 0) sums[i] = carry;
      }
      carry = total;
    }
#pragma unroll
    for (int i = 0; i < kRows; ++i) {
      if (i * Wave::kLanes < length - own) write(own + i * Wave::kLanes, sums[i]);
    }
  }
}

// The blocks take turns to get a segment, which spreads them over all processors.
template <bool Exclusive, class T, class Input, class Output, class Segments, class OutBegins,
          class Op, class Init>
HIPCUB_DEVICE HIPCUB_FORCEINLINE void scan_by_waves(Input& input, Output& output,
                                                    Segments& segments, int count,
                                                    [[maybe_unused]] OutBegins& out_begins,
                                                    Op& combine, const Init& init) {
  const auto blocks = int(gridDim.x);
#pragma unroll 1
  for (int segment = Wave::index() * blocks + int(blockIdx.x); segment < count;
       segment += kThreads / Wave::kLanes * blocks) {
    const auto begin = segments.begin(segment);
    const auto length = int(segments.end(segment) - begin);
    if (length == 0) continue;
    int64_t out_begin = begin;
    if constexpr (!std::is_same_v<OutBegins, NullType>) out_begin = int64_t(out_begins[segment]);
    scan_in_wave<Exclusive, T>(
        length, combine, init, [&](int place) -> T { return input[begin + place]; },
        [&](int place, const T& sum) { output[out_begin + place] = sum; });
  }
}

}  // namespace detail::segmented_scan
END_HIPCUB_NAMESPACE
