// What cuda_fp8.h, cuda_fp6.h and cuda_fp4.h have in common: the functions that convert to a
// format, and the members of its types for one, two and four numbers.
#pragma once

#include "narrow_floats.h"

// NOLINTBEGIN(bugprone-reserved-identifier, bugprone-macro-parentheses)

#define CROSSCUB_DETAIL_SPREAD(...) __VA_ARGS__

// The function `one` converts a From, and `two` a Pair of them, whose results lie `step` bits
// apart.
#define CROSSCUB_DETAIL_NARROWING(one, two, From, Pair, Result2, step, parameters, arguments, ...) \
  __host__ __device__ inline unsigned char one(From x, CROSSCUB_DETAIL_SPREAD parameters) {        \
    return static_cast<unsigned char>(__VA_ARGS__);                                                \
  }                                                                                                \
  __host__ __device__ inline Result2 two(Pair x, CROSSCUB_DETAIL_SPREAD parameters) {              \
    return static_cast<Result2>(one(From{x.x}, CROSSCUB_DETAIL_SPREAD arguments) |                 \
                                one(From{x.y}, CROSSCUB_DETAIL_SPREAD arguments) << step);         \
  }

// The functions for all four sources. `encode` takes a float or a double, and the arguments. The
// name for a pair of bfloat16 differs between formats.
#define CROSSCUB_DETAIL_NARROWINGS(to, bfloat16s, Result2, step, encode, parameters, arguments)  \
  CROSSCUB_DETAIL_NARROWING(__nv_cvt_float_to_##to, __nv_cvt_float2_to_##to##x2, float, float2,  \
                            Result2, step, parameters, arguments,                                \
                            encode(x, CROSSCUB_DETAIL_SPREAD arguments))                         \
  CROSSCUB_DETAIL_NARROWING(__nv_cvt_double_to_##to, __nv_cvt_double2_to_##to##x2, double,       \
                            double2, Result2, step, parameters, arguments,                       \
                            encode(x, CROSSCUB_DETAIL_SPREAD arguments))                         \
  CROSSCUB_DETAIL_NARROWING(                                                                     \
      __nv_cvt_halfraw_to_##to, __nv_cvt_halfraw2_to_##to##x2, __half_raw, __half2_raw, Result2, \
      step, parameters, arguments,                                                               \
      encode(crosscub::detail::NarrowLanes::widen(x), CROSSCUB_DETAIL_SPREAD arguments))         \
  CROSSCUB_DETAIL_NARROWING(                                                                     \
      __nv_cvt_bfloat16raw_to_##to, __nv_cvt_##bfloat16s##_to_##to##x2, __nv_bfloat16_raw,       \
      __nv_bfloat162_raw, Result2, step, parameters, arguments,                                  \
      encode(crosscub::detail::NarrowLanes::widen(x), CROSSCUB_DETAIL_SPREAD arguments))

// Each header overloads crosscub_detail_format, which gives the NarrowFormat of an interpretation.
#define CROSSCUB_DETAIL_WIDENINGS(from, step)                                                      \
  __host__ __device__ inline __half_raw __nv_cvt_##from##_to_halfraw(                              \
      __nv_##from##_storage_t x, __nv_##from##_interpretation_t kind) {                            \
    return crosscub::detail::NarrowLanes::raw<__half_raw>(crosscub_detail_format(kind).decode(x)); \
  }                                                                                                \
  __host__ __device__ inline __half2_raw __nv_cvt_##from##x2_to_halfraw2(                          \
      __nv_##from##x2_storage_t x, __nv_##from##_interpretation_t kind) {                          \
    return crosscub::detail::NarrowLanes::raw<__half2_raw>(                                        \
        crosscub_detail_format(kind).decode(x),                                                    \
        crosscub_detail_format(kind).decode(unsigned{x} >> step));                                 \
  }

