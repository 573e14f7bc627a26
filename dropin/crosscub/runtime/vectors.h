// CUDA's vector types, such as float3: plain structs, in C too. HIP's are classes with
// constructors, and those of four 64-bit elements have another alignment.
#pragma once

#include <hip/amd_detail/host_defines.h>

// NOLINTBEGIN(bugprone-macro-parentheses, modernize-use-using)
#ifdef __cplusplus
#include "vector_operators.h"

#define CROSSCUB_DETAIL_MAKE_VECTOR(Vector, parameters, ...) \
  __host__ __device__ constexpr Vector make_##Vector parameters { return {__VA_ARGS__}; }
#else
#define CROSSCUB_DETAIL_VECTOR_MEMBERS(Vector, ...)
#define CROSSCUB_DETAIL_MAKE_VECTOR(Vector, parameters, ...) \
  static __inline__ Vector make_##Vector parameters {        \
    Vector made = {__VA_ARGS__};                             \
    return made;                                             \
  }
#endif

#define CROSSCUB_DETAIL_VECTOR(Vector, Element, alignment, parameters, ...) \
  typedef struct __attribute__((aligned(alignment))) Vector {               \
    Element __VA_ARGS__;                                                    \
    CROSSCUB_DETAIL_VECTOR_MEMBERS(Vector, __VA_ARGS__)                     \
  } Vector;                                                                 \
  CROSSCUB_DETAIL_MAKE_VECTOR(Vector, parameters, __VA_ARGS__)

#define CROSSCUB_DETAIL_VECTOR_OF_4(Vector, T, alignment) \
  CROSSCUB_DETAIL_VECTOR(Vector, T, alignment, (T x, T y, T z, T w), x, y, z, w)

#define CROSSCUB_DETAIL_VECTORS(name, T)                                  \
  CROSSCUB_DETAIL_VECTOR(name##1, T, sizeof(T), (T x), x)                 \
  CROSSCUB_DETAIL_VECTOR(name##2, T, 2 * sizeof(T), (T x, T y), x, y)     \
  CROSSCUB_DETAIL_VECTOR(name##3, T, sizeof(T), (T x, T y, T z), x, y, z) \
  CROSSCUB_DETAIL_VECTOR_OF_4(name##4, T, sizeof(T) < 4 ? 4 * sizeof(T) : 16)

// CUDA 13 names the alignment. Source that sees an older version may repeat the typedef.
#define CROSSCUB_DETAIL_WIDE_VECTORS(name, T)                                \
  CROSSCUB_DETAIL_VECTORS(name, T)                                           \
  typedef name##4 name##4_16a;                                               \
  CROSSCUB_DETAIL_MAKE_VECTOR(name##4_16a, (T x, T y, T z, T w), x, y, z, w) \
  CROSSCUB_DETAIL_VECTOR_OF_4(name##4_32a, T, 32)

CROSSCUB_DETAIL_VECTORS(char, signed char)
CROSSCUB_DETAIL_VECTORS(uchar, unsigned char)
CROSSCUB_DETAIL_VECTORS(short, short)
CROSSCUB_DETAIL_VECTORS(ushort, unsigned short)
CROSSCUB_DETAIL_VECTORS(int, int)
CROSSCUB_DETAIL_VECTORS(uint, unsigned)
CROSSCUB_DETAIL_VECTORS(float, float)
CROSSCUB_DETAIL_WIDE_VECTORS(long, long)
CROSSCUB_DETAIL_WIDE_VECTORS(ulong, unsigned long)
CROSSCUB_DETAIL_WIDE_VECTORS(longlong, long long)
CROSSCUB_DETAIL_WIDE_VECTORS(ulonglong, unsigned long long)
CROSSCUB_DETAIL_WIDE_VECTORS(double, double)
// NOLINTEND(bugprone-macro-parentheses, modernize-use-using)

#undef CROSSCUB_DETAIL_MAKE_VECTOR
#undef CROSSCUB_DETAIL_VECTOR
#undef CROSSCUB_DETAIL_VECTOR_MEMBERS
#undef CROSSCUB_DETAIL_VECTOR_OF_4
#undef CROSSCUB_DETAIL_VECTORS
#undef CROSSCUB_DETAIL_WIDE_VECTORS
