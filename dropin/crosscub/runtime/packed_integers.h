// CUDA's intrinsics on a word of two 16-bit or four 8-bit integers.
#pragma once

#include <cstdint>
#include <limits>

#include "hip.h"

namespace crosscub::detail {

template <class Field>
constexpr int field_of(unsigned word, unsigned index) {
  return static_cast<Field>(word >> (8 * sizeof(Field) * index));
}

// Packs the low bits of `op` of each pair of fields.
template <class Field, class Op>
constexpr unsigned map_fields(unsigned a, unsigned b, Op op) {
  constexpr unsigned kBits = 8 * sizeof(Field);
  unsigned word = 0;
  for (unsigned i = 0; i < 32 / kBits; ++i) {
    const unsigned field = op(field_of<Field>(a, i), field_of<Field>(b, i));
    word |= (field & ((1U << kBits) - 1)) << (kBits * i);
  }
  return word;
}

template <class Field>
constexpr int saturate(int x) {
  constexpr int kLowest = std::numeric_limits<Field>::min();
  constexpr int kHighest = std::numeric_limits<Field>::max();
  return x < kLowest ? kLowest : x > kHighest ? kHighest : x;
}

constexpr int magnitude(int x) { return x < 0 ? -x : x; }

template <class Field>
constexpr unsigned sum_of_distances(unsigned a, unsigned b) {
  unsigned sum = 0;
  for (unsigned i = 0; i < 4 / sizeof(Field); ++i) {
    sum += magnitude(field_of<Field>(a, i) - field_of<Field>(b, i));
  }
  return sum;
}

// The two halves of `a` times two bytes of `b`, from `first_byte` on.
template <class Half, class Byte>
constexpr unsigned dot2(unsigned a, unsigned b, unsigned first_byte, unsigned sum) {
  for (unsigned i = 0; i < 2; ++i) sum += field_of<Half>(a, i) * field_of<Byte>(b, first_byte + i);
  return sum;
}

}  // namespace crosscub::detail

// NOLINTBEGIN(bugprone-reserved-identifier, bugprone-macro-parentheses)

// `result` is an expression in the fields x and y, of the type Field.
#define CROSSCUB_DETAIL_PACKED_AS(name, Type, result)                           \
  __device__ inline unsigned name(unsigned a, unsigned b) {                     \
    using namespace crosscub::detail;                                           \
    using Field = Type;                                                         \
    return map_fields<Field>(a, b, [](int x, int y) -> int { return result; }); \
  }
