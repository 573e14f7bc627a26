// What the loads and the stores of a wave tile share.
#pragma once

#include <type_traits>

#include "hipcub_core/types/numbers.hpp"
#include "kernel_backend/single_pass/wave_tile.hpp"
#include "kernel_backend/tuning/single_pass.hpp"

BEGIN_HIPCUB_NAMESPACE
namespace detail::single_pass {

// Whether the iterator points to items of type T, and copying their bytes is all that `=` does.
template <class Iterator, class T>
inline constexpr bool is_array_of_v =
    is_one_of_v<Iterator, T*, const T*> && (is_number_v<T> || std::is_trivially_copyable_v<T>);

// Goes through the first `count` vectors of a wave tile, of `Bytes` each, in rounds of one for each
// lane. `move(rounds, in_tile, first)` makes a constant number of rounds, whose accesses can
// overlap. In round k the lane has the vector `first + k * Wave::kLanes`, which `in_tile(k)` points
// to.
template <int Bytes, class Tile, class Move>
HIPCUB_DEVICE HIPCUB_FORCEINLINE void for_each_vector(Tile tile, int count, Move move) {
  constexpr int kRounds = tuning::single_pass::kBytesInFlight / Bytes;
  const int lane = Wave::lane();
  int done = 0;
#pragma unroll 1
  for (; done + kRounds * Wave::kLanes <= count; done += kRounds * Wave::kLanes) {
    const auto in_tile = [&](int k) {
      constexpr int kPeriod = kVectorBytes / Bytes;  // In rounds.
      return &tile.after((done + k / kPeriod * kPeriod * Wave::kLanes) * Bytes)
                  .template vector<Bytes>(lane + k % kPeriod * Wave::kLanes);
    };
    move(std::integral_constant<int, kRounds>{}, in_tile, done + lane);
  }
#pragma unroll 1
  for (int i = done + lane; i < count; i += Wave::kLanes) {
    move(std::integral_constant<int, 1>{}, [&](int) { return &tile.template vector<Bytes>(i); }, i);
  }
}

}  // namespace detail::single_pass
END_HIPCUB_NAMESPACE
