#pragma once

#include "hipcub/core/hide_macros.hpp"

#include <rocprim/block/block_scan.hpp>
#include <rocprim/rocprim_version.hpp>

#include "hipcub/core/restore_macros.hpp"

#include "hipcub/core/functors.hpp"
#include "hipcub/core/numbers.hpp"
#include "rocprim_backend/block/vendor_storage.hpp"
#include "rocprim_backend/block_shape.hpp"
#include "rocprim_backend/logical_warp.hpp"

BEGIN_HIPCUB_NAMESPACE

enum BlockScanAlgorithm {
  BLOCK_SCAN_RAKING,
  BLOCK_SCAN_RAKING_MEMOIZE,
  BLOCK_SCAN_WARP_SCANS,
};

namespace detail::dialect {

// Each call takes one item for each thread, or an array of consecutive items. `aggregate` receives
// the combination of all items, without any initial value, in every thread. A `callback` is called
// with that by the first warp, and what it returns to thread 0 becomes the initial value.
template <class Dialect, class T, int DimX, BlockScanAlgorithm Algorithm = BLOCK_SCAN_RAKING,
          int DimY = 1, int DimZ = 1>
class BlockScan {
  using Shape = BlockShape<DimX, DimY, DimZ>;
  using Given = VendorShape<DimX, DimY, DimZ>;
  using Vendor = ::rocprim::block_scan<T, Given::kX,
                                       Algorithm == BLOCK_SCAN_WARP_SCANS
                                           ? ::rocprim::block_scan_algorithm::using_warp_scan
                                           : ::rocprim::block_scan_algorithm::reduce_then_scan,
                                       Given::kY, Given::kZ>;

 public:
  union TempStorage {
    detail::backend::vendor_storage_t<Vendor> vendor;
    RawArray<T, divide_up(Shape::kThreads, int(::rocprim::arch::wavefront::min_size()))> wave_ends;
#if ROCPRIM_VERSION_MAJOR < 4 && !defined(__HIP_DEVICE_COMPILE__)
    // The host's size must cover every target's, but rocPRIM 3 sizes it for waves of 32 lanes.
    RawArray<T, divide_up(Shape::kThreads, 64) * 66> for_waves_of_64;
#endif
  };

  HIPCUB_DEVICE BlockScan() : storage_(private_storage<BlockScan, TempStorage>()) {}
  HIPCUB_DEVICE BlockScan(TempStorage& storage) : storage_(storage) {}

  template <class Op>
  HIPCUB_DEVICE void InclusiveScan(T input, T& output, Op op) {
    Vendor().inclusive_scan(input, output, storage_.vendor, op);
  }
  template <class Op>
  HIPCUB_DEVICE void InclusiveScan(T input, T& output, Op op, T& aggregate) {
    Vendor().inclusive_scan(input, output, aggregate, storage_.vendor, op);
  }
  template <class Op, class Callback>
  HIPCUB_DEVICE void InclusiveScan(T input, T& output, Op op, Callback& callback) {
    FirstWarpCalls<Callback> prefix{callback};
    Vendor().inclusive_scan(input, output, storage_.vendor, prefix, op);
  }

  template <int N, class Op>
  HIPCUB_DEVICE void InclusiveScan(T (&input)[N], T (&output)[N], Op op) {
    Vendor().inclusive_scan(input, output, storage_.vendor, op);
  }
  template <int N, class Op>
  HIPCUB_DEVICE void InclusiveScan(T (&input)[N], T (&output)[N], Op op, T& aggregate) {
    Vendor().inclusive_scan(input, output, aggregate, storage_.vendor, op);
  }
  template <int N, class Op, class Callback>
  HIPCUB_DEVICE void InclusiveScan(T (&input)[N], T (&output)[N], Op op, Callback& callback) {
    FirstWarpCalls<Callback> prefix{callback};
    Vendor().inclusive_scan(input, output, storage_.vendor, prefix, op);
  }
  template <int N, class Op>
  HIPCUB_DEVICE void InclusiveScan(T (&input)[N], T (&output)[N], T init, Op op) {
    T aggregate;
    InclusiveScan(input, output, init, op, aggregate);
  }
  template <int N, class Op>
  HIPCUB_DEVICE void InclusiveScan(T (&input)[N], T (&output)[N], T init, Op op, T& aggregate) {
    InclusiveScan(input, output, op, aggregate);
#pragma unroll
    for (T& item : output) item = op(init, item);
  }

  template <class Op>
  HIPCUB_DEVICE void ExclusiveScan(T input, T& output, T init, Op op) {
    Vendor().exclusive_scan(input, output, init, storage_.vendor, op);
  }
  template <class Op>
  HIPCUB_DEVICE void ExclusiveScan(T input, T& output, T init, Op op, T& aggregate) {
    Vendor().exclusive_scan(input, output, init, aggregate, storage_.vendor, op);
  }
  template <class Op, class Callback>
  HIPCUB_DEVICE void ExclusiveScan(T input, T& output, Op op, Callback& callback) {
    FirstWarpCalls<Callback> prefix{callback};
    Vendor().exclusive_scan(input, output, storage_.vendor, prefix, op);
  }

