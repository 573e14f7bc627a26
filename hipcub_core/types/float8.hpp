// The 8-bit floats, which the library knows as keys of sorts. Their headers are long, so the types
// are only declared here.
#pragma once

#include <cstdint>

#include "hipcub_core/types/numbers.hpp"

// NOLINTBEGIN(bugprone-reserved-identifier): the vendors' names.
#ifdef HIPCUB_ROCPRIM_API
struct __hip_fp8_e4m3;
struct __hip_fp8_e5m2;
struct __hip_fp8_e4m3_fnuz;
struct __hip_fp8_e5m2_fnuz;
#else
struct __nv_fp8_e4m3;
struct __nv_fp8_e5m2;
#endif
// NOLINTEND(bugprone-reserved-identifier)

BEGIN_HIPCUB_NAMESPACE
namespace detail {

// The bits of the largest finite value, or 0 if T is no 8-bit float.
template <class T>
inline constexpr uint8_t kLargestFloat8 =
#ifdef HIPCUB_ROCPRIM_API
    std::is_same_v<T, __hip_fp8_e4m3>                          ? 0x7E
    : std::is_same_v<T, __hip_fp8_e5m2>                        ? 0x7B
    : is_one_of_v<T, __hip_fp8_e4m3_fnuz, __hip_fp8_e5m2_fnuz> ? 0x7F
                                                               : 0;
#else
    std::is_same_v<T, __nv_fp8_e4m3>   ? 0x7E
    : std::is_same_v<T, __nv_fp8_e5m2> ? 0x7B
                                       : 0;
#endif

template <class T>
inline constexpr bool is_float8_v = kLargestFloat8<T> != 0;

template <class T>
struct Limits<T, std::enable_if_t<is_float8_v<T>>> {
  static constexpr bool kKnown = true;
  static constexpr bool kHasNan = false;  // Without operators, none can be told.

  HIPCUB_HOST_DEVICE static T max() { return bit_cast<T>(uint8_t{kLargestFloat8<T>}); }
  HIPCUB_HOST_DEVICE static T lowest() { return bit_cast<T>(uint8_t{kLargestFloat8<T> | 0x80}); }
};

// The bits of a floating key: a sign and a magnitude. No arithmetic is done on them.
template <class Bits>
struct FloatKey {
  Bits bits;
};

// All 8-bit floats sort alike, and the vendor's sorts take this one.
#ifdef HIPCUB_ROCPRIM_API
using Float8Key = FloatKey<uint8_t>;
#else
using Float8Key = __nv_fp8_e5m2;
#endif

template <class T>
inline constexpr bool is_floating_key_v = is_floating_v<T> || is_float8_v<T>;
template <class Bits>
inline constexpr bool is_floating_key_v<FloatKey<Bits>> = true;

// Whether a sort knows the order of T without traits or a decomposer.
template <class T>
inline constexpr bool is_number_key_v = is_integer_v<T> || is_floating_key_v<T>;

}  // namespace detail
END_HIPCUB_NAMESPACE
