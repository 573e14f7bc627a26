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
  using TempStorage = typename Method::Storage;

  HIPCUB_DEVICE BlockReduceForms() : storage_(private_storage<BlockReduceForms, TempStorage>()) {}
  HIPCUB_DEVICE BlockReduceForms(TempStorage& storage) : storage_(storage) {}

  template <class Op>
  HIPCUB_DEVICE HIPCUB_FORCEINLINE T Reduce(T input, Op op) {
    return Method::reduce(storage_, input, op);
  }

  template <int ITEMS_PER_THREAD, class Op>
  HIPCUB_DEVICE HIPCUB_FORCEINLINE T Reduce(T (&inputs)[ITEMS_PER_THREAD], Op op) {
    return Method::reduce(storage_, inputs, op);
  }

  /// Only the first `num_valid` threads count, but all must call. The count may exceed the block.
  template <class Op>
  HIPCUB_DEVICE HIPCUB_FORCEINLINE T Reduce(T input, Op op, int num_valid) {
    return Method::reduce(storage_, input, op, num_valid);
  }

  HIPCUB_DEVICE HIPCUB_FORCEINLINE T Sum(T input) { return Reduce(input, Plus{}); }
  template <int ITEMS_PER_THREAD>
  HIPCUB_DEVICE HIPCUB_FORCEINLINE T Sum(T (&inputs)[ITEMS_PER_THREAD]) {
    return Reduce(inputs, Plus{});
  }
  HIPCUB_DEVICE HIPCUB_FORCEINLINE T Sum(T input, int num_valid) {
    return Reduce(input, Plus{}, num_valid);
  }

 private:
  TempStorage& storage_;
};

}  // namespace detail::portable
END_HIPCUB_NAMESPACE
