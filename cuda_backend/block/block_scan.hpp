#pragma once

#include <cub/block/block_scan.cuh>
#include <cuda/std/functional>
#include <type_traits>

#include "cuda_backend/logical_warp.hpp"
#include "hipcub_core/collectives/block_scan.hpp"
#include "hipcub_core/platform/dialect.hpp"
#include "hipcub_core/types/vendor_types.hpp"

BEGIN_HIPCUB_NAMESPACE

using detail::vendor::BLOCK_SCAN_RAKING;
using detail::vendor::BLOCK_SCAN_RAKING_MEMOIZE;
using detail::vendor::BLOCK_SCAN_WARP_SCANS;
using detail::vendor::BlockScanAlgorithm;

namespace detail::backend {

template <class T, int DimX, int DimY, int DimZ>
using ScanByShuffles =
    portable::ScanByWarps<portable::ShufflingWarp<LogicalWarp<>>, BlockShape<DimX, DimY, DimZ>, T>;

// CUB's scan, and ours for the calls that it gets wrong.
template <class T, int DimX, BlockScanAlgorithm Algorithm, int DimY, int DimZ>
class ScanByCub {
  using Cub = vendor::BlockScan<T, DimX, Algorithm, DimY, DimZ>;
  using Ours = ScanByShuffles<T, DimX, DimY, DimZ>;
  using Shape = BlockShape<DimX, DimY, DimZ>;
  static constexpr bool kIsUneven = Shape::kThreads % 32 != 0 && 32 % Shape::kThreads != 0;
  static constexpr bool kScansWarps =
      Algorithm == BLOCK_SCAN_WARP_SCANS && Shape::kThreads % 32 == 0;

 public:
  struct Plus {};  // Marks the calls that end in Sum.
  using Storage = typename Cub::TempStorage;

  // CUB's sums start from T{}, the inclusive ones of arrays too, so they serve only numbers.
  template <bool Inclusive, class Items, class Start, class... Aggregate>
  HIPCUB_DEVICE HIPCUB_FORCEINLINE static void scan(Storage& storage, Items& input, Items& output,
                                                    Plus /*op*/, Start start,
                                                    Aggregate&... aggregate) {
    if constexpr (Inclusive && is_number_v<T> && std::is_same_v<Start, portable::NoStart>) {
      Cub(storage).InclusiveSum(input, output, aggregate...);
    } else {
      scan<Inclusive>(storage, input, output, ::cuda::std::plus<>{}, start, aggregate...);
    }
  }

  template <bool Inclusive, class Items, class Op, class Start, class... Aggregate>
  HIPCUB_DEVICE HIPCUB_FORCEINLINE static void scan(Storage& storage, Items& input, Items& output,
                                                    Op op, Start start, Aggregate&... aggregate) {
    constexpr bool kSeesFiller = !portable::kIsBuiltIn<T, Op>;
    if constexpr (kIsUneven && (kSeesFiller || portable::kIsCallback<Start>)) {
      // CUB would rake on past the last item, and run the callback in less than a warp.
      static_assert(sizeof(typename Ours::Storage) <= sizeof(Storage));
      Ours::template scan<Inclusive>(reinterpret_cast<typename Ours::Storage&>(storage), input,
                                     output, op, start, aggregate...);
    } else if constexpr (kScansWarps && kSeesFiller && std::is_same_v<Start, T>) {
      // CUB would combine the initial value with a prefix that the first warp does not have.
      T before = portable::combine_all<T>(op, input);
      Cub(storage).ExclusiveScan(before, before, op, aggregate...);
      if (Shape::thread() != 0) start = portable::combine<T>(op, start, before);
      portable::scan_own_items<Inclusive>(input, output, op, start, true);
    } else if constexpr (portable::kIsCallback<Start>) {
      forward<Inclusive>(storage, input, output, op, start.callback);
    } else if constexpr (std::is_same_v<Start, T>) {
      forward<Inclusive>(storage, input, output, start, op, aggregate...);
    } else {
      forward<Inclusive>(storage, input, output, op, aggregate...);
    }
  }

 private:
  template <bool Inclusive, class... Arguments>
  HIPCUB_DEVICE HIPCUB_FORCEINLINE static void forward(Storage& storage, Arguments&... arguments) {
    if constexpr (Inclusive) {
      Cub(storage).InclusiveScan(arguments...);
    } else {
      Cub(storage).ExclusiveScan(arguments...);
    }
  }
};

template <class T, int DimX, BlockScanAlgorithm Algorithm, int DimY, int DimZ>
using ScanMethod = std::conditional_t<needs_box_v<T>, ScanByShuffles<T, DimX, DimY, DimZ>,
                                      ScanByCub<T, DimX, Algorithm, DimY, DimZ>>;

}  // namespace detail::backend

template <class T, int BLOCK_DIM_X, BlockScanAlgorithm ALGORITHM = BLOCK_SCAN_RAKING,
          int BLOCK_DIM_Y = 1, int BLOCK_DIM_Z = 1, int /*ARCH*/ = 0>
class BlockScan
    : public detail::portable::BlockScanForms<
          detail::backend::ScanMethod<T, BLOCK_DIM_X, ALGORITHM, BLOCK_DIM_Y, BLOCK_DIM_Z>, T> {
 public:
  using BlockScan::BlockScanForms::BlockScanForms;
};

namespace detail::dialect {
template <class Dialect, class T, int DimX, BlockScanAlgorithm Algorithm = BLOCK_SCAN_RAKING,
          int DimY = 1, int DimZ = 1>
using BlockScan = HIPCUB_NAMESPACE::BlockScan<T, DimX, Algorithm, DimY, DimZ>;
}  // namespace detail::dialect

END_HIPCUB_NAMESPACE
