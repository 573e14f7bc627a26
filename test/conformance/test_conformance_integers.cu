// CUDA's functions of integers, all of which it defines to the bit.
#include <algorithm>
#include <cmath>
#include <limits>

#include "test/conformance/atomics.cuh"
#include "test/conformance/harness.cuh"

namespace {

using namespace conformance;
using i64 = long long;
using u64 = unsigned long long;
using u32 = unsigned;

// NOLINTBEGIN(bugprone-macro-parentheses)

template <class T>
constexpr int kWidth = 8 * sizeof(T);

bool has_bit(u64 bits, int index) { return (bits >> index & 1) != 0; }

template <class T>
T reversed(T bits) {
  T result = 0;
  for (int i = 0; i < kWidth<T>; ++i) result = result << 1 | has_bit(bits, i);
  return result;
}

template <class T>
int ones(T bits) {
  int count = 0;
  for (int i = 0; i < kWidth<T>; ++i) count += has_bit(bits, i);
  return count;
}

template <class T>
int trailing_zeros(T bits) {
  int count = 0;
  while (count < kWidth<T> && !has_bit(bits, count)) ++count;
  return count;
}

u32 nth_one(u32 mask, int base, int offset) {
  if (offset == 0) return has_bit(mask, base) ? base : ~0U;
  for (int i = base, left = std::abs(offset); i >= 0 && i < 32; i += offset < 0 ? -1 : 1) {
    if (has_bit(mask, i) && --left == 0) return i;
  }
  return ~0U;
}

u64 joined(u32 low, u32 high) { return u64{high} << 32 | low; }

u32 permuted(u64 bytes, u32 selector) {
  u32 result = 0;
  for (int i = 0; i < 4; ++i) result |= (bytes >> 8 * (selector >> 4 * i & 7) & 0xff) << 8 * i;
  return result;
}

GROUP(Bits);
ON_DEVICE(u32, (u32 a), __brev(a), reversed(a));
ON_DEVICE(u64, (u64 a), __brevll(a), reversed(a));
ON_DEVICE(int, (u32 a), __popc(a), ones(a));
ON_DEVICE(int, (u64 a), __popcll(a), ones(a));
ON_DEVICE(int, (int a), __clz(a), trailing_zeros(reversed<u32>(a)));
ON_DEVICE(int, (i64 a), __clzll(a), trailing_zeros(reversed<u64>(a)));
ON_DEVICE(int, (int a), __ffs(a), a == 0 ? 0 : trailing_zeros(a) + 1);
ON_DEVICE(int, (u32 a), __ffs(a), a == 0 ? 0 : trailing_zeros(a) + 1);
ON_DEVICE(int, (size_t a), __ffs(a), u32(a) == 0 ? 0 : trailing_zeros(a) + 1);
ON_DEVICE(int, (i64 a), __ffsll(a), a == 0 ? 0 : trailing_zeros(a) + 1);
ON_DEVICE(int, (u64 a), __ffsll(a), a == 0 ? 0 : trailing_zeros(a) + 1);
ON_DEVICE(int, (uint64_t a), __ffsll(a), a == 0 ? 0 : trailing_zeros(a) + 1);
ON_DEVICE(int, (u32 a), __ffsll(a), a == 0 ? 0 : trailing_zeros(a) + 1);
ON_DEVICE(u32, (u32 a, u32 b, int8_t c), __fns(a, b % 32, c), nth_one(a, b % 32, c));
ON_DEVICE(u32, (u32 a, u32 b, u32 c), __byte_perm(a, b, c), permuted(joined(a, b), c));
ON_DEVICE(u32, (u32 a, u32 b, u32 c), __funnelshift_l(a, b, c), joined(a, b) << c % 32 >> 32);
ON_DEVICE(u32, (u32 a, u32 b, u32 c), __funnelshift_r(a, b, c), u32(joined(a, b) >> c % 32));
ON_DEVICE(u32, (u32 a, u32 b, u32 c), __funnelshift_lc(a, b, c),
          joined(a, b) << std::min(c, 32U) >> 32);
ON_DEVICE(u32, (u32 a, u32 b, u32 c), __funnelshift_rc(a, b, c),
          u32(joined(a, b) >> std::min(c, 32U)));

i64 low_24(int a) { return (a & 0x7fffff) - (a & 0x800000); }

GROUP(IntegerArithmetic);
ON_DEVICE(int, (int a, int b), __mulhi(a, b), i64{a} * b >> 32);
ON_DEVICE(u32, (u32 a, u32 b), __umulhi(a, b), u64{a} * b >> 32);
ON_DEVICE(i64, (i64 a, i64 b), __mul64hi(a, b), i64(__int128_t{a} * b >> 64));
ON_DEVICE(u64, (u64 a, u64 b), __umul64hi(a, b), u64(__uint128_t{a} * b >> 64));
ON_DEVICE(int, (int a, int b), __mul24(a, b), int(low_24(a) * low_24(b)));
ON_DEVICE(u32, (u32 a, u32 b), __umul24(a, b), (a & 0xffffff) * (b & 0xffffff));
// The operands' top bits stay out of a product that is added to 64 bits, such as to a pointer.
ON_DEVICE(u64, (u64 a, u64 b), a + __umul24(u32(b), 6), a + (b & 0xffffff) * 6);
ON_DEVICE(u64, (u64 a, u64 b), a + __mul24(int(b), -6), a + low_24(int(b)) * -6);
ON_DEVICE(int, (int a, int b), __hadd(a, b), (i64{a} + b) >> 1);
ON_DEVICE(int, (int a, int b), __rhadd(a, b), (i64{a} + b + 1) >> 1);
ON_DEVICE(u32, (u32 a, u32 b), __uhadd(a, b), (u64{a} + b) >> 1);
ON_DEVICE(u32, (u32 a, u32 b), __urhadd(a, b), (u64{a} + b + 1) >> 1);
ON_DEVICE(u32, (int a, int b, u32 c), __sad(a, b, c), u32(std::abs(i64{a} - b) + c));
ON_DEVICE(u64, (int a, int b), u64{__sad(a, b, 0)}, std::abs(i64{a} - b));
ON_DEVICE(u32, (u32 a, u32 b, u32 c), __usad(a, b, c), u32(std::abs(i64{a} - b) + c));

template <class T>
Expected magnitude(T a) {
  return a == std::numeric_limits<T>::min() ? unspecified() : exactly(a < 0 ? -a : a);
}

#define MIN_MAX(prefix, Result, A, B)                                     \
  ON_BOTH(Result, (A a, B b), prefix##min(a, b), std::min<Result>(a, b)); \
  ON_BOTH(Result, (A a, B b), prefix##max(a, b), std::max<Result>(a, b))
#define MIN_MAX_OF_WIDTH(Signed, Unsigned) \
  MIN_MAX(, Signed, Signed, Signed);       \
  MIN_MAX(, Unsigned, Unsigned, Unsigned); \
  MIN_MAX(, Unsigned, Signed, Unsigned);   \
  MIN_MAX(, Unsigned, Unsigned, Signed)

GROUP(IntegerOverloads);
MIN_MAX_OF_WIDTH(int, u32);
MIN_MAX_OF_WIDTH(long, unsigned long);
MIN_MAX_OF_WIDTH(i64, u64);
MIN_MAX(, int, short, short);
MIN_MAX(, int, uint8_t, int);
MIN_MAX(, int, int8_t, uint16_t);
MIN_MAX(, u32, u32, short);
MIN_MAX(u, u32, u32, u32);
MIN_MAX(ll, i64, i64, i64);
MIN_MAX(ull, u64, u64, u64);
ON_DEVICE(u32, (int a), min(blockDim.y, a), std::min<u32>(1, a));
ON_BOTH(int, (short a), abs(a), magnitude<int>(a));
ON_BOTH(int, (int a), abs(a), magnitude(a));
ON_BOTH(long, (long a), abs(a), magnitude(a));
ON_BOTH(i64, (i64 a), abs(a), magnitude(a));
ON_BOTH(i64, (i64 a), std::abs(a), magnitude(a));
ON_BOTH(long, (long a), labs(a), magnitude(a));
ON_BOTH(i64, (i64 a), llabs(a), magnitude(a));

namespace with_std {
using namespace std;
ON_BOTH(size_t, (size_t a, size_t b), min(a, b), a < b ? a : b);
ON_BOTH(u32, (int a, u32 b), max(a, b), u32(a) < b ? b : a);
}  // namespace with_std

template <class Field>
i64 field(u32 word, int index) {
  Field fields[4 / sizeof(Field)];
  memcpy(fields, &word, sizeof(word));
  return fields[index];
}

// `op` of each three fields, cut to a field's width.
template <class Field, class Op>
u32 each_field(u32 a, u32 b, u32 c, Op op) {
  Field fields[4 / sizeof(Field)];
  for (size_t i = 0; i < 4 / sizeof(Field); ++i) {
    fields[i] = Field(op(field<Field>(a, i), field<Field>(b, i), field<Field>(c, i)));
  }
  u32 word = 0;
  memcpy(&word, fields, sizeof(word));
  return word;
}

template <class Field>
u32 distances(u32 a, u32 b) {
  u32 sum = 0;
  for (size_t i = 0; i < 4 / sizeof(Field); ++i) {
    sum += std::abs(field<Field>(a, i) - field<Field>(b, i));
  }
  return sum;
}

// `result` is an expression in x, y and z, which are fields of a, b and c, and in their type F.
#define FIELDS(Field, a, b, c, result)                                                   \
  each_field<Field>(a, b, c, [](i64 x, [[maybe_unused]] i64 y, [[maybe_unused]] i64 z) { \
    using F [[maybe_unused]] = Field;                                                    \
    return result;                                                                       \
  })
#define UNARY(name, result)                                              \
  ON_DEVICE(u32, (u32 a), name##2(a), FIELDS(int16_t, a, 0, 0, result)); \
  ON_DEVICE(u32, (u32 a), name##4(a), FIELDS(int8_t, a, 0, 0, result))
#define BINARY(name, Half, Byte, result)                                        \
  ON_DEVICE(u32, (u32 a, u32 b), name##2(a, b), FIELDS(Half, a, b, 0, result)); \
  ON_DEVICE(u32, (u32 a, u32 b), name##4(a, b), FIELDS(Byte, a, b, 0, result))
#define SIGNED(name, result) BINARY(name, int16_t, int8_t, result)
#define UNSIGNED(name, result) BINARY(name, uint16_t, uint8_t, result)
#define BOTH(name, result) \
  SIGNED(name##s, result); \
  UNSIGNED(name##u, result)

GROUP(PackedArithmetic);
UNARY(__vabs, std::abs(x));
UNARY(__vabsss, rounded<F>(std::abs(x)));
UNARY(__vneg, -x);
UNARY(__vnegss, rounded<F>(-x));
UNSIGNED(__vadd, x + y);
UNSIGNED(__vsub, x - y);
SIGNED(__vaddss, rounded<F>(x + y));
SIGNED(__vsubss, rounded<F>(x - y));
UNSIGNED(__vaddus, rounded<F>(x + y));
UNSIGNED(__vsubus, rounded<F>(x - y));
UNSIGNED(__vhaddu, (x + y) / 2);
BOTH(__vavg, std::lround((x + y) / 2.0));
BOTH(__vabsdiff, std::abs(x - y));
BOTH(__vmin, std::min(x, y));
BOTH(__vmax, std::max(x, y));
ON_DEVICE(u32, (u32 a, u32 b), __vsads2(a, b), distances<int16_t>(a, b));
ON_DEVICE(u32, (u32 a, u32 b), __vsads4(a, b), distances<int8_t>(a, b));
ON_DEVICE(u32, (u32 a, u32 b), __vsadu2(a, b), distances<uint16_t>(a, b));
ON_DEVICE(u32, (u32 a, u32 b), __vsadu4(a, b), distances<uint8_t>(a, b));

#define COMPARISON(KIND, name, op)     \
  KIND(__vcmp##name, x op y ? -1 : 0); \
  KIND(__vset##name, x op y ? 1 : 0)

GROUP(PackedComparisons);
COMPARISON(UNSIGNED, eq, ==);
COMPARISON(UNSIGNED, ne, !=);
COMPARISON(BOTH, lt, <);
COMPARISON(BOTH, le, <=);
COMPARISON(BOTH, gt, >);
COMPARISON(BOTH, ge, >=);

// The fields of `a` times as many bytes of `b`, from `first` on.
template <class Field, class Byte>
i64 dot(u32 a, u32 b, int first) {
  i64 sum = 0;
  for (size_t i = 0; i < 4 / sizeof(Field); ++i) {
    sum += field<Field>(a, i) * field<Byte>(b, first + i);
  }
  return sum;
}

#define DOT(name, first, T, Vector, Field, Bytes, Byte)                                 \
  ON_DEVICE(T, (T a, T b, T c), name(a, b, c), T(dot<Field, Byte>(a, b, first) + c));   \
  ON_DEVICE(T, (u32 a, u32 b, T c), name(from_bits<Vector>(a), from_bits<Bytes>(b), c), \
            T(dot<Field, Byte>(a, b, first) + c))

GROUP(DotProducts);
DOT(__dp2a_lo, 0, int, short2, int16_t, char4, int8_t);
DOT(__dp2a_hi, 2, int, short2, int16_t, char4, int8_t);
DOT(__dp4a, 0, int, char4, int8_t, char4, int8_t);
DOT(__dp2a_lo, 0, u32, ushort2, uint16_t, uchar4, uint8_t);
DOT(__dp2a_hi, 2, u32, ushort2, uint16_t, uchar4, uint8_t);
DOT(__dp4a, 0, u32, uchar4, uint8_t, uchar4, uint8_t);

// The result, then above it each flag that the function sets.
#define WITH_FLAGS(name, T)                                        \
  __host__ __device__ u64 flagged##name(T a, T b) {                \
    bool flag = false;                                             \
    static_assert(std::is_same_v<decltype(name(a, b, &flag)), T>); \
    const u32 result = name(a, b, &flag);                          \
    return u64{flag} << 32 | result;                               \
  }
// For constants, nvcc 13.0 gets these flags wrong on sm_90.
#define WITH_TWO_FLAGS(name)                                    \
  __host__ __device__ u64 flagged##name(u32 a, u32 b) {         \
    bool high = false;                                          \
    bool low = false;                                           \
    const u32 result = name(opaque(a), opaque(b), &high, &low); \
    return u64{high} << 48 | u64{low} << 32 | result;           \
  }
#define THREE_WAY(name, T, Field, result) \
  ON_BOTH(T, (T a, T b, T c), name(a, b, c), T(FIELDS(Field, a, b, c, result)))
#define CHOICE(name, T, Field, pick, op)        \
  ON_BOTH(u64, (T a, T b), flagged##name(a, b), \
          joined(FIELDS(Field, a, b, 0, std::pick(x, y)), FIELDS(Field, a, b, 0, x op y)))
#define DPX_OF(pick, kind, T, Field)                                        \
  THREE_WAY(__vi##pick##3_##kind, T, Field, std::pick(std::pick(x, y), z)); \
  THREE_WAY(__viadd##pick##_##kind, T, Field, std::pick<i64>(F(x + y), z))
#define RELU_OF(pick, kind, T, Field)                                                             \
  ON_BOTH(T, (T a, T b), __vi##pick##_##kind##_relu(a, b),                                        \
          T(FIELDS(Field, a, b, 0, std::max(std::pick(x, y), 0LL))));                             \
  THREE_WAY(__vi##pick##3_##kind##_relu, T, Field, std::max(std::pick(std::pick(x, y), z), 0LL)); \
  THREE_WAY(__viadd##pick##_##kind##_relu, T, Field, std::max(std::pick<i64>(F(x + y), z), 0LL))
#define DPX(pick, op)                                   \
  WITH_FLAGS(__vib##pick##_s32, int)                    \
  WITH_FLAGS(__vib##pick##_u32, u32)                    \
  WITH_TWO_FLAGS(__vib##pick##_s16x2)                   \
  WITH_TWO_FLAGS(__vib##pick##_u16x2)                   \
  CHOICE(__vib##pick##_s32, int, int, pick, op);        \
  CHOICE(__vib##pick##_u32, u32, u32, pick, op);        \
  CHOICE(__vib##pick##_s16x2, u32, int16_t, pick, op);  \
  CHOICE(__vib##pick##_u16x2, u32, uint16_t, pick, op); \
  DPX_OF(pick, s32, int, int);                          \
  DPX_OF(pick, u32, u32, u32);                          \
  DPX_OF(pick, s16x2, u32, int16_t);                    \
  DPX_OF(pick, u16x2, u32, uint16_t);                   \
  RELU_OF(pick, s32, int, int);                         \
  RELU_OF(pick, s16x2, u32, int16_t)

GROUP(DynamicProgramming);
DPX(min, <=);
DPX(max, >=);

#define ON_WORDS(name, result) \
  ATOMIC(name, int, result);   \
  ATOMIC(name, u32, result)
#define ON_ALL_WIDTHS(name, result) \
  ON_WORDS(name, result);           \
  ATOMIC(name, i64, result);        \
  ATOMIC(name, u64, result)
#define COMPARE_AND_SWAP(T)                                                             \
  ON_DEVICE(T, (T a, T b), ATOMIC_IN_EVERY_SCOPE(atomicCAS, a, T(a ^ (b & 0x8001)), b), \
            (b & 0x8001) == 0 ? b : a)

GROUP(IntegerAtomics);
ON_WORDS(atomicAdd, decltype(a)(u64(a) + b));
ATOMIC(atomicAdd, u64, a + b);
ON_WORDS(atomicSub, decltype(a)(u64(a) - b));
ON_WORDS(atomicExch, (static_cast<void>(a), b));
ATOMIC(atomicExch, u64, (static_cast<void>(a), b));
ON_ALL_WIDTHS(atomicMin, std::min(a, b));
ON_ALL_WIDTHS(atomicMax, std::max(a, b));
ON_ALL_WIDTHS(atomicAnd, a& b);
ON_ALL_WIDTHS(atomicOr, a | b);
ON_ALL_WIDTHS(atomicXor, a ^ b);
ATOMIC(atomicInc, u32, a >= b ? 0 : a + 1);
ATOMIC(atomicDec, u32, a == 0 || a > b ? b : a - 1);
COMPARE_AND_SWAP(int);
COMPARE_AND_SWAP(u32);
COMPARE_AND_SWAP(u64);
ON_DEVICE(uint16_t, (uint16_t a, uint16_t b),
          after_atomic(a, [=](uint16_t* cell, int) { return atomicCAS(cell, a ^ (b & 1), b); }),
          (b & 1) == 0 ? b : a);

// NOLINTEND(bugprone-macro-parentheses)

}  // namespace
