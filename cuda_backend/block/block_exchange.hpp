#pragma once

#include <cub/block/block_exchange.cuh>

#include "cuda_backend/block/private_storage.hpp"
#include "cuda_backend/logical_warp.hpp"
#include "hipcub_core/collectives/block_exchange.hpp"
#include "hipcub_core/platform/dialect.hpp"
#include "hipcub_core/types/vendor_types.hpp"

BEGIN_HIPCUB_NAMESPACE

namespace detail::backend {

// CUB's, with two repairs. In CUB 3.0 the in-place ScatterToStripedFlagged does not compile, and
// the guarded and flagged scatters ignore time slicing and write past their storage. The
// time-sliced ScatterToStriped passes over ranks outside the tile, so it serves for those.
template <class T, int DimX, int Items, bool WarpTimeSlicing, int DimY, int DimZ>
class CubBlockExchange : public vendor::BlockExchange<T, DimX, Items, WarpTimeSlicing, DimY, DimZ> {
  using Cub = vendor::BlockExchange<T, DimX, Items, WarpTimeSlicing, DimY, DimZ>;

 public:
  using Cub::Cub;

  template <class Output, class Rank>
  HIPCUB_DEVICE HIPCUB_FORCEINLINE void ScatterToStripedGuarded(const T (&input)[Items],
                                                                Output (&output)[Items],
                                                                Rank (&ranks)[Items]) {
    if constexpr (WarpTimeSlicing) {
      Cub::ScatterToStriped(input, output, ranks);
    } else {
      Cub::ScatterToStripedGuarded(input, output, ranks);
    }
  }

  template <class Output, class Rank, class Flag>
  HIPCUB_DEVICE HIPCUB_FORCEINLINE void ScatterToStripedFlagged(const T (&input)[Items],
                                                                Output (&output)[Items],
                                                                Rank (&ranks)[Items],
                                                                Flag (&is_valid)[Items]) {
    if constexpr (WarpTimeSlicing) {
      int guarded_ranks[Items];
#pragma unroll
      for (int i = 0; i < Items; ++i) guarded_ranks[i] = is_valid[i] ? int(ranks[i]) : -1;
      ScatterToStripedGuarded(input, output, guarded_ranks);
    } else {
      Cub::ScatterToStripedFlagged(input, output, ranks, is_valid);
    }
  }

  template <class Rank>
  HIPCUB_DEVICE HIPCUB_FORCEINLINE void ScatterToStripedGuarded(T (&items)[Items],
                                                                Rank (&ranks)[Items]) {
    ScatterToStripedGuarded(items, items, ranks);
  }

  template <class Rank, class Flag>
  HIPCUB_DEVICE HIPCUB_FORCEINLINE void ScatterToStripedFlagged(T (&items)[Items],
                                                                Rank (&ranks)[Items],
                                                                Flag (&is_valid)[Items]) {
    ScatterToStripedFlagged(items, items, ranks, is_valid);
  }
};

// CUB stripes a last warp that is not full over 32 lanes, and so reads past its storage.
template <class T, int Threads>
inline constexpr bool kCubExchanges = !needs_box_v<T> && (Threads < 32 || Threads % 32 == 0);

}  // namespace detail::backend

template <class T, int DimX, int Items, bool WarpTimeSlicing = false, int DimY = 1, int DimZ = 1,
          int Arch = 1>
class BlockExchange
    : public detail::backend::WithPrivateStorage<std::conditional_t<
          detail::backend::kCubExchanges<T, DimX * DimY * DimZ>,
          detail::backend::CubBlockExchange<T, DimX, Items, WarpTimeSlicing, DimY, DimZ>,
          detail::portable::BlockExchange<detail::LogicalWarp<>, T, DimX, Items, WarpTimeSlicing,
                                          DimY, DimZ>>> {
 public:
  using BlockExchange::WithPrivateStorage::WithPrivateStorage;
};

namespace detail::dialect {

template <class Dialect, class T, int DimX, int Items, bool WarpTimeSlicing = false, int DimY = 1,
          int DimZ = 1>
using BlockExchange = HIPCUB_NAMESPACE::BlockExchange<T, DimX, Items, WarpTimeSlicing, DimY, DimZ>;

}  // namespace detail::dialect

END_HIPCUB_NAMESPACE
