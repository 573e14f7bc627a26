// PTX's instructions on integers and bits that take more than an expression.
#pragma once

#include <limits>

#include "registers.h"

namespace crosscub::detail::ptx {

template <class T>
__device__ __forceinline__ T least(T a, T b) {
  return b < a ? b : a;
}

template <class T>
__device__ __forceinline__ T greatest(T a, T b) {
  return a < b ? b : a;
}

// The value of To that is nearest.
template <class To, class From>
__device__ __forceinline__ To clamped(From x) {
  using Limits = std::numeric_limits<To>;
  if constexpr (std::is_signed_v<From> && (std::is_unsigned_v<To> || sizeof(To) < sizeof(From))) {
    x = greatest<From>(x, (Limits::min)());
  }
  if constexpr (Limits::digits < std::numeric_limits<From>::digits) {
    x = least<From>(x, (Limits::max)());
  }
  return static_cast<To>(x);
}

// C++ leaves undefined a divisor of 0, and the one quotient that overflows. PTX only leaves their
// results open, so the optimiser must not learn anything from the division.
template <bool WantsRemainder, class T>
__device__ __forceinline__ T divide(T a, T b) {
  if (!__builtin_constant_p(b)) {
    asm("" : "+v"(b));
  } else if (b == 0 || (std::is_signed_v<T> && b == T(-1))) {
    return WantsRemainder ? 0 : T(0 - Bits<T>(a));
  }
  return WantsRemainder ? a % b : a / b;
}

template <class T>
__device__ __forceinline__ T add_with_carry(T a, T b, bool& carry) {
  T sum = 0;
  const bool first = __builtin_add_overflow(a, b, &sum);
  carry = __builtin_add_overflow(sum, T(carry), &sum) | first;
  return sum;
}

template <class T>
__device__ __forceinline__ T subtract_with_borrow(T a, T b, bool& borrow) {
  T difference = 0;
  const bool first = __builtin_sub_overflow(a, b, &difference);
  borrow = __builtin_sub_overflow(difference, T(borrow), &difference) | first;
  return difference;
}

template <class T>
__device__ __forceinline__ T shift_left(T a, u32 count) {
  return count < kWidth<T> ? T(Bits<T>(a) << count) : T(0);
}

template <class T>
__device__ __forceinline__ T shift_right(T a, u32 count) {
  if constexpr (std::is_signed_v<T>) return a >> least(count, kWidth<T> - 1);
  return count < kWidth<T> ? T(a >> count) : T(0);
}

template <class T>
__device__ __forceinline__ T low_bits(u32 count) {
  return ~shift_left(T(-1), count);
}

// Extends the lowest bits, with their sign if T has one.
template <class T>
__device__ __forceinline__ T extend(T a, u32 count) {
  if (std::is_unsigned_v<T> || count == 0) return a & low_bits<T>(count);
  const u32 unused = kWidth<T> - least(count, kWidth<T>);
  return T(Bits<T>(a) << unused) >> unused;
}

template <class T>
__device__ __forceinline__ T extract_field(T a, u32 start, u32 length) {
  return extend(shift_right(a, start), length);
}

template <class T>
__device__ __forceinline__ T insert_field(T field, T base, u32 start, u32 length) {
  const T mask = shift_left(low_bits<T>(length), start);
  return (base & ~mask) | (field << start % kWidth<T> & mask);
}

// The highest bit that is no sign bit, or all ones.
template <class T>
__device__ __forceinline__ u32 find_bit(T a, bool from_top) {
  const Bits<T> digits = a < 0 ? ~a : a;
  const u32 zeros = sizeof(T) == 8 ? __clzll(digits) : __clz(digits);
  return !from_top ? kWidth<T> - 1 - zeros : digits == 0 ? ~0U : zeros;
}

// A selector's fourth bit fills the byte with its sign.
__device__ __forceinline__ u32 permute(u32 a, u32 b, u32 selectors) {
  const u32 pairs = (selectors & 0xff) | (selectors & 0xff00) << 8;
  const u32 spread = pairs | pairs << 4;
  const u32 bytes = __builtin_amdgcn_perm(b, a, spread & 0x07070707);
  const u32 filled = (spread >> 3 & 0x01010101) * 0xff;
  return (bytes & ~filled) | ((bytes >> 7 & 0x01010101) * 0xff & filled);
}

// The table's lowest four bits are the results for 00, 01, 10 and 11.
__device__ __forceinline__ u32 logic(u32 b, u32 c, u32 table) {
  const u32 without_b[] = {0, ~c, c, ~0U};
  const u32 low = without_b[table & 3];
  return low ^ (b & (low ^ without_b[table >> 2 & 3]));
}

// The optimiser reduces this to the plain expression, since the table is a constant.
__device__ __forceinline__ u32 logic(u32 a, u32 b, u32 c, u32 table) {
  const u32 low = logic(b, c, table);
  const u32 high = logic(b, c, table >> 4);
  if (((table ^ table >> 4) & 15) == 15) return a ^ low;
  if ((table & ~(table >> 4) & 15) == 0) return low | (a & high);
  if ((~table & table >> 4 & 15) == 0) return high | (~a & low);
  return (a & high) | (~a & low);
}

}  // namespace crosscub::detail::ptx