  template <int N, class Op>
  HIPCUB_DEVICE void ExclusiveScan(T (&input)[N], T (&output)[N], T init, Op op) {
    Vendor().exclusive_scan(input, output, init, storage_.vendor, op);
  }
  template <int N, class Op>
  HIPCUB_DEVICE void ExclusiveScan(T (&input)[N], T (&output)[N], T init, Op op, T& aggregate) {
    Vendor().exclusive_scan(input, output, init, aggregate, storage_.vendor, op);
  }
  template <int N, class Op, class Callback>
  HIPCUB_DEVICE void ExclusiveScan(T (&input)[N], T (&output)[N], Op op, Callback& callback) {
    FirstWarpCalls<Callback> prefix{callback};
    Vendor().exclusive_scan(input, output, storage_.vendor, prefix, op);
  }

  /// With neither an initial value nor a callback, the block's first result is undefined.
  template <class Op>
  HIPCUB_DEVICE void ExclusiveScan(T input, T& output, Op op) {
    T aggregate;
    ExclusiveScan(input, output, op, aggregate);
  }
  template <class Op>
  HIPCUB_DEVICE void ExclusiveScan(T input, T& output, Op op, T& aggregate) {
    InclusiveScan(input, input, op, aggregate);
    output = from_thread_before(input);
  }
  template <int N, class Op>
  HIPCUB_DEVICE void ExclusiveScan(T (&input)[N], T (&output)[N], Op op) {
    T aggregate;
    ExclusiveScan(input, output, op, aggregate);
  }
  template <int N, class Op>
  HIPCUB_DEVICE void ExclusiveScan(T (&input)[N], T (&output)[N], Op op, T& aggregate) {
    InclusiveScan(input, output, op, aggregate);
    const T before = from_thread_before(output[N - 1]);
#pragma unroll
    for (int i = N - 1; i > 0; --i) output[i] = output[i - 1];
    output[0] = before;
  }

  /// The scans with `+`; the exclusive ones start from zero. `extra` is an aggregate or a callback.
  template <class... Extra>
  HIPCUB_DEVICE void InclusiveSum(T input, T& output, Extra&... extra) {
    InclusiveScan(input, output, Sum{}, extra...);
  }
  template <int N, class... Extra>
  HIPCUB_DEVICE void InclusiveSum(T (&input)[N], T (&output)[N], Extra&... extra) {
    InclusiveScan(input, output, Sum{}, extra...);
  }
  template <class... Extra>
  HIPCUB_DEVICE void ExclusiveSum(T input, T& output, Extra&... extra) {
    exclusive_sum(input, output, extra...);
  }
  template <int N, class... Extra>
  HIPCUB_DEVICE void ExclusiveSum(T (&input)[N], T (&output)[N], Extra&... extra) {
    exclusive_sum(input, output, extra...);
  }

 private:
  // rocPRIM calls it from the first wave, which may hold two warps of the dialect.
  template <class Callback>
  struct FirstWarpCalls {
    Callback& callback;

    HIPCUB_DEVICE T operator()(T aggregate) const {
      if (Dialect::kThreads < HardwareWarps::kThreads && Shape::thread() >= Dialect::kThreads) {
        return aggregate;
      }
      return callback(aggregate);
    }
  };

  template <class Items, class... Extra>
  HIPCUB_DEVICE void exclusive_sum(Items& input, Items& output, Extra&... extra) {
    if constexpr ((std::is_same_v<Extra, T> && ...)) {
      ExclusiveScan(input, output, zero<T>(), Sum{}, extra...);
    } else {
      ExclusiveScan(input, output, Sum{}, extra...);
    }
  }

  HIPCUB_DEVICE T from_thread_before(const T& value) {
    using Wave = LogicalWarp<HardwareWarps>;
    const int wave = Shape::thread() / Wave::kThreads;
    __syncthreads();  // The scan has been reading the same storage.
    if (Wave::lane() == Wave::kThreads - 1) storage_.wave_ends[wave] = value;
    __syncthreads();
    const T shifted = Wave::shuffle(value, Wave::lane() - 1);
    return Wave::lane() == 0 && wave > 0 ? storage_.wave_ends[wave - 1] : shifted;
  }

  TempStorage& storage_;
};

}  // namespace detail::dialect

template <class T, int BLOCK_DIM_X, BlockScanAlgorithm ALGORITHM = BLOCK_SCAN_RAKING,
          int BLOCK_DIM_Y = 1, int BLOCK_DIM_Z = 1, int /*ARCH*/ = 0>
using BlockScan = detail::dialect::BlockScan<detail::HardwareWarps, T, BLOCK_DIM_X, ALGORITHM,
                                             BLOCK_DIM_Y, BLOCK_DIM_Z>;

END_HIPCUB_NAMESPACE
