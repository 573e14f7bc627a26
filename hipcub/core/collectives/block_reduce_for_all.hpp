// BLOCK_REDUCE_WARP_REDUCTIONS_NONDETERMINISTIC, which may combine in any order and gives every
// thread the result.
#pragma once

#include <new>

#include "hipcub/core/config.hpp"

BEGIN_HIPCUB_NAMESPACE
namespace detail {

// `Ordered` is a BlockReduce whose result is in thread 0. Atomics would serve only sums of numbers.
template <class Ordered, class T>
class BlockReduceForAll {
 public:
  struct TempStorage {
    typename Ordered::TempStorage ordered;
    alignas(T) unsigned char result[sizeof(T)];
  };

  HIPCUB_DEVICE BlockReduceForAll() : storage_(private_storage()) {}
  HIPCUB_DEVICE BlockReduceForAll(TempStorage& storage) : storage_(storage) {}

  template <class Op>
  HIPCUB_DEVICE T Reduce(T input, Op op) {
    return share(ordered().Reduce(input, op));
  }
  template <int ITEMS_PER_THREAD, class Op>
  HIPCUB_DEVICE T Reduce(T (&inputs)[ITEMS_PER_THREAD], Op op) {
    return share(ordered().Reduce(inputs, op));
  }
  template <class Op>
  HIPCUB_DEVICE T Reduce(T input, Op op, int num_valid) {
    return share(ordered().Reduce(input, op, num_valid));
  }

  HIPCUB_DEVICE T Sum(T input) { return share(ordered().Sum(input)); }
  template <int ITEMS_PER_THREAD>
  HIPCUB_DEVICE T Sum(T (&inputs)[ITEMS_PER_THREAD]) {
    return share(ordered().Sum(inputs));
  }
  HIPCUB_DEVICE T Sum(T input, int num_valid) { return share(ordered().Sum(input, num_valid)); }

 private:
  HIPCUB_DEVICE HIPCUB_FORCEINLINE static TempStorage& private_storage() {
    __shared__ TempStorage storage;
    return storage;
  }

  HIPCUB_DEVICE Ordered ordered() { return Ordered(storage_.ordered); }

  HIPCUB_DEVICE T share(const T& of_first_thread) {
    if ((threadIdx.x | threadIdx.y | threadIdx.z) == 0) ::new (storage_.result) T(of_first_thread);
    __syncthreads();
    return *reinterpret_cast<const T*>(storage_.result);
  }

  TempStorage& storage_;
};

}  // namespace detail
END_HIPCUB_NAMESPACE
