#pragma once

#include "hipcub/core/hide_macros.hpp"

#include <cstdint>
#include <rocprim/warp/warp_reduce.hpp>

#include "hipcub/core/restore_macros.hpp"

#include "hipcub/core/collectives/warp_reduce_forms.hpp"
#include "hipcub/core/functors.hpp"
#include "rocprim_backend/block_shape.hpp"
#include "rocprim_backend/logical_warp.hpp"

BEGIN_HIPCUB_NAMESPACE
namespace detail::backend {

template <class Dialect, class T, int Threads>
class WarpReduce {
  using Warp = LogicalWarp<Dialect, Threads>;

 public:
  using TempStorage = NoStorage;

  HIPCUB_DEVICE WarpReduce(TempStorage& /*storage*/) { Warp::require_fit(); }

  template <class Op>
  HIPCUB_DEVICE T Reduce(T input, Op op) {
    if constexpr (Warp::kIsPowerOfTwo && Warp::kFits) {
      using Vendor = ::rocprim::warp_reduce<T, Warp::kThreads>;
      typename Vendor::storage_type no_storage;
      Vendor().reduce(input, input, no_storage, op);
      return input;
    } else {
      return Reduce(input, op, Warp::kThreads);
    }
  }

  template <class Op>
  HIPCUB_DEVICE T Reduce(T input, Op op, int valid_items) {
    return reduce_up_to(input, op, valid_items < Warp::kThreads ? valid_items : Warp::kThreads);
  }

  /// A segment starts at each lane whose flag is set.
  template <class Op, class Flag>
  HIPCUB_DEVICE T HeadSegmentedReduce(T input, Flag head_flag, Op op) {
    return reduce_segments(input, op, Warp::ballot(head_flag) >> 1);
  }

  /// A segment ends at each lane whose flag is set.
  template <class Op, class Flag>
  HIPCUB_DEVICE T TailSegmentedReduce(T input, Flag tail_flag, Op op) {
    return reduce_segments(input, op, Warp::ballot(tail_flag));
  }

  template <class Flag>
  HIPCUB_DEVICE T HeadSegmentedSum(T input, Flag head_flag) {
    return HeadSegmentedReduce(input, head_flag, hipcub::Sum{});
  }
  template <class Flag>
  HIPCUB_DEVICE T TailSegmentedSum(T input, Flag tail_flag) {
    return TailSegmentedReduce(input, tail_flag, hipcub::Sum{});
  }

 private:
  template <class Op>
  HIPCUB_DEVICE static T reduce_segments(T input, Op op, uint64_t tails) {
    const uint64_t tails_from_here = (tails | uint64_t{1} << (Warp::kThreads - 1)) >> Warp::lane();
    return reduce_up_to(input, op, Warp::lane() + __builtin_ctzll(tails_from_here) + 1);
  }

  // Each lane combines the items from its own up to, and without, that of lane `end`.
  template <class Op>
  HIPCUB_DEVICE static T reduce_up_to(T partial, Op op, int end) {
#pragma unroll
    for (int distance = 1; distance < Warp::kThreads; distance *= 2) {
      const int source = Warp::lane() + distance;
      const T later = Warp::shuffle(partial, source);
      if (source < end) partial = op(partial, later);
    }
    return partial;
  }
};

}  // namespace detail::backend

namespace detail::dialect {
template <class Dialect, class T, int Threads = kWholeWarp>
using WarpReduce = WarpReduceForms<backend::WarpReduce<Dialect, T, Threads>, T>;
}  // namespace detail::dialect

template <class T, int LOGICAL_WARP_THREADS = detail::kWholeWarp, int /*ARCH*/ = 0>
using WarpReduce = detail::dialect::WarpReduce<detail::HardwareWarps, T, LOGICAL_WARP_THREADS>;

END_HIPCUB_NAMESPACE
