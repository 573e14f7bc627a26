// Arithmetic and comparisons on the 16-bit floating types. Every result is correctly rounded.
#pragma once

#include "float16_rounding.h"

namespace crosscub {
namespace detail {
struct Float16 : Float16Rounding {
#ifdef __clang__
#define CROSSCUB_DETAIL_UNFUSED _Pragma("clang fp contract(off)")
#else
#define CROSSCUB_DETAIL_UNFUSED
#endif

// NOLINTBEGIN(bugprone-macro-parentheses)
#define CROSSCUB_DETAIL_OPERATION(Name, op, pragma)    \
  struct Name {                                        \
    template <class T>                                 \
    __host__ __device__ T operator()(T a, T b) const { \
      pragma return a op b;                            \
    }                                                  \
  };
  // NOLINTEND(bugprone-macro-parentheses)
  CROSSCUB_DETAIL_OPERATION(Add, +, )
  CROSSCUB_DETAIL_OPERATION(Subtract, -, )
  CROSSCUB_DETAIL_OPERATION(Multiply, *, )
  CROSSCUB_DETAIL_OPERATION(Divide, /, )
  CROSSCUB_DETAIL_OPERATION(AddUnfused, +, CROSSCUB_DETAIL_UNFUSED)
  CROSSCUB_DETAIL_OPERATION(SubtractUnfused, -, CROSSCUB_DETAIL_UNFUSED)
  CROSSCUB_DETAIL_OPERATION(MultiplyUnfused, *, CROSSCUB_DETAIL_UNFUSED)
#undef CROSSCUB_DETAIL_OPERATION
#undef CROSSCUB_DETAIL_UNFUSED

#ifdef __HIP__
  using NativeHalves = _Float16 __attribute__((ext_vector_type(2)));
  using NativeBfloat16s = __bf16 __attribute__((ext_vector_type(2)));
#endif

  template <class Operation, class T>
  static __host__ __device__ T compute(T a, T b) {
#ifdef __HIP_DEVICE_COMPILE__
    if (Format<T>::kIsHalf) {
      return reinterpret<T>(Operation()(reinterpret<_Float16>(a), reinterpret<_Float16>(b)));
    }
#endif
    // With more than twice the digits, a first rounding to float changes no result.
    const float result = Operation()(to_float(a), to_float(b));
    if (is_flushed<T>() && (result == 0 || is_denormal(a) || is_denormal(b))) {
      return narrow<T>(Operation()(to_double(a), to_double(b)));
    }
    return narrow<T>(result);
  }

  template <class Operation, class Pair>
  static __host__ __device__ Pair compute_pair(Pair a, Pair b) {
#ifdef __HIP_DEVICE_COMPILE__
    if (Format<decltype(a.x)>::kIsHalf) {
      return reinterpret<Pair>(
          Operation()(reinterpret<NativeHalves>(a), reinterpret<NativeHalves>(b)));
    }
#endif
    return Pair(compute<Operation>(a.x, b.x), compute<Operation>(a.y, b.y));
  }

  // A float that compares as x does.
  template <class T>
  static __host__ __device__ float comparable(T x) {
    if (!is_flushed<T>() || is_nan(x)) return to_float(x);
    const auto size = static_cast<float>(magnitude(x));
    return is_negative(x) ? -size : size;
  }

  // Orders the numbers, with -0 below +0.
  template <class T>
  static __host__ __device__ int rank(T x) {
    const int bits = reinterpret<int16_t>(x);
    return bits < 0 ? bits ^ 0x7fff : bits;
  }

  // A NaN loses unless both are.
  template <class T>
  static __host__ __device__ T extremum(T a, T b, bool greatest) {
    const T ordered = (rank(a) < rank(b)) == greatest ? b : a;
    const T chosen = is_nan(a) ? b : is_nan(b) ? a : ordered;
    return from_bits<T>(is_nan(chosen) ? kCanonicalNan : bits_of(chosen));
  }

  template <class T>
  static __host__ __device__ T clamp_to_unit(T x) {
    if (is_nan(x) || is_negative(x)) return from_bits<T>(0);
    return bits_of(x) > Format<T>::kOne ? from_bits<T>(Format<T>::kOne) : x;
  }

  template <class T>
  static __host__ __device__ T rectify(T x) {
    return is_nan(x) ? from_bits<T>(kCanonicalNan) : is_negative(x) ? from_bits<T>(0) : x;
  }

