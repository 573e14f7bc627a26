// The functions that CUDA has on both half and bfloat16, where HIP lacks them for either type or
// gives other results: its integer conversions ignore their rounding mode, and several of its
// comparisons mistake a NaN or the second element of a pair.
#pragma once

#include <cstdint>
#include <limits>
#include <type_traits>

#include "cache_hints.h"
#include "hip.h"
#include "warp.h"

namespace crosscub::detail {

// Has `widen(T)` and `nearest(float)`.
template <class T>
struct Float16;

enum class Rounding { rn, rz, rd, ru };

template <class T>
__host__ __device__ float widen(T x) {
  return Float16<T>::widen(x);
}

template <class T>
__host__ __device__ T narrow(float x, Rounding mode = Rounding::rn) {
  const T nearest = Float16<T>::nearest(x);
  if (mode == Rounding::rn) return nearest;
  const bool outward = mode == (x < 0 ? Rounding::rd : Rounding::ru);
  const float got = __builtin_fabsf(widen(nearest));
  const float exact = __builtin_fabsf(x);
  // Neighbouring magnitudes have neighbouring bit patterns.
  uint16_t bits = __builtin_bit_cast(uint16_t, nearest);
  if (outward && got < exact) ++bits;
  if (!outward && got > exact) --bits;
  return __builtin_bit_cast(T, bits);
}

template <class T, class Integer>
__host__ __device__ T from_integer(Integer x, Rounding mode) {
  const uint64_t size = x < 0 ? 0 - static_cast<uint64_t>(x) : x;
  // Keeps the 24 bits of a float. The last records whether any were lost, so that `narrow` rounds
  // as if it saw them all.
  const int lost = size >> 24 == 0 ? 0 : 40 - __builtin_clzll(size);
  const uint64_t kept = size >> lost | (size >> lost << lost != size);
  const auto value = static_cast<float>(kept << lost);
  return narrow<T>(x < 0 ? -value : value, mode);
}

// Saturates. A NaN gives 0, or in 64 bits the top bit alone.
template <class Integer>
__host__ __device__ Integer to_integer(float x, Rounding mode) {
  using Limits = std::numeric_limits<Integer>;
  if (__builtin_isnan(x)) return sizeof(Integer) == 8 ? static_cast<Integer>(1ULL << 63) : 0;
  const float whole = mode == Rounding::rn   ? __builtin_rintf(x)
                      : mode == Rounding::rd ? __builtin_floorf(x)
                      : mode == Rounding::ru ? __builtin_ceilf(x)
                                             : __builtin_truncf(x);
  if (whole <= static_cast<float>(Limits::min())) return Limits::min();
  return whole >= static_cast<float>(Limits::max()) ? Limits::max() : static_cast<Integer>(whole);
}

template <class T>
__host__ __device__ T canonical_nan() {
  return __builtin_bit_cast(T, uint16_t{0x7fff});
}

template <class T>
__host__ __device__ T clamp_to_unit(T x) {
  return narrow<T>(widen(x) > 0 ? __builtin_fminf(widen(x), 1) : 0);
}

template <class T>
__host__ __device__ T rectify(T x) {
  return __builtin_isnan(widen(x)) ? canonical_nan<T>() : widen(x) < 0 ? narrow<T>(0) : x;
}

// -0 is below +0, and a NaN loses unless both are.
template <class T>
__host__ __device__ T extremum(T a, T b, bool greatest) {
  const float x = widen(a);
  const float y = widen(b);
  if (__builtin_isnan(x)) return __builtin_isnan(y) ? canonical_nan<T>() : b;
  if (__builtin_isnan(y)) return a;
  const bool a_is_less = x < y || (x == y && __builtin_signbit(x));
  return a_is_less == greatest ? b : a;
}

// Replaces the value with `value + addend` by swapping the aligned word that holds it.
template <class T>
__device__ T atomic_add(T* address, T addend) {
  using Word [[gnu::may_alias]] = uint32_t;
  const unsigned offset = reinterpret_cast<uintptr_t>(address) % 4;
  auto* word = reinterpret_cast<Word*>(reinterpret_cast<char*>(address) - offset);
  uint32_t before = __hip_atomic_load(word, __ATOMIC_RELAXED, __HIP_MEMORY_SCOPE_AGENT);
  while (true) {
    uint32_t after = before;
    void* part = reinterpret_cast<char*>(&after) + offset;
    T old;
    __builtin_memcpy(static_cast<void*>(&old), part, sizeof(T));
    const T sum = old + addend;
    __builtin_memcpy(part, static_cast<const void*>(&sum), sizeof(T));
    if (__hip_atomic_compare_exchange_strong(word, &before, after, __ATOMIC_RELAXED,
                                             __ATOMIC_RELAXED, __HIP_MEMORY_SCOPE_AGENT)) {
      return old;
    }
  }
}

}  // namespace crosscub::detail

