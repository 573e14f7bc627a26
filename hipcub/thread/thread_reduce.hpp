// ThreadReduce(items, op[, prefix]): one thread combines an array whose length is in its type,
// starting from `prefix` if there is one. The result has the type that `op` returns.
#pragma once

#include "hipcub/config.hpp"

#ifdef HIPCUB_ROCPRIM_API
#include "rocprim_backend/thread/thread_reduce.hpp"
#else
#include "cuda_backend/thread/thread_reduce.hpp"
#endif

BEGIN_HIPCUB_NAMESPACE

/// Combines the `Length` items behind a pointer.
template <int Length, class T, class Op>
[[nodiscard]] HIPCUB_DEVICE HIPCUB_FORCEINLINE auto ThreadReduce(const T* input, Op op) {
  static_assert(Length > 0, "Without a prefix, ThreadReduce needs at least one item.");
  return hipcub::ThreadReduce(*reinterpret_cast<const T(*)[Length]>(input), op);
}

/// Combines `prefix` and the `Length` items behind a pointer. `Length` may be 0.
template <int Length, class T, class Op, class Prefix>
[[nodiscard]] HIPCUB_DEVICE HIPCUB_FORCEINLINE auto ThreadReduce([[maybe_unused]] const T* input,
                                                                 [[maybe_unused]] Op op,
                                                                 Prefix prefix) {
  if constexpr (Length == 0) {
    return prefix;
  } else {
    return hipcub::ThreadReduce(*reinterpret_cast<const T(*)[Length]>(input), op, prefix);
  }
}

/// The scans by one thread, which hipCUB and CUB 3.0 keep in this namespace.
namespace internal {
/// Every form of `hipcub::ThreadReduce`, where CUB 2 has them.
using hipcub::ThreadReduce;
}  // namespace internal

END_HIPCUB_NAMESPACE
