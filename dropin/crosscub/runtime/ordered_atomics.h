// nvcc's built-in atomic functions, which take a memory order and a scope. Each is a relaxed access
// between fences, since clang's own ordered accesses can lose a wait: see fence.hpp.
#pragma once

#include <type_traits>

#include "fences.h"

// NOLINTBEGIN(bugprone-reserved-identifier, bugprone-macro-parentheses)

enum {
  __NV_ATOMIC_RELAXED,
  __NV_ATOMIC_CONSUME,
  __NV_ATOMIC_ACQUIRE,
  __NV_ATOMIC_RELEASE,
  __NV_ATOMIC_ACQ_REL,
  __NV_ATOMIC_SEQ_CST
};

enum {
  __NV_THREAD_SCOPE_THREAD,
  __NV_THREAD_SCOPE_BLOCK,
  __NV_THREAD_SCOPE_CLUSTER,
  __NV_THREAD_SCOPE_DEVICE,
  __NV_THREAD_SCOPE_SYSTEM
};

namespace crosscub::detail {

// Gives the accesses of its lifetime an order. A cluster is one block.
class OrderedAccess {
 public:
  __device__ __forceinline__ OrderedAccess(int order, int scope) : order_(order), scope_(scope) {
    if (order >= __NV_ATOMIC_RELEASE) release();
    if (order == __NV_ATOMIC_SEQ_CST) acquire();
  }
  OrderedAccess(const OrderedAccess&) = delete;
  OrderedAccess& operator=(const OrderedAccess&) = delete;
  __device__ __forceinline__ ~OrderedAccess() {
    if (order_ != __NV_ATOMIC_RELAXED && order_ != __NV_ATOMIC_RELEASE) acquire();
  }

  __device__ __forceinline__ int hip_scope() const {
    if (scope_ <= __NV_THREAD_SCOPE_CLUSTER) return __HIP_MEMORY_SCOPE_WORKGROUP;
    return scope_ == __NV_THREAD_SCOPE_DEVICE ? __HIP_MEMORY_SCOPE_AGENT
                                              : __HIP_MEMORY_SCOPE_SYSTEM;
  }

 private:
  __device__ __forceinline__ void release() const {
    if (scope_ <= __NV_THREAD_SCOPE_CLUSTER) __builtin_amdgcn_fence(__ATOMIC_RELEASE, "workgroup");
    if (scope_ == __NV_THREAD_SCOPE_DEVICE) release_fence();
    if (scope_ == __NV_THREAD_SCOPE_SYSTEM) release_fence<FenceScope::kSystem>();
  }

  __device__ __forceinline__ void acquire() const {
    if (scope_ <= __NV_THREAD_SCOPE_CLUSTER) __builtin_amdgcn_fence(__ATOMIC_ACQUIRE, "workgroup");
    if (scope_ == __NV_THREAD_SCOPE_DEVICE) acquire_fence();
    if (scope_ == __NV_THREAD_SCOPE_SYSTEM) acquire_fence<FenceScope::kSystem>();
  }

  int order_;
  int scope_;
};

// The unsigned integer through which any T is loaded, stored and exchanged.
template <class T>
struct AtomicWord {
  static_assert(sizeof(T) == 1 || sizeof(T) == 2 || sizeof(T) == 4 || sizeof(T) == 8,
                "AMD's atomic accesses have 1, 2, 4 or 8 bytes: guard a larger value with a lock.");
  using Type = std::conditional_t<sizeof(T) <= 2,
                                  std::conditional_t<sizeof(T) == 1, unsigned char, unsigned short>,
                                  std::conditional_t<sizeof(T) == 4, unsigned, unsigned long long>>;
  using Value = std::remove_cv_t<T>;

  __device__ static Type* at(T* address) { return (Type*)address; }
  __device__ static Type of(Value value) { return __builtin_bit_cast(Type, value); }
  __device__ static Value value(Type word) { return __builtin_bit_cast(Value, word); }
};

}  // namespace crosscub::detail

#define CROSSCUB_DETAIL_ORDER int order, int scope = __NV_THREAD_SCOPE_SYSTEM

#define CROSSCUB_DETAIL_UPDATE(name)                                                             \
  template <class T>                                                                             \
  __device__ __forceinline__ T __nv_atomic_fetch_##name(T* address, std::common_type_t<T> value, \
                                                        CROSSCUB_DETAIL_ORDER) {                 \
    const crosscub::detail::OrderedAccess access(order, scope);                                  \
    return __hip_atomic_fetch_##name(address, value, __ATOMIC_RELAXED, access.hip_scope());      \
  }                                                                                              \
  template <class T>                                                                             \
  __device__ __forceinline__ void __nv_atomic_##name(T* address, std::common_type_t<T> value,    \
                                                     CROSSCUB_DETAIL_ORDER) {                    \
    __nv_atomic_fetch_##name(address, value, order, scope);                                      \
  }
