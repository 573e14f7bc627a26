// The members of BlockReduce.
#pragma once

#include "hipcub_core/collectives/block_shape.hpp"

BEGIN_HIPCUB_NAMESPACE
namespace detail::portable {

// `Method` has Storage, the operator Plus, and reduce(storage, item or array, op[, num_valid]).
template <class Method, class T>
class BlockReduceForms {
  using Plus = typename Method::Plus;

 public:
  /// The shared memory that the class needs. It may be in a union.
  using TempStorage = typename Method::Storage;

  /// Uses shared memory of its own, which all objects of this class in a kernel share.
  HIPCUB_DEVICE BlockReduceForms() : storage_(private_storage<BlockReduceForms, TempStorage>()) {}
  /// Uses the caller's shared memory.
  HIPCUB_DEVICE BlockReduceForms(TempStorage& storage) : storage_(storage) {}

  /// Combines one item from each thread.
  template <class Op>
  HIPCUB_DEVICE HIPCUB_FORCEINLINE T Reduce(T input, Op op) {
    return Method::reduce(storage_, input, op);
  }

  /// Combines an array of consecutive items from each thread.
  template <int ITEMS_PER_THREAD, class Op>
  HIPCUB_DEVICE HIPCUB_FORCEINLINE T Reduce(T (&inputs)[ITEMS_PER_THREAD], Op op) {
    return Method::reduce(storage_, inputs, op);
  }

  /// Combines the items of the first `num_valid` threads. All threads must call. The count may
  /// exceed the block; if it is not positive, the result is undefined.
  template <class Op>
  HIPCUB_DEVICE HIPCUB_FORCEINLINE T Reduce(T input, Op op, int num_valid) {
    return Method::reduce(storage_, input, op, num_valid);
  }

  /// Adds up one item from each thread.
  HIPCUB_DEVICE HIPCUB_FORCEINLINE T Sum(T input) { return Reduce(input, Plus{}); }
  /// Adds up an array of items from each thread.
  template <int ITEMS_PER_THREAD>
  HIPCUB_DEVICE HIPCUB_FORCEINLINE T Sum(T (&inputs)[ITEMS_PER_THREAD]) {
    return Reduce(inputs, Plus{});
  }
  /// Adds up the items of the first `num_valid` threads. All threads must call.
  HIPCUB_DEVICE HIPCUB_FORCEINLINE T Sum(T input, int num_valid) {
    return Reduce(input, Plus{}, num_valid);
  }

 private:
  TempStorage& storage_;
};

}  // namespace detail::portable
END_HIPCUB_NAMESPACE
