#pragma once

#include "hipcub_core/platform/hide_macros.hpp"

#include <iterator>
#include <rocprim/block/block_load.hpp>
#include <type_traits>

#include "hipcub_core/platform/restore_macros.hpp"

#include "hipcub_core/collectives/tile_classes.hpp"
#include "hipcub_core/types/print_enum.hpp"
#include "rocprim_backend/block/load_direct.hpp"
#include "rocprim_backend/logical_warp.hpp"

BEGIN_HIPCUB_NAMESPACE

/// How a BlockLoad reads memory.
enum BlockLoadAlgorithm {
  /// Each thread reads its own blocked items.
  BLOCK_LOAD_DIRECT = detail::kDirectAccess,
  /// Reads striped, and leaves the items striped.
  BLOCK_LOAD_STRIPED = detail::kStripedAccess,
  /// Reads blocked, and in wide words for a whole tile through a `T*`.
  BLOCK_LOAD_VECTORIZE = detail::kVectorizedAccess,
  /// Reads striped, and turns the tile blocked in shared memory.
  BLOCK_LOAD_TRANSPOSE = detail::kTransposedAccess,
  /// Reads warp-striped, and turns the tile blocked in shared memory.
  BLOCK_LOAD_WARP_TRANSPOSE = detail::kWarpTransposedAccess,
  /// Transposes one warp at a time, so that the storage holds only one warp's share.
  BLOCK_LOAD_WARP_TRANSPOSE_TIMESLICED = detail::kTimeSlicedAccess,
};
HIPCUB_DETAIL_PRINTS_BY_NAME(BlockLoadAlgorithm, BLOCK_LOAD_DIRECT, BLOCK_LOAD_STRIPED,
                             BLOCK_LOAD_VECTORIZE, BLOCK_LOAD_TRANSPOSE, BLOCK_LOAD_WARP_TRANSPOSE,
                             BLOCK_LOAD_WARP_TRANSPOSE_TIMESLICED)

namespace detail {

// rocPRIM asks this of an iterator, where CUB needs only a subscript.
template <class Iterator, class T, class = void>
inline constexpr bool kValuesConvertTo = false;

template <class Iterator, class T>
inline constexpr bool kValuesConvertTo<
    Iterator, T, std::void_t<typename std::iterator_traits<Iterator>::value_type>> =
    std::is_convertible_v<typename std::iterator_traits<Iterator>::value_type, T>;

template <class Dialect, int DimX, int DimY, int DimZ>
constexpr bool rocprim_serves(BlockLoadAlgorithm algorithm) {
  // It cannot number the threads of such a block.
  if (DimY == 1 && DimZ > 1) return false;
  // Its exchange would look at threadIdx.x alone.
  if (algorithm == BLOCK_LOAD_TRANSPOSE) return DimY == 1;
  if (algorithm == BLOCK_LOAD_WARP_TRANSPOSE) {
    return Dialect::kThreads == HardwareWarps::kThreads &&
           DimX * DimY * DimZ % Dialect::kThreads == 0;
  }
  return algorithm != BLOCK_LOAD_WARP_TRANSPOSE_TIMESLICED;
}

constexpr ::rocprim::block_load_method rocprim_method(BlockLoadAlgorithm algorithm) {
  using Method = ::rocprim::block_load_method;
  switch (algorithm) {
    case BLOCK_LOAD_STRIPED:
      return Method::block_load_striped;
    case BLOCK_LOAD_VECTORIZE:
      return Method::block_load_vectorize;
    case BLOCK_LOAD_TRANSPOSE:
      return Method::block_load_transpose;
    case BLOCK_LOAD_WARP_TRANSPOSE:
      return Method::block_load_warp_transpose;
    default:
      return Method::block_load_direct;
  }
}

// rocPRIM's load where that serves, and else ours.
template <class Dialect, class T, int DimX, int Items, BlockLoadAlgorithm Algorithm, int DimY,
          int DimZ>
class LoadByRocprim {
  using Block = TransferringBlock<LogicalWarp<Dialect>, DimX, DimY, DimZ>;
  using Transfer = TileTransfer<Block, T, Items, TileAccess(Algorithm)>;
  static constexpr bool kRocprimServes =
      !needs_box_v<T> && rocprim_serves<Dialect, DimX, DimY, DimZ>(Algorithm);
  // Where it does not serve, the direct method stands in, which refuses no block size.
  using Rocprim = ::rocprim::block_load<
      T, DimX, Items, rocprim_method(kRocprimServes ? Algorithm : BLOCK_LOAD_DIRECT), DimY, DimZ>;

  static_assert(sizeof(typename Rocprim::storage_type) <= sizeof(typename Transfer::Storage),
                "The size of TempStorage must not depend on whether rocPRIM serves this target.");

 public:
  union Storage {
    typename Transfer::Storage transfer;
    typename Rocprim::storage_type rocprim;
  };

  template <class Iterator, class... Bounds>
  HIPCUB_DEVICE HIPCUB_FORCEINLINE static void load(Storage& storage, Iterator tile,
                                                    T (&items)[Items], Bounds... bounds) {
    if constexpr (!kRocprimServes || !kValuesConvertTo<Iterator, T>) {
      Transfer::load(storage.transfer, tile, items, bounds...);
    } else if constexpr (sizeof...(Bounds) == 0) {
      Rocprim().load(tile, items, storage.rocprim);
    } else {
      load_part(storage, tile, items, bounds...);
    }
  }

 private:
  // rocPRIM's count is unsigned, but what is left of an input is negative past its end.
  template <class Iterator, class... Default>
  HIPCUB_DEVICE HIPCUB_FORCEINLINE static void load_part(Storage& storage, Iterator tile,
                                                         T (&items)[Items], int valid_items,
                                                         Default... oob_default) {
    Rocprim().load(tile, items, valid_items < 0 ? 0 : unsigned(valid_items), oob_default...,
                   storage.rocprim);
  }
};

}  // namespace detail

namespace detail::dialect {

template <class Dialect, class T, int DimX, int Items,
          BlockLoadAlgorithm Algorithm = BLOCK_LOAD_DIRECT, int DimY = 1, int DimZ = 1>
class BlockLoad : public TileLoad<TransferringBlock<LogicalWarp<Dialect>, DimX, DimY, DimZ>, T,
                                  Items, TileAccess(Algorithm),
                                  LoadByRocprim<Dialect, T, DimX, Items, Algorithm, DimY, DimZ>> {
 public:
  using BlockLoad::TileLoad::TileLoad;
};

}  // namespace detail::dialect

/// Reads a tile of consecutive items into the threads of a block. The items end up blocked, or with
/// `BLOCK_LOAD_STRIPED` striped. The tile needs no more than the alignment of its items.
template <class T, int DimX, int Items, BlockLoadAlgorithm Algorithm = BLOCK_LOAD_DIRECT,
          int DimY = 1, int DimZ = 1, int Arch = 1>
using BlockLoad =
    detail::dialect::BlockLoad<detail::HardwareWarps, T, DimX, Items, Algorithm, DimY, DimZ>;

END_HIPCUB_NAMESPACE
