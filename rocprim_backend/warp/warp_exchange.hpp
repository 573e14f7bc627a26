#pragma once

#include <type_traits>

#include "rocprim_backend/arrangement.hpp"
#include "rocprim_backend/exchange_buffer.hpp"
#include "rocprim_backend/logical_warp.hpp"
#include "rocprim_backend/warp/shuffle_transpose.hpp"

BEGIN_HIPCUB_NAMESPACE

enum WarpExchangeAlgorithm { WARP_EXCHANGE_SMEM, WARP_EXCHANGE_SHUFFLE };

namespace detail::dialect {

template <class Dialect, class T, int Items, int Threads = kWholeWarp,
          WarpExchangeAlgorithm Algorithm = WARP_EXCHANGE_SMEM>
class WarpExchange {
  using Warp = LogicalWarp<Dialect, Threads>;
  static constexpr bool kShuffles = Algorithm == WARP_EXCHANGE_SHUFFLE;

  static_assert(Warp::kIsPowerOfTwo,
                "A warp that loads, stores or exchanges must have a power of two of threads.");
  static_assert(!kShuffles || Items % Warp::kThreads == 0 || Warp::kThreads % Items == 0,
                "WARP_EXCHANGE_SHUFFLE needs one of the numbers of items and of threads to divide "
                "the other: use WARP_EXCHANGE_SMEM.");

 public:
  struct TempStorage {
    std::conditional_t<kShuffles, NoStorage, ExchangeBuffer<T, Warp::kThreads, Items>> buffer;
  };

  HIPCUB_DEVICE explicit WarpExchange(TempStorage& temp_storage) : storage_(temp_storage) {
    Warp::require_fit();
  }

  template <class Output>
  HIPCUB_DEVICE HIPCUB_FORCEINLINE void BlockedToStriped(const T (&input)[Items],
                                                         Output (&output)[Items]) {
    if constexpr (kShuffles) {
      ShuffleTranspose<Warp, T, Items>::blocked_to_striped(input, output);
    } else {
      storage_.buffer.exchange_in_wave(input, output, blocked(), striped());
    }
  }

  template <class Output>
  HIPCUB_DEVICE HIPCUB_FORCEINLINE void StripedToBlocked(const T (&input)[Items],
                                                         Output (&output)[Items]) {
    if constexpr (kShuffles) {
      ShuffleTranspose<Warp, T, Items>::striped_to_blocked(input, output);
    } else {
      storage_.buffer.exchange_in_wave(input, output, striped(), blocked());
    }
  }

  template <class Output, class Rank>
  HIPCUB_DEVICE HIPCUB_FORCEINLINE void ScatterToStriped(const T (&input)[Items],
                                                         Output (&output)[Items],
                                                         Rank (&ranks)[Items]) {
    static_assert(!kShuffles, "WARP_EXCHANGE_SHUFFLE cannot scatter: use WARP_EXCHANGE_SMEM.");
    storage_.buffer.exchange_in_wave(input, output, ranks, striped());
  }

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

}  // namespace detail::dialect

END_HIPCUB_NAMESPACE
