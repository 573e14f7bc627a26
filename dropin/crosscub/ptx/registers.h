// PTX's types. A register is an unsigned integer, which each instruction reads as a type of its
// own.
#pragma once

#include <cstdint>
#include <type_traits>

#include "../runtime/float16_arithmetic.h"

namespace crosscub::detail::ptx {

using pred = bool;
using u8 = unsigned char;
using u16 = unsigned short;
using u32 = unsigned;
using u64 = unsigned long long;
using u128 = unsigned __int128;
using s8 = signed char;
using s16 = short;
using s32 = int;
using s64 = long long;
using s128 = __int128;
using b8 = u8;
using b16 = u16;
using b32 = u32;
using b64 = u64;
using f32 = float;
using f64 = double;

// Not CUDA's types, whose headers would take names from the client.
struct f16 {
  u16 bits;
};
struct bf16 {
  u16 bits;
};

template <class T>
struct alignas(4) Pair {
  Pair() = default;
  __host__ __device__ Pair(T low, T high) : x(low), y(high) {}

  T x, y;
};
using f16x2 = Pair<f16>;
using bf16x2 = Pair<bf16>;

template <class T>
constexpr u32 kWidth = 8 * sizeof(T);

template <class T>
using Bits = std::conditional_t<sizeof(T) <= 2, std::conditional_t<sizeof(T) == 1, u8, u16>,
                                std::conditional_t<sizeof(T) == 4, u32, u64>>;

// An integer stays as it is, so that a wider register gets its sign.
template <class T>
__device__ __forceinline__ auto bits(T value) {
  if constexpr (std::is_integral_v<T>) {
    return value;
  } else if constexpr (std::is_enum_v<T>) {
    return static_cast<std::underlying_type_t<T>>(value);
  } else if constexpr (std::is_pointer_v<T>) {
    return reinterpret_cast<u64>(value);
  } else {
    return __builtin_bit_cast(Bits<T>, value);
  }
}

template <class T, class Register>
__device__ __forceinline__ T as(Register value) {
  if constexpr (std::is_integral_v<T> || std::is_enum_v<T>) {
    return static_cast<T>(value);
  } else if constexpr (std::is_pointer_v<T>) {
    return reinterpret_cast<T>(static_cast<u64>(value));  // NOLINT(performance-no-int-to-ptr)
  } else {
    return __builtin_bit_cast(T, static_cast<Bits<T>>(value));
  }
}

template <class T, class Register>
__device__ __forceinline__ void assign(T& output, Register value) {
  output = as<std::remove_cv_t<T>>(value);
}

}  // namespace crosscub::detail::ptx

template <>
struct crosscub::detail::Float16Rounding::Format<crosscub::detail::ptx::f16> : Format<__half> {};