// In these macros T is the 16-bit type, Pair two of them, and `name` T's name within CUDA's.
// NOLINTBEGIN(bugprone-reserved-identifier, bugprone-macro-parentheses)

#define CROSSCUB_DETAIL_FUNCTION(signature, ...)                       \
  __host__ __device__ inline signature CROSSCUB_DETAIL_OVERRIDES_HIP { \
    using namespace crosscub::detail;                                  \
    return __VA_ARGS__;                                                \
  }
#define CROSSCUB_DETAIL_DEVICE_FUNCTION(signature, ...)       \
  __device__ inline signature CROSSCUB_DETAIL_OVERRIDES_HIP { \
    using namespace crosscub::detail;                         \
    return __VA_ARGS__;                                       \
  }

// ROCm 6 has its functions in the unnamed namespace. For a client's code there they would hide
// those of ours that no argument's type leads to.
#if HIP_VERSION_MAJOR < 7
#define CROSSCUB_DETAIL_UNHIDE(function) \
  namespace {                            \
  using ::function;                      \
  }
#else
#define CROSSCUB_DETAIL_UNHIDE(function)
#endif

#define CROSSCUB_DETAIL_INTEGER_CONVERSIONS(name, T, mode, integer, Integer) \
  CROSSCUB_DETAIL_FUNCTION(Integer __##name##2##integer##_##mode(T x),       \
                           to_integer<Integer>(widen(x), Rounding::mode))    \
  CROSSCUB_DETAIL_FUNCTION(T __##integer##2##name##_##mode(Integer x),       \
                           from_integer<T>(x, Rounding::mode))               \
  CROSSCUB_DETAIL_UNHIDE(__##integer##2##name##_##mode)

#define CROSSCUB_DETAIL_CONVERSIONS(name, T, mode)                                           \
  CROSSCUB_DETAIL_FUNCTION(T __float2##name##_##mode(float x), narrow<T>(x, Rounding::mode)) \
  CROSSCUB_DETAIL_INTEGER_CONVERSIONS(name, T, mode, short, short)                           \
  CROSSCUB_DETAIL_INTEGER_CONVERSIONS(name, T, mode, ushort, unsigned short)                 \
  CROSSCUB_DETAIL_INTEGER_CONVERSIONS(name, T, mode, int, int)                               \
  CROSSCUB_DETAIL_INTEGER_CONVERSIONS(name, T, mode, uint, unsigned)                         \
  CROSSCUB_DETAIL_INTEGER_CONVERSIONS(name, T, mode, ll, long long)                          \
  CROSSCUB_DETAIL_INTEGER_CONVERSIONS(name, T, mode, ull, unsigned long long)

#define CROSSCUB_DETAIL_PAIR_COMPARISONS(T, Pair, test)                                          \
  CROSSCUB_DETAIL_FUNCTION(Pair __h##test##2(Pair a, Pair b),                                    \
                           Pair(narrow<T>(__h##test(a.x, b.x)), narrow<T>(__h##test(a.y, b.y)))) \
  CROSSCUB_DETAIL_FUNCTION(bool __hb##test##2(Pair a, Pair b),                                   \
                           __h##test(a.x, b.x) && __h##test(a.y, b.y))                           \
  CROSSCUB_DETAIL_FUNCTION(                                                                      \
      unsigned __h##test##2_mask(Pair a, Pair b),                                                \
      (__h##test(a.x, b.x) ? 0xffffU : 0) | (__h##test(a.y, b.y) ? 0xffff0000U : 0))

#define CROSSCUB_DETAIL_COMPARISONS(T, Pair, test) \
  CROSSCUB_DETAIL_PAIR_COMPARISONS(T, Pair, test) CROSSCUB_DETAIL_PAIR_COMPARISONS(T, Pair, test##u)

#define CROSSCUB_DETAIL_EXTREMA(T, Pair, which, greatest)                                      \
  CROSSCUB_DETAIL_FUNCTION(T __h##which(T a, T b), extremum(a, b, greatest))                   \
  CROSSCUB_DETAIL_FUNCTION(T __h##which##_nan(T a, T b),                                       \
                           __hisnan(a) || __hisnan(b) ? canonical_nan<T>() : __h##which(a, b)) \
  CROSSCUB_DETAIL_FUNCTION(Pair __h##which##2(Pair a, Pair b),                                 \
                           Pair(__h##which(a.x, b.x), __h##which(a.y, b.y)))                   \
  CROSSCUB_DETAIL_FUNCTION(Pair __h##which##2_nan(Pair a, Pair b),                             \
                           Pair(__h##which##_nan(a.x, b.x), __h##which##_nan(a.y, b.y)))

#define CROSSCUB_DETAIL_SATURATING(T, Pair, op)                                     \
  CROSSCUB_DETAIL_FUNCTION(T __h##op##_sat(T a, T b), clamp_to_unit(__h##op(a, b))) \
  CROSSCUB_DETAIL_FUNCTION(Pair __h##op##2_sat(Pair a, Pair b),                     \
                           Pair(__h##op##_sat(a.x, b.x), __h##op##_sat(a.y, b.y)))

#define CROSSCUB_DETAIL_FMA_THEN(T, Pair, suffix, finish)                                    \
  CROSSCUB_DETAIL_DEVICE_FUNCTION(T __hfma_##suffix(T a, T b, T c), finish(__hfma(a, b, c))) \
  CROSSCUB_DETAIL_DEVICE_FUNCTION(                                                           \
      Pair __hfma2_##suffix(Pair a, Pair b, Pair c),                                         \
      Pair(__hfma_##suffix(a.x, b.x, c.x), __hfma_##suffix(a.y, b.y, c.y)))

// atomicAdd is a template because clients define their own below __CUDA_ARCH__ 700.
#define CROSSCUB_DETAIL_MEMORY_AND_WARP_FUNCTIONS(T)                              \
  CROSSCUB_DETAIL_SYNC_SHUFFLES(T)                                                \
  CROSSCUB_DETAIL_DEVICE_FUNCTION(T __ldcg(const T* address), __ldcg<T>(address)) \
  template <class = void>                                                         \
  __device__ T atomicAdd(T* address, T value) {                                   \
    return crosscub::detail::atomic_add(address, value);                          \
  }

#define CROSSCUB_DETAIL_FLOAT16_FUNCTIONS(name, T, Pair)                             \
  CROSSCUB_DETAIL_CONVERSIONS(name, T, rn)                                           \
  CROSSCUB_DETAIL_CONVERSIONS(name, T, rz)                                           \
  CROSSCUB_DETAIL_CONVERSIONS(name, T, rd)                                           \
  CROSSCUB_DETAIL_CONVERSIONS(name, T, ru)                                           \
  CROSSCUB_DETAIL_FUNCTION(signed char __##name##2char_rz(T x),                      \
                           to_integer<signed char>(widen(x), Rounding::rz))          \
  CROSSCUB_DETAIL_FUNCTION(unsigned char __##name##2uchar_rz(T x),                   \
                           to_integer<unsigned char>(widen(x), Rounding::rz))        \
  CROSSCUB_DETAIL_FUNCTION(bool __hne(T a, T b), __hlt(a, b) || __hgt(a, b))         \
  CROSSCUB_DETAIL_FUNCTION(int __hisinf(T x),                                        \
                           __builtin_isinf(widen(x)) ? (widen(x) < 0 ? -1 : 1) : 0)  \
  CROSSCUB_DETAIL_FUNCTION(Pair __hisnan2(Pair a),                                   \
                           Pair(narrow<T>(__hisnan(a.x)), narrow<T>(__hisnan(a.y)))) \
  CROSSCUB_DETAIL_COMPARISONS(T, Pair, eq)                                           \
  CROSSCUB_DETAIL_COMPARISONS(T, Pair, ne)                                           \
  CROSSCUB_DETAIL_COMPARISONS(T, Pair, lt)                                           \
  CROSSCUB_DETAIL_COMPARISONS(T, Pair, le)                                           \
  CROSSCUB_DETAIL_COMPARISONS(T, Pair, gt)                                           \
  CROSSCUB_DETAIL_COMPARISONS(T, Pair, ge)                                           \
  CROSSCUB_DETAIL_EXTREMA(T, Pair, min, false)                                       \
  CROSSCUB_DETAIL_EXTREMA(T, Pair, max, true)                                        \
  CROSSCUB_DETAIL_SATURATING(T, Pair, add)                                           \
  CROSSCUB_DETAIL_SATURATING(T, Pair, sub)                                           \
  CROSSCUB_DETAIL_SATURATING(T, Pair, mul)                                           \
  CROSSCUB_DETAIL_FMA_THEN(T, Pair, sat, clamp_to_unit)                              \
  CROSSCUB_DETAIL_FMA_THEN(T, Pair, relu, rectify)                                   \
  CROSSCUB_DETAIL_DEVICE_FUNCTION(T htanh(T x), narrow<T>(tanhf(widen(x))))          \
  CROSSCUB_DETAIL_DEVICE_FUNCTION(Pair h2tanh(Pair a), Pair(htanh(a.x), htanh(a.y))) \
  CROSSCUB_DETAIL_MEMORY_AND_WARP_FUNCTIONS(T)                                       \
  CROSSCUB_DETAIL_MEMORY_AND_WARP_FUNCTIONS(Pair)

// NOLINTEND(bugprone-reserved-identifier, bugprone-macro-parentheses)
