// The scan and the reductions on which our warp and block classes build. They give the operator
// nothing but items, and need no default constructor.
#pragma once

#include "hipcub_core/collectives/operators.hpp"

BEGIN_HIPCUB_NAMESPACE
namespace detail::portable {

// `Warp` is a LogicalWarp, of any width.
template <class Warp>
struct ShufflingWarp : Warp {
  // The items up to the lane's own. The last lanes need not exist.
  template <class T, class Op>
  HIPCUB_DEVICE static T scan(T partial, Op& op) {
#pragma unroll
    for (int distance = 1; distance < Warp::kThreads; distance *= 2) {
      const T earlier = Warp::shuffle(partial, Warp::lane() - distance);
      if (Warp::lane() >= distance) partial = portable::combine<T>(op, earlier, partial);
    }
    return partial;
  }

  // The items from the lane's own up to, and without, that of lane `end`.
  template <class T, class Op>
  HIPCUB_DEVICE static T reduce_up_to(T partial, Op& op, int end) {
#pragma unroll
    for (int distance = 1; distance < Warp::kThreads; distance *= 2) {
      const int source = Warp::lane() + distance;
      const T later = Warp::shuffle(partial, source);
      if (source < end) partial = portable::combine<T>(op, partial, later);
    }
    return partial;
  }

  // All items, in lane 0.
  template <class T, class Op>
  HIPCUB_DEVICE static T reduce(const T& item, Op& op) {
    return reduce_up_to(item, op, Warp::kThreads);
  }
};

}  // namespace detail::portable
END_HIPCUB_NAMESPACE
