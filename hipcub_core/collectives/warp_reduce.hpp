// The base of WarpReduceForms, for any width and type.
#pragma once

#include <cstdint>

#include "hipcub_core/collectives/block_shape.hpp"
#include "hipcub_core/collectives/shuffling_warp.hpp"

BEGIN_HIPCUB_NAMESPACE
namespace detail::portable {

// `Warp` has the members of ShufflingWarp.
template <class Warp, class T>
class WarpReduce {
 public:
  /// The shared memory that one logical warp needs. It may be in a union.
  using TempStorage = NoStorage;

  /// Uses the caller's shared memory. Each logical warp needs its own.
  HIPCUB_DEVICE WarpReduce(TempStorage& /*storage*/) { Warp::require_fit(); }

  template <class Op>
  HIPCUB_DEVICE T Reduce(T input, Op op) {
    return Warp::reduce(input, op);
  }

  template <class Op>
  HIPCUB_DEVICE T Reduce(T input, Op op, int valid_items) {
    return Warp::reduce_up_to(input, op, valid_items);
  }

  template <class Op>
  HIPCUB_DEVICE T HeadSegmentedReduce(T input, bool head_flag, Op op) {
    return reduce_segments(input, op, Warp::ballot(head_flag) >> 1);
  }

  template <class Op>
  HIPCUB_DEVICE T TailSegmentedReduce(T input, bool tail_flag, Op op) {
    return reduce_segments(input, op, Warp::ballot(tail_flag));
  }

 private:
  template <class Op>
  HIPCUB_DEVICE static T reduce_segments(const T& input, Op& op, uint64_t tails) {
    const uint64_t tails_from_here = (tails | uint64_t{1} << (Warp::kThreads - 1)) >> Warp::lane();
    const auto lanes = int(__ffsll(static_cast<long long>(tails_from_here)));
    return Warp::reduce_up_to(input, op, Warp::lane() + lanes);
  }
};

}  // namespace detail::portable
END_HIPCUB_NAMESPACE
