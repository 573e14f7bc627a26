// The functions and operators that CUDA has on both half and bfloat16. In these macros T is the
// 16-bit type, Pair two of them, and `name` T's name within CUDA's.
#pragma once

#include "float16_arithmetic.h"

// NOLINTBEGIN(bugprone-reserved-identifier, bugprone-macro-parentheses)

// Older versions of CUDA lack many of these below some architecture, and clients then define their
// own. As a template, a function gives way to the client's.
#define CROSSCUB_DETAIL_OVERLOAD_IN(space, signature, ...) \
  template <class = void>                                  \
  space inline signature {                                 \
    using Its [[gnu::unused]] = crosscub::detail::Float16; \
    return __VA_ARGS__;                                    \
  }
#define CROSSCUB_DETAIL_OVERLOAD(...) CROSSCUB_DETAIL_OVERLOAD_IN(__host__ __device__, __VA_ARGS__)
#define CROSSCUB_DETAIL_DEVICE_OVERLOAD(...) CROSSCUB_DETAIL_OVERLOAD_IN(__device__, __VA_ARGS__)

// A function whose name is not overloaded can be passed to an algorithm, which a template cannot.
// The attribute lets it stand beside the client's.
#define CROSSCUB_DETAIL_FUNCTION(signature, ...)                       \
  __host__ __device__ inline signature CROSSCUB_DETAIL_OVERRIDES_HIP { \
    using Its [[gnu::unused]] = crosscub::detail::Float16;             \
    return __VA_ARGS__;                                                \
  }

#define CROSSCUB_DETAIL_WITH_INTEGER(name, T, mode, word, Integer)           \
  CROSSCUB_DETAIL_FUNCTION(Integer __##name##2##word##_##mode(T x),          \
                           Its::to_integer<Integer>(x, Its::Rounding::mode)) \
  CROSSCUB_DETAIL_FUNCTION(T __##word##2##name##_##mode(Integer x),          \
                           Its::narrow<T>(x, Its::Rounding::mode))

#define CROSSCUB_DETAIL_ROUNDED_CONVERSIONS(name, T, mode)            \
  CROSSCUB_DETAIL_FUNCTION(T __float2##name##_##mode(float x),        \
                           Its::narrow<T>(x, Its::Rounding::mode))    \
  CROSSCUB_DETAIL_WITH_INTEGER(name, T, mode, short, short)           \
  CROSSCUB_DETAIL_WITH_INTEGER(name, T, mode, ushort, unsigned short) \
  CROSSCUB_DETAIL_WITH_INTEGER(name, T, mode, int, int)               \
  CROSSCUB_DETAIL_WITH_INTEGER(name, T, mode, uint, unsigned)         \
  CROSSCUB_DETAIL_WITH_INTEGER(name, T, mode, ll, long long)          \
  CROSSCUB_DETAIL_WITH_INTEGER(name, T, mode, ull, unsigned long long)

