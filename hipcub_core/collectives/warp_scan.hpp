// WarpScan without its partial scans, for any width and type.
#pragma once

#include "hipcub_core/collectives/block_shape.hpp"
#include "hipcub_core/collectives/shuffling_warp.hpp"

BEGIN_HIPCUB_NAMESPACE
namespace detail::portable {

// `Warp` has the members of ShufflingWarp.
template <class Warp, class T>
class WarpScan {
 public:
  /// The shared memory that one logical warp needs. It may be in a union.
  using TempStorage = NoStorage;

  /// Uses the caller's shared memory. Each logical warp needs its own.
  HIPCUB_DEVICE WarpScan(TempStorage& /*storage*/) { Warp::require_fit(); }

  /// Combines the items up to the lane's own.
  template <class Op>
  HIPCUB_DEVICE void InclusiveScan(T input, T& output, Op op) {
    output = Warp::scan(input, op);
  }
  /// Combines the items up to the lane's own, and gives the aggregate.
  template <class Op>
  HIPCUB_DEVICE void InclusiveScan(T input, T& output, Op op, T& aggregate) {
    output = inclusive(input, op, aggregate);
  }
  /// Combines `init` and the items up to the lane's own.
  template <class Op>
  HIPCUB_DEVICE void InclusiveScan(T input, T& output, T init, Op op) {
    output = portable::combine<T>(op, init, Warp::scan(input, op));
  }
  /// Combines `init` and the items up to the lane's own, and gives the aggregate.
  template <class Op>
  HIPCUB_DEVICE void InclusiveScan(T input, T& output, T init, Op op, T& aggregate) {
    output = portable::combine<T>(op, init, inclusive(input, op, aggregate));
  }

  /// Combines the items before the lane's own. Lane 0's output is undefined.
  template <class Op>
  HIPCUB_DEVICE void ExclusiveScan(T input, T& output, Op op) {
    output = from_lane_before(Warp::scan(input, op));
  }
  /// Combines the items before the lane's own, and gives the aggregate. Lane 0's output is
  /// undefined.
  template <class Op>
  HIPCUB_DEVICE void ExclusiveScan(T input, T& output, Op op, T& aggregate) {
    output = from_lane_before(inclusive(input, op, aggregate));
  }
  /// Combines `init` and the items before the lane's own.
  template <class Op>
  HIPCUB_DEVICE void ExclusiveScan(T input, T& output, T init, Op op) {
    output = from_lane_before(portable::combine<T>(op, init, Warp::scan(input, op)), init);
  }
  /// Combines `init` and the items before the lane's own, and gives the aggregate.
  template <class Op>
  HIPCUB_DEVICE void ExclusiveScan(T input, T& output, T init, Op op, T& aggregate) {
    output =
        from_lane_before(portable::combine<T>(op, init, inclusive(input, op, aggregate)), init);
  }

  /// Gives both scans at once. Lane 0's exclusive output is undefined.
  template <class Op>
  HIPCUB_DEVICE void Scan(T input, T& inclusive_output, T& exclusive_output, Op op) {
    InclusiveScan(input, inclusive_output, op);
    exclusive_output = from_lane_before(inclusive_output);
  }
  /// Gives both scans at once, from `init`.
  template <class Op>
  HIPCUB_DEVICE void Scan(T input, T& inclusive_output, T& exclusive_output, T init, Op op) {
    InclusiveScan(input, inclusive_output, init, op);
    exclusive_output = from_lane_before(inclusive_output, init);
  }

  /// Adds up the items up to the lane's own.
  HIPCUB_DEVICE void InclusiveSum(T input, T& output) { InclusiveScan(input, output, Sum{}); }
  /// Adds up the items up to the lane's own, and gives the aggregate.
  HIPCUB_DEVICE void InclusiveSum(T input, T& output, T& aggregate) {
    InclusiveScan(input, output, Sum{}, aggregate);
  }
  /// Adds up the items before the lane's own, from zero.
  HIPCUB_DEVICE void ExclusiveSum(T input, T& output) {
    ExclusiveScan(input, output, zero<T>(), Sum{});
  }
  /// Adds up the items before the lane's own, from zero, and gives the aggregate.
  HIPCUB_DEVICE void ExclusiveSum(T input, T& output, T& aggregate) {
    ExclusiveScan(input, output, zero<T>(), Sum{}, aggregate);
  }

  /// The `input` of lane `source_lane`.
  HIPCUB_DEVICE T Broadcast(T input, unsigned source_lane) {
    return Warp::shuffle(input, int(source_lane));
  }

 private:
  template <class Op>
  HIPCUB_DEVICE static T inclusive(const T& input, Op& op, T& aggregate) {
    const T result = Warp::scan(input, op);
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

}  // namespace detail::portable
END_HIPCUB_NAMESPACE
