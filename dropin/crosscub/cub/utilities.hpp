// The names of CUB 3 that are no block or warp class and no device call.
#pragma once

#include <cuda/cmath>

#include "crosscub/cub/debug.hpp"
#include "crosscub/cub/iterators.hpp"
#include "crosscub/cub/operators.hpp"
#include "crosscub/cub/own_class.hpp"
#include "crosscub/cub/traits.hpp"
#include "crosscub/cub/types.hpp"
#include "cub/config.cuh"
#include "hipcub/agent/single_pass_scan_operators.hpp"
#include "hipcub/grid/grid_even_share.hpp"
#include "hipcub/grid/grid_mapping.hpp"
#include "hipcub/grid/grid_queue.hpp"
#include "hipcub/thread/thread_load.hpp"
#include "hipcub/thread/thread_reduce.hpp"
#include "hipcub/thread/thread_scan.hpp"
#include "hipcub/thread/thread_search.hpp"
#include "hipcub/thread/thread_sort.hpp"
#include "hipcub/thread/thread_store.hpp"
#include "hipcub/util_allocator.hpp"
#include "hipcub/util_device.hpp"
#include "hipcub/util_math.hpp"
#include "hipcub/util_ptx.hpp"
#include "hipcub/util_temporary_storage.hpp"
#include "hipcub/util_type.hpp"

HIPCUB_DETAIL_BEGIN_QUIET

CUB_NAMESPACE_BEGIN

using ::hipcub::MAX_VEC_ELEMENTS, ::hipcub::MidPoint;
using ::hipcub::Nominal4BItemsToItems, ::hipcub::Nominal4BItemsToItemsCombined,
    ::hipcub::Nominal8BItemsToItems;

using ::hipcub::CurrentDevice, ::hipcub::DeviceCount, ::hipcub::DeviceCountCachedValue,
    ::hipcub::DeviceCountUncached, ::hipcub::MaxPotentialDynamicSmemBytes, ::hipcub::MaxSmOccupancy,
    ::hipcub::SwitchDevice, ::hipcub::SyncStream;

using ::hipcub::CacheLoadModifier, ::hipcub::LOAD_CA, ::hipcub::LOAD_CG, ::hipcub::LOAD_CS,
    ::hipcub::LOAD_CV, ::hipcub::LOAD_DEFAULT, ::hipcub::LOAD_LDG, ::hipcub::LOAD_VOLATILE,
    ::hipcub::ThreadLoad, ::hipcub::UnrolledCopy, ::hipcub::UnrolledThreadLoad;
using ::hipcub::CacheStoreModifier, ::hipcub::STORE_CG, ::hipcub::STORE_CS, ::hipcub::STORE_DEFAULT,
    ::hipcub::STORE_VOLATILE, ::hipcub::STORE_WB, ::hipcub::STORE_WT, ::hipcub::ThreadStore;
using ::hipcub::LowerBound, ::hipcub::MergePathSearch, ::hipcub::StableOddEvenSort,
    ::hipcub::ThreadReduce, ::hipcub::UpperBound;

using ::hipcub::FillAndResetDrainKernel, ::hipcub::GRID_MAPPING_DYNAMIC,
    ::hipcub::GRID_MAPPING_RAKE, ::hipcub::GRID_MAPPING_STRIP_MINE, ::hipcub::GridMappingStrategy;

using ::hipcub::MemoryOrder, ::hipcub::SCAN_TILE_INCLUSIVE, ::hipcub::SCAN_TILE_INVALID,
    ::hipcub::SCAN_TILE_OOB, ::hipcub::SCAN_TILE_PARTIAL, ::hipcub::ScanTileState,
    ::hipcub::ScanTileStatus, ::hipcub::TilePrefixCallbackOp;

struct CachingDeviceAllocator CROSSCUB_DETAIL_DERIVED_FROM(::hipcub::CachingDeviceAllocator);

template <class Offset>
struct GridEvenShare CROSSCUB_DETAIL_DERIVED_FROM(::hipcub::GridEvenShare<Offset>);

template <class Offset>
class GridQueue CROSSCUB_DETAIL_DERIVED_FROM(::hipcub::GridQueue<Offset>);

