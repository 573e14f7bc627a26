#pragma once

#include "hipcub_core/platform/hide_macros.hpp"

#include <rocprim/block/block_scan.hpp>
#include <rocprim/rocprim_version.hpp>

#include "hipcub_core/platform/restore_macros.hpp"

#include "hipcub_core/collectives/block_scan.hpp"
#include "hipcub_core/types/print_enum.hpp"
#include "rocprim_backend/block/vendor_storage.hpp"
#include "rocprim_backend/block_shape.hpp"
#include "rocprim_backend/warp/rocprim_warp.hpp"

BEGIN_HIPCUB_NAMESPACE

/// How a BlockScan works.
enum BlockScanAlgorithm {
  BLOCK_SCAN_RAKING,          ///< One warp walks the items in shared memory.
  BLOCK_SCAN_RAKING_MEMOIZE,  ///< Rakes too, and on NVIDIA keeps the items in registers.
  BLOCK_SCAN_WARP_SCANS,      ///< Each warp scans its items, and their totals are combined.
};
HIPCUB_DETAIL_PRINTS_BY_NAME(BlockScanAlgorithm, BLOCK_SCAN_RAKING, BLOCK_SCAN_RAKING_MEMOIZE,
                             BLOCK_SCAN_WARP_SCANS)

namespace detail::backend {

template <class Dialect, class T, int DimX, int DimY, int DimZ>
using ScanByWaves = portable::ScanByWarps<RocprimWarp<Dialect>, BlockShape<DimX, DimY, DimZ>, T>;

template <class Dialect, class T, int DimX, BlockScanAlgorithm Algorithm, int DimY, int DimZ>
class ScanByRocprim {
  using Ours = ScanByWaves<Dialect, T, DimX, DimY, DimZ>;
  using Shape = BlockShape<DimX, DimY, DimZ>;
  using Given = VendorShape<DimX, DimY, DimZ>;
  // In other blocks rocPRIM's raking goes on past the last item, and gives the operator filler.
  static constexpr bool kRakes = Algorithm != BLOCK_SCAN_WARP_SCANS &&
                                 (Shape::kThreads <= kNarrowestWarp || Shape::kThreads % 64 == 0);
  using Vendor = ::rocprim::block_scan<T, Given::kX,
                                       kRakes ? ::rocprim::block_scan_algorithm::reduce_then_scan
                                              : ::rocprim::block_scan_algorithm::using_warp_scan,
                                       Given::kY, Given::kZ>;
  using Wave = LogicalWarp<HardwareWarps>;

 public:
  using Plus = Sum;
  union Storage {
    vendor_storage_t<Vendor> vendor;
    typename Ours::Storage wave_ends;
#if ROCPRIM_VERSION_MAJOR < 4 && !defined(__HIP_DEVICE_COMPILE__)
    // The host's size must cover every target's, but rocPRIM 3 sizes it for waves of 32 lanes.
    RawArray<T, divide_up(Shape::kThreads, 64) * 66> for_waves_of_64;
#endif
  };

  template <bool Inclusive, class Items, class Op, class Start, class... Aggregate>
  HIPCUB_DEVICE HIPCUB_FORCEINLINE static void scan(Storage& storage, Items& input, Items& output,
                                                    Op op, Start start, Aggregate&... aggregate) {
    [[maybe_unused]] constexpr int kItems = portable::kItemsIn<T, Items>;
    constexpr bool kHasInit = std::is_same_v<Start, T>;
    [[maybe_unused]] const RocprimOperator<T, Op> combine{op};
    if constexpr (!kRocprimScans<T, Op>) {
      Ours::template scan<Inclusive>(storage.wave_ends, input, output, op, start, aggregate...);
    } else if constexpr (portable::kIsCallback<Start>) {
      scan_from_callback<Inclusive>(storage, input, output, combine, FirstWarpCalls<Start>{start});
    } else if constexpr (kHasInit && !Inclusive) {
      Vendor().exclusive_scan(input, output, start, aggregate..., storage.vendor, combine);
    } else {
      Vendor().inclusive_scan(input, output, aggregate..., storage.vendor, combine);
      if constexpr (kHasInit) {
#pragma unroll
        for (T& item : output) item = combine(start, item);
      } else if constexpr (!Inclusive) {
        const T before = from_thread_before(storage, portable::item_of<T>(output, kItems - 1));
        if constexpr (kItems > 1) {
#pragma unroll
          for (int i = kItems - 1; i > 0; --i) output[i] = output[i - 1];
        }
        portable::item_of<T>(output, 0) = before;
      }
    }
  }

