// Loads and stores with a cache policy. The compiler has those for machine words only, so an item
// of any type is moved as a row of them.
#pragma once

#include <cstddef>
#include <type_traits>

#include "rocprim_backend/util_type.hpp"

BEGIN_HIPCUB_NAMESPACE
namespace detail::backend {

enum class CachePolicy {
  kPlain,
  kDevice,     // A relaxed atomic of device scope, which passes the compute unit's own cache.
  kStreaming,  // Non-temporal: first to be evicted.
  kVolatile,   // Coherent with the whole system, and never left out or merged.
};

using FourWords = unsigned __attribute__((ext_vector_type(4)));

// Atomics end at 8 bytes.
template <CachePolicy Policy, class T>
using word_t = std::conditional_t<Policy != CachePolicy::kDevice && alignof(T) >= sizeof(FourWords),
                                  FourWords, typename UnitWord<T>::VolatileWord>;

template <CachePolicy Policy, class T>
HIPCUB_DEVICE HIPCUB_FORCEINLINE T load_words(const T* address) {
  using Word [[gnu::may_alias]] = word_t<Policy, T>;
  const Word* const source = reinterpret_cast<const Word*>(address);
  Uninitialized<T> item;
  Word* const words = reinterpret_cast<Word*>(&item);
  for (size_t i = 0; i * sizeof(Word) < sizeof(T); ++i) {
    if constexpr (Policy == CachePolicy::kDevice) {
      words[i] = __hip_atomic_load(source + i, __ATOMIC_RELAXED, __HIP_MEMORY_SCOPE_AGENT);
    } else if constexpr (Policy == CachePolicy::kStreaming) {
      words[i] = __builtin_nontemporal_load(source + i);
    } else {
      words[i] = static_cast<const volatile Word*>(source)[i];
    }
  }
  return item.Alias();
}

template <CachePolicy Policy, class T>
HIPCUB_DEVICE HIPCUB_FORCEINLINE void store_words(T* address, const T& item) {
  using Word [[gnu::may_alias]] = word_t<Policy, T>;
  const Word* const words = reinterpret_cast<const Word*>(&item);
  Word* const target = reinterpret_cast<Word*>(address);
  for (size_t i = 0; i * sizeof(Word) < sizeof(T); ++i) {
    if constexpr (Policy == CachePolicy::kDevice) {
      __hip_atomic_store(target + i, words[i], __ATOMIC_RELAXED, __HIP_MEMORY_SCOPE_AGENT);
    } else if constexpr (Policy == CachePolicy::kStreaming) {
      __builtin_nontemporal_store(words[i], target + i);
    } else {
      static_cast<volatile Word*>(target)[i] = words[i];
    }
  }
}

}  // namespace detail::backend
END_HIPCUB_NAMESPACE