template <class T, class ScanOp>
struct BlockScanRunningPrefixOp : ::hipcub::BlockScanRunningPrefixOp<T, ScanOp> {
  HIPCUB_DEVICE BlockScanRunningPrefixOp(ScanOp scan_op)
      : ::hipcub::BlockScanRunningPrefixOp<T, ScanOp>(scan_op) {}
  HIPCUB_DEVICE BlockScanRunningPrefixOp(T prefix, ScanOp scan_op)
      : ::hipcub::BlockScanRunningPrefixOp<T, ScanOp>(prefix, scan_op) {}
};

template <class Value, class Key, bool SingleWord = true>
struct ReduceByKeyScanTileState : ScanTileState<KeyValuePair<Key, Value>, SingleWord> {};

using ::hipcub::BFE, ::hipcub::RowMajorTid, ::hipcub::ShuffleDown, ::hipcub::ShuffleIndex,
    ::hipcub::ShuffleUp, ::hipcub::ThreadExit;

namespace internal {
using ::hipcub::internal::ThreadReduce, ::hipcub::internal::ThreadScanExclusive,
    ::hipcub::internal::ThreadScanInclusive;
}

namespace detail {
using ::hipcub::AliasTemporaries;

// Internal in CUB, but its own examples use it.
using ::hipcub::detail::value_t;
template <class Iterator>
using it_value_t = value_t<Iterator>;

// Whatever depends on the width of a warp is hipCUB's class or function for 32 lanes.
using ::hipcub::detail::CudaWarps;
namespace dialect = ::hipcub::detail::dialect;
}  // namespace detail

// Clients match these against __CUDA_ARCH__, to launch what their kernels were compiled for.
// They are static because that differs from unit to unit.
static inline hipError_t SmVersion(int& version, int device = CurrentDevice()) {
  const hipError_t error = ::hipcub::SmVersion(version, device);
  if (error == hipSuccess) version = CROSSCUB_CUDA_ARCH;
  return error;
}
static inline hipError_t SmVersionUncached(int& version, int device = CurrentDevice()) {
  return SmVersion(version, device);
}
static inline hipError_t PtxVersion(int& version, int device = CurrentDevice()) {
  return SmVersion(version, device);
}
static inline hipError_t PtxVersionUncached(int& version, int device = CurrentDevice()) {
  return SmVersion(version, device);
}

template <int LOGICAL_WARP_THREADS, int /*ARCH*/ = 0>
HIPCUB_HOST_DEVICE unsigned WarpMask(unsigned warp_id) {
  return detail::dialect::WarpMask<detail::CudaWarps, LOGICAL_WARP_THREADS>(warp_id);
}

template <int LABEL_BITS, int WARP_ACTIVE_THREADS = 32>
HIPCUB_DEVICE unsigned MatchAny(unsigned label) {
  return detail::dialect::MatchAny<detail::CudaWarps, LABEL_BITS, WARP_ACTIVE_THREADS>(label);
}

// `flags` is that of PTX's shfl: the limiting lane in bits 0 to 4, and in bits 8 to 12 those bits
// of a lane's number that name its logical warp.
namespace detail {

using Warp = ::hipcub::detail::LogicalWarp<CudaWarps>;

HIPCUB_DEVICE inline int limiting_lane(int flags) {
  const int warp_bits = flags >> 8 & 31;
  return (Warp::lane() & warp_bits) | (flags & 31 & ~warp_bits);
}

}  // namespace detail

HIPCUB_DEVICE inline unsigned SHFL_UP_SYNC(unsigned word, int offset, int flags,
                                           unsigned /*member_mask*/) {
  const int lane = detail::Warp::lane();
  return detail::Warp::shuffle(
      word, lane - offset >= detail::limiting_lane(flags) ? lane - offset : lane);
}
HIPCUB_DEVICE inline unsigned SHFL_DOWN_SYNC(unsigned word, int offset, int flags,
                                             unsigned /*member_mask*/) {
  const int lane = detail::Warp::lane();
  return detail::Warp::shuffle(
      word, lane + offset <= detail::limiting_lane(flags) ? lane + offset : lane);
}

CUB_NAMESPACE_END

HIPCUB_DETAIL_END_QUIET
