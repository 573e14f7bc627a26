#pragma once

#include <type_traits>

#include "hipcub_core/collectives/arrangement.hpp"
#include "hipcub_core/collectives/block_shape.hpp"
#include "hipcub_core/collectives/exchange_buffer.hpp"
#include "hipcub_core/collectives/shuffle_transpose.hpp"

BEGIN_HIPCUB_NAMESPACE
namespace detail::portable {

// For any width and type. `Warp` is a LogicalWarp.
template <class Warp, class T, int Items, bool Shuffles = false>
class WarpExchange {
  static_assert(!Shuffles || Warp::kIsPowerOfTwo,
                "A warp that exchanges by shuffles must have a power of two of threads: use "
                "WARP_EXCHANGE_SMEM.");
  static_assert(!Shuffles || Items % Warp::kThreads == 0 || Warp::kThreads % Items == 0,
                "WARP_EXCHANGE_SHUFFLE needs one of the numbers of items and of threads to divide "
                "the other: use WARP_EXCHANGE_SMEM.");

 public:
  /// The shared memory that one logical warp needs. It may be in a union.
  struct TempStorage {
    std::conditional_t<Shuffles, NoStorage, ExchangeBuffer<T, Warp::kThreads, Items>> buffer;
  };

  /// Uses the caller's shared memory. Each logical warp needs its own.
  HIPCUB_DEVICE explicit WarpExchange(TempStorage& temp_storage) : storage_(temp_storage) {
    Warp::require_fit();
  }

  /// Turns a blocked tile into a striped one.
  template <class Output>
  HIPCUB_DEVICE HIPCUB_FORCEINLINE void BlockedToStriped(const T (&input)[Items],
                                                         Output (&output)[Items]) {
    if constexpr (Shuffles) {
      ShuffleTranspose<Warp, T, Items>::blocked_to_striped(input, output);
    } else {
      storage_.buffer.template exchange_in_warp<Warp>(input, output, blocked(), striped());
    }
  }

  /// Turns a striped tile into a blocked one.
  template <class Output>
  HIPCUB_DEVICE HIPCUB_FORCEINLINE void StripedToBlocked(const T (&input)[Items],
                                                         Output (&output)[Items]) {
    if constexpr (Shuffles) {
      ShuffleTranspose<Warp, T, Items>::striped_to_blocked(input, output);
    } else {
      storage_.buffer.template exchange_in_warp<Warp>(input, output, striped(), blocked());
    }
  }

  /// Moves each item to the position that is its rank, in a striped tile. It needs
  /// `WARP_EXCHANGE_SMEM`.
  template <class Output, class Rank>
  HIPCUB_DEVICE HIPCUB_FORCEINLINE void ScatterToStriped(const T (&input)[Items],
                                                         Output (&output)[Items],
                                                         Rank (&ranks)[Items]) {
    static_assert(!Shuffles, "WARP_EXCHANGE_SHUFFLE cannot scatter: use WARP_EXCHANGE_SMEM.");
    storage_.buffer.template exchange_in_warp<Warp>(input, output, ranks, striped());
  }

  /// Scatters by rank to a striped tile, in place. It needs `WARP_EXCHANGE_SMEM`.
  template <class Rank>
  HIPCUB_DEVICE HIPCUB_FORCEINLINE void ScatterToStriped(T (&items)[Items], Rank (&ranks)[Items]) {
    ScatterToStriped(items, items, ranks);
  }

 private:
  HIPCUB_DEVICE static Arrangement blocked() { return Arrangement::blocked(Warp::lane(), Items); }

  HIPCUB_DEVICE static Arrangement striped() {
    return Arrangement::striped(Warp::lane(), Warp::kThreads);
  }

  TempStorage& storage_;
};

}  // namespace detail::portable
END_HIPCUB_NAMESPACE
