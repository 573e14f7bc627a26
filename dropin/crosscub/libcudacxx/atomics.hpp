// What NVIDIA's libcu++ calls for an atomic operation in a kernel. Each is a relaxed operation of
// the right scope between fences, since clang's ordered ones can lose a wait: see fence.hpp.
#pragma once

#include <cuda/std/__atomic/order.h>
#include <cuda/std/__atomic/scopes.h>

#include <cuda/std/type_traits>

#include <cstdint>
#include <type_traits>

#include "hipcub_core/platform/fence.hpp"

namespace crosscub::detail::atomics {

template <class Tag>
inline constexpr int kScope = __HIP_MEMORY_SCOPE_AGENT;
template <>
inline constexpr int kScope<::cuda::std::__thread_scope_block_tag> = __HIP_MEMORY_SCOPE_WORKGROUP;
template <>
inline constexpr int kScope<::cuda::std::__thread_scope_system_tag> = __HIP_MEMORY_SCOPE_SYSTEM;

constexpr int kRelaxed = int(::cuda::std::memory_order_relaxed);
constexpr int kRelease = int(::cuda::std::memory_order_release);
constexpr int kSequential = int(::cuda::std::memory_order_seq_cst);

constexpr bool releases(int order) { return order >= kRelease; }
constexpr bool acquires(int order) { return order != kRelaxed && order != kRelease; }

template <class Tag>
__device__ __forceinline__ void fence(bool release, bool acquire) {
  if constexpr (kScope<Tag> == __HIP_MEMORY_SCOPE_WORKGROUP) {
    if (release) __builtin_amdgcn_fence(__ATOMIC_RELEASE, "workgroup");
    if (acquire) __builtin_amdgcn_fence(__ATOMIC_ACQUIRE, "workgroup");
  } else {
    constexpr auto kReach =
        kScope<Tag> == __HIP_MEMORY_SCOPE_AGENT ? FenceScope::kDevice : FenceScope::kSystem;
    if (release) release_fence<kReach>();
    if (acquire) acquire_fence<kReach>();
  }
}

// The fences of an operation that runs while this lives.
template <class Tag>
class Ordered {
 public:
  __device__ __forceinline__ explicit Ordered(int order, bool reads = true)
      : acquires_(reads && acquires(order)) {
    fence<Tag>(releases(order), order == kSequential);
  }
  __device__ __forceinline__ ~Ordered() { fence<Tag>(false, acquires_); }

 private:
  bool acquires_;
};

// The unsigned integer that the hardware moves in place of a `T`.
template <class T>
struct Word {
  static_assert(sizeof(T) <= 8,
                "AMD GPUs have no atomics of more than 8 bytes. Use cuda::atomic, "
                "which takes a lock, in place of cuda::atomic_ref.");
  using type = std::conditional_t<
      sizeof(T) == 1, uint8_t,
      std::conditional_t<sizeof(T) == 2, uint16_t,
                         std::conditional_t<sizeof(T) == 4, uint32_t, uint64_t>>>;
};

template <class T>
using Plain = std::remove_cv_t<T>;

template <class T>
__device__ __forceinline__ auto* word_at(T* address) {
  return reinterpret_cast<typename Word<T>::type*>(const_cast<Plain<T>*>(address));
}

template <class T>
__device__ __forceinline__ auto to_word(const T& value) {
  return __builtin_bit_cast(typename Word<T>::type, value);
}

template <class Tag, class T>
__device__ __forceinline__ Plain<T> load(T* address) {
  return __builtin_bit_cast(Plain<T>, __hip_atomic_load(word_at(address), kRelaxed, kScope<Tag>));
}

template <class Tag, class T>
__device__ __forceinline__ bool compare_exchange(T* address, Plain<T>& expected, Plain<T> value) {
  auto found = to_word(expected);
  const bool exchanged = __hip_atomic_compare_exchange_strong(
      word_at(address), &found, to_word(value), kRelaxed, kRelaxed, kScope<Tag>);
  __builtin_memcpy(static_cast<void*>(&expected), &found, sizeof found);
  return exchanged;
}

// For the types that have no instruction for the change.
template <class Tag, class T, class Change>
__device__ __forceinline__ Plain<T> update(T* address, Change change) {
  Plain<T> old = load<Tag>(address);
  while (!compare_exchange<Tag>(address, old, change(old))) {
  }
  return old;
}

}  // namespace crosscub::detail::atomics

