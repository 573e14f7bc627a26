// Our method for BlockScanForms.
#pragma once

#include <new>
#include <type_traits>

#include "hipcub_core/collectives/block_scan_forms.hpp"
#include "hipcub_core/collectives/shuffling_warp.hpp"
#include "hipcub_core/types/raw_array.hpp"

BEGIN_HIPCUB_NAMESPACE
namespace detail::portable {

// A scan's last step. `before` stands for all that precedes the thread's items, if anything does.
template <bool Inclusive, class Items, class Op, class T>
HIPCUB_DEVICE HIPCUB_FORCEINLINE void scan_own_items(Items& input, Items& output, Op& op, T before,
                                                     bool has_before) {
#pragma unroll
  for (int i = 0; i < kItemsIn<T, Items>; ++i) {
    T through = item_of<T>(input, i);
    if (has_before || i > 0) through = portable::combine<T>(op, before, through);
    item_of<T>(output, i) = Inclusive ? through : before;
    before = through;
  }
}

// Each warp scans its items, and each thread combines the warps' totals. It serves any shape and
// type, and gives the operator no filler. `Warp` has the members of ShufflingWarp.
template <class Warp, class Shape, class T>
struct ScanByWarps {
  using Plus = Sum;
  using Storage = RawArray<T, divide_up(Shape::kThreads, Warp::kFewestThreads)>;

  template <bool Inclusive, class Items, class Op, class Start, class... Aggregate>
  HIPCUB_DEVICE HIPCUB_FORCEINLINE static void scan(Storage& storage, Items& input, Items& output,
                                                    Op op, Start start, Aggregate&... aggregate) {
    constexpr bool kHasStart = !std::is_same_v<Start, NoStart>;
    const bool is_first = Shape::thread() == 0;
    T total = portable::combine_all<T>(op, input);
    T before = before_thread(storage, total, op);
    ((aggregate = total), ...);
    if constexpr (kHasStart) {
      const T first = value_of(storage, start, total);
      before = is_first ? T(first) : portable::combine<T>(op, first, before);
    }
    portable::scan_own_items<Inclusive>(input, output, op, before, kHasStart || !is_first);
  }

 private:
  // Takes the thread's `total` and leaves the block's there. Thread 0 gets garbage in return.
  template <class Op>
  HIPCUB_DEVICE HIPCUB_FORCEINLINE static T before_thread(Storage& storage, T& total, Op& op) {
    const int warp = Shape::thread() / Warp::kThreads;
    const T in_warp = Warp::scan(total, op);
    if (Warp::lane() == Warp::kThreads - 1 || Shape::thread() == Shape::kThreads - 1) {
      ::new (&storage[warp]) T(in_warp);
    }
    const T before_lane = Warp::shuffle(in_warp, Warp::lane() - 1);
    __syncthreads();

    total = storage[0];
    T before_warp = total;
#pragma unroll
    for (int next = 1; next * Warp::kThreads < Shape::kThreads; ++next) {
      if (next == warp) before_warp = total;
      total = portable::combine<T>(op, total, storage[next]);
    }
    if (warp == 0) return before_lane;
    return Warp::lane() == 0 ? T(before_warp) : portable::combine<T>(op, before_warp, before_lane);
  }

  HIPCUB_DEVICE static T value_of(Storage& /*storage*/, const T& init, const T& /*total*/) {
    return init;
  }

  template <class Callback>
  HIPCUB_DEVICE HIPCUB_FORCEINLINE static T value_of(Storage& storage, Calling<Callback> start,
                                                     T total) {
    __syncthreads();  // The result takes the place of a total.
    if (Shape::thread() < Warp::kThreads) {
      const auto first = static_cast<T>(start.callback(total));
      if (Shape::thread() == 0) ::new (&storage[0]) T(first);
    }
    __syncthreads();
    return storage[0];
  }
};

}  // namespace detail::portable
END_HIPCUB_NAMESPACE
