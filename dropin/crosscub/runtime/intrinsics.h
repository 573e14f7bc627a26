// CUDA's scalar intrinsics that HIP lacks, or has with other results.
#pragma once

#include "hip.h"

// NOLINTBEGIN(bugprone-reserved-identifier, bugprone-macro-parentheses)

[[noreturn]] __device__ inline void __trap() { __builtin_trap(); }
__device__ inline void __brkpt() { __builtin_debugtrap(); }

// CUDA promises at most twice the time asked for, and at most about a millisecond. A step is some
// 64 clock cycles.
__device__ inline void __nanosleep(unsigned nanoseconds) {
  for (unsigned steps = min(nanoseconds, 1000000U) / 64; steps != 0; --steps) {
    __builtin_amdgcn_s_sleep(1);
  }
}

__device__ inline unsigned __isShared(const void* address) {
  return __builtin_amdgcn_is_shared((const __attribute__((address_space(0))) void*)address);
}
__device__ inline unsigned __isLocal(const void* address) {
  return __builtin_amdgcn_is_private((const __attribute__((address_space(0))) void*)address);
}
__device__ inline unsigned __isGlobal(const void* address) {
  return !__isShared(address) && !__isLocal(address);
}

#define CROSSCUB_DETAIL_MIN_MAX(prefix, T)                                     \
  __host__ __device__ inline T prefix##min(T a, T b) { return b < a ? b : a; } \
  __host__ __device__ inline T prefix##max(T a, T b) { return a < b ? b : a; }
CROSSCUB_DETAIL_MIN_MAX(u, unsigned)
CROSSCUB_DETAIL_MIN_MAX(ll, long long)
CROSSCUB_DETAIL_MIN_MAX(ull, unsigned long long)
#undef CROSSCUB_DETAIL_MIN_MAX

// HIP's results have the other signedness.
__device__ inline int __popc(unsigned x) CROSSCUB_DETAIL_OVERRIDES_HIP {
  return __builtin_popcount(x);
}
__device__ inline int __popcll(unsigned long long x) CROSSCUB_DETAIL_OVERRIDES_HIP {
  return __builtin_popcountll(x);
}

// HIP's __umul24 returns an int. And clang can lose a mask of 24 bits where the product is added
// to 64 bits (see docs/compiler-faults.md), so these name the instructions.
__device__ unsigned __crosscub_mul_u24(unsigned, unsigned) __asm("llvm.amdgcn.mul.u24.i32");
__device__ int __crosscub_mul_i24(int, int) __asm("llvm.amdgcn.mul.i24.i32");
__device__ inline unsigned __umul24(unsigned a, unsigned b) CROSSCUB_DETAIL_OVERRIDES_HIP {
  return __crosscub_mul_u24(a, b);
}
__device__ inline int __mul24(int a, int b) CROSSCUB_DETAIL_OVERRIDES_HIP {
  return __crosscub_mul_i24(a, b);
}

// HIP's keeps a NaN.
__device__ inline float __saturatef(float x) CROSSCUB_DETAIL_OVERRIDES_HIP {
  return x > 0 ? fminf(x, 1) : 0;
}

// HIP's is approximate.
__device__ inline float __fsqrt_rn(float x) CROSSCUB_DETAIL_OVERRIDES_HIP {
  return __builtin_sqrtf(x);
}

// HIP's may be fused into a multiply-add, which is what clients call these to prevent.
#define CROSSCUB_DETAIL_UNFUSED(name, T, op)                         \
  __device__ inline T name(T a, T b) CROSSCUB_DETAIL_OVERRIDES_HIP { \
    _Pragma("clang fp contract(off)") return a op b;                 \
  }
CROSSCUB_DETAIL_UNFUSED(__fadd_rn, float, +)
CROSSCUB_DETAIL_UNFUSED(__fsub_rn, float, -)
CROSSCUB_DETAIL_UNFUSED(__fmul_rn, float, *)
CROSSCUB_DETAIL_UNFUSED(__dadd_rn, double, +)
CROSSCUB_DETAIL_UNFUSED(__dsub_rn, double, -)
CROSSCUB_DETAIL_UNFUSED(__dmul_rn, double, *)
#undef CROSSCUB_DETAIL_UNFUSED

// NOLINTEND(bugprone-reserved-identifier, bugprone-macro-parentheses)
