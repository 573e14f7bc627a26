// The members of BlockScan.
#pragma once

#include <type_traits>

#include "hipcub_core/collectives/block_shape.hpp"
#include "hipcub_core/types/numbers.hpp"

BEGIN_HIPCUB_NAMESPACE
namespace detail::portable {

// A scan starts from one of these two, or from a value.
struct NoStart {};
template <class Callback>
struct Calling {
  Callback& callback;
};

template <class Start>
inline constexpr bool kIsCallback = false;
template <class Callback>
inline constexpr bool kIsCallback<Calling<Callback>> = true;

// `Method` has Storage, the operator Plus, and
// scan<Inclusive>(storage, input, output, op, start[, aggregate]).
template <class Method, class T>
class BlockScanForms {
  using Plus = typename Method::Plus;

 public:
  /// The shared memory that the class needs. It may be in a union.
  using TempStorage = typename Method::Storage;

  /// Uses shared memory of its own, which all objects of this class in a kernel share.
  HIPCUB_DEVICE BlockScanForms() : storage_(private_storage<BlockScanForms, TempStorage>()) {}
  /// Uses the caller's shared memory.
  HIPCUB_DEVICE BlockScanForms(TempStorage& storage) : storage_(storage) {}

  /// Scans one item from each thread.
  template <class Op>
  HIPCUB_DEVICE HIPCUB_FORCEINLINE void InclusiveScan(T input, T& output, Op op) {
    Method::template scan<true>(storage_, input, output, op, NoStart{});
  }
  /// Scans one item from each thread, and gives the aggregate.
  template <class Op>
  HIPCUB_DEVICE HIPCUB_FORCEINLINE void InclusiveScan(T input, T& output, Op op, T& aggregate) {
    Method::template scan<true>(storage_, input, output, op, NoStart{}, aggregate);
  }
  /// Scans one item from each thread, from the value that `callback` returns.
  template <class Op, class Callback>
  HIPCUB_DEVICE HIPCUB_FORCEINLINE void InclusiveScan(T input, T& output, Op op,
                                                      Callback& callback) {
    Method::template scan<true>(storage_, input, output, op, Calling<Callback>{callback});
  }

  /// Scans an array from each thread.
  template <int Items, class Op>
  HIPCUB_DEVICE HIPCUB_FORCEINLINE void InclusiveScan(T (&input)[Items], T (&output)[Items],
                                                      Op op) {
    Method::template scan<true>(storage_, input, output, op, NoStart{});
  }
  /// Scans an array from each thread, and gives the aggregate.
  template <int Items, class Op>
  HIPCUB_DEVICE HIPCUB_FORCEINLINE void InclusiveScan(T (&input)[Items], T (&output)[Items], Op op,
                                                      T& aggregate) {
    Method::template scan<true>(storage_, input, output, op, NoStart{}, aggregate);
  }
  /// Scans an array from each thread, from `init`.
  template <int Items, class Op>
  HIPCUB_DEVICE HIPCUB_FORCEINLINE void InclusiveScan(T (&input)[Items], T (&output)[Items], T init,
                                                      Op op) {
    Method::template scan<true>(storage_, input, output, op, init);
  }
  /// Scans an array from each thread, from `init`, and gives the aggregate.
  template <int Items, class Op>
  HIPCUB_DEVICE HIPCUB_FORCEINLINE void InclusiveScan(T (&input)[Items], T (&output)[Items], T init,
                                                      Op op, T& aggregate) {
    Method::template scan<true>(storage_, input, output, op, init, aggregate);
  }
  /// Scans an array from each thread, from the value that `callback` returns.
  template <int Items, class Op, class Callback>
  HIPCUB_DEVICE HIPCUB_FORCEINLINE void InclusiveScan(T (&input)[Items], T (&output)[Items], Op op,
                                                      Callback& callback) {
    Method::template scan<true>(storage_, input, output, op, Calling<Callback>{callback});
  }

