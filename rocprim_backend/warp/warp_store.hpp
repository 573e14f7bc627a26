#pragma once

#include "rocprim_backend/warp/warp_transfer.hpp"

BEGIN_HIPCUB_NAMESPACE

enum WarpStoreAlgorithm {
  WARP_STORE_DIRECT = detail::kDirectRoute,
  WARP_STORE_STRIPED = detail::kStripedRoute,
  WARP_STORE_VECTORIZE = detail::kVectorizedRoute,
  WARP_STORE_TRANSPOSE = detail::kTransposedRoute,
};

namespace detail::dialect {

template <class Dialect, class T, int Items, WarpStoreAlgorithm Algorithm = WARP_STORE_DIRECT,
          int Threads = kWholeWarp>
class WarpStore {
  using Transfer = WarpTransfer<Dialect, T, Items, TileRoute(Algorithm), Threads>;

 public:
  struct TempStorage {
    typename Transfer::Storage transfer;
  };

  HIPCUB_DEVICE WarpStore() : WarpStore(private_storage<WarpStore, TempStorage>()) {}
  HIPCUB_DEVICE WarpStore(TempStorage& temp_storage) : storage_(temp_storage) {
    LogicalWarp<Dialect, Threads>::require_fit();
  }

  template <class Iterator>
  HIPCUB_DEVICE HIPCUB_FORCEINLINE void Store(Iterator tile, T (&items)[Items]) {
    Transfer::store(storage_.transfer, tile, items);
  }

  template <class Iterator>
  HIPCUB_DEVICE HIPCUB_FORCEINLINE void Store(Iterator tile, T (&items)[Items], int valid_items) {
    Transfer::store(storage_.transfer, tile, items, valid_items);
  }

 private:
  TempStorage& storage_;
};

}  // namespace detail::dialect

template <class T, int Items, WarpStoreAlgorithm Algorithm = WARP_STORE_DIRECT,
          int Threads = detail::kWholeWarp, int Arch = 1>
using WarpStore = detail::dialect::WarpStore<detail::HardwareWarps, T, Items, Algorithm, Threads>;

END_HIPCUB_NAMESPACE
