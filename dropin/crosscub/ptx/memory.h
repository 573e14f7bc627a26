// PTX's addresses, copies and ordering.
#pragma once

#include "../runtime/ordered_atomics.h"
#include "integers.h"

namespace crosscub::detail::ptx {

// One access, which may alias anything.
template <class T, int Count>
using Vector __attribute__((ext_vector_type(Count))) = T;

// Global and constant addresses are generic ones too.
enum Space { kGeneric = 0, kShared = 3, kLocal = 5 };

template <Space Its, class T = char>
__device__ __forceinline__ T* pointer(u64 address, s64 offset = 0) {
  using Byte = __attribute__((address_space(Its))) char;
  using Address = std::conditional_t<Its == kGeneric, u64, u32>;
  // NOLINTNEXTLINE(performance-no-int-to-ptr)
  return reinterpret_cast<T*>((char*)((Byte*)static_cast<Address>(address) + offset));
}

enum Scope {
  kBlock = __HIP_MEMORY_SCOPE_WORKGROUP,
  kDevice = __HIP_MEMORY_SCOPE_AGENT,
  kSystem = __HIP_MEMORY_SCOPE_SYSTEM
};

// Orders the accesses of its lifetime.
template <Scope Its>
__device__ __forceinline__ OrderedAccess ordered(int order) {
  return {order, Its == kBlock    ? __NV_THREAD_SCOPE_BLOCK
                 : Its == kDevice ? __NV_THREAD_SCOPE_DEVICE
                                  : __NV_THREAD_SCOPE_SYSTEM};
}

template <Scope Its>
__device__ __forceinline__ void fence() {
  constexpr FenceScope kWide = Its == kSystem ? FenceScope::kSystem : FenceScope::kDevice;
  Its == kBlock ? __threadfence_block() : full_fence<kWide>();
}

template <Scope Its, class T>
__device__ __forceinline__ T compare_and_swap(T* address, T expected, T value) {
  __hip_atomic_compare_exchange_strong(address, &expected, value, __ATOMIC_RELAXED,
                                       __ATOMIC_RELAXED, Its);
  return expected;
}

template <class T>
__device__ __forceinline__ T add_atomically(T* address, T value) {
  return Float16::update_atomically(address, [value](T old) {
    if constexpr (sizeof(T) == 2) {
      return Float16::compute<Float16::Add>(old, value);
    } else {
      return Float16::compute_pair<Float16::Add>(old, value);
    }
  });
}

// cp.async, which reads only `wanted` bytes and fills the rest with zeros.
template <int Size>
__device__ __forceinline__ void copy(char* target, const char* source, u32 wanted) {
  using Words = Vector<u32, Size / 4>;
  const bool is_whole = wanted >= Size;
  *reinterpret_cast<Words*>(target) = is_whole ? *reinterpret_cast<const Words*>(source) : Words{};
  if (is_whole) return;
#pragma nounroll
  for (u32 i = 0; i < wanted; ++i) target[i] = source[i];
}

// The size may be an "n" operand, which only the optimiser knows.
__device__ __forceinline__ void copy(char* target, const char* source, u32 size, u32 wanted) {
  if (size == 4) return copy<4>(target, source, wanted);
  return size == 8 ? copy<8>(target, source, wanted) : copy<16>(target, source, wanted);
}

}  // namespace crosscub::detail::ptx