 private:
  // rocPRIM calls it from the first wave, which may hold two warps of the dialect.
  template <class Start>
  struct FirstWarpCalls {
    Start start;

    HIPCUB_DEVICE T operator()(T aggregate) const {
      if (Dialect::kThreads < HardwareWarps::kThreads && Shape::thread() >= Dialect::kThreads) {
        return aggregate;
      }
      return static_cast<T>(start.callback(aggregate));
    }
  };

  template <bool Inclusive, class Items, class Op, class Callback>
  HIPCUB_DEVICE HIPCUB_FORCEINLINE static void scan_from_callback(Storage& storage, Items& input,
                                                                  Items& output, Op op,
                                                                  Callback callback) {
    if constexpr (Inclusive) {
      Vendor().inclusive_scan(input, output, storage.vendor, callback, op);
    } else if constexpr (!std::is_same_v<Items, T>) {
      Vendor().exclusive_scan(input, output, storage.vendor, callback, op);
    } else {
      // rocPRIM's form for one item gives the operator filler in thread 0.
      T items[] = {input};
      Vendor().exclusive_scan(items, items, storage.vendor, callback, op);
      output = items[0];
    }
  }

  HIPCUB_DEVICE static T from_thread_before(Storage& storage, const T& value) {
    const int wave = Shape::thread() / Wave::kThreads;
    __syncthreads();  // The scan has been reading the same storage.
    if (Wave::lane() == Wave::kThreads - 1) storage.wave_ends[wave] = value;
    __syncthreads();
    const T shifted = Wave::shuffle(value, Wave::lane() - 1);
    return Wave::lane() == 0 && wave > 0 ? storage.wave_ends[wave - 1] : shifted;
  }
};

template <class Dialect, class T, int DimX, BlockScanAlgorithm Algorithm, int DimY, int DimZ>
using ScanMethod = std::conditional_t<!needs_box_v<T> && kRocprimTakesShape<DimX, DimY, DimZ>,
                                      ScanByRocprim<Dialect, T, DimX, Algorithm, DimY, DimZ>,
                                      ScanByWaves<Dialect, T, DimX, DimY, DimZ>>;

}  // namespace detail::backend

namespace detail::dialect {

template <class Dialect, class T, int DimX, BlockScanAlgorithm Algorithm = BLOCK_SCAN_RAKING,
          int DimY = 1, int DimZ = 1>
class BlockScan
    : public portable::BlockScanForms<backend::ScanMethod<Dialect, T, DimX, Algorithm, DimY, DimZ>,
                                      T> {
 public:
  using BlockScan::BlockScanForms::BlockScanForms;
};

}  // namespace detail::dialect

/// Prefix scans of the items of a block, in thread order. An inclusive output combines the items up
/// to its own, and an exclusive one those before it. Each thread gives one item, or an array of
/// consecutive ones. The operator must be associative, and the output may be the input.
///
/// An `aggregate` receives the combination of all items, without any initial value, in every
/// thread. A `callback` is called with that by the block's first warp, and what it returns to
/// thread 0 becomes the initial value.
template <class T, int BLOCK_DIM_X, BlockScanAlgorithm ALGORITHM = BLOCK_SCAN_RAKING,
          int BLOCK_DIM_Y = 1, int BLOCK_DIM_Z = 1, int /*ARCH*/ = 0>
using BlockScan = detail::dialect::BlockScan<detail::HardwareWarps, T, BLOCK_DIM_X, ALGORITHM,
                                             BLOCK_DIM_Y, BLOCK_DIM_Z>;

END_HIPCUB_NAMESPACE
