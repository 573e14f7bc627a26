// Accesses to global memory that the vendors spell differently.
#pragma once

#include <cstdint>

#include "hipcub_core/platform/config.hpp"
#include "kernel_backend/parts/vector.hpp"

BEGIN_HIPCUB_NAMESPACE
namespace detail {

inline constexpr int kCacheLineBytes = 128;

// For a word through which blocks talk. It arrives whole, and orders no other access. Before
// sm_70 NVIDIA has no relaxed accesses, and volatile ones do the same.
HIPCUB_DEVICE inline uint64_t load_relaxed(const uint64_t* address) {
#ifdef HIPCUB_ROCPRIM_API
  return __hip_atomic_load(address, __ATOMIC_RELAXED, __HIP_MEMORY_SCOPE_AGENT);
#elif __CUDA_ARCH__ < 700
  return *static_cast<const volatile uint64_t*>(address);
#else
  uint64_t word;
  asm volatile("ld.relaxed.gpu.global.u64 %0, [%1];" : "=l"(word) : "l"(address) : "memory");
  return word;
#endif
}

HIPCUB_DEVICE inline void store_relaxed(uint64_t* address, uint64_t word) {
#ifdef HIPCUB_ROCPRIM_API
  __hip_atomic_store(address, word, __ATOMIC_RELAXED, __HIP_MEMORY_SCOPE_AGENT);
#elif __CUDA_ARCH__ < 700
  *static_cast<volatile uint64_t*>(address) = word;
#else
  asm volatile("st.relaxed.gpu.global.u64 [%0], %1;" : : "l"(address), "l"(word) : "memory");
#endif
}

struct alignas(16) WordPair {
  uint64_t first;
  uint64_t second;
};

// The same for two words, of which each arrives whole but perhaps without the other.
HIPCUB_DEVICE inline WordPair load_relaxed(const WordPair* address) {
#if defined(HIPCUB_CUB_API) && __CUDA_ARCH__ >= 700
  WordPair pair;
  asm volatile("ld.relaxed.gpu.global.v2.u64 {%0, %1}, [%2];"
               : "=l"(pair.first), "=l"(pair.second)
               : "l"(address)
               : "memory");
  return pair;
#else
  return {load_relaxed(&address->first), load_relaxed(&address->second)};
#endif
}

HIPCUB_DEVICE inline void store_relaxed(WordPair* address, WordPair pair) {
#if defined(HIPCUB_CUB_API) && __CUDA_ARCH__ >= 700
  asm volatile("st.relaxed.gpu.global.v2.u64 [%0], {%1, %2};"
               :
               : "l"(address), "l"(pair.first), "l"(pair.second)
               : "memory");
#else
  store_relaxed(&address->first, pair.first);
  store_relaxed(&address->second, pair.second);
#endif
}

// Loads data that is read once, and should be the first to leave the caches.
HIPCUB_DEVICE inline Vector16 load_streaming(const Vector16* address) {
#ifdef HIPCUB_ROCPRIM_API
  using Words = unsigned __attribute__((ext_vector_type(4), may_alias));
  const Words loaded = __builtin_nontemporal_load(reinterpret_cast<const Words*>(address));
#else
  const uint4 loaded = __ldcs(reinterpret_cast<const uint4*>(address));
#endif
  return {{loaded.x, loaded.y, loaded.z, loaded.w}};
}

// Copies `from(k)` to `to(k)` for each k below `Count`, with all loads before the first store. Both
// give pointers to AlignedWords. Meanwhile those are the compiler's own vectors, since clang would
// keep structs in scratch memory.
template <int Count, class To, class From>
HIPCUB_DEVICE HIPCUB_FORCEINLINE void copy_words(To to, From from) {
  constexpr int kWords = sizeof(*from(0)) / 4;
#ifdef HIPCUB_ROCPRIM_API
  using Words = unsigned __attribute__((ext_vector_type(kWords), may_alias));
#else
  using Words = AlignedWords<4 * kWords>;
#endif
  Words words[Count];
#pragma unroll
  for (int k = 0; k < Count; ++k) words[k] = *reinterpret_cast<const Words*>(from(k));
#pragma unroll
  for (int k = 0; k < Count; ++k) *reinterpret_cast<Words*>(to(k)) = words[k];
}

// The same from global to shared memory, without registers where the hardware can. `finish_copies`
// waits for the thread's copies.
template <int Count, class To, class From>
HIPCUB_DEVICE HIPCUB_FORCEINLINE void start_copies_to_shared(To to, From from) {
#if defined(HIPCUB_CUB_API) && __CUDA_ARCH__ >= 800
#pragma unroll
  for (int k = 0; k < Count; ++k) {
    const auto shared = unsigned(__cvta_generic_to_shared(to(k)));
    if constexpr (sizeof(*from(k)) == kVectorBytes) {
      asm volatile("cp.async.cg.shared.global [%0], [%1], 16;" ::"r"(shared), "l"(from(k))
                   : "memory");
    } else {
      asm volatile("cp.async.ca.shared.global [%0], [%1], %2;" ::"r"(shared), "l"(from(k)),
                   "n"(int(sizeof(*from(k))))
                   : "memory");
    }
  }
#else
  detail::copy_words<Count>(to, from);
#endif
}

HIPCUB_DEVICE inline void finish_copies() {
#if defined(HIPCUB_CUB_API) && __CUDA_ARCH__ >= 800
  asm volatile("cp.async.wait_all;" : : : "memory");
#endif
}

// Starts a cache line on its way to the L2 cache. AMD has no such instruction.
HIPCUB_DEVICE inline void prefetch_line([[maybe_unused]] const void* address) {
#ifdef HIPCUB_CUB_API
  asm volatile("prefetch.global.L2 [%0];" ::"l"(address));
#endif
}

// The same for a range of vectors, which only sm_90 and later can do.
HIPCUB_DEVICE inline void prefetch_to_l2([[maybe_unused]] const Vector16* first,
                                         [[maybe_unused]] int vectors) {
#if defined(HIPCUB_CUB_API) && __CUDA_ARCH__ >= 900
  asm volatile("cp.async.bulk.prefetch.L2.global [%0], %1;" : : "l"(first), "r"(16 * vectors));
#endif
}

}  // namespace detail
END_HIPCUB_NAMESPACE
