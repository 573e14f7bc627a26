// The suffixes of PTX's instructions on floating-point numbers. The arithmetic itself is that of
// CUDA's intrinsics.
#pragma once

#include "../runtime/narrow_format.h"
#include "integers.h"

namespace crosscub::detail::ptx {

using Rounding = Float16::Rounding;

// .ftz
template <class T>
__device__ __forceinline__ T flushed(T x) {
  return Float16::is_denormal(x) ? as<T>(bits(x) & Float16::kSign) : x;
}
__device__ __forceinline__ f32 flushed(f32 x) {
  if (Float16::is_flushed<bf16>()) return __builtin_canonicalizef(x);
  return __builtin_fabsf(x) < __FLT_MIN__ ? __builtin_copysignf(0, x) : x;
}
__device__ __forceinline__ f64 flushed(f64 x) {
  return __builtin_fabs(x) < __DBL_MIN__ ? __builtin_copysign(0, x) : x;
}

// .sat
template <class T>
__device__ __forceinline__ T saturated(T x) {
  return Float16::clamp_to_unit(x);
}
__device__ __forceinline__ f32 saturated(f32 x) { return __saturatef(x); }
__device__ __forceinline__ f64 saturated(f64 x) { return x > 0 ? __builtin_fmin(x, 1) : 0; }

// .satfinite
template <class T>
__device__ __forceinline__ T made_finite(T x) {
  return Float16::magnitude(x) == Float16::Format<T>::kInfinity ? as<T>(bits(x) - 1) : x;
}

template <class T>
__device__ __forceinline__ bool is_nan(T x) {
  if constexpr (std::is_class_v<T>) {
    return Float16::is_nan(x);
  } else {
    return __builtin_isnan(x);
  }
}

template <class T>
constexpr Bits<T> kSignBit = Bits<T>(1) << (kWidth<T> - 1);

template <class T>
__device__ __forceinline__ T canonical_nan() {
  return as<T>(kSignBit<T> - 1);
}

// The sign that .xorsign gives to a result that has none.
template <class T>
__device__ __forceinline__ T with_signs_of(T x, T a, T b) {
  return is_nan(x) ? x : as<T>(bits(x) | ((bits(a) ^ bits(b)) & kSignBit<T>));
}

__device__ constexpr NarrowFormat e4m3() { return {8, 3, 0x7e}; }
__device__ constexpr NarrowFormat e5m2() { return {8, 2, 0x7b}; }

__device__ __forceinline__ u32 to_byte(NarrowFormat format, f32 x) {
  return format.encode(x, /*saturates=*/true, cudaRoundNearest);
}

// Rounds to the 10 bits of fraction that tf32 has. `half` is what is added before the cut.
__device__ __forceinline__ u32 to_tf32(f32 x, u32 half) {
  return is_nan(x) ? 0x7fffe000 : (bits(x) + half) & ~0x1fffU;
}

// The hardware's approximations take a denormal for zero. For those of PTX that do not, this moves
// a small number into the normal range, and `undo` moves the result back.
template <class Function>
__device__ __forceinline__ f32 with_denormals(f32 x, Function function, f32 undo) {
  const bool is_small = __builtin_fabsf(x) < __FLT_MIN__;
  return function(is_small ? x * 0x1p24F : x) * (is_small ? undo : 1);
}

__device__ __forceinline__ f32 approximate_root(f32 x) {
  return with_denormals(x, [](f32 y) { return __builtin_amdgcn_sqrtf(y); }, 0x1p-12F);
}

// The optimiser would fold the hardware's instruction as if it kept denormals.
__device__ __forceinline__ f32 flushed_reciprocal(f32 x) {
  return __builtin_constant_p(x) ? flushed(1 / flushed(x)) : __builtin_amdgcn_rcpf(x);
}

__device__ __forceinline__ f32 approximate_reciprocal(f32 x) {
  return __builtin_ldexpf(__builtin_amdgcn_rcpf(__builtin_amdgcn_frexp_mantf(x)),
                          -__builtin_amdgcn_frexp_expf(x));
}

}  // namespace crosscub::detail::ptx
