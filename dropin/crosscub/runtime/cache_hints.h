// CUDA's loads and stores with a cache hint. Those that pass the first-level cache are used to talk
// between blocks, so they are relaxed atomics of that scope. The others are plain.
#pragma once

#include <cstdint>
#include <type_traits>

#include "hip.h"

namespace crosscub::detail {

// A T as the widest words that its alignment allows.
template <class T>
struct AtomicWords {
  using Narrow = std::conditional_t<alignof(T) == 1, uint8_t, uint16_t>;
  using Wide = std::conditional_t<alignof(T) == 4, uint32_t, uint64_t>;
  using Word [[gnu::may_alias]] = std::conditional_t<(alignof(T) < 4), Narrow, Wide>;

  Word words[sizeof(T) / sizeof(Word)];  // NOLINT(bugprone-sizeof-expression)
};

template <int Scope, class T>
__device__ T coherent_load(const T* address) {
  const auto* source = reinterpret_cast<const typename AtomicWords<T>::Word*>(address);
  AtomicWords<T> loaded;
  for (auto& word : loaded.words) word = __hip_atomic_load(source++, __ATOMIC_RELAXED, Scope);
  T value;
  __builtin_memcpy(static_cast<void*>(&value), &loaded, sizeof(T));
  return value;
}

template <int Scope, class T>
__device__ void coherent_store(T* address, const T& value) {
  auto* target = reinterpret_cast<typename AtomicWords<T>::Word*>(address);
  AtomicWords<T> stored;
  __builtin_memcpy(&stored, static_cast<const void*>(&value), sizeof(T));
  for (auto word : stored.words) __hip_atomic_store(target++, word, __ATOMIC_RELAXED, Scope);
}

}  // namespace crosscub::detail

// NOLINTBEGIN(bugprone-reserved-identifier)

// For the types that HIP's overloads leave out.
template <class T>
__device__ T __ldg(const T* address) {
  return *address;
}

template <class T>
__device__ T __ldca(const T* address) {
  return *address;
}

template <class T>
__device__ T __ldcs(const T* address) {
  return *address;
}

template <class T>
__device__ T __ldlu(const T* address) {
  return *address;
}

template <class T>
__device__ T __ldcg(const T* address) {
  return crosscub::detail::coherent_load<__HIP_MEMORY_SCOPE_AGENT>(address);
}

template <class T>
__device__ T __ldcv(const T* address) {
  return crosscub::detail::coherent_load<__HIP_MEMORY_SCOPE_SYSTEM>(address);
}

template <class T>
__device__ void __stwb(T* address, std::common_type_t<T> value) {
  *address = value;
}

template <class T>
__device__ void __stcs(T* address, std::common_type_t<T> value) {
  *address = value;
}

template <class T>
__device__ void __stcg(T* address, std::common_type_t<T> value) {
  crosscub::detail::coherent_store<__HIP_MEMORY_SCOPE_AGENT>(address, value);
}

template <class T>
__device__ void __stwt(T* address, std::common_type_t<T> value) {
  crosscub::detail::coherent_store<__HIP_MEMORY_SCOPE_SYSTEM>(address, value);
}

// NOLINTEND(bugprone-reserved-identifier)
