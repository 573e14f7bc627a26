#pragma once

#include <cub/block/block_exchange.cuh>

#include "hipcub/core/dialect.hpp"
#include "hipcub/core/vendor_types.hpp"

BEGIN_HIPCUB_NAMESPACE

// CUB's, with two repairs. In CUB 3.0 the in-place ScatterToStripedFlagged does not compile, and
// the guarded and flagged scatters ignore time slicing and write past their storage. The
// time-sliced ScatterToStriped passes over ranks outside the tile, so it serves for those.
template <class T, int DimX, int Items, bool WarpTimeSlicing = false, int DimY = 1, int DimZ = 1,
          int Arch = 1>
class BlockExchange
    : public detail::vendor::BlockExchange<T, DimX, Items, WarpTimeSlicing, DimY, DimZ> {
  using Cub = detail::vendor::BlockExchange<T, DimX, Items, WarpTimeSlicing, DimY, DimZ>;

 public:
  using TempStorage = typename Cub::TempStorage;

  HIPCUB_DEVICE HIPCUB_FORCEINLINE BlockExchange() {}
  HIPCUB_DEVICE HIPCUB_FORCEINLINE BlockExchange(TempStorage& temp_storage) : Cub(temp_storage) {}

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

namespace detail::dialect {

template <class Dialect, class T, int DimX, int Items, bool WarpTimeSlicing = false, int DimY = 1,
          int DimZ = 1>
using BlockExchange = HIPCUB_NAMESPACE::BlockExchange<T, DimX, Items, WarpTimeSlicing, DimY, DimZ>;

}  // namespace detail::dialect

END_HIPCUB_NAMESPACE
