// WarpScan without its partial scans, for any width and type.
#pragma once

#include "hipcub_core/collectives/block_shape.hpp"
#include "hipcub_core/collectives/shuffling_warp.hpp"

BEGIN_HIPCUB_NAMESPACE
namespace detail::portable {

// `Warp` has the members of ShufflingWarp.
//
// `aggregate` receives the combination of all items, without any initial value, in every lane.
// Without an initial value, lane 0's exclusive result is undefined.
template <class Warp, class T>
class WarpScan {
 public:
  using TempStorage = NoStorage;

  HIPCUB_DEVICE WarpScan(TempStorage& /*storage*/) { Warp::require_fit(); }

  template <class Op>
  HIPCUB_DEVICE void InclusiveScan(T input, T& output, Op op) {
    output = Warp::scan(input, op);
  }
  template <class Op>
  HIPCUB_DEVICE void InclusiveScan(T input, T& output, Op op, T& aggregate) {
    output = inclusive(input, op, aggregate);
  }
  template <class Op>
  HIPCUB_DEVICE void InclusiveScan(T input, T& output, T init, Op op) {
    output = portable::combine<T>(op, init, Warp::scan(input, op));
  }
  template <class Op>
  HIPCUB_DEVICE void InclusiveScan(T input, T& output, T init, Op op, T& aggregate) {
    output = portable::combine<T>(op, init, inclusive(input, op, aggregate));
  }

  template <class Op>
  HIPCUB_DEVICE void ExclusiveScan(T input, T& output, Op op) {
    output = from_lane_before(Warp::scan(input, op));
  }
  template <class Op>
  HIPCUB_DEVICE void ExclusiveScan(T input, T& output, Op op, T& aggregate) {
    output = from_lane_before(inclusive(input, op, aggregate));
  }
  template <class Op>
  HIPCUB_DEVICE void ExclusiveScan(T input, T& output, T init, Op op) {
    output = from_lane_before(portable::combine<T>(op, init, Warp::scan(input, op)), init);
  }
  template <class Op>
  HIPCUB_DEVICE void ExclusiveScan(T input, T& output, T init, Op op, T& aggregate) {
    output =
        from_lane_before(portable::combine<T>(op, init, inclusive(input, op, aggregate)), init);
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
