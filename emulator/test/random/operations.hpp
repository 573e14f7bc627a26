// What the random functions are made of. Each operation is defined for all values, and has one
// result on host and device: the bits of a NaN never count, nor which zero is the least.
#pragma once

#include <hip/hip_runtime.h>

#include <cstdint>
#include <limits>
#include <type_traits>

#define ON_BOTH __host__ __device__ inline

using u8 = std::uint8_t;
using u16 = std::uint16_t;
using u32 = std::uint32_t;
using u64 = unsigned long long;
using i8 = std::int8_t;
using i16 = std::int16_t;
using i32 = std::int32_t;
using i64 = long long;
using f16 = _Float16;
using bf16 = __bf16;

template <class T>
constexpr bool kIsInteger = std::is_integral_v<T>;
template <class T>
constexpr u32 kWidth = 8 * sizeof(T);
template <class T>
using Bits = std::conditional_t<
    sizeof(T) == 1, u8,
    std::conditional_t<sizeof(T) == 2, u16, std::conditional_t<sizeof(T) == 4, u32, u64>>>;

/// The type in which T's arithmetic is done: an integer that wraps, or a float that has a library.
template <class T>
using Wide = std::conditional_t<kIsInteger<T>, std::conditional_t<sizeof(T) == 8, u64, u32>,
                                std::conditional_t<sizeof(T) == 8, double, float>>;

template <class T>
ON_BOTH Wide<T> wide(T a) {
  return static_cast<Wide<T>>(a);
}  // NOLINT(bugprone-signed-char-misuse)

/// For a product that is rounded to half, clang 22 may emit a fused multiply-add of +0. That turns
/// -0 into +0, so here both sides do.
template <class T>
ON_BOTH T rounded(Wide<T> a) {
  return std::is_same_v<T, f16> && T(a) == 0 ? T(0) : T(a);
}

template <class To, class From>
ON_BOTH To convert(From a) {
  if constexpr (kIsInteger<To> && !kIsInteger<From>) {
    constexpr auto kLimit = static_cast<Wide<From>>(std::numeric_limits<To>::max());
    const bool fits = wide(a) < kLimit && wide(a) > (std::is_signed_v<To> ? -kLimit : -1);
    return fits ? static_cast<To>(wide(a)) : To{1};
  } else if constexpr (!kIsInteger<To> && sizeof(To) == 2 && !std::is_same_v<From, double> &&
                       !std::is_same_v<From, To>) {
    return rounded<To>(static_cast<float>(a));  // The compilers round integers twice too.
  } else {
    return static_cast<To>(a);
  }
}

/// Any bits at all, or a small number.
template <class T>
ON_BOTH T draw(u64 bits) {
  if (bits >> 62 == 0) return __builtin_bit_cast(T, static_cast<Bits<T>>(bits));
  const i32 small = static_cast<i32>(bits) >> (bits >> 32) % 32;
  return kIsInteger<T> ? convert<T>(small) : convert<T>(static_cast<float>(small % 4096) / 16);
}

template <class T>
ON_BOTH u64 mix(u64 hash, T a) {
  const u64 bits = wide(a) == wide(a) ? __builtin_bit_cast(Bits<T>, a) : 1;
  return (hash << 7 | hash >> 57) + bits;
}

// clang-format off
template <class T> ON_BOTH T negate(T a) { return T(-wide(a)); }
template <class T> ON_BOTH T add(T a, T b) { return T(wide(a) + wide(b)); }
template <class T> ON_BOTH T subtract(T a, T b) { return T(wide(a) - wide(b)); }
template <class T> ON_BOTH T least(T a, T b) { return b < a ? b : a; }
template <class T> ON_BOTH T most(T a, T b) { return a < b ? b : a; }

