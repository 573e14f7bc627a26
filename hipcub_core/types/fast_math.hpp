// Under -ffast-math a compiler takes every float for finite. It drops tests for NaN and infinity,
// and may put anything in the place of such a constant. Host and device can have different flags.
#pragma once

#include <cstdint>

#include "hipcub_core/types/numbers.hpp"

BEGIN_HIPCUB_NAMESPACE
namespace detail {

// Whether this code may use NaN. It is a constant once the code is optimised.
HIPCUB_HOST_DEVICE HIPCUB_FORCEINLINE bool keeps_nan() {
#if defined(HIPCUB_DETAIL_NVCC) && defined(__CUDA_ARCH__)
  return true;  // The macro below would be that of the host's compiler.
#elif __FINITE_MATH_ONLY__
  return false;
#elif defined(__HIP__)
  // No macro tells of -fno-honor-nans alone, but then any float is known to equal itself.
  uint32_t bits;
  asm("" : "=r"(bits));
  const auto any = bit_cast<float>(bits);
  return !__builtin_constant_p(any == any);
#else
  return true;
#endif
}

// The value, as one of which the compiler knows nothing.
template <class T>
HIPCUB_HOST_DEVICE T unknown(T value) {
#if defined(__HIP_DEVICE_COMPILE__)
  if constexpr (sizeof(T) >= 4) asm volatile("" : "+v"(value));
  return value;
#elif defined(__CUDA_ARCH__)
  return value;
#else
  const volatile T stored = value;
  return stored;
#endif
}

// These two go by the bits, and so hold under any flags.
template <class T>
HIPCUB_HOST_DEVICE bool is_finite(const T& value) {
  if constexpr (is_floating_v<T>) {
    return (unknown(bit_cast<bits_t<T>>(value)) & Limits<T>::kInfinity) != Limits<T>::kInfinity;
  } else {
    return true;
  }
}

template <class T>
HIPCUB_HOST_DEVICE bool has_nan_bits(const T& value) {
  return (unknown(bit_cast<bits_t<T>>(value)) & ~kSignBit<T>) > Limits<T>::kInfinity;
}

}  // namespace detail
END_HIPCUB_NAMESPACE