CROSSCUB_DETAIL_UPDATE(add)
CROSSCUB_DETAIL_UPDATE(sub)
CROSSCUB_DETAIL_UPDATE(and)
CROSSCUB_DETAIL_UPDATE(or)
CROSSCUB_DETAIL_UPDATE(xor)
CROSSCUB_DETAIL_UPDATE(min)
CROSSCUB_DETAIL_UPDATE(max)
#undef CROSSCUB_DETAIL_UPDATE

template <class T>
__device__ __forceinline__ std::remove_cv_t<T> __nv_atomic_load_n(T* address,
                                                                  CROSSCUB_DETAIL_ORDER) {
  using Word = crosscub::detail::AtomicWord<T>;
  const crosscub::detail::OrderedAccess access(order, scope);
  return Word::value(__hip_atomic_load(Word::at(address), __ATOMIC_RELAXED, access.hip_scope()));
}

template <class T>
__device__ __forceinline__ void __nv_atomic_store_n(T* address, std::remove_cv_t<T> value,
                                                    CROSSCUB_DETAIL_ORDER) {
  using Word = crosscub::detail::AtomicWord<T>;
  const crosscub::detail::OrderedAccess access(order, scope);
  __hip_atomic_store(Word::at(address), Word::of(value), __ATOMIC_RELAXED, access.hip_scope());
}

template <class T>
__device__ __forceinline__ std::remove_cv_t<T> __nv_atomic_exchange_n(T* address,
                                                                      std::remove_cv_t<T> value,
                                                                      CROSSCUB_DETAIL_ORDER) {
  using Word = crosscub::detail::AtomicWord<T>;
  const crosscub::detail::OrderedAccess access(order, scope);
  return Word::value(__hip_atomic_exchange(Word::at(address), Word::of(value), __ATOMIC_RELAXED,
                                           access.hip_scope()));
}

// As with nvcc, it never fails without cause, and has the stronger of its two orders.
template <class T>
__device__ __forceinline__ bool __nv_atomic_compare_exchange_n(T* address,
                                                               std::remove_cv_t<T>* expected,
                                                               std::remove_cv_t<T> value,
                                                               bool /*weak*/, int success,
                                                               CROSSCUB_DETAIL_ORDER) {
  using Word = crosscub::detail::AtomicWord<T>;
  const bool needs_both = success == __NV_ATOMIC_RELEASE && order != __NV_ATOMIC_RELAXED;
  const crosscub::detail::OrderedAccess access(
      max(needs_both ? __NV_ATOMIC_ACQ_REL : success, order), scope);
  auto seen = Word::of(*expected);
  const bool swapped =
      __hip_atomic_compare_exchange_strong(Word::at(address), &seen, Word::of(value),
                                           __ATOMIC_RELAXED, __ATOMIC_RELAXED, access.hip_scope());
  if (!swapped) *expected = Word::value(seen);
  return swapped;
}

template <class T>
__device__ __forceinline__ void __nv_atomic_load(T* address, std::remove_cv_t<T>* result,
                                                 CROSSCUB_DETAIL_ORDER) {
  *result = __nv_atomic_load_n(address, order, scope);
}

template <class T>
__device__ __forceinline__ void __nv_atomic_store(T* address, const std::remove_cv_t<T>* value,
                                                  CROSSCUB_DETAIL_ORDER) {
  __nv_atomic_store_n(address, *value, order, scope);
}

template <class T>
__device__ __forceinline__ void __nv_atomic_exchange(T* address, const std::remove_cv_t<T>* value,
                                                     std::remove_cv_t<T>* result,
                                                     CROSSCUB_DETAIL_ORDER) {
  *result = __nv_atomic_exchange_n(address, *value, order, scope);
}

template <class T>
__device__ __forceinline__ bool __nv_atomic_compare_exchange(T* address,
                                                             std::remove_cv_t<T>* expected,
                                                             const std::remove_cv_t<T>* value,
                                                             bool weak, int success,
                                                             CROSSCUB_DETAIL_ORDER) {
  return __nv_atomic_compare_exchange_n(address, expected, *value, weak, success, order, scope);
}

__device__ __forceinline__ void __nv_atomic_thread_fence(CROSSCUB_DETAIL_ORDER) {
  const crosscub::detail::OrderedAccess fences(order, scope);
}

#undef CROSSCUB_DETAIL_ORDER

// NOLINTEND(bugprone-reserved-identifier, bugprone-macro-parentheses)
