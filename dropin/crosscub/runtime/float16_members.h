// The members of __half, __nv_bfloat16 and their pairs. In these macros T is the 16-bit type, Pair
// two of them, and Raw the plain struct of the same bits.
#pragma once

#include "float16_arithmetic.h"

// NOLINTBEGIN(bugprone-reserved-identifier, bugprone-macro-parentheses)

#define CROSSCUB_DETAIL_SCALAR_MEMBERS(T, Raw)                                  \
 protected:                                                                     \
  unsigned short __x;                                                           \
                                                                                \
 public:                                                                        \
  T() = default;                                                                \
  __host__ __device__ constexpr T(const Raw& raw) : __x(raw.x) {}               \
  __host__ __device__ T& operator=(const Raw& raw) {                            \
    __x = raw.x;                                                                \
    return *this;                                                               \
  }                                                                             \
  __host__ __device__ volatile T& operator=(const Raw& raw) volatile {          \
    __x = raw.x;                                                                \
    return *this;                                                               \
  }                                                                             \
  __host__ __device__ volatile T& operator=(const volatile Raw& raw) volatile { \
    __x = raw.x;                                                                \
    return *this;                                                               \
  }                                                                             \
  __host__ __device__ operator Raw() const { return {__x}; }                    \
  __host__ __device__ operator Raw() const volatile { return {__x}; }

#define CROSSCUB_DETAIL_FROM_NUMBER(T, Number)                                    \
  __host__ __device__ T(Number x) : T(crosscub::detail::Float16::narrow<T>(x)) {} \
  __host__ __device__ T& operator=(Number x) { return *this = T(x); }

#define CROSSCUB_DETAIL_TO_INTEGER(Integer)                       \
  __host__ __device__ operator Integer() const {                  \
    return crosscub::detail::Float16::to_integer<Integer>(*this); \
  }

#define CROSSCUB_DETAIL_REAL_CONVERSIONS(T) \
  CROSSCUB_DETAIL_FROM_NUMBER(T, float)     \
  CROSSCUB_DETAIL_FROM_NUMBER(T, double)    \
  __host__ __device__ operator float() const { return crosscub::detail::Float16::to_float(*this); }

#define CROSSCUB_DETAIL_BOTH_SIGNS(T, Integer)     \
  CROSSCUB_DETAIL_FROM_NUMBER(T, Integer)          \
  CROSSCUB_DETAIL_FROM_NUMBER(T, unsigned Integer) \
  CROSSCUB_DETAIL_TO_INTEGER(Integer)              \
  CROSSCUB_DETAIL_TO_INTEGER(unsigned Integer)

#define CROSSCUB_DETAIL_INTEGER_CONVERSIONS(T) \
  CROSSCUB_DETAIL_BOTH_SIGNS(T, short)         \
  CROSSCUB_DETAIL_BOTH_SIGNS(T, int)           \
  CROSSCUB_DETAIL_BOTH_SIGNS(T, long)          \
  CROSSCUB_DETAIL_BOTH_SIGNS(T, long long)     \
  CROSSCUB_DETAIL_TO_INTEGER(char)             \
  CROSSCUB_DETAIL_TO_INTEGER(signed char)      \
  CROSSCUB_DETAIL_TO_INTEGER(unsigned char)    \
  __host__ __device__ constexpr operator bool() const { return (__x & 0x7fff) != 0; }

#define CROSSCUB_DETAIL_PAIR_MEMBERS(Pair, Raw, T)                                     \
  T x;                                                                                 \
  T y;                                                                                 \
                                                                                       \
  Pair() = default;                                                                    \
  __host__ __device__ constexpr Pair(const T& low, const T& high) : x(low), y(high) {} \
  __host__ __device__ Pair(const Raw& raw)                                             \
      : Pair(crosscub::detail::Float16::reinterpret<Pair>(raw)) {}                     \
  __host__ __device__ Pair& operator=(const Raw& raw) { return *this = Pair(raw); }    \
  __host__ __device__ operator Raw() const {                                           \
    return crosscub::detail::Float16::reinterpret<Raw>(*this);                         \
  }

// HIP's types convert to and from clang's own, which AMD's built-in functions take. As templates
// these conversions take no part in any other.
#ifdef __HIP__
#define CROSSCUB_DETAIL_NATIVE_CONVERSIONS(T, Native)                                          \
  template <class Same, std::enable_if_t<std::is_same_v<Same, Native>, int> = 0>               \
  __host__ __device__ T(Same native) : T(crosscub::detail::Float16::reinterpret<T>(native)) {} \
  template <class Same, std::enable_if_t<std::is_same_v<Same, Native>, int> = 0>               \
  __host__ __device__ operator Same() const {                                                  \
    return crosscub::detail::Float16::reinterpret<Same>(*this);                                \
  }
#else
#define CROSSCUB_DETAIL_NATIVE_CONVERSIONS(T, Native)
#endif

// NOLINTEND(bugprone-reserved-identifier, bugprone-macro-parentheses)
