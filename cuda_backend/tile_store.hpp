// What BlockStore and WarpStore have in common.
#pragma once

#include <cstdint>
#include <cub/block/block_store.cuh>
#include <type_traits>

#include "cuda_backend/tile_shapes.hpp"
#include "hipcub_core/collectives/tile_classes.hpp"
#include "hipcub_core/types/vendor_types.hpp"

BEGIN_HIPCUB_NAMESPACE
namespace detail::backend {

// Before 3.4 CUB faults if the tile is not aligned for its vectors.
template <class Iterator, class T, int Items>
HIPCUB_DEVICE HIPCUB_FORCEINLINE void store_vectors(int thread, Iterator tile, T (&items)[Items]) {
  if constexpr (std::is_same_v<Iterator, T*> && !needs_box_v<T>) {
    using Vector = typename vendor::CubVector<T, Items % 4 == 0 ? 4 : Items == 2 ? 2 : 1>::Type;
    if (CUB_VERSION >= 300400 || reinterpret_cast<uintptr_t>(tile) % alignof(Vector) == 0) {
      return vendor::StoreDirectBlockedVectorized(thread, tile, items);
    }
  }
  vendor::StoreDirectBlocked(thread, tile, items);
}

// The method of a TileStore that forwards to the class `Cub`.
template <class Cub, class Group, TileAccess Access>
struct StoreByCub {
  using Storage = typename Cub::TempStorage;

  template <class Iterator, class T, int Items, class... Bounds>
  HIPCUB_DEVICE HIPCUB_FORCEINLINE static void store(Storage& storage, Iterator tile,
                                                     T (&items)[Items], Bounds... bounds) {
    if constexpr (Access == kVectorizedAccess && sizeof...(Bounds) == 0) {
      backend::store_vectors(Group::thread(), tile, items);
    } else {
      Cub(storage).Store(tile, items, bounds...);
    }
  }
};

template <class Cub, class Group, class T, int Items, TileAccess Access>
using CubTileStore =
    TileStore<Group, T, Items, Access,
              std::conditional_t<kCubTransfers<Group, T, Access>, StoreByCub<Cub, Group, Access>,
                                 TileTransfer<Group, T, Items, Access>>>;

}  // namespace detail::backend
END_HIPCUB_NAMESPACE
