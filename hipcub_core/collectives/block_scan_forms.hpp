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
//
// Each call takes one item for each thread, or an array of consecutive items. `aggregate` receives
// the combination of all items, without any initial value, in every thread. A `callback` is called
// with that by the first warp, and what it returns to thread 0 becomes the initial value. With
// neither that nor `init`, the first result of an exclusive scan is undefined.
template <class Method, class T>
class BlockScanForms {
  using Plus = typename Method::Plus;

 public:
  using TempStorage = typename Method::Storage;

  HIPCUB_DEVICE BlockScanForms() : storage_(private_storage<BlockScanForms, TempStorage>()) {}
  HIPCUB_DEVICE BlockScanForms(TempStorage& storage) : storage_(storage) {}

  template <class Op>
  HIPCUB_DEVICE HIPCUB_FORCEINLINE void InclusiveScan(T input, T& output, Op op) {
    Method::template scan<true>(storage_, input, output, op, NoStart{});
  }
  template <class Op>
  HIPCUB_DEVICE HIPCUB_FORCEINLINE void InclusiveScan(T input, T& output, Op op, T& aggregate) {
    Method::template scan<true>(storage_, input, output, op, NoStart{}, aggregate);
  }
  template <class Op, class Callback>
  HIPCUB_DEVICE HIPCUB_FORCEINLINE void InclusiveScan(T input, T& output, Op op,
                                                      Callback& callback) {
    Method::template scan<true>(storage_, input, output, op, Calling<Callback>{callback});
  }

  template <int Items, class Op>
  HIPCUB_DEVICE HIPCUB_FORCEINLINE void InclusiveScan(T (&input)[Items], T (&output)[Items],
                                                      Op op) {
    Method::template scan<true>(storage_, input, output, op, NoStart{});
  }
  template <int Items, class Op>
  HIPCUB_DEVICE HIPCUB_FORCEINLINE void InclusiveScan(T (&input)[Items], T (&output)[Items], Op op,
                                                      T& aggregate) {
    Method::template scan<true>(storage_, input, output, op, NoStart{}, aggregate);
  }
  template <int Items, class Op>
  HIPCUB_DEVICE HIPCUB_FORCEINLINE void InclusiveScan(T (&input)[Items], T (&output)[Items], T init,
                                                      Op op) {
    Method::template scan<true>(storage_, input, output, op, init);
  }
  template <int Items, class Op>
  HIPCUB_DEVICE HIPCUB_FORCEINLINE void InclusiveScan(T (&input)[Items], T (&output)[Items], T init,
                                                      Op op, T& aggregate) {
    Method::template scan<true>(storage_, input, output, op, init, aggregate);
  }
  template <int Items, class Op, class Callback>
  HIPCUB_DEVICE HIPCUB_FORCEINLINE void InclusiveScan(T (&input)[Items], T (&output)[Items], Op op,
                                                      Callback& callback) {
    Method::template scan<true>(storage_, input, output, op, Calling<Callback>{callback});
  }

  template <class Op>
  HIPCUB_DEVICE HIPCUB_FORCEINLINE void ExclusiveScan(T input, T& output, Op op) {
    Method::template scan<false>(storage_, input, output, op, NoStart{});
  }
  template <class Op>
  HIPCUB_DEVICE HIPCUB_FORCEINLINE void ExclusiveScan(T input, T& output, Op op, T& aggregate) {
    Method::template scan<false>(storage_, input, output, op, NoStart{}, aggregate);
  }
  template <class Op>
  HIPCUB_DEVICE HIPCUB_FORCEINLINE void ExclusiveScan(T input, T& output, T init, Op op) {
    Method::template scan<false>(storage_, input, output, op, init);
  }
  template <class Op>
  HIPCUB_DEVICE HIPCUB_FORCEINLINE void ExclusiveScan(T input, T& output, T init, Op op,
                                                      T& aggregate) {
    Method::template scan<false>(storage_, input, output, op, init, aggregate);
  }
  template <class Op, class Callback>
  HIPCUB_DEVICE HIPCUB_FORCEINLINE void ExclusiveScan(T input, T& output, Op op,
                                                      Callback& callback) {
    Method::template scan<false>(storage_, input, output, op, Calling<Callback>{callback});
  }

  template <int Items, class Op>
  HIPCUB_DEVICE HIPCUB_FORCEINLINE void ExclusiveScan(T (&input)[Items], T (&output)[Items],
                                                      Op op) {
    Method::template scan<false>(storage_, input, output, op, NoStart{});
  }
  template <int Items, class Op>
  HIPCUB_DEVICE HIPCUB_FORCEINLINE void ExclusiveScan(T (&input)[Items], T (&output)[Items], Op op,
                                                      T& aggregate) {
    Method::template scan<false>(storage_, input, output, op, NoStart{}, aggregate);
  }
  template <int Items, class Op>
  HIPCUB_DEVICE HIPCUB_FORCEINLINE void ExclusiveScan(T (&input)[Items], T (&output)[Items], T init,
                                                      Op op) {
    Method::template scan<false>(storage_, input, output, op, init);
  }
  template <int Items, class Op>
  HIPCUB_DEVICE HIPCUB_FORCEINLINE void ExclusiveScan(T (&input)[Items], T (&output)[Items], T init,
                                                      Op op, T& aggregate) {
    Method::template scan<false>(storage_, input, output, op, init, aggregate);
  }
  template <int Items, class Op, class Callback>
  HIPCUB_DEVICE HIPCUB_FORCEINLINE void ExclusiveScan(T (&input)[Items], T (&output)[Items], Op op,
                                                      Callback& callback) {
    Method::template scan<false>(storage_, input, output, op, Calling<Callback>{callback});
  }

  /// The scans with `+`; the exclusive ones start from zero. `extra` is an aggregate or a callback.
  template <class... Extra>
  HIPCUB_DEVICE HIPCUB_FORCEINLINE void InclusiveSum(T input, T& output, Extra&... extra) {
    InclusiveScan(input, output, Plus{}, extra...);
  }
  template <int Items, class... Extra>
  HIPCUB_DEVICE HIPCUB_FORCEINLINE void InclusiveSum(T (&input)[Items], T (&output)[Items],
                                                     Extra&... extra) {
    InclusiveScan(input, output, Plus{}, extra...);
  }
  template <class... Extra>
  HIPCUB_DEVICE HIPCUB_FORCEINLINE void ExclusiveSum(T input, T& output, Extra&... extra) {
    exclusive_sum(input, output, extra...);
  }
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