template <class T> ON_BOTH T complement(T a) { return T(~a); }
template <class T> ON_BOTH T ones(T a) { return T(__builtin_popcountg(Bits<T>(a))); }
template <class T> ON_BOTH T leading_zeros(T a) { return T(__builtin_clzg(Bits<T>(a), 99)); }
template <class T> ON_BOTH T trailing_zeros(T a) { return T(__builtin_ctzg(Bits<T>(a), -1)); }
template <class T> ON_BOTH T reverse_bits(T a) { return T(__builtin_elementwise_bitreverse(wide(a))); }
template <class T> ON_BOTH T bit_and(T a, T b) { return T(a & b); }
template <class T> ON_BOTH T bit_or(T a, T b) { return T(a | b); }
template <class T> ON_BOTH T bit_xor(T a, T b) { return T(a ^ b); }
template <class T> ON_BOTH T shift_left(T a, T b) { return T(wide(a) << wide(b) % kWidth<T>); }
template <class T> ON_BOTH T shift_right(T a, T b) { return T(a >> wide(b) % kWidth<T>); }
template <class T> ON_BOTH T rotate(T a, T b) { return T(__builtin_elementwise_fshl(wide(a), wide(a), wide(b))); }
template <class T> ON_BOTH T add_saturated(T a, T b) { return T(__builtin_elementwise_add_sat(a, b)); }
template <class T> ON_BOTH T subtract_saturated(T a, T b) { return T(__builtin_elementwise_sub_sat(a, b)); }
template <class T> ON_BOTH T multiply_high(T a, T b) { return T(__uint128_t(+a) * __uint128_t(+b) >> kWidth<T>); }
template <class T> ON_BOTH T remainder(T a, T b) { return b == 0 || b == T(-1) ? a : T(a % b); }

template <class T> ON_BOTH T magnitude(T a) { return T(__builtin_elementwise_abs(wide(a))); }
template <class T> ON_BOTH T round_down(T a) { return T(__builtin_elementwise_floor(wide(a))); }
template <class T> ON_BOTH T round_up(T a) { return T(__builtin_elementwise_ceil(wide(a))); }
template <class T> ON_BOTH T round_to_zero(T a) { return T(__builtin_elementwise_trunc(wide(a))); }
template <class T> ON_BOTH T round_even(T a) { return T(__builtin_elementwise_rint(wide(a))); }
template <class T> ON_BOTH T root(T a) { return T(__builtin_elementwise_sqrt(wide(a))); }
// clang-format on

template <class T>
ON_BOTH T multiply(T a, T b) {
  return rounded<T>(wide(a) * wide(b));
}

template <class T>
ON_BOTH T divide(T a, T b) {
  if constexpr (kIsInteger<T>) {
    return b == 0 || b == T(-1) ? a : T(a / b);
  } else {
    return T(wide(a) / wide(b));
  }
}

template <class T>
ON_BOTH T fused(T a, T b, T c) {
  return T(__builtin_elementwise_fma(wide(a), wide(b), wide(c)));
}

template <class T>
__host__ __device__ __noinline__ T called(T a, T b) {
  return subtract(multiply(a, b), a);
}

/// Each is updated in one way only, and so does not depend on the order of the updates.
struct Totals {
  u64 sum = 0;
  i32 least = 0;
  u32 most = 0;
  u32 any_bits = 0;
  u64 odd_bits = 0;
  u32 sum_by_loop = 0;
  float float_sum = 0;
  double double_sum = 0;
};

enum Update { kAdd, kMin, kMax, kOr, kXor, kAddByLoop, kAddFloat, kAddDouble };

template <Update Kind>
__host__ void update(Totals* totals, u32 value) {
  if (Kind == kAdd) totals->sum += value;
  if (Kind == kMin) totals->least = least(totals->least, static_cast<i32>(value));
  if (Kind == kMax) totals->most = most(totals->most, value);
  if (Kind == kOr) totals->any_bits |= value & value >> 7 & value << 5;
  if (Kind == kXor) totals->odd_bits ^= u64{value} * value;
  if (Kind == kAddByLoop) totals->sum_by_loop += value;
  if (Kind == kAddFloat) totals->float_sum += static_cast<float>(value % 16);
  if (Kind == kAddDouble) totals->double_sum += value;
}

template <Update Kind>
__device__ void update(Totals* totals, u32 value) {
  if constexpr (Kind == kAdd) atomicAdd(&totals->sum, value);
  if constexpr (Kind == kMin) atomicMin(&totals->least, static_cast<i32>(value));
  if constexpr (Kind == kMax) atomicMax(&totals->most, value);
  if constexpr (Kind == kOr) atomicOr(&totals->any_bits, value & value >> 7 & value << 5);
  if constexpr (Kind == kXor) atomicXor(&totals->odd_bits, u64{value} * value);
  if constexpr (Kind == kAddFloat) atomicAdd(&totals->float_sum, static_cast<float>(value % 16));
  if constexpr (Kind == kAddDouble) atomicAdd(&totals->double_sum, static_cast<double>(value));
  if constexpr (Kind == kAddByLoop) {
    for (u32 old = 0, seen; (seen = atomicCAS(&totals->sum_by_loop, old, old + value)) != old;)
      old = seen;
  }
}
