// Our methods for BlockReduceForms.
#pragma once

#include <new>

#include "hipcub_core/collectives/block_shape.hpp"
#include "hipcub_core/collectives/shuffling_warp.hpp"
#include "hipcub_core/types/raw_array.hpp"

BEGIN_HIPCUB_NAMESPACE
namespace detail::portable {

// Each warp reduces its items, and thread 0 their results. It serves any shape and type, and gives
// the operator no filler. `Warp` has the members of ShufflingWarp.
template <class Warp, class Shape, class T>
struct ReduceByWarps {
  using Plus = Sum;
  using Storage = RawArray<T, divide_up(Shape::kThreads, Warp::kFewestThreads)>;

  template <class Items, class Op>
  HIPCUB_DEVICE HIPCUB_FORCEINLINE static T reduce(Storage& totals, Items& input, Op op) {
    const T own = portable::combine_all<T>(op, input);
    if constexpr (Shape::kThreads % Warp::kThreads == 0) {
      return across_warps(totals, Warp::reduce(own, op), op, Shape::kThreads);
    } else {
      return reduce(totals, own, op, Shape::kThreads);
    }
  }

  template <class Op>
  HIPCUB_DEVICE HIPCUB_FORCEINLINE static T reduce(Storage& totals, const T& input, Op op,
                                                   int num_valid) {
    const int valid = num_valid < Shape::kThreads ? num_valid : Shape::kThreads;
    const int left = valid - (Shape::thread() - Warp::lane());
    const int lanes = left < Warp::kThreads ? left : Warp::kThreads;
    return across_warps(totals, Warp::reduce_up_to(input, op, lanes), op, valid);
  }

 private:
  template <class Op>
  HIPCUB_DEVICE HIPCUB_FORCEINLINE static T across_warps(Storage& totals, T total, Op& op,
                                                         int valid) {
    if (Warp::lane() == 0) ::new (&totals[Shape::thread() / Warp::kThreads]) T(total);
    __syncthreads();
    if (Shape::thread() != 0) return total;
#pragma unroll
    for (int first = Warp::kThreads; first < Shape::kThreads; first += Warp::kThreads) {
      if (first < valid) total = portable::combine<T>(op, total, totals[first / Warp::kThreads]);
    }
    return total;
  }
};

// BLOCK_REDUCE_WARP_REDUCTIONS_NONDETERMINISTIC, which gives every thread the result. `Ordered` is
// a method whose result is in thread 0. Atomics would serve only sums of numbers.
template <class Ordered, class T>
struct ReduceForAll {
  using Plus = typename Ordered::Plus;
  struct Storage {
    typename Ordered::Storage ordered;
    RawArray<T> result;
  };

  template <class Items, class Op, class... Count>
  HIPCUB_DEVICE HIPCUB_FORCEINLINE static T reduce(Storage& storage, Items& input, Op op,
                                                   Count... num_valid) {
    const T result = Ordered::reduce(storage.ordered, input, op, num_valid...);
    if ((threadIdx.x | threadIdx.y | threadIdx.z) == 0) ::new (&storage.result[0]) T(result);
    __syncthreads();
    return storage.result[0];
  }
};

}  // namespace detail::portable
END_HIPCUB_NAMESPACE
