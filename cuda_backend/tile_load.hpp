// What BlockLoad and WarpLoad have in common.
#pragma once

#include <cstdint>
#include <cub/block/block_load.cuh>
#include <cub/iterator/cache_modified_input_iterator.cuh>
#include <type_traits>

#include "cuda_backend/tile_shapes.hpp"
#include "hipcub_core/collectives/tile_classes.hpp"
#include "hipcub_core/types/vendor_types.hpp"

BEGIN_HIPCUB_NAMESPACE
namespace detail::backend {

// CUB 2 faults if the tile is not aligned for its vectors. Later ones test that themselves.
HIPCUB_DEVICE inline bool cub_can_vectorize(const volatile void* tile) {
  return CUB_VERSION >= 300000 || reinterpret_cast<uintptr_t>(tile) % 16 == 0;
}

template <class Iterator>
inline constexpr bool kIsCacheModified = false;
template <vendor::CacheLoadModifier Modifier, class Value, class Offset>
inline constexpr bool
    kIsCacheModified<vendor::CacheModifiedInputIterator<Modifier, Value, Offset>> = true;

// The method of a TileLoad that forwards to the class `Cub`.
template <class Cub, class Group, class T, TileAccess Access>
struct LoadByCub {
  using Storage = typename Cub::TempStorage;

  template <class Iterator, int Items, class... Bounds>
  HIPCUB_DEVICE HIPCUB_FORCEINLINE static void load(Storage& storage, Iterator tile,
                                                    T (&items)[Items], Bounds... bounds) {
    constexpr bool kVectorizes = Access == kVectorizedAccess && sizeof...(Bounds) == 0;
    if constexpr (kVectorizes && is_other_memory<Iterator>()) {
      vendor::LoadDirectBlocked(Group::thread(), tile, items);
    } else {
      if constexpr (kVectorizes && kIsCacheModified<Iterator>) {
        if (!cub_can_vectorize(tile.ptr))
          return vendor::LoadDirectBlocked(Group::thread(), tile, items);
      }
      Cub(storage).Load(tile, items, bounds...);
    }
  }

 private:
  // CUB would try to vectorise volatile items, or those of another type, and not compile.
  template <class Iterator>
  HIPCUB_DEVICE static constexpr bool is_other_memory() {
    if constexpr (kIsCacheModified<Iterator>) {
      return is_other_memory<decltype(Iterator::ptr)>();
    } else {
      return std::is_pointer_v<Iterator> && !std::is_same_v<Iterator, T*> &&
             !std::is_same_v<Iterator, const T*>;
    }
  }
};

template <class Cub, class Group, class T, int Items, TileAccess Access>
using CubTileLoad =
    TileLoad<Group, T, Items, Access,
             std::conditional_t<kCubTransfers<Group, T, Access>, LoadByCub<Cub, Group, T, Access>,
                                TileTransfer<Group, T, Items, Access>>>;

}  // namespace detail::backend
END_HIPCUB_NAMESPACE
