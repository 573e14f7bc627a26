#pragma once

#include <cub/warp/warp_exchange.cuh>
#include <type_traits>

#include "cuda_backend/logical_warp.hpp"
#include "hipcub_core/collectives/warp_exchange.hpp"
#include "hipcub_core/platform/dialect.hpp"
#include "hipcub_core/types/vendor_types.hpp"

BEGIN_HIPCUB_NAMESPACE

using detail::vendor::WARP_EXCHANGE_SHUFFLE;
using detail::vendor::WARP_EXCHANGE_SMEM;
using detail::vendor::WarpExchangeAlgorithm;

namespace detail::backend {

// NOLINTBEGIN(bugprone-derived-method-shadowing-base-method): they repair CUB's.

// CUB's scatter writes the padded positions back into the ranks.
template <class T, int Items, int Threads>
class CubExchangeInMemory : public vendor::WarpExchange<T, Items, Threads, WARP_EXCHANGE_SMEM> {
  using Cub = vendor::WarpExchange<T, Items, Threads, WARP_EXCHANGE_SMEM>;

 public:
  using Cub::Cub;

  template <class Output, class Rank>
  HIPCUB_DEVICE HIPCUB_FORCEINLINE void ScatterToStriped(const T (&input)[Items],
                                                         Output (&output)[Items],
                                                         Rank (&ranks)[Items]) {
    int positions[Items];
#pragma unroll
    for (int i = 0; i < Items; ++i) positions[i] = int(ranks[i]);
    Cub::ScatterToStriped(input, output, positions);
  }

  template <class Rank>
  HIPCUB_DEVICE HIPCUB_FORCEINLINE void ScatterToStriped(T (&items)[Items], Rank (&ranks)[Items]) {
    ScatterToStriped(items, items, ranks);
  }
};

// CUB's shuffles cannot write to another type. The tile is square, so both ways are the same.
template <class T, int Items>
class CubExchangeByShuffles : public vendor::WarpExchange<T, Items, Items, WARP_EXCHANGE_SHUFFLE> {
  using Cub = vendor::WarpExchange<T, Items, Items, WARP_EXCHANGE_SHUFFLE>;

 public:
  using Cub::Cub;

  template <class Output>
  HIPCUB_DEVICE HIPCUB_FORCEINLINE void BlockedToStriped(const T (&input)[Items],
                                                         Output (&output)[Items]) {
    T transposed[Items];
    Cub::BlockedToStriped(input, transposed);
#pragma unroll
    for (int i = 0; i < Items; ++i) output[i] = transposed[i];
  }

  template <class Output>
  HIPCUB_DEVICE HIPCUB_FORCEINLINE void StripedToBlocked(const T (&input)[Items],
                                                         Output (&output)[Items]) {
    BlockedToStriped(input, output);
  }
};

// NOLINTEND(bugprone-derived-method-shadowing-base-method)

// CUB shuffles only square tiles of what __shfl_xor_sync takes.
template <class T, int Items, int Threads, bool Shuffles>
using WarpExchangeBase =
    std::conditional_t<kCubServesWarp<T, Threads> &&
                           (!Shuffles ||
                            (Items == Threads && std::is_arithmetic_v<T> && sizeof(T) <= 8)),
                       std::conditional_t<Shuffles, CubExchangeByShuffles<T, Items>,
                                          CubExchangeInMemory<T, Items, Threads>>,
                       portable::WarpExchange<LogicalWarp<Threads>, T, Items, Shuffles>>;

template <class T, int Items, int Threads, WarpExchangeAlgorithm Algorithm>
class WarpExchange
    : public WarpExchangeBase<T, Items, Threads, Algorithm == WARP_EXCHANGE_SHUFFLE> {
  using Base = WarpExchangeBase<T, Items, Threads, Algorithm == WARP_EXCHANGE_SHUFFLE>;

 public:
  using Base::Base;
};

}  // namespace detail::backend

namespace detail::dialect {

template <class Dialect, class T, int Items, int Threads = kWholeWarp,
          WarpExchangeAlgorithm Algorithm = WARP_EXCHANGE_SMEM>
using WarpExchange = backend::WarpExchange<T, Items, kLogicalThreads<Dialect, Threads>, Algorithm>;

}  // namespace detail::dialect

END_HIPCUB_NAMESPACE