// All functions of a family whose caller chooses the rounding, and that always saturates.
#define CROSSCUB_DETAIL_ROUNDED_NARROWINGS(family, step)                               \
  template <class Real>                                                                \
  __host__ __device__ unsigned crosscub_detail_encode(                                 \
      Real x, __nv_##family##_interpretation_t kind, cudaRoundMode mode) {             \
    return crosscub_detail_format(kind).encode(x, true, mode);                         \
  }                                                                                    \
  CROSSCUB_DETAIL_NARROWINGS(                                                          \
      family, bfloat16raw2, __nv_##family##x2_storage_t, step, crosscub_detail_encode, \
      (__nv_##family##_interpretation_t kind, cudaRoundMode mode), (kind, mode))       \
  CROSSCUB_DETAIL_WIDENINGS(family, step)

// In a type's members, `pack` makes one lane of a float or a double, and `lane` reads one.

#define CROSSCUB_DETAIL_NARROW_FROM(T, Number, value) \
  __host__ __device__ explicit T(Number x) : __x(static_cast<decltype(__x)>(value)) {}

#define CROSSCUB_DETAIL_NARROW_FROM_INTEGERS(T, Integer)                 \
  CROSSCUB_DETAIL_NARROW_FROM(T, Integer, pack(Lanes::widen_integer(x))) \
  CROSSCUB_DETAIL_NARROW_FROM(T, unsigned Integer, pack(Lanes::widen_integer(x)))

#define CROSSCUB_DETAIL_NARROW_FROM_1(T)                                  \
  CROSSCUB_DETAIL_NARROW_FROM(T, float, pack(x))                          \
  CROSSCUB_DETAIL_NARROW_FROM(T, double, pack(x))                         \
  CROSSCUB_DETAIL_NARROW_FROM(T, __half, pack(Lanes::to_float(x)))        \
  CROSSCUB_DETAIL_NARROW_FROM(T, __nv_bfloat16, pack(Lanes::to_float(x))) \
  CROSSCUB_DETAIL_NARROW_FROM_INTEGERS(T, short)                          \
  CROSSCUB_DETAIL_NARROW_FROM_INTEGERS(T, int)                            \
  CROSSCUB_DETAIL_NARROW_FROM_INTEGERS(T, long)                           \
  CROSSCUB_DETAIL_NARROW_FROM_INTEGERS(T, long long)

#define CROSSCUB_DETAIL_NARROW_FROM_2(T)                                                    \
  CROSSCUB_DETAIL_NARROW_FROM(T, float2, pack(x.x, x.y))                                    \
  CROSSCUB_DETAIL_NARROW_FROM(T, double2, pack(x.x, x.y))                                   \
  CROSSCUB_DETAIL_NARROW_FROM(T, __half2, pack(Lanes::to_float(x.x), Lanes::to_float(x.y))) \
  CROSSCUB_DETAIL_NARROW_FROM(T, __nv_bfloat162, pack(Lanes::to_float(x.x), Lanes::to_float(x.y)))

#define CROSSCUB_DETAIL_NARROW_FROM_PAIRS(T, Pair)                                        \
  __host__ __device__ explicit T(Pair low, Pair high)                                     \
      : T(float4{Lanes::to_float(low.x), Lanes::to_float(low.y), Lanes::to_float(high.x), \
                 Lanes::to_float(high.y)}) {}

#define CROSSCUB_DETAIL_NARROW_FROM_4(T)                            \
  CROSSCUB_DETAIL_NARROW_FROM(T, float4, pack(x.x, x.y, x.z, x.w))  \
  CROSSCUB_DETAIL_NARROW_FROM(T, double4, pack(x.x, x.y, x.z, x.w)) \
  CROSSCUB_DETAIL_NARROW_FROM_PAIRS(T, __half2)                     \
  CROSSCUB_DETAIL_NARROW_FROM_PAIRS(T, __nv_bfloat162)

#define CROSSCUB_DETAIL_NARROW_TO(Number, ...) \
  __host__ __device__ explicit operator Number() const { return __VA_ARGS__; }

#define CROSSCUB_DETAIL_NARROW_TO_INTEGER(Integer) \
  CROSSCUB_DETAIL_NARROW_TO(Integer, Lanes::to_integer<Integer>(lane(0)))

#define CROSSCUB_DETAIL_NARROW_TO_INTEGERS(Integer) \
  CROSSCUB_DETAIL_NARROW_TO_INTEGER(signed Integer) \
  CROSSCUB_DETAIL_NARROW_TO_INTEGER(unsigned Integer)

#define CROSSCUB_DETAIL_NARROW_TO_1(T)                                                \
  CROSSCUB_DETAIL_NARROW_TO(float, Lanes::as_float(lane(0)))                          \
  CROSSCUB_DETAIL_NARROW_TO(double, Lanes::as_double(lane(0)))                        \
  CROSSCUB_DETAIL_NARROW_TO(__half, Lanes::as_float16<__half>(lane(0)))               \
  CROSSCUB_DETAIL_NARROW_TO(__nv_bfloat16, Lanes::as_float16<__nv_bfloat16>(lane(0))) \
  CROSSCUB_DETAIL_NARROW_TO(bool, Lanes::magnitude(lane(0)) != 0)                     \
  CROSSCUB_DETAIL_NARROW_TO_INTEGER(char)                                             \
  CROSSCUB_DETAIL_NARROW_TO_INTEGERS(char)                                            \
  CROSSCUB_DETAIL_NARROW_TO_INTEGERS(short)                                           \
  CROSSCUB_DETAIL_NARROW_TO_INTEGERS(int)                                             \
  CROSSCUB_DETAIL_NARROW_TO_INTEGERS(long)                                            \
  CROSSCUB_DETAIL_NARROW_TO_INTEGERS(long long)

#define CROSSCUB_DETAIL_NARROW_TO_2(T)                                                    \
  CROSSCUB_DETAIL_NARROW_TO(float2, {Lanes::as_float(lane(0)), Lanes::as_float(lane(1))}) \
  CROSSCUB_DETAIL_NARROW_TO(                                                              \
      __half2, {Lanes::as_float16<__half>(lane(0)), Lanes::as_float16<__half>(lane(1))})  \
  CROSSCUB_DETAIL_NARROW_TO(__nv_bfloat162, {Lanes::as_float16<__nv_bfloat16>(lane(0)),   \
                                             Lanes::as_float16<__nv_bfloat16>(lane(1))})

#define CROSSCUB_DETAIL_NARROW_TO_4(T)                                                   \
  CROSSCUB_DETAIL_NARROW_TO(float4, {Lanes::as_float(lane(0)), Lanes::as_float(lane(1)), \
                                     Lanes::as_float(lane(2)), Lanes::as_float(lane(3))})

// CUDA has switches that take a header's conversions away. `kept` is one of these.
#define CROSSCUB_DETAIL_NO_CONVERSIONS(T, count)
#define CROSSCUB_DETAIL_CONSTRUCTORS(T, count) CROSSCUB_DETAIL_NARROW_FROM_##count(T)
#define CROSSCUB_DETAIL_ALL_CONVERSIONS(T, count) \
  CROSSCUB_DETAIL_NARROW_FROM_##count(T) CROSSCUB_DETAIL_NARROW_TO_##count(T)

// `encoded` is in terms of the number x, and `decoded`, a Wide, in terms of `bits`.
#define CROSSCUB_DETAIL_NARROW_TYPE(T, count, Storage, kept, step, encoded, Wide, decoded) \
  struct T {                                                                               \
    Storage __x;                                                                           \
                                                                                           \
    T() = default;                                                                         \
   kept(T, count)                                                                          \
                                                                                           \
       private : using Lanes = crosscub::detail::NarrowLanes;                              \
    __host__ __device__ static unsigned pack() { return 0; }                               \
    template <class Real, class... Others>                                                 \
    __host__ __device__ static unsigned pack(Real x, Others... others) {                   \
      return (encoded) | pack(others...) << step;                                          \
    }                                                                                      \
    __host__ __device__ Wide lane(int index) const {                                       \
      const unsigned bits = unsigned{__x} >> (step * index);                               \
      return decoded;                                                                      \
    }                                                                                      \
  };

#define CROSSCUB_DETAIL_NARROW_TYPES(family, name, ...)                                          \
  CROSSCUB_DETAIL_NARROW_TYPE(__nv_##family##_##name, 1, __nv_##family##_storage_t, __VA_ARGS__) \
  CROSSCUB_DETAIL_NARROW_TYPE(__nv_##family##x2_##name, 2, __nv_##family##x2_storage_t,          \
                              __VA_ARGS__)                                                       \
  CROSSCUB_DETAIL_NARROW_TYPE(__nv_##family##x4_##name, 4, __nv_##family##x4_storage_t, __VA_ARGS__)

// The three types of a format with a sign. They round to nearest, and saturate.
#define CROSSCUB_DETAIL_SIGNED_NARROW_TYPES(family, name, kept, step, format)                      \
  CROSSCUB_DETAIL_NARROW_TYPES(family, name, kept, step, format.encode(x, true, cudaRoundNearest), \
                               __half, format.decode(bits))

// NOLINTEND(bugprone-reserved-identifier, bugprone-macro-parentheses)
