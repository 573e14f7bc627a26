// The members of WarpReduce that follow from reducing one item a lane: those for several items a
// lane, the sums, and Max and Min.
#pragma once

#include <cmath>
#include <type_traits>

#include "hipcub_core/types/functors.hpp"
#include "hipcub_core/types/numbers.hpp"
#include "hipcub_core/types/static_range.hpp"
#include "hipcub_core/types/traits.hpp"

BEGIN_HIPCUB_NAMESPACE
namespace detail {

// As cuda::maximum and cuda::minimum of CCCL 3.4: they need only `<`, and skip NaN.
template <bool Largest>
struct PickByLess {
  template <class T>
  HIPCUB_DEVICE T operator()(const T& a, const T& b) const {
    if constexpr (std::is_floating_point_v<T>) {
      return Largest ? ::fmax(a, b) : ::fmin(a, b);
    } else if constexpr (is_float16_v<T>) {
      return (*this)(widen(a), widen(b)) == widen(a) ? a : b;
    } else {
      return bool(a < b) == Largest ? b : a;
    }
  }
};

// A backend specialises this where its vendor has faster code for operators of its own.
template <class T, class = void>
struct WarpOperators {
  using Larger = PickByLess<true>;
  using Smaller = PickByLess<false>;
};

// `Base` has Reduce(item, op[, valid_items]), for a count within the warp, and the two segmented
// reductions. `Warp` is a LogicalWarp.
template <class Base, class Warp, class T, class Plus = Sum>
class WarpReduceForms : public Base {
  using Larger = typename WarpOperators<T>::Larger;
  using Smaller = typename WarpOperators<T>::Smaller;
  template <class Items>
  using if_items_t = std::enable_if_t<!std::is_same_v<Items, T> && static_length<Items>() >= 0, T>;

 public:
  using Base::Base;

  // NOLINTBEGIN(bugprone-derived-method-shadowing-base-method): some versions of CUB have some.
  /// Combines one item from each lane.
  template <class Op>
  HIPCUB_DEVICE T Reduce(T input, Op op) {
    return Base::Reduce(input, op);
  }

  /// Combines the items of the first `valid_items` lanes. All lanes must call. The count may exceed
  /// the warp; if it is not positive, the result is undefined.
  template <class Op>
  HIPCUB_DEVICE T Reduce(T input, Op op, int valid_items) {
    return Base::Reduce(input, op, valid_items < Warp::kThreads ? valid_items : Warp::kThreads);
  }

  /// Combines an array from each lane. A lane's items come before those of the next.
  template <class Items, class Op>
  HIPCUB_DEVICE if_items_t<Items> Reduce(const Items& inputs, Op op) {
    using Accumulator = result_t<Op, element_t<Items>, element_t<Items>>;
    return Base::Reduce(T(fold_from<1, Accumulator>(inputs[0], inputs, op)), op);
  }

  /// Combines each segment into its first lane. A segment starts at each lane whose flag is set.
  template <class Op, class Flag>
  HIPCUB_DEVICE T HeadSegmentedReduce(T input, Flag head_flag, Op op) {
    return Base::HeadSegmentedReduce(input, static_cast<bool>(head_flag), op);
  }
  /// `HeadSegmentedReduce` with `+`.
  template <class Flag>
  HIPCUB_DEVICE T HeadSegmentedSum(T input, Flag head_flag) {
    return HeadSegmentedReduce(input, head_flag, Plus{});
  }

  /// Combines each segment into its first lane. A segment ends at each lane whose flag is set.
  template <class Op, class Flag>
  HIPCUB_DEVICE T TailSegmentedReduce(T input, Flag tail_flag, Op op) {
    return Base::TailSegmentedReduce(input, static_cast<bool>(tail_flag), op);
  }
  /// `TailSegmentedReduce` with `+`.
  template <class Flag>
  HIPCUB_DEVICE T TailSegmentedSum(T input, Flag tail_flag) {
    return TailSegmentedReduce(input, tail_flag, Plus{});
  }

  /// Adds up one item from each lane.
  HIPCUB_DEVICE T Sum(T input) { return Reduce(input, Plus{}); }
  /// Adds up the items of the first `valid_items` lanes.
  HIPCUB_DEVICE T Sum(T input, int valid_items) { return Reduce(input, Plus{}, valid_items); }
  /// Adds up an array from each lane.
  template <class Items>
  HIPCUB_DEVICE if_items_t<Items> Sum(const Items& inputs) {
    return Reduce(inputs, Plus{});
  }

  /// The largest of one item from each lane.
  HIPCUB_DEVICE T Max(T input) { return Reduce(input, Larger{}); }
  /// The largest item of the first `valid_items` lanes.
  HIPCUB_DEVICE T Max(T input, int valid_items) { return Reduce(input, Larger{}, valid_items); }
  /// The largest item in an array from each lane.
  template <class Items>
  HIPCUB_DEVICE if_items_t<Items> Max(const Items& inputs) {
    return Reduce(inputs, Larger{});
  }

  /// The smallest of one item from each lane.
  HIPCUB_DEVICE T Min(T input) { return Reduce(input, Smaller{}); }
  /// The smallest item of the first `valid_items` lanes.
  HIPCUB_DEVICE T Min(T input, int valid_items) { return Reduce(input, Smaller{}, valid_items); }
  /// The smallest item in an array from each lane.
  template <class Items>
  HIPCUB_DEVICE if_items_t<Items> Min(const Items& inputs) {
    return Reduce(inputs, Smaller{});
  }
  // NOLINTEND(bugprone-derived-method-shadowing-base-method)
};

}  // namespace detail
END_HIPCUB_NAMESPACE
