// Checks of atomic functions, each on a cell that only the calling thread uses.
#pragma once

#include "test/conformance/harness.cuh"

namespace conformance {

// Memory for a thread of the grid.
inline __device__ Bits* global_cell() {
  static Bits cells[kMostRowsAtOnce];
  return &cells[blockIdx.x * blockDim.x + threadIdx.x];
}

// What `call(cell, scope)` leaves in a cell that held `old`, which it must return. The scopes 0 to
// 2 work on global memory and 3 on shared memory, and all must agree.
template <class T, class Call>
__device__ __noinline__ T after_atomic(T old, Call call) {
  __shared__ Bits shared_cells[kBlockThreads];
  T results[4];
#pragma unroll
  for (int scope = 0; scope < 4; ++scope) {
    T* cell = reinterpret_cast<T*>(scope < 3 ? global_cell() : &shared_cells[threadIdx.x]);
    static_assert(std::is_same_v<decltype(call(cell, scope)), T>);
    *static_cast<volatile T*>(cell) = old;
    if (to_bits(call(cell, scope)) != to_bits(old)) return from_bits<T>(kDisagreement);
    results[scope] = *static_cast<volatile T*>(cell);
  }
  return same_result(results[0], results[1], results[2], results[3]);
}

}  // namespace conformance

// NOLINTBEGIN(bugprone-macro-parentheses)
#define ATOMIC_IN_EVERY_SCOPE(name, old, ...)                          \
  conformance::after_atomic(old, [=](decltype(old)* cell, int scope) { \
    if (scope == 1) return name##_block(cell, __VA_ARGS__);            \
    if (scope == 2) return name##_system(cell, __VA_ARGS__);           \
    return name(cell, __VA_ARGS__);                                    \
  })
// `result` is what the operand b makes of a.
#define ATOMIC(name, T, result) ON_DEVICE(T, (T a, T b), ATOMIC_IN_EVERY_SCOPE(name, a, b), result)
// NOLINTEND(bugprone-macro-parentheses)