#define CROSSCUB_DETAIL_SIGNED(name, result)          \
  CROSSCUB_DETAIL_PACKED_AS(name##2, int16_t, result) \
  CROSSCUB_DETAIL_PACKED_AS(name##4, int8_t, result)
#define CROSSCUB_DETAIL_UNSIGNED(name, result)         \
  CROSSCUB_DETAIL_PACKED_AS(name##2, uint16_t, result) \
  CROSSCUB_DETAIL_PACKED_AS(name##4, uint8_t, result)
#define CROSSCUB_DETAIL_BOTH(name, result) \
  CROSSCUB_DETAIL_SIGNED(name##s, result) CROSSCUB_DETAIL_UNSIGNED(name##u, result)
#define CROSSCUB_DETAIL_COMPARISON(name, op) \
  CROSSCUB_DETAIL_BOTH(__vcmp##name, -(x op y)) CROSSCUB_DETAIL_BOTH(__vset##name, x op y)

CROSSCUB_DETAIL_UNSIGNED(__vadd, x + y)
CROSSCUB_DETAIL_UNSIGNED(__vsub, x - y)
CROSSCUB_DETAIL_SIGNED(__vaddss, saturate<Field>(x + y))
CROSSCUB_DETAIL_SIGNED(__vsubss, saturate<Field>(x - y))
CROSSCUB_DETAIL_UNSIGNED(__vaddus, saturate<Field>(x + y))
CROSSCUB_DETAIL_UNSIGNED(__vsubus, saturate<Field>(x - y))
CROSSCUB_DETAIL_UNSIGNED(__vhaddu, (x + y) >> 1)
// A half is rounded away from zero.
CROSSCUB_DETAIL_BOTH(__vavg, (x + y + (x + y >= 0)) >> 1)
CROSSCUB_DETAIL_BOTH(__vabsdiff, magnitude(x - y))
CROSSCUB_DETAIL_BOTH(__vmin, x < y ? x : y)
CROSSCUB_DETAIL_BOTH(__vmax, x < y ? y : x)
CROSSCUB_DETAIL_UNSIGNED(__vcmpeq, -(x == y))
CROSSCUB_DETAIL_UNSIGNED(__vcmpne, -(x != y))
CROSSCUB_DETAIL_UNSIGNED(__vseteq, x == y)
CROSSCUB_DETAIL_UNSIGNED(__vsetne, x != y)
CROSSCUB_DETAIL_COMPARISON(lt, <)
CROSSCUB_DETAIL_COMPARISON(le, <=)
CROSSCUB_DETAIL_COMPARISON(gt, >)
CROSSCUB_DETAIL_COMPARISON(ge, >=)

#define CROSSCUB_DETAIL_DERIVED(n, Signed, Unsigned)                                           \
  __device__ inline unsigned __vneg##n(unsigned a) { return __vsub##n(0, a); }                 \
  __device__ inline unsigned __vnegss##n(unsigned a) { return __vsubss##n(0, a); }             \
  __device__ inline unsigned __vabs##n(unsigned a) { return __vabsdiffs##n(a, 0); }            \
  __device__ inline unsigned __vabsss##n(unsigned a) { return __vmaxs##n(a, __vnegss##n(a)); } \
  __device__ inline unsigned __vsads##n(unsigned a, unsigned b) {                              \
    return crosscub::detail::sum_of_distances<Signed>(a, b);                                   \
  }                                                                                            \
  __device__ inline unsigned __vsadu##n(unsigned a, unsigned b) {                              \
    return crosscub::detail::sum_of_distances<Unsigned>(a, b);                                 \
  }
CROSSCUB_DETAIL_DERIVED(2, int16_t, uint16_t)
CROSSCUB_DETAIL_DERIVED(4, int8_t, uint8_t)

#define CROSSCUB_DETAIL_DOT2(name, first_byte, Word, Halves, Bytes, Half, Byte) \
  __device__ inline Word name(Word a, Word b, Word sum) {                       \
    return crosscub::detail::dot2<Half, Byte>(a, b, first_byte, sum);           \
  }                                                                             \
  __device__ inline Word name(Halves a, Bytes b, Word sum) {                    \
    return name(__builtin_bit_cast(Word, a), __builtin_bit_cast(Word, b), sum); \
  }
#define CROSSCUB_DETAIL_DOTS(Word, Halves, Bytes, Half, Byte)                       \
  CROSSCUB_DETAIL_DOT2(__dp2a_lo, 0, Word, Halves, Bytes, Half, Byte)               \
  CROSSCUB_DETAIL_DOT2(__dp2a_hi, 2, Word, Halves, Bytes, Half, Byte)               \
  __device__ inline Word __dp4a(Bytes a, Bytes b, Word sum) {                       \
    return amd_mixed_dot(a, b, sum, /*saturate=*/false);                            \
  }                                                                                 \
  __device__ inline Word __dp4a(Word a, Word b, Word sum) {                         \
    return __dp4a(__builtin_bit_cast(Bytes, a), __builtin_bit_cast(Bytes, b), sum); \
  }
CROSSCUB_DETAIL_DOTS(int, short2, char4, int16_t, int8_t)
CROSSCUB_DETAIL_DOTS(unsigned, ushort2, uchar4, uint16_t, uint8_t)

#undef CROSSCUB_DETAIL_BOTH
#undef CROSSCUB_DETAIL_COMPARISON
#undef CROSSCUB_DETAIL_DERIVED
#undef CROSSCUB_DETAIL_DOT2
#undef CROSSCUB_DETAIL_DOTS
#undef CROSSCUB_DETAIL_PACKED_AS
#undef CROSSCUB_DETAIL_SIGNED
#undef CROSSCUB_DETAIL_UNSIGNED

// NOLINTEND(bugprone-reserved-identifier, bugprone-macro-parentheses)