// NOLINTBEGIN(bugprone-reserved-identifier,bugprone-macro-parentheses)
namespace cuda::std {
inline namespace _LIBCUDACXX_ABI_NAMESPACE {

namespace __amd = ::crosscub::detail::atomics;

template <class Tag>
__device__ __forceinline__ void __atomic_thread_fence_cuda(int order, Tag /*scope*/) {
  __amd::fence<Tag>(__amd::releases(order), __amd::acquires(order));
}

__device__ inline void __atomic_signal_fence_cuda(int /*order*/) {
  __atomic_signal_fence(__amd::kSequential);
}

template <class T, class Tag>
__device__ __forceinline__ auto __atomic_load_n_cuda(T* address, int order, Tag /*scope*/) {
  const __amd::Ordered<Tag> ordered(order);
  return __amd::load<Tag>(address);
}

template <class T, class Tag>
__device__ __forceinline__ void __atomic_store_n_cuda(T* address, __amd::Plain<T> value, int order,
                                                      Tag /*scope*/) {
  const __amd::Ordered<Tag> ordered(order, /*reads=*/false);
  __hip_atomic_store(__amd::word_at(address), __amd::to_word(value), __amd::kRelaxed,
                     __amd::kScope<Tag>);
}

template <class T, class Tag>
__device__ __forceinline__ auto __atomic_exchange_n_cuda(T* address, __amd::Plain<T> value,
                                                         int order, Tag /*scope*/) {
  const __amd::Ordered<Tag> ordered(order);
  const auto old = __hip_atomic_exchange(__amd::word_at(address), __amd::to_word(value),
                                         __amd::kRelaxed, __amd::kScope<Tag>);
  return __builtin_bit_cast(__amd::Plain<T>, old);
}

template <class T, class Tag>
__device__ __forceinline__ bool __atomic_compare_exchange_cuda(T* address,
                                                               __amd::Plain<T>* expected,
                                                               __amd::Plain<T> value, bool /*weak*/,
                                                               int success, int failure,
                                                               Tag /*scope*/) {
  __amd::fence<Tag>(__amd::releases(success) || failure == __amd::kSequential,
                    success == __amd::kSequential || failure == __amd::kSequential);
  const bool exchanged = __amd::compare_exchange<Tag>(address, *expected, value);
  __amd::fence<Tag>(false, __amd::acquires(success) || __amd::acquires(failure));
  return exchanged;
}

// `changed` is the new value, from `old` and `value`.
#define CROSSCUB_DETAIL_FETCH(name, has_instruction, changed)                                      \
  template <class T, class Value, class Tag>                                                       \
  __device__ __forceinline__ __amd::Plain<T> __atomic_fetch_##name##_cuda(T* address, Value value, \
                                                                          int order, Tag) {        \
    using Item = __amd::Plain<T>;                                                                  \
    const __amd::Ordered<Tag> ordered(order);                                                      \
    if constexpr (::std::is_pointer_v<Item>) {                                                     \
      const uint64_t bytes = value * sizeof(::std::remove_pointer_t<Item>);                        \
      return reinterpret_cast<Item>(__hip_atomic_fetch_##name(                                     \
          __amd::word_at(address), bytes, __amd::kRelaxed, __amd::kScope<Tag>));                   \
    } else if constexpr (::std::has_instruction<Item>) {                                           \
      return __hip_atomic_fetch_##name(const_cast<Item*>(address), Item(value), __amd::kRelaxed,   \
                                       __amd::kScope<Tag>);                                        \
    } else {                                                                                       \
      return __amd::update<Tag>(address, [value](Item old) { return Item(changed); });             \
    }                                                                                              \
  }
CROSSCUB_DETAIL_FETCH(add, is_arithmetic_v, old + value)
CROSSCUB_DETAIL_FETCH(sub, is_arithmetic_v, old - value)
CROSSCUB_DETAIL_FETCH(and, is_integral_v, old& value)
CROSSCUB_DETAIL_FETCH(or, is_integral_v, old | value)
CROSSCUB_DETAIL_FETCH(xor, is_integral_v, old ^ value)
#undef CROSSCUB_DETAIL_FETCH

#define CROSSCUB_DETAIL_FETCH_EXTREME(name, keeps_old)                                           \
  template <class T, class Tag>                                                                  \
  __device__ __forceinline__ __amd::Plain<T> __atomic_fetch_##name##_cuda(                       \
      T* address, __amd::Plain<T> value, int order, Tag) {                                       \
    using Item = __amd::Plain<T>;                                                                \
    const __amd::Ordered<Tag> ordered(order);                                                    \
    if constexpr (::std::is_integral_v<Item>) {                                                  \
      return __hip_atomic_fetch_##name(const_cast<Item*>(address), value, __amd::kRelaxed,       \
                                       __amd::kScope<Tag>);                                      \
    } else {                                                                                     \
      return __amd::update<Tag>(address, [value](Item old) { return keeps_old ? old : value; }); \
    }                                                                                            \
  }
CROSSCUB_DETAIL_FETCH_EXTREME(min, old < value)
CROSSCUB_DETAIL_FETCH_EXTREME(max, value < old)
#undef CROSSCUB_DETAIL_FETCH_EXTREME

}  // namespace _LIBCUDACXX_ABI_NAMESPACE
}  // namespace cuda::std
// NOLINTEND(bugprone-reserved-identifier,bugprone-macro-parentheses)
