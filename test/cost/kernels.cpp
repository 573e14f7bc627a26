// Pairs of kernels, ours_NAME and vendor_NAME, that do the same through our primitive and through
// rocPRIM's. compare.sh sets their compiled code side by side.

// rocPRIM 3 has deprecated the class behind its own storage types.
#pragma clang diagnostic ignored "-Wdeprecated-declarations"

#include <rocprim/block/block_load.hpp>
#include <rocprim/block/block_radix_sort.hpp>
#include <rocprim/block/block_reduce.hpp>
#include <rocprim/block/block_scan.hpp>

#include "hipcub/block/block_load.hpp"
#include "hipcub/block/block_radix_sort.hpp"
#include "hipcub/block/block_reduce.hpp"
#include "hipcub/block/block_scan.hpp"

namespace {

constexpr int kThreads = 256;
constexpr int kItems = 8;

// Runs body(items, primitive's storage) on a tile, between the same loads and stores for both
// sides.
template <class Storage, class T, class Body>
__device__ __forceinline__ void on_tile(T* tile, Body body) {
  __shared__ Storage storage;
  T items[kItems];
  for (int i = 0; i < kItems; ++i) items[i] = tile[threadIdx.x * kItems + i];
  body(items, storage);
  for (int i = 0; i < kItems; ++i) tile[threadIdx.x * kItems + i] = items[i];
}

// Storing some changed and some unchanged items would measure the compiler's store vectoriser.
template <class T>
__device__ __forceinline__ void fill(T (&items)[kItems], T value) {
  for (T& item : items) item = value;
}

using rocprim::block_load_method;
using rocprim::block_reduce_algorithm;
using rocprim::block_scan_algorithm;

}  // namespace

// The kernel `name` runs the statement, which sees `items`, `storage`, `tile` and `count`.
// NOLINTBEGIN(bugprone-macro-parentheses)
#define KERNEL(name, T, Storage, ...)                                                       \
  extern "C" __global__ __launch_bounds__(kThreads) void name(T* tile,                      \
                                                              [[maybe_unused]] int count) { \
    on_tile<Storage>(tile, [&](auto& items, auto& storage) { __VA_ARGS__; });               \
  }
// NOLINTEND(bugprone-macro-parentheses)

using OurReduce = hipcub::BlockReduce<float, kThreads>;
using VendorReduce = rocprim::block_reduce<float, kThreads>;
KERNEL(ours_reduce, float, OurReduce::TempStorage, fill(items, OurReduce(storage).Sum(items)))
KERNEL(vendor_reduce, float, VendorReduce::storage_type,
       VendorReduce().reduce(items, items[0], storage);
       fill(items, items[0]))

using OurReducePartial = hipcub::BlockReduce<int, kThreads>;
using VendorReducePartial = rocprim::block_reduce<int, kThreads>;
KERNEL(ours_reduce_partial, int, OurReducePartial::TempStorage,
       items[0] = OurReducePartial(storage).Sum(items[0], count))
KERNEL(vendor_reduce_partial, int, VendorReducePartial::storage_type,
       VendorReducePartial().reduce(items[0], items[0], count, storage))

using OurReduceRaking = hipcub::BlockReduce<double, kThreads, hipcub::BLOCK_REDUCE_RAKING>;
using VendorReduceRaking =
    rocprim::block_reduce<double, kThreads, block_reduce_algorithm::raking_reduce>;
KERNEL(ours_reduce_raking, double, OurReduceRaking::TempStorage,
       items[0] = OurReduceRaking(storage).Sum(items[0]))
KERNEL(vendor_reduce_raking, double, VendorReduceRaking::storage_type,
       VendorReduceRaking().reduce(items[0], items[0], storage))

using OurScanRaking = hipcub::BlockScan<int, kThreads>;
using VendorScanRaking = rocprim::block_scan<int, kThreads, block_scan_algorithm::reduce_then_scan>;
KERNEL(ours_scan_raking, int, OurScanRaking::TempStorage,
       OurScanRaking(storage).ExclusiveSum(items, items))
KERNEL(vendor_scan_raking, int, VendorScanRaking::storage_type,
       VendorScanRaking().exclusive_scan(items, items, 0, storage))

using OurScanWarps = hipcub::BlockScan<double, kThreads, hipcub::BLOCK_SCAN_WARP_SCANS>;
using VendorScanWarps = rocprim::block_scan<double, kThreads>;
KERNEL(ours_scan_warps, double, OurScanWarps::TempStorage,
       OurScanWarps(storage).InclusiveSum(items, items))
KERNEL(vendor_scan_warps, double, VendorScanWarps::storage_type,
       VendorScanWarps().inclusive_scan(items, items, storage))

using OurLoadTranspose = hipcub::BlockLoad<int, kThreads, kItems, hipcub::BLOCK_LOAD_TRANSPOSE>;
using VendorLoadTranspose =
    rocprim::block_load<int, kThreads, kItems, block_load_method::block_load_transpose>;
KERNEL(ours_load_transpose, int, OurLoadTranspose::TempStorage,
       OurLoadTranspose(storage).Load(tile + count, items))
KERNEL(vendor_load_transpose, int, VendorLoadTranspose::storage_type,
       VendorLoadTranspose().load(tile + count, items, storage))

using OurLoadWarpTranspose =
    hipcub::BlockLoad<int, kThreads, kItems, hipcub::BLOCK_LOAD_WARP_TRANSPOSE>;
using VendorLoadWarpTranspose =
    rocprim::block_load<int, kThreads, kItems, block_load_method::block_load_warp_transpose>;
KERNEL(ours_load_warp_transpose, int, OurLoadWarpTranspose::TempStorage,
       OurLoadWarpTranspose(storage).Load(tile + 1, items, count, 0))
KERNEL(vendor_load_warp_transpose, int, VendorLoadWarpTranspose::storage_type,
       VendorLoadWarpTranspose().load(tile + 1, items, count, 0, storage))

using OurSortInts = hipcub::BlockRadixSort<int, kThreads, kItems>;
using VendorSortInts = rocprim::block_radix_sort<int, kThreads, kItems>;
KERNEL(ours_sort_ints, int, OurSortInts::TempStorage, OurSortInts(storage).Sort(items))
KERNEL(vendor_sort_ints, int, VendorSortInts::storage_type, VendorSortInts().sort(items, storage))

using OurSortFloats = hipcub::BlockRadixSort<float, kThreads, kItems>;
// rocPRIM gets floats as their bits, which -ffast-math cannot lose. The range is known to be valid.
using FloatBits = hipcub::detail::FloatKey<uint32_t>;
using VendorSortFloats = rocprim::block_radix_sort<FloatBits, kThreads, kItems>;
KERNEL(ours_sort_floats, float, OurSortFloats::TempStorage,
       OurSortFloats(storage).SortDescending(items, count & 31, 32))
KERNEL(vendor_sort_floats, FloatBits, VendorSortFloats::storage_type,
       VendorSortFloats().sort_desc(items, storage, count & 31, 32))