#define CROSSCUB_DETAIL_CONVERSIONS(name, T)                                                     \
  CROSSCUB_DETAIL_ROUNDED_CONVERSIONS(name, T, rn)                                               \
  CROSSCUB_DETAIL_ROUNDED_CONVERSIONS(name, T, rz)                                               \
  CROSSCUB_DETAIL_ROUNDED_CONVERSIONS(name, T, rd)                                               \
  CROSSCUB_DETAIL_ROUNDED_CONVERSIONS(name, T, ru)                                               \
  CROSSCUB_DETAIL_FUNCTION(T __float2##name(float x), Its::narrow<T>(x))                         \
  CROSSCUB_DETAIL_FUNCTION(T __double2##name(double x), Its::narrow<T>(x))                       \
  CROSSCUB_DETAIL_FUNCTION(float __##name##2float(T x), Its::to_float(x))                        \
  CROSSCUB_DETAIL_FUNCTION(signed char __##name##2char_rz(T x), Its::to_integer<signed char>(x)) \
  CROSSCUB_DETAIL_FUNCTION(unsigned char __##name##2uchar_rz(T x),                               \
                           Its::to_integer<unsigned char>(x))                                    \
  CROSSCUB_DETAIL_FUNCTION(short __##name##_as_short(T x), Its::reinterpret<short>(x))           \
  CROSSCUB_DETAIL_FUNCTION(unsigned short __##name##_as_ushort(T x),                             \
                           Its::reinterpret<uint16_t>(x))                                        \
  CROSSCUB_DETAIL_FUNCTION(T __short_as_##name(short bits), Its::reinterpret<T>(bits))           \
  CROSSCUB_DETAIL_FUNCTION(T __ushort_as_##name(unsigned short bits), Its::reinterpret<T>(bits))

#define CROSSCUB_DETAIL_PAIR_CONVERSIONS(name, T, Pair)                                           \
  CROSSCUB_DETAIL_FUNCTION(Pair make_##name##2(T x, T y), Pair(x, y))                             \
  CROSSCUB_DETAIL_FUNCTION(Pair __halves2##name##2(T x, T y), Pair(x, y))                         \
  CROSSCUB_DETAIL_FUNCTION(Pair __##name##2##name##2(T x), Pair(x, x))                            \
  CROSSCUB_DETAIL_FUNCTION(Pair __floats2##name##2_rn(float x, float y),                          \
                           Pair(Its::narrow<T>(x), Its::narrow<T>(y)))                            \
  CROSSCUB_DETAIL_FUNCTION(Pair __float2##name##2_rn(float x), __floats2##name##2_rn(x, x))       \
  CROSSCUB_DETAIL_FUNCTION(Pair __float22##name##2_rn(float2 a), __floats2##name##2_rn(a.x, a.y)) \
  CROSSCUB_DETAIL_FUNCTION(float2 __##name##22float2(Pair a),                                     \
                           {Its::to_float(a.x), Its::to_float(a.y)})                              \
  CROSSCUB_DETAIL_FUNCTION(T __low2##name(Pair a), a.x)                                           \
  CROSSCUB_DETAIL_FUNCTION(T __high2##name(Pair a), a.y)                                          \
  CROSSCUB_DETAIL_FUNCTION(Pair __low2##name##2(Pair a), Pair(a.x, a.x))                          \
  CROSSCUB_DETAIL_FUNCTION(Pair __high2##name##2(Pair a), Pair(a.y, a.y))                         \
  CROSSCUB_DETAIL_FUNCTION(Pair __lows2##name##2(Pair a, Pair b), Pair(a.x, b.x))                 \
  CROSSCUB_DETAIL_FUNCTION(Pair __highs2##name##2(Pair a, Pair b), Pair(a.y, b.y))                \
  CROSSCUB_DETAIL_OVERLOAD(float __low2float(Pair a), Its::to_float(a.x))                         \
  CROSSCUB_DETAIL_OVERLOAD(float __high2float(Pair a), Its::to_float(a.y))                        \
  CROSSCUB_DETAIL_OVERLOAD(Pair __lowhigh2highlow(Pair a), Pair(a.y, a.x))

// `holds` is in terms of the floats x and y.
#define CROSSCUB_DETAIL_COMPARISON(T, Pair, op, holds)                                    \
  template <class = void>                                                                 \
  __host__ __device__ inline bool __h##op(T a, T b) {                                     \
    const float x = crosscub::detail::Float16::comparable(a);                             \
    const float y = crosscub::detail::Float16::comparable(b);                             \
    return holds;                                                                         \
  }                                                                                       \
  CROSSCUB_DETAIL_OVERLOAD(bool __hb##op##2(Pair a, Pair b),                              \
                           __h##op(a.x, b.x) && __h##op(a.y, b.y))                        \
  CROSSCUB_DETAIL_OVERLOAD(                                                               \
      Pair __h##op##2(Pair a, Pair b),                                                    \
      Pair(Its::from_truth<T>(__h##op(a.x, b.x)), Its::from_truth<T>(__h##op(a.y, b.y)))) \
  CROSSCUB_DETAIL_OVERLOAD(                                                               \
      unsigned __h##op##2_mask(Pair a, Pair b),                                           \
      (__h##op(a.x, b.x) ? 0xffffU : 0) | (__h##op(a.y, b.y) ? 0xffff0000U : 0))

// Those whose name ends in u hold for a NaN.
#define CROSSCUB_DETAIL_COMPARISONS(T, Pair)                                                      \
  CROSSCUB_DETAIL_COMPARISON(T, Pair, eq, x == y)                                                 \
  CROSSCUB_DETAIL_COMPARISON(T, Pair, ne, __builtin_islessgreater(x, y))                          \
  CROSSCUB_DETAIL_COMPARISON(T, Pair, lt, x < y)                                                  \
  CROSSCUB_DETAIL_COMPARISON(T, Pair, le, x <= y)                                                 \
  CROSSCUB_DETAIL_COMPARISON(T, Pair, gt, x > y)                                                  \
  CROSSCUB_DETAIL_COMPARISON(T, Pair, ge, x >= y)                                                 \
  CROSSCUB_DETAIL_COMPARISON(T, Pair, equ, !__builtin_islessgreater(x, y))                        \
  CROSSCUB_DETAIL_COMPARISON(T, Pair, neu, x != y)                                                \
  CROSSCUB_DETAIL_COMPARISON(T, Pair, ltu, !(x >= y))                                             \
  CROSSCUB_DETAIL_COMPARISON(T, Pair, leu, !(x > y))                                              \
  CROSSCUB_DETAIL_COMPARISON(T, Pair, gtu, !(x <= y))                                             \
  CROSSCUB_DETAIL_COMPARISON(T, Pair, geu, !(x < y))                                              \
  CROSSCUB_DETAIL_OVERLOAD(bool __hisnan(T x), Its::is_nan(x))                                    \
  CROSSCUB_DETAIL_OVERLOAD(Pair __hisnan2(Pair a), Pair(Its::from_truth<T>(Its::is_nan(a.x)),     \
                                                        Its::from_truth<T>(Its::is_nan(a.y))))    \
  CROSSCUB_DETAIL_OVERLOAD(int __hisinf(T x), Its::magnitude(x) != Its::Format<T>::kInfinity ? 0  \
                                              : Its::is_negative(x)                          ? -1 \
                                                                                             : 1)

// The function `both` applies `one` to each element.
#define CROSSCUB_DETAIL_UNARY(space, T, Pair, one, both, ...) \
  CROSSCUB_DETAIL_OVERLOAD_IN(space, T one(T a), __VA_ARGS__) \
  CROSSCUB_DETAIL_OVERLOAD_IN(space, Pair both(Pair a), Pair(one(a.x), one(a.y)))
#define CROSSCUB_DETAIL_BINARY(T, Pair, one, both, ...)  \
  CROSSCUB_DETAIL_OVERLOAD(T one(T a, T b), __VA_ARGS__) \
  CROSSCUB_DETAIL_OVERLOAD(Pair both(Pair a, Pair b), Pair(one(a.x, b.x), one(a.y, b.y)))

#define CROSSCUB_DETAIL_EXTREMA(T, Pair, one, greatest)                       \
  CROSSCUB_DETAIL_BINARY(T, Pair, one, one##2, Its::extremum(a, b, greatest)) \
  CROSSCUB_DETAIL_BINARY(                                                     \
      T, Pair, one##_nan, one##2_nan,                                         \
      Its::is_nan(a) || Its::is_nan(b) ? Its::from_bits<T>(Its::kCanonicalNan) : one(a, b))

#define CROSSCUB_DETAIL_COMPUTED(T, Pair, one, both, Operation)                 \
  CROSSCUB_DETAIL_OVERLOAD(T one(T a, T b), Its::compute<Its::Operation>(a, b)) \
  CROSSCUB_DETAIL_OVERLOAD(Pair both(Pair a, Pair b), Its::compute_pair<Its::Operation>(a, b))

#define CROSSCUB_DETAIL_THREE_FORMS(T, Pair, one, Operation)                 \
  CROSSCUB_DETAIL_COMPUTED(T, Pair, one, one##2, Operation)                  \
  CROSSCUB_DETAIL_COMPUTED(T, Pair, one##_rn, one##2_rn, Operation##Unfused) \
  CROSSCUB_DETAIL_BINARY(T, Pair, one##_sat, one##2_sat, Its::clamp_to_unit(one(a, b)))

#define CROSSCUB_DETAIL_ARITHMETIC(T, Pair)                              \
  CROSSCUB_DETAIL_THREE_FORMS(T, Pair, __hadd, Add)                      \
  CROSSCUB_DETAIL_THREE_FORMS(T, Pair, __hsub, Subtract)                 \
  CROSSCUB_DETAIL_THREE_FORMS(T, Pair, __hmul, Multiply)                 \
  CROSSCUB_DETAIL_COMPUTED(T, Pair, __hdiv, __h2div, Divide)             \
  CROSSCUB_DETAIL_UNARY(__host__ __device__, T, Pair, __hneg, __hneg2,   \
                        Its::from_bits<T>(Its::bits_of(a) ^ Its::kSign)) \
  CROSSCUB_DETAIL_UNARY(__host__ __device__, T, Pair, __habs, __habs2,   \
                        Its::from_bits<T>(Its::magnitude(a)))            \
  CROSSCUB_DETAIL_EXTREMA(T, Pair, __hmin, false)                        \
  CROSSCUB_DETAIL_EXTREMA(T, Pair, __hmax, true)

#ifdef __HIP__

#define CROSSCUB_DETAIL_FMA_THEN(T, Pair, suffix, finish)                                    \
  CROSSCUB_DETAIL_DEVICE_OVERLOAD(T __hfma_##suffix(T a, T b, T c), finish(__hfma(a, b, c))) \
  CROSSCUB_DETAIL_DEVICE_OVERLOAD(                                                           \
      Pair __hfma2_##suffix(Pair a, Pair b, Pair c),                                         \
      Pair(__hfma_##suffix(a.x, b.x, c.x), __hfma_##suffix(a.y, b.y, c.y)))

#define CROSSCUB_DETAIL_FMA(T, Pair)                                                   \
  CROSSCUB_DETAIL_DEVICE_OVERLOAD(T __hfma(T a, T b, T c), Its::multiply_add(a, b, c)) \
  CROSSCUB_DETAIL_DEVICE_OVERLOAD(Pair __hfma2(Pair a, Pair b, Pair c),                \
                                  Its::multiply_add_pair(a, b, c))                     \
  CROSSCUB_DETAIL_FMA_THEN(T, Pair, sat, Its::clamp_to_unit)                           \
  CROSSCUB_DETAIL_FMA_THEN(T, Pair, relu, Its::rectify)                                \
  CROSSCUB_DETAIL_DEVICE_OVERLOAD(                                                     \
      Pair __hcmadd(Pair a, Pair b, Pair c),                                           \
      __hfma2(Pair(__hneg(a.y), a.y), Pair(b.y, b.x), __hfma2(Pair(a.x, a.x), b, c)))

#define CROSSCUB_DETAIL_TO_WHOLE(T, Pair, function, mode)               \
  CROSSCUB_DETAIL_UNARY(__device__, T, Pair, h##function, h2##function, \
                        Its::narrow<T>(Its::to_whole(a, Its::Rounding::mode)))

#define CROSSCUB_DETAIL_EVALUATED(T, Pair, function, on_float, on_double) \
  CROSSCUB_DETAIL_UNARY(                                                  \
      __device__, T, Pair, h##function, h2##function,                     \
      Its::evaluate(a, [](float x) { return on_float; }, [](double x) { return on_double; }))

// These go straight to AMD's library, since fast math makes sinf and others approximate.
#define CROSSCUB_DETAIL_FROM_LIBRARY(T, Pair, function)                    \
  CROSSCUB_DETAIL_EVALUATED(T, Pair, function, __ocml_##function##_f32(x), \
                            __ocml_##function##_f64(x))

#define CROSSCUB_DETAIL_MATHEMATICS(T, Pair)                                      \
  CROSSCUB_DETAIL_TO_WHOLE(T, Pair, rint, rn)                                     \
  CROSSCUB_DETAIL_TO_WHOLE(T, Pair, trunc, rz)                                    \
  CROSSCUB_DETAIL_TO_WHOLE(T, Pair, floor, rd)                                    \
  CROSSCUB_DETAIL_TO_WHOLE(T, Pair, ceil, ru)                                     \
  CROSSCUB_DETAIL_EVALUATED(T, Pair, rcp, 1 / x, 1 / x)                           \
  CROSSCUB_DETAIL_EVALUATED(T, Pair, sqrt, __builtin_sqrtf(x), __builtin_sqrt(x)) \
  CROSSCUB_DETAIL_FROM_LIBRARY(T, Pair, rsqrt)                                    \
  CROSSCUB_DETAIL_FROM_LIBRARY(T, Pair, exp)                                      \
  CROSSCUB_DETAIL_FROM_LIBRARY(T, Pair, exp2)                                     \
  CROSSCUB_DETAIL_FROM_LIBRARY(T, Pair, exp10)                                    \
  CROSSCUB_DETAIL_FROM_LIBRARY(T, Pair, log)                                      \
  CROSSCUB_DETAIL_FROM_LIBRARY(T, Pair, log2)                                     \
  CROSSCUB_DETAIL_FROM_LIBRARY(T, Pair, log10)                                    \
  CROSSCUB_DETAIL_FROM_LIBRARY(T, Pair, sin)                                      \
  CROSSCUB_DETAIL_FROM_LIBRARY(T, Pair, cos)                                      \
  CROSSCUB_DETAIL_FROM_LIBRARY(T, Pair, tanh)                                     \
  CROSSCUB_DETAIL_UNARY(__device__, T, Pair, htanh_approx, h2tanh_approx, htanh(a))

// A value crosses lanes as the unsigned integer Bits.
#define CROSSCUB_DETAIL_SHUFFLE(T, Bits, function, Lane)                                         \
  CROSSCUB_DETAIL_DEVICE_OVERLOAD(                                                               \
      T function(T value, Lane lane, int width = warpSize),                                      \
      Its::reinterpret<T>(Bits(function(unsigned{Its::reinterpret<Bits>(value)}, lane, width)))) \
  CROSSCUB_DETAIL_DEVICE_OVERLOAD(                                                               \
      T function##_sync(unsigned mask, T value, Lane lane, int width = warpSize),                \
      Its::reinterpret<T>(                                                                       \
          Bits(function##_sync(mask, unsigned{Its::reinterpret<Bits>(value)}, lane, width))))

// unsafeAtomicAdd is HIP's.
#define CROSSCUB_DETAIL_BETWEEN_THREADS(T, Bits, add)                          \
  CROSSCUB_DETAIL_SHUFFLE(T, Bits, __shfl, int)                                \
  CROSSCUB_DETAIL_SHUFFLE(T, Bits, __shfl_up, unsigned)                        \
  CROSSCUB_DETAIL_SHUFFLE(T, Bits, __shfl_down, unsigned)                      \
  CROSSCUB_DETAIL_SHUFFLE(T, Bits, __shfl_xor, int)                            \
  CROSSCUB_DETAIL_DEVICE_OVERLOAD(                                             \
      T atomicAdd(T* address, T value),                                        \
      Its::update_atomically(address, [=](T old) { return add(old, value); })) \
  CROSSCUB_DETAIL_DEVICE_OVERLOAD(T unsafeAtomicAdd(T* address, T value), atomicAdd(address, value))

#define CROSSCUB_DETAIL_DEVICE_FUNCTIONS(T, Pair)         \
  CROSSCUB_DETAIL_FMA(T, Pair)                            \
  CROSSCUB_DETAIL_MATHEMATICS(T, Pair)                    \
  CROSSCUB_DETAIL_BETWEEN_THREADS(T, uint16_t, __hadd_rn) \
  CROSSCUB_DETAIL_BETWEEN_THREADS(Pair, uint32_t, __hadd2_rn)

#else
#define CROSSCUB_DETAIL_DEVICE_FUNCTIONS(T, Pair)
#endif

#define CROSSCUB_DETAIL_FLOAT16_FUNCTIONS(name, T, Pair) \
  CROSSCUB_DETAIL_CONVERSIONS(name, T)                   \
  CROSSCUB_DETAIL_PAIR_CONVERSIONS(name, T, Pair)        \
  CROSSCUB_DETAIL_COMPARISONS(T, Pair)                   \
  CROSSCUB_DETAIL_ARITHMETIC(T, Pair)                    \
  CROSSCUB_DETAIL_DEVICE_FUNCTIONS(T, Pair)

#define CROSSCUB_DETAIL_ARITHMETIC_OPERATOR(T, op, function)                      \
  CROSSCUB_DETAIL_OVERLOAD(T operator op(const T& a, const T& b), function(a, b)) \
  CROSSCUB_DETAIL_OVERLOAD(T& operator op## = (T & a, const T& b), a = function(a, b))

#define CROSSCUB_DETAIL_STEP_OPERATOR(T, op, function, one)            \
  CROSSCUB_DETAIL_OVERLOAD(T& operator op(T& a), a = function(a, one)) \
  template <class = void>                                              \
  __host__ __device__ inline T operator op(T& a, int) {                \
    const T before = a;                                                \
    op a;                                                              \
    return before;                                                     \
  }

#define CROSSCUB_DETAIL_ORDER_OPERATOR(T, op, function) \
  CROSSCUB_DETAIL_OVERLOAD(bool operator op(const T& a, const T& b), function(a, b))

// The names of a pair's functions have `b` before a comparison, and `two` at the end.
#define CROSSCUB_DETAIL_OPERATORS(T, b, two, one)                   \
  CROSSCUB_DETAIL_ARITHMETIC_OPERATOR(T, +, __hadd##two)            \
  CROSSCUB_DETAIL_ARITHMETIC_OPERATOR(T, -, __hsub##two)            \
  CROSSCUB_DETAIL_ARITHMETIC_OPERATOR(T, *, __hmul##two)            \
  CROSSCUB_DETAIL_ARITHMETIC_OPERATOR(T, /, __h##two##div)          \
  CROSSCUB_DETAIL_STEP_OPERATOR(T, ++, __hadd##two, one)            \
  CROSSCUB_DETAIL_STEP_OPERATOR(T, --, __hsub##two, one)            \
  CROSSCUB_DETAIL_OVERLOAD(T operator+(const T& a), a)              \
  CROSSCUB_DETAIL_OVERLOAD(T operator-(const T& a), __hneg##two(a)) \
  CROSSCUB_DETAIL_ORDER_OPERATOR(T, ==, __h##b##eq##two)            \
  CROSSCUB_DETAIL_ORDER_OPERATOR(T, !=, __h##b##neu##two)           \
  CROSSCUB_DETAIL_ORDER_OPERATOR(T, <, __h##b##lt##two)             \
  CROSSCUB_DETAIL_ORDER_OPERATOR(T, <=, __h##b##le##two)            \
  CROSSCUB_DETAIL_ORDER_OPERATOR(T, >, __h##b##gt##two)             \
  CROSSCUB_DETAIL_ORDER_OPERATOR(T, >=, __h##b##ge##two)

#define CROSSCUB_DETAIL_SCALAR_OPERATORS(T) \
  CROSSCUB_DETAIL_OPERATORS(T, , , Its::from_truth<T>(true))
#define CROSSCUB_DETAIL_PAIR_OPERATORS(Pair, T) \
  CROSSCUB_DETAIL_OPERATORS(Pair, b, 2, Pair(Its::from_truth<T>(true), Its::from_truth<T>(true)))

// NOLINTEND(bugprone-reserved-identifier, bugprone-macro-parentheses)
