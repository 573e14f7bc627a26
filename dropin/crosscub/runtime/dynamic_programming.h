// CUDA's DPX functions: minima and maxima of sums, on a word or on each of its halves.
#pragma once

#include <cstdint>

#include "min_max.h"
#include "packed_integers.h"

// NOLINTBEGIN(bugprone-reserved-identifier, bugprone-macro-parentheses)

#define CROSSCUB_DETAIL_DPX(T, name, operands, ...) \
  __host__ __device__ inline T name operands CROSSCUB_DETAIL_OVERRIDES_HIP { return __VA_ARGS__; }

// `pick` is min or max, and a flag says whether `a op b`.
#define CROSSCUB_DETAIL_ON_WORDS(pick, op, kind, T)                                       \
  CROSSCUB_DETAIL_DPX(T, __vi##pick##3_##kind, (T a, T b, T c), pick(pick(a, b), c))      \
  CROSSCUB_DETAIL_DPX(T, __viadd##pick##_##kind, (T a, T b, T c), pick(T(0U + a + b), c)) \
  CROSSCUB_DETAIL_DPX(T, __vib##pick##_##kind, (T a, T b, bool* flag), *flag = a op b, pick(a, b))

#define CROSSCUB_DETAIL_HALVES(Half, a, b, result) \
  crosscub::detail::map_fields<Half>(a, b, [](int x, int y) { return result; })
#define CROSSCUB_DETAIL_ON_HALVES(pick, op, kind, Half)                                       \
  CROSSCUB_DETAIL_DPX(                                                                        \
      unsigned, __vi##pick##3_##kind, (unsigned a, unsigned b, unsigned c),                   \
      CROSSCUB_DETAIL_HALVES(Half, CROSSCUB_DETAIL_HALVES(Half, a, b, x op y ? x : y), c,     \
                             x op y ? x : y))                                                 \
  CROSSCUB_DETAIL_DPX(unsigned, __viadd##pick##_##kind, (unsigned a, unsigned b, unsigned c), \
                      __vi##pick##3_##kind(CROSSCUB_DETAIL_HALVES(Half, a, b, x + y), c, c))  \
  CROSSCUB_DETAIL_DPX(unsigned, __vib##pick##_##kind,                                         \
                      (unsigned a, unsigned b, bool* high, bool* low),                        \
                      *high = Half(a >> 16) op Half(b >> 16), *low = Half(a) op Half(b),      \
                      __vi##pick##3_##kind(a, b, b))

#define CROSSCUB_DETAIL_RELU(pick, kind, T)                                   \
  CROSSCUB_DETAIL_DPX(T, __vi##pick##3_##kind##_relu, (T a, T b, T c),        \
                      __vimax3_##kind(__vi##pick##3_##kind(a, b, c), 0, 0))   \
  CROSSCUB_DETAIL_DPX(T, __viadd##pick##_##kind##_relu, (T a, T b, T c),      \
                      __vimax3_##kind(__viadd##pick##_##kind(a, b, c), 0, 0)) \
  CROSSCUB_DETAIL_DPX(T, __vi##pick##_##kind##_relu, (T a, T b),              \
                      __vi##pick##3_##kind##_relu(a, b, b))

#define CROSSCUB_DETAIL_FAMILY(pick, op)               \
  CROSSCUB_DETAIL_ON_WORDS(pick, op, s32, int)         \
  CROSSCUB_DETAIL_ON_WORDS(pick, op, u32, unsigned)    \
  CROSSCUB_DETAIL_ON_HALVES(pick, op, s16x2, int16_t)  \
  CROSSCUB_DETAIL_ON_HALVES(pick, op, u16x2, uint16_t) \
  CROSSCUB_DETAIL_RELU(pick, s32, int)                 \
  CROSSCUB_DETAIL_RELU(pick, s16x2, unsigned)
CROSSCUB_DETAIL_FAMILY(max, >=)
CROSSCUB_DETAIL_FAMILY(min, <=)

#undef CROSSCUB_DETAIL_DPX
#undef CROSSCUB_DETAIL_FAMILY
#undef CROSSCUB_DETAIL_HALVES
#undef CROSSCUB_DETAIL_ON_HALVES
#undef CROSSCUB_DETAIL_ON_WORDS
#undef CROSSCUB_DETAIL_RELU

// NOLINTEND(bugprone-reserved-identifier, bugprone-macro-parentheses)
