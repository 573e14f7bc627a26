// The members of BlockLoad and WarpLoad, and of BlockStore and WarpStore.
#pragma once

#include "hipcub_core/collectives/tile_transfer.hpp"

BEGIN_HIPCUB_NAMESPACE
namespace detail {

// The constructors. A block that is given no storage has its own. A warp cannot, since it does not
// know how many others there are; instead of transposing it then accesses its items directly.
// `Owner` only keeps the classes' own storage apart.
// NOLINTBEGIN(bugprone-crtp-constructor-accessibility): the constructors are inherited.
template <class Owner, class Group, TileAccess Access, class Storage>
class TileMover {
 public:
  /// The shared memory that one block or logical warp needs. It may be in a union.
  using TempStorage = Storage;

  /// Takes no shared memory. A block then has its own, and a warp accesses memory directly instead
  /// of transposing.
  HIPCUB_DEVICE TileMover() : lacks_storage_(kMayLackStorage) {
    Group::require_fit();
    if constexpr (!kMayLackStorage) storage_ = &private_storage<Owner, Storage>();
  }
  /// Uses the caller's shared memory.
  HIPCUB_DEVICE TileMover(TempStorage& temp_storage) : storage_(&temp_storage) {
    Group::require_fit();
  }

 protected:
  static constexpr bool kMayLackStorage = !Group::kIsBlock && Access == kTransposedAccess;

  Storage* storage_ = nullptr;
  bool lacks_storage_ = false;
};
// NOLINTEND(bugprone-crtp-constructor-accessibility)

// `Method` has the Storage and the load() of a TileTransfer.
template <class Group, class T, int Items, TileAccess Access,
          class Method = TileTransfer<Group, T, Items, Access>>
class TileLoad : public TileMover<TileLoad<Group, T, Items, Access, Method>, Group, Access,
                                  typename Method::Storage> {
 public:
  using TileLoad::TileMover::TileMover;

  /// Reads a whole tile.
  template <class Iterator>
  HIPCUB_DEVICE HIPCUB_FORCEINLINE void Load(Iterator tile, T (&items)[Items]) {
    load(tile, items);
  }

  /// Reads the tile's first `valid_items`. The other items are unspecified after a transposing
  /// algorithm, and else unchanged. A negative count reads nothing.
  template <class Iterator>
  HIPCUB_DEVICE HIPCUB_FORCEINLINE void Load(Iterator tile, T (&items)[Items], int valid_items) {
    load(tile, items, valid_items);
  }

  /// Reads the tile's first `valid_items`, and sets the others to `oob_default`.
  template <class Iterator, class Default>
  HIPCUB_DEVICE HIPCUB_FORCEINLINE void Load(Iterator tile, T (&items)[Items], int valid_items,
                                             Default oob_default) {
    load(tile, items, valid_items, oob_default);
  }

 private:
  template <class Iterator, class... Bounds>
  HIPCUB_DEVICE HIPCUB_FORCEINLINE void load(Iterator tile, T (&items)[Items], Bounds... bounds) {
    if (TileLoad::kMayLackStorage && this->lacks_storage_) {
      detail::load_items(Arrangement::blocked(Group::thread(), Items), tile, items, bounds...);
    } else {
      Method::load(*this->storage_, tile, items, bounds...);
    }
  }
};

// `Method` has the Storage and the store() of a TileTransfer.
template <class Group, class T, int Items, TileAccess Access,
          class Method = TileTransfer<Group, T, Items, Access>>
class TileStore : public TileMover<TileStore<Group, T, Items, Access, Method>, Group, Access,
                                   typename Method::Storage> {
 public:
  using TileStore::TileMover::TileMover;

  /// Writes a whole tile. After a transposing algorithm the order of `items` is unspecified.
  template <class Iterator>
  HIPCUB_DEVICE HIPCUB_FORCEINLINE void Store(Iterator tile, T (&items)[Items]) {
    store(tile, items);
  }

  /// Writes the tile's first `valid_items`. A negative count writes nothing.
  template <class Iterator>
  HIPCUB_DEVICE HIPCUB_FORCEINLINE void Store(Iterator tile, T (&items)[Items], int valid_items) {
    store(tile, items, valid_items);
  }

 private:
  template <class Iterator, class... Bounds>
  HIPCUB_DEVICE HIPCUB_FORCEINLINE void store(Iterator tile, T (&items)[Items], Bounds... bounds) {
    if (TileStore::kMayLackStorage && this->lacks_storage_) {
      detail::store_items(Arrangement::blocked(Group::thread(), Items), tile, items, bounds...);
    } else {
      Method::store(*this->storage_, tile, items, bounds...);
    }
  }
};

}  // namespace detail
END_HIPCUB_NAMESPACE
