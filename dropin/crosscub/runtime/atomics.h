// CUDA's atomic functions.
#pragma once

#include <type_traits>

#include "hip.h"

// NOLINTBEGIN(bugprone-macro-parentheses)

// HIP has overloads that CUDA lacks, and that CUDA source therefore defines for itself, such as
// atomicMax on a float. Here those are templates, which give way to the client's.
#define CROSSCUB_DETAIL_ATOMIC_ON(name, T) \
  __device__ inline T name(T* address, T value) { return __crosscub_hip_##name(address, value); }
#define CROSSCUB_DETAIL_ATOMIC(name)                                   \
  CROSSCUB_DETAIL_ATOMIC_ON(name, int)                                 \
  CROSSCUB_DETAIL_ATOMIC_ON(name, unsigned)                            \
  template <class T>                                                   \
  __device__ auto name(T* address, std::common_type_t<T> value)        \
      -> decltype(__crosscub_hip_##name(address, value)) {             \
    return __crosscub_hip_##name(address, value);                      \
  }                                                                    \
  template <class T>                                                   \
  __device__ T name##_block(T* address, std::common_type_t<T> value) { \
    return name(address, value);                                       \
  }
CROSSCUB_DETAIL_ATOMIC(atomicAdd)
CROSSCUB_DETAIL_ATOMIC(atomicSub)
CROSSCUB_DETAIL_ATOMIC(atomicExch)
CROSSCUB_DETAIL_ATOMIC(atomicMin)
CROSSCUB_DETAIL_ATOMIC(atomicMax)
CROSSCUB_DETAIL_ATOMIC(atomicAnd)
CROSSCUB_DETAIL_ATOMIC(atomicOr)
CROSSCUB_DETAIL_ATOMIC(atomicXor)
CROSSCUB_DETAIL_ATOMIC_ON(atomicAdd, float)
CROSSCUB_DETAIL_ATOMIC_ON(atomicAdd, unsigned long long)
CROSSCUB_DETAIL_ATOMIC_ON(atomicExch, float)
CROSSCUB_DETAIL_ATOMIC_ON(atomicExch, unsigned long long)
CROSSCUB_DETAIL_ATOMIC_ON(atomicMin, long long)
CROSSCUB_DETAIL_ATOMIC_ON(atomicMin, unsigned long long)
CROSSCUB_DETAIL_ATOMIC_ON(atomicMax, long long)
CROSSCUB_DETAIL_ATOMIC_ON(atomicMax, unsigned long long)
CROSSCUB_DETAIL_ATOMIC_ON(atomicAnd, unsigned long long)
CROSSCUB_DETAIL_ATOMIC_ON(atomicOr, unsigned long long)
CROSSCUB_DETAIL_ATOMIC_ON(atomicXor, unsigned long long)
#undef CROSSCUB_DETAIL_ATOMIC
#undef CROSSCUB_DETAIL_ATOMIC_ON

// CUDA has these three on signed 64-bit words too, and HIP does not.
#define CROSSCUB_DETAIL_SIGNED_ATOMIC(name)                             \
  template <class = void>                                               \
  __device__ long long name(long long* address, long long value) {      \
    return name(reinterpret_cast<unsigned long long*>(address), value); \
  }
CROSSCUB_DETAIL_SIGNED_ATOMIC(atomicAnd)
CROSSCUB_DETAIL_SIGNED_ATOMIC(atomicAnd_block)
CROSSCUB_DETAIL_SIGNED_ATOMIC(atomicAnd_system)
CROSSCUB_DETAIL_SIGNED_ATOMIC(atomicOr)
CROSSCUB_DETAIL_SIGNED_ATOMIC(atomicOr_block)
CROSSCUB_DETAIL_SIGNED_ATOMIC(atomicOr_system)
CROSSCUB_DETAIL_SIGNED_ATOMIC(atomicXor)
CROSSCUB_DETAIL_SIGNED_ATOMIC(atomicXor_block)
CROSSCUB_DETAIL_SIGNED_ATOMIC(atomicXor_system)
#undef CROSSCUB_DETAIL_SIGNED_ATOMIC

// As in CUDA, each member is atomic by itself. Before sm_90 clients define their own.
#define CROSSCUB_DETAIL_VECTOR_ATOMIC(name)                                                     \
  template <class = void>                                                                       \
  __device__ float2 name(float2* address, float2 value) {                                       \
    return {name(&address->x, value.x), name(&address->y, value.y)};                            \
  }                                                                                             \
  template <class = void>                                                                       \
  __device__ float4 name(float4* address, float4 value) {                                       \
    return {name(&address->x, value.x), name(&address->y, value.y), name(&address->z, value.z), \
            name(&address->w, value.w)};                                                        \
  }
CROSSCUB_DETAIL_VECTOR_ATOMIC(atomicAdd)
CROSSCUB_DETAIL_VECTOR_ATOMIC(atomicAdd_block)
CROSSCUB_DETAIL_VECTOR_ATOMIC(atomicAdd_system)
#undef CROSSCUB_DETAIL_VECTOR_ATOMIC

#define CROSSCUB_DETAIL_ATOMIC_CAS_ON(T)                           \
  __device__ inline T atomicCAS(T* address, T expected, T value) { \
    return __crosscub_hip_atomicCAS(address, expected, value);     \
  }
CROSSCUB_DETAIL_ATOMIC_CAS_ON(int)
CROSSCUB_DETAIL_ATOMIC_CAS_ON(unsigned)
CROSSCUB_DETAIL_ATOMIC_CAS_ON(unsigned long long)
#undef CROSSCUB_DETAIL_ATOMIC_CAS_ON

// NOLINTEND(bugprone-macro-parentheses)

template <class T>
__device__ auto atomicCAS(T* address, std::common_type_t<T> expected, std::common_type_t<T> value)
    -> decltype(__crosscub_hip_atomicCAS(address, expected, value)) {
  return __crosscub_hip_atomicCAS(address, expected, value);
}

// ROCm 6 lacks this one. So does CUDA before sm_70, and there clients define their own.
template <class = void>
__device__ unsigned short atomicCAS(unsigned short* address, unsigned short expected,
                                    unsigned short value) CROSSCUB_DETAIL_OVERRIDES_HIP {
  __hip_atomic_compare_exchange_strong(address, &expected, value, __ATOMIC_RELAXED,
                                       __ATOMIC_RELAXED, __HIP_MEMORY_SCOPE_AGENT);
  return expected;
}

template <class T>
__device__ T atomicCAS_block(T* address, std::common_type_t<T> expected,
                             std::common_type_t<T> value) {
  return atomicCAS(address, expected, value);
}

__device__ inline unsigned atomicInc_block(unsigned* address, unsigned limit) {
  return __builtin_amdgcn_atomic_inc32(address, limit, __ATOMIC_RELAXED, "workgroup");
}
__device__ inline unsigned atomicDec_block(unsigned* address, unsigned limit) {
  return __builtin_amdgcn_atomic_dec32(address, limit, __ATOMIC_RELAXED, "workgroup");
}
__device__ inline unsigned atomicInc_system(unsigned* address, unsigned limit) {
  return __builtin_amdgcn_atomic_inc32(address, limit, __ATOMIC_RELAXED, "");
}
__device__ inline unsigned atomicDec_system(unsigned* address, unsigned limit) {
  return __builtin_amdgcn_atomic_dec32(address, limit, __ATOMIC_RELAXED, "");
}
