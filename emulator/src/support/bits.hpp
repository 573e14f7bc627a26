// Fixed-width types and the bit manipulation that C++17 lacks.
#pragma once

#include <cstddef>
#include <cstdint>
#include <cstring>
#include <limits>
#include <type_traits>

namespace hipemu {

using u8 = std::uint8_t;
using u16 = std::uint16_t;
using u32 = std::uint32_t;
using u64 = std::uint64_t;
using i8 = std::int8_t;
using i16 = std::int16_t;
using i32 = std::int32_t;
using i64 = std::int64_t;
using f16 = _Float16;

template <class T>
constexpr unsigned kBits = 8 * sizeof(T);

/// The unsigned integer as wide as T, which has 16, 32 or 64 bits.
template <class T>
using BitsOf =
    std::conditional_t<sizeof(T) == 2, u16, std::conditional_t<sizeof(T) == 4, u32, u64>>;

/// Reinterprets the low bits of `bits` as a T.
template <class T>
T from_bits(u64 bits) {
  if constexpr (std::is_integral_v<T>) {
    return static_cast<T>(bits);
  } else {
    return __builtin_bit_cast(T, static_cast<BitsOf<T>>(bits));
  }
}

/// The representation of `value`, extended with zeros.
template <class T>
u64 to_bits(T value) {
  if constexpr (std::is_same_v<T, bool>) {
    return value ? 1 : 0;
  } else {
    return __builtin_bit_cast(BitsOf<T>, value);
  }
}

template <class T>
T load(const void* address) {
  T value;
  std::memcpy(&value, address, sizeof(T));
  return value;
}

template <class T>
void store(void* address, T value) {
  std::memcpy(address, &value, sizeof(T));
}

inline u64 address_of(const void* pointer) { return reinterpret_cast<u64>(pointer); }
inline std::byte* pointer_to(u64 address) { return reinterpret_cast<std::byte*>(address); }

constexpr u64 join(u32 low, u32 high) { return low | u64{high} << 32; }
constexpr u32 join_halves(u16 low, u16 high) { return low | u32{high} << 16; }
constexpr u64 low_bits(unsigned count) { return count >= 64 ? ~u64{0} : (u64{1} << count) - 1; }
constexpr bool has_bit(u64 bits, std::size_t position) { return (bits >> position & 1) != 0; }
constexpr u64 round_up(u64 value, u64 step) { return (value + step - 1) / step * step; }

/// `width` bits of `value` from bit `offset` on, sign-extended if T is signed.
template <class T>
T bit_field(T value, unsigned offset, unsigned width) {
  if (width == 0) return 0;
  const T shifted = value >> offset;
  if (width >= kBits<T>) return shifted;
  const unsigned unused = kBits<T> - width;
  return static_cast<T>(static_cast<BitsOf<T>>(shifted) << unused) >> unused;
}

inline u32 count_ones(u64 value) { return __builtin_popcountll(value); }

/// The index of the lowest set bit, or -1.
inline i32 lowest_one(u64 value) { return value == 0 ? -1 : __builtin_ctzll(value); }

/// How many leading bits are zeros (or, for a signed T, equal the sign); -1 if all are.
template <class T>
i32 leading_run(T value) {
  const u64 bits = to_bits<T>(value < 0 ? ~value : value);
  return bits == 0 ? -1 : __builtin_clzll(bits) - static_cast<i32>(64 - kBits<T>);
}

/// The T nearest to `value`.
template <class T>
T saturate(i64 value) {
  constexpr i64 kLowest = i64{std::numeric_limits<T>::min()};
  constexpr i64 kHighest = i64{std::numeric_limits<T>::max()};
  if (value < kLowest) return static_cast<T>(kLowest);
  return static_cast<T>(value > kHighest ? kHighest : value);
}

}  // namespace hipemu
