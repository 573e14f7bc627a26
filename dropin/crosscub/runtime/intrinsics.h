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

#ifdef __GFX11__
// RDNA 3 counts cycles in 20 bits. This takes 25 for each tick of the clock of 100 MHz instead.
__device__ inline long long clock64() CROSSCUB_DETAIL_OVERRIDES_HIP { return wall_clock64() * 25; }
#endif

__device__ inline unsigned __isShared(const void* address) {
  return __builtin_amdgcn_is_shared((const __attribute__((address_space(0))) void*)address);
}
__device__ inline unsigned __isLocal(const void* address) {
  return __builtin_amdgcn_is_private((const __attribute__((address_space(0))) void*)address);
}
__device__ inline unsigned __isGlobal(const void* address) {
  return !__isShared(address) && !__isLocal(address);
}

// Whichever number it has, a barrier without a count of threads is for the whole block.
__device__ inline void __barrier_sync(unsigned /*number*/) { __syncthreads(); }

__host__ __device__ inline unsigned short __nv_bswap16(unsigned short x) {
  return __builtin_bswap16(x);
}
__host__ __device__ inline unsigned __nv_bswap32(unsigned x) { return __builtin_bswap32(x); }
__host__ __device__ inline unsigned long long __nv_bswap64(unsigned long long x) {
  return __builtin_bswap64(x);
}

// HIP's results have the other signedness.
__device__ inline int __popc(unsigned x) CROSSCUB_DETAIL_OVERRIDES_HIP {
  return __builtin_popcount(x);
}
__device__ inline int __popcll(unsigned long long x) CROSSCUB_DETAIL_OVERRIDES_HIP {
  return __builtin_popcountll(x);
}
__device__ inline unsigned __fns(unsigned mask, unsigned base,
                                 int offset) CROSSCUB_DETAIL_OVERRIDES_HIP {
  return __fns32(mask, base, offset);
}

// CUDA has one of each, to which any integer converts. HIP's two are ambiguous for a long.
template <class T>
__device__ int __ffs(T x) {
  return __builtin_ffs(x);
}
template <class T>
__device__ int __ffsll(T x) {
  return __builtin_ffsll(x);
}

// HIP's overflows where the operands are further apart than an int holds.
__device__ inline unsigned __sad(int a, int b, unsigned sum) CROSSCUB_DETAIL_OVERRIDES_HIP {
  return sum + (unsigned(max(a, b)) - unsigned(min(a, b)));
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

// NOLINTEND(bugprone-reserved-identifier, bugprone-macro-parentheses)
