#pragma once

#include "rocprim_backend/warp/warp_transfer.hpp"

BEGIN_HIPCUB_NAMESPACE

enum WarpLoadAlgorithm {
  WARP_LOAD_DIRECT = detail::kDirectRoute,
  WARP_LOAD_STRIPED = detail::kStripedRoute,
  WARP_LOAD_VECTORIZE = detail::kVectorizedRoute,
  WARP_LOAD_TRANSPOSE = detail::kTransposedRoute,
};

namespace detail::dialect {

template <class Dialect, class T, int Items, WarpLoadAlgorithm Algorithm = WARP_LOAD_DIRECT,
          int Threads = kWholeWarp>
class WarpLoad {
  using Transfer = WarpTransfer<Dialect, T, Items, TileRoute(Algorithm), Threads>;

 public:
  struct TempStorage {
    typename Transfer::Storage transfer;
  };

  HIPCUB_DEVICE WarpLoad() : WarpLoad(private_storage<WarpLoad, TempStorage>()) {}
  HIPCUB_DEVICE WarpLoad(TempStorage& temp_storage) : storage_(temp_storage) {
    LogicalWarp<Dialect, Threads>::require_fit();
  }

  template <class Iterator>
  HIPCUB_DEVICE HIPCUB_FORCEINLINE void Load(Iterator tile, T (&items)[Items]) {
    Transfer::load(storage_.transfer, tile, items);
  }

  template <class Iterator>
  HIPCUB_DEVICE HIPCUB_FORCEINLINE void Load(Iterator tile, T (&items)[Items], int valid_items) {
    Transfer::load(storage_.transfer, tile, items, valid_items);
  }

  template <class Iterator, class Default>
  HIPCUB_DEVICE HIPCUB_FORCEINLINE void Load(Iterator tile, T (&items)[Items], int valid_items,
                                             Default oob_default) {
    Transfer::load(storage_.transfer, tile, items, valid_items, oob_default);
  }

 private:
  TempStorage& storage_;
};

}  // namespace detail::dialect

template <class T, int Items, WarpLoadAlgorithm Algorithm = WARP_LOAD_DIRECT,
          int Threads = detail::kWholeWarp, int Arch = 1>
using WarpLoad = detail::dialect::WarpLoad<detail::HardwareWarps, T, Items, Algorithm, Threads>;

END_HIPCUB_NAMESPACE