  // 1.0 or 0.0.
  template <class T>
  static __host__ __device__ T from_truth(bool holds) {
    return from_bits<T>(holds ? Format<T>::kOne : 0);
  }

#ifdef __HIP__

  // a * b + c for operands whose product is exact. An inexact sum is made odd, so that it is no
  // tie.
  static __device__ double multiply_add_to_odd(double a, double b, double c) {
    const double product = a * b;
    const double sum = product + c;
    const double added = sum - product;
    const double error = (product - (sum - added)) + (c - added);
    const auto bits = reinterpret<uint64_t>(sum);
    if (!__builtin_islessgreater(error, 0.0) || bits % 2 != 0) return sum;
    return reinterpret<double>((error > 0) == (sum > 0) ? bits + 1 : bits - 1);
  }

  // Whether a * b + c may have been rounded to a float halfway between two bfloat16s.
  static __device__ bool may_be_false_tie(float result, float a, float b, float c) {
#pragma clang fp contract(off)
    if ((reinterpret<uint32_t>(result) & 0xffff) != 0x8000) return false;
    // Most ties are exact, which these show unless the product's last digits underflow.
    const float product = a * b;
    return result - c != product || result - product != c || __builtin_fabsf(product) < 0x1p-100F;
  }

  template <class T>
  static __device__ T multiply_add(T a, T b, T c) {
    if constexpr (Format<T>::kIsHalf) {
      return reinterpret<T>(__builtin_fmaf16(reinterpret<_Float16>(a), reinterpret<_Float16>(b),
                                             reinterpret<_Float16>(c)));
    } else {
      const float result = __builtin_fmaf(to_float(a), to_float(b), to_float(c));
      if (may_be_false_tie(result, to_float(a), to_float(b), to_float(c)) ||
          (is_flushed<T>() &&
           (result == 0 || is_denormal(a) || is_denormal(b) || is_denormal(c)))) {
        return narrow<T>(multiply_add_to_odd(to_double(a), to_double(b), to_double(c)));
      }
      return narrow<T>(result);
    }
  }

  template <class Pair>
  static __device__ Pair multiply_add_pair(Pair a, Pair b, Pair c) {
    if constexpr (Format<decltype(a.x)>::kIsHalf) {
      return reinterpret<Pair>(__builtin_elementwise_fma(reinterpret<NativeHalves>(a),
                                                         reinterpret<NativeHalves>(b),
                                                         reinterpret<NativeHalves>(c)));
    } else {
      return Pair(multiply_add(a.x, b.x, c.x), multiply_add(a.y, b.y, c.y));
    }
  }

  // A mathematical function, from its forms for float and double. The second decides the rare
  // results that the first, with its error of a few steps, leaves too near a tie.
  template <class T, class OnFloat, class OnDouble>
  static __device__ T evaluate(T x, OnFloat on_float, OnDouble on_double) {
    constexpr uint32_t kError = 4;
    const float result = on_float(to_float(x));
    const auto bits = reinterpret<uint32_t>(result);
    const bool is_near_tie = result != 0 && __builtin_isfinite(result) &&
                             bits_of(narrow<T>(reinterpret<float>(bits - kError))) !=
                                 bits_of(narrow<T>(reinterpret<float>(bits + kError)));
    if (is_near_tie || (is_flushed<T>() && (result == 0 || is_denormal(x)))) {
      return narrow<T>(on_double(to_double(x)));
    }
    return narrow<T>(result);
  }

  // Replaces the value with `update(value)` by swapping the aligned word that holds it.
  template <class T, class Update>
  static __device__ T update_atomically(T* address, Update update) {
    using Word [[gnu::may_alias]] = uint32_t;
    const unsigned offset = reinterpret_cast<uintptr_t>(address) % 4;
    auto* word = reinterpret_cast<Word*>(reinterpret_cast<char*>(address) - offset);
    uint32_t before = __hip_atomic_load(word, __ATOMIC_RELAXED, __HIP_MEMORY_SCOPE_AGENT);
    while (true) {
      uint32_t after = before;
      void* part = reinterpret_cast<char*>(&after) + offset;
      T old;
      __builtin_memcpy(static_cast<void*>(&old), part, sizeof(T));
      const T updated = update(old);
      __builtin_memcpy(part, static_cast<const void*>(&updated), sizeof(T));
      if (__hip_atomic_compare_exchange_strong(word, &before, after, __ATOMIC_RELAXED,
                                               __ATOMIC_RELAXED, __HIP_MEMORY_SCOPE_AGENT)) {
        return old;
      }
    }
  }

#endif
};

}  // namespace detail
}  // namespace crosscub
