#pragma once

#include "hipcub/core/hide_macros.hpp"

#include <rocprim/warp/warp_scan.hpp>

#include "hipcub/core/restore_macros.hpp"

#include "hipcub/core/collectives/partial_warp_scans.hpp"
#include "hipcub/core/functors.hpp"
#include "hipcub/core/numbers.hpp"
#include "rocprim_backend/block_shape.hpp"
#include "rocprim_backend/logical_warp.hpp"

BEGIN_HIPCUB_NAMESPACE
namespace detail::backend {

// `aggregate` receives the combination of all items, without any initial value, in every lane.
// Without an initial value, lane 0's exclusive result is undefined.
template <class Dialect, class T, int Threads>
class WarpScan {
  using Warp = LogicalWarp<Dialect, Threads>;

 public:
  using TempStorage = NoStorage;

  HIPCUB_DEVICE WarpScan(TempStorage& /*storage*/) { Warp::require_fit(); }

  template <class Op>
  HIPCUB_DEVICE void InclusiveScan(T input, T& output, Op op) {
    output = inclusive(input, op);
  }
  template <class Op>
  HIPCUB_DEVICE void InclusiveScan(T input, T& output, Op op, T& aggregate) {
    output = inclusive(input, op, aggregate);
  }
  template <class Op>
  HIPCUB_DEVICE void InclusiveScan(T input, T& output, T init, Op op) {
    output = op(init, inclusive(input, op));
  }
  template <class Op>
  HIPCUB_DEVICE void InclusiveScan(T input, T& output, T init, Op op, T& aggregate) {
    output = op(init, inclusive(input, op, aggregate));
  }

  template <class Op>
  HIPCUB_DEVICE void ExclusiveScan(T input, T& output, Op op) {
    output = from_lane_before(inclusive(input, op));
  }
  template <class Op>
  HIPCUB_DEVICE void ExclusiveScan(T input, T& output, Op op, T& aggregate) {
    output = from_lane_before(inclusive(input, op, aggregate));
  }
  template <class Op>
  HIPCUB_DEVICE void ExclusiveScan(T input, T& output, T init, Op op) {
    output = from_lane_before(op(init, inclusive(input, op)), init);
  }
  template <class Op>
  HIPCUB_DEVICE void ExclusiveScan(T input, T& output, T init, Op op, T& aggregate) {
    output = from_lane_before(op(init, inclusive(input, op, aggregate)), init);
  }

  /// Both scans at once.
  template <class Op>
  HIPCUB_DEVICE void Scan(T input, T& inclusive_output, T& exclusive_output, Op op) {
    InclusiveScan(input, inclusive_output, op);
    exclusive_output = from_lane_before(inclusive_output);
  }
  template <class Op>
  HIPCUB_DEVICE void Scan(T input, T& inclusive_output, T& exclusive_output, T init, Op op) {
    InclusiveScan(input, inclusive_output, init, op);
    exclusive_output = from_lane_before(inclusive_output, init);
  }

  HIPCUB_DEVICE void InclusiveSum(T input, T& output) { InclusiveScan(input, output, Sum{}); }
  HIPCUB_DEVICE void InclusiveSum(T input, T& output, T& aggregate) {
    InclusiveScan(input, output, Sum{}, aggregate);
  }
  HIPCUB_DEVICE void ExclusiveSum(T input, T& output) {
    ExclusiveScan(input, output, zero<T>(), Sum{});
  }
  HIPCUB_DEVICE void ExclusiveSum(T input, T& output, T& aggregate) {
    ExclusiveScan(input, output, zero<T>(), Sum{}, aggregate);
  }

  /// The `input` of lane `source_lane`.
  HIPCUB_DEVICE T Broadcast(T input, unsigned source_lane) {
    return Warp::shuffle(input, source_lane);
  }

 private:
  template <class Op>
  HIPCUB_DEVICE static T inclusive(T partial, Op op) {
    if constexpr (Warp::kIsPowerOfTwo && Warp::kFits) {
      using Vendor = ::rocprim::warp_scan<T, Warp::kThreads>;
      typename Vendor::storage_type no_storage;
      Vendor().inclusive_scan(partial, partial, no_storage, op);
    } else {
#pragma unroll
      for (int distance = 1; distance < Warp::kThreads; distance *= 2) {
        const T earlier = Warp::shuffle(partial, Warp::lane() - distance);
        if (Warp::lane() >= distance) partial = op(earlier, partial);
      }
    }
    return partial;
  }

  template <class Op>
  HIPCUB_DEVICE static T inclusive(T input, Op op, T& aggregate) {
    const T result = inclusive(input, op);
    aggregate = Warp::shuffle(result, Warp::kThreads - 1);
    return result;
  }

  HIPCUB_DEVICE static T from_lane_before(const T& value) {
    return Warp::shuffle(value, Warp::lane() - 1);
  }

  HIPCUB_DEVICE static T from_lane_before(const T& value, const T& for_first_lane) {
    const T shifted = from_lane_before(value);
    return Warp::lane() == 0 ? for_first_lane : shifted;
  }
};

}  // namespace detail::backend

namespace detail::dialect {
template <class Dialect, class T, int Threads = kWholeWarp>
using WarpScan =
    PartialWarpScans<backend::WarpScan<Dialect, T, Threads>, LogicalWarp<Dialect, Threads>, T>;
}  // namespace detail::dialect

template <class T, int LOGICAL_WARP_THREADS = detail::kWholeWarp, int /*ARCH*/ = 0>
using WarpScan = detail::dialect::WarpScan<detail::HardwareWarps, T, LOGICAL_WARP_THREADS>;

END_HIPCUB_NAMESPACE