  /// Scans one item from each thread. Thread 0's output is undefined.
  template <class Op>
  HIPCUB_DEVICE HIPCUB_FORCEINLINE void ExclusiveScan(T input, T& output, Op op) {
    Method::template scan<false>(storage_, input, output, op, NoStart{});
  }
  /// Scans one item from each thread, and gives the aggregate. Thread 0's output is undefined.
  template <class Op>
  HIPCUB_DEVICE HIPCUB_FORCEINLINE void ExclusiveScan(T input, T& output, Op op, T& aggregate) {
    Method::template scan<false>(storage_, input, output, op, NoStart{}, aggregate);
  }
  /// Scans one item from each thread, from `init`.
  template <class Op>
  HIPCUB_DEVICE HIPCUB_FORCEINLINE void ExclusiveScan(T input, T& output, T init, Op op) {
    Method::template scan<false>(storage_, input, output, op, init);
  }
  /// Scans one item from each thread, from `init`, and gives the aggregate.
  template <class Op>
  HIPCUB_DEVICE HIPCUB_FORCEINLINE void ExclusiveScan(T input, T& output, T init, Op op,
                                                      T& aggregate) {
    Method::template scan<false>(storage_, input, output, op, init, aggregate);
  }
  /// Scans one item from each thread, from the value that `callback` returns.
  template <class Op, class Callback>
  HIPCUB_DEVICE HIPCUB_FORCEINLINE void ExclusiveScan(T input, T& output, Op op,
                                                      Callback& callback) {
    Method::template scan<false>(storage_, input, output, op, Calling<Callback>{callback});
  }

  /// Scans an array from each thread. The tile's first output is undefined.
  template <int Items, class Op>
  HIPCUB_DEVICE HIPCUB_FORCEINLINE void ExclusiveScan(T (&input)[Items], T (&output)[Items],
                                                      Op op) {
    Method::template scan<false>(storage_, input, output, op, NoStart{});
  }
  /// Scans an array from each thread, and gives the aggregate. The tile's first output is
  /// undefined.
  template <int Items, class Op>
  HIPCUB_DEVICE HIPCUB_FORCEINLINE void ExclusiveScan(T (&input)[Items], T (&output)[Items], Op op,
                                                      T& aggregate) {
    Method::template scan<false>(storage_, input, output, op, NoStart{}, aggregate);
  }
  /// Scans an array from each thread, from `init`.
  template <int Items, class Op>
  HIPCUB_DEVICE HIPCUB_FORCEINLINE void ExclusiveScan(T (&input)[Items], T (&output)[Items], T init,
                                                      Op op) {
    Method::template scan<false>(storage_, input, output, op, init);
  }
  /// Scans an array from each thread, from `init`, and gives the aggregate.
  template <int Items, class Op>
  HIPCUB_DEVICE HIPCUB_FORCEINLINE void ExclusiveScan(T (&input)[Items], T (&output)[Items], T init,
                                                      Op op, T& aggregate) {
    Method::template scan<false>(storage_, input, output, op, init, aggregate);
  }
  /// Scans an array from each thread, from the value that `callback` returns.
  template <int Items, class Op, class Callback>
  HIPCUB_DEVICE HIPCUB_FORCEINLINE void ExclusiveScan(T (&input)[Items], T (&output)[Items], Op op,
                                                      Callback& callback) {
    Method::template scan<false>(storage_, input, output, op, Calling<Callback>{callback});
  }

  /// `InclusiveScan` of one item with `+`. `extra` is nothing, an aggregate or a callback.
  template <class... Extra>
  HIPCUB_DEVICE HIPCUB_FORCEINLINE void InclusiveSum(T input, T& output, Extra&... extra) {
    InclusiveScan(input, output, Plus{}, extra...);
  }
  /// `InclusiveScan` of an array with `+`. `extra` is nothing, an aggregate or a callback.
  template <int Items, class... Extra>
  HIPCUB_DEVICE HIPCUB_FORCEINLINE void InclusiveSum(T (&input)[Items], T (&output)[Items],
                                                     Extra&... extra) {
    InclusiveScan(input, output, Plus{}, extra...);
  }
  /// `ExclusiveScan` of one item with `+`. `extra` is nothing, an aggregate or a callback. Without
  /// a callback the sum starts from zero.
  template <class... Extra>
  HIPCUB_DEVICE HIPCUB_FORCEINLINE void ExclusiveSum(T input, T& output, Extra&... extra) {
    exclusive_sum(input, output, extra...);
  }
  /// `ExclusiveScan` of an array with `+`. `extra` is nothing, an aggregate or a callback. Without
  /// a callback the sum starts from zero.
  template <int Items, class... Extra>
  HIPCUB_DEVICE HIPCUB_FORCEINLINE void ExclusiveSum(T (&input)[Items], T (&output)[Items],
                                                     Extra&... extra) {
    exclusive_sum(input, output, extra...);
  }

 private:
  template <class Items, class... Extra>
  HIPCUB_DEVICE HIPCUB_FORCEINLINE void exclusive_sum(Items& input, Items& output,
                                                      Extra&... extra) {
    if constexpr ((std::is_same_v<Extra, T> && ...)) {
      ExclusiveScan(input, output, zero<T>(), Plus{}, extra...);
    } else {
      ExclusiveScan(input, output, Plus{}, extra...);
    }
  }

  TempStorage& storage_;
};

}  // namespace detail::portable
END_HIPCUB_NAMESPACE
