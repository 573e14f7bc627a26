// WarpExchange<T, ITEMS_PER_THREAD, LOGICAL_WARP_THREADS, ALGORITHM>: moves a logical warp's tile
// between the blocked and striped arrangements, or scatters it by rank.
#pragma once

#include <type_traits>

#include "hipcub/config.hpp"

#ifdef HIPCUB_ROCPRIM_API
#include "rocprim_backend/warp/warp_exchange.hpp"
#else
#include "cuda_backend/warp/warp_exchange.hpp"
#endif

BEGIN_HIPCUB_NAMESPACE
namespace detail {

// The algorithm is CUB's fourth template argument. hipCUB has an architecture there, and the
// algorithm after it.
template <auto Fourth, WarpExchangeAlgorithm Fifth>
inline constexpr WarpExchangeAlgorithm kWarpExchangeAlgorithm =
    std::is_same_v<std::remove_cv_t<decltype(Fourth)>, WarpExchangeAlgorithm>
        ? WarpExchangeAlgorithm(Fourth)
        : Fifth;

}  // namespace detail

/// Moves a logical warp's tile between the blocked and striped arrangements, or scatters it by
/// rank. The WarpExchangeAlgorithm is the fourth template argument, as in CUB, or follows an
/// architecture there, as in hipCUB. An output may be the input, or have another type.
template <class T, int Items, int Threads = detail::kWholeWarp,
          auto AlgorithmOrArch = WARP_EXCHANGE_SMEM,
          WarpExchangeAlgorithm AlgorithmAfterArch = WARP_EXCHANGE_SMEM>
using WarpExchange = detail::dialect::WarpExchange<
    detail::HardwareWarps, T, Items, Threads,
    detail::kWarpExchangeAlgorithm<AlgorithmOrArch, AlgorithmAfterArch>>;

END_HIPCUB_NAMESPACE
