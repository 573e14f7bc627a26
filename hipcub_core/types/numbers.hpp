// One view of all number types, on host and device: the standard library's traits leave out
// 128-bit integers and 16-bit floats, and its functions cannot be called from nvcc's kernels.
#pragma once

#include <cstdint>
#include <cstring>
#include <type_traits>

#include "hipcub_core/types/boxed.hpp"
#include "hipcub_core/types/vendor_types.hpp"

BEGIN_HIPCUB_NAMESPACE
namespace detail {

template <class T, class... Candidates>
inline constexpr bool is_one_of_v = (std::is_same_v<T, Candidates> || ...);

template <class T>
inline constexpr bool is_bfloat16_v =
#ifdef HIPCUB_ROCPRIM_API
    is_one_of_v<T, hip_bfloat16, __hip_bfloat16>;
#else
    std::is_same_v<T, __nv_bfloat16>;
#endif

template <class T>
inline constexpr bool is_float16_v = std::is_same_v<T, __half> || is_bfloat16_v<T>;

template <class T>
inline constexpr bool is_floating_v = is_float16_v<T> || is_one_of_v<T, float, double>;

template <class T>
inline constexpr bool is_integer_v =
    std::is_integral_v<T> || is_one_of_v<T, __int128_t, __uint128_t>;

template <class T>
inline constexpr bool is_signed_integer_v =
    (std::is_integral_v<T> && std::is_signed_v<T>) || std::is_same_v<T, __int128_t>;

template <class T>
inline constexpr bool is_number_v = is_integer_v<T> || is_floating_v<T>;

// The unsigned integer of T's size.
template <class T>
using bits_t = std::conditional_t<
    sizeof(T) == 1, uint8_t,
    std::conditional_t<
        sizeof(T) == 2, uint16_t,
        std::conditional_t<sizeof(T) == 4, uint32_t,
                           std::conditional_t<sizeof(T) == 8, uint64_t, __uint128_t>>>>;

template <class T>
inline constexpr int kBits = 8 * sizeof(T);

template <class T>
inline constexpr bits_t<T> kSignBit = bits_t<T>{1} << (kBits<T> - 1);

// How many significant binary digits a number has.
template <class T>
inline constexpr int kDigits = std::is_same_v<T, bool>     ? 1
                               : is_integer_v<T>           ? kBits<T> - is_signed_integer_v<T>
                               : is_bfloat16_v<T>          ? 8
                               : std::is_same_v<T, __half> ? 11
                               : std::is_same_v<T, float>  ? 24
                                                           : 53;

// Whether converting from one number type to the other never changes a value.
template <class From, class To>
inline constexpr bool converts_exactly_v =
    std::is_same_v<From, To> ||
    (kDigits<From> <= kDigits<To> &&
     (is_one_of_v<To, float, double> || (is_integer_v<From> && is_integer_v<To> &&
                                         (is_signed_integer_v<To> || !is_signed_integer_v<From>))));

template <class To, class From>
HIPCUB_HOST_DEVICE To bit_cast(const From& from) {
  static_assert(sizeof(To) == sizeof(From));
  if constexpr (std::is_class_v<To> && std::is_trivially_copyable_v<To> && !is_float16_v<To>) {
    Boxed<To> to;  // Its own constructor may be missing, or exist on the other side only.
    memcpy(static_cast<void*>(&to), static_cast<const void*>(&from), sizeof(To));
    return to.item;
  } else {
    To to;
    memcpy(static_cast<void*>(&to), static_cast<const void*>(&from), sizeof(To));
    return to;
  }
}

// 16-bit floats become float, so that nothing depends on their operators, which users can switch
// off. Everything else passes through.
template <class T>
using widened_t = std::conditional_t<is_float16_v<T>, float, T>;

template <class T>
HIPCUB_HOST_DEVICE std::conditional_t<is_float16_v<T>, float, const T&> widen(const T& value) {
  if constexpr (std::is_same_v<T, __half>) {
    return __half2float(value);
  } else if constexpr (is_bfloat16_v<T>) {
    return bit_cast<float>(uint32_t{bit_cast<uint16_t>(value)} << 16);
  } else {
    return value;  // NOLINT(bugprone-return-const-ref-from-parameter): a user's type may be large.
  }
}

struct Widen {
  template <class T>
  HIPCUB_HOST_DEVICE widened_t<T> operator()(const T& value) const {
    return widen(value);
  }
};

// Users' specialisations of numeric_limits often leave these members out.
template <class T, class = void>
inline constexpr bool declares_nan_v = false;
template <class T>
inline constexpr bool declares_nan_v<T, std::enable_if_t<numeric_limits<T>::has_quiet_NaN>> = true;

template <class T, class = void>
inline constexpr bool says_specialized_v = true;
template <class T>
inline constexpr bool says_specialized_v<T, std::enable_if_t<!numeric_limits<T>::is_specialized>> =
    false;

// The limits of a type; those of a user's type are the ones it declares in numeric_limits.
template <class T, class = void>
struct Limits {
  static constexpr bool kKnown = says_specialized_v<T>;
  static constexpr bool kHasNan = declares_nan_v<T>;

  HIPCUB_DETAIL_CALLS_USER_CODE
  HIPCUB_HOST_DEVICE static T max() { return numeric_limits<T>::max(); }
  HIPCUB_DETAIL_CALLS_USER_CODE
  HIPCUB_HOST_DEVICE static T lowest() { return numeric_limits<T>::lowest(); }
  HIPCUB_DETAIL_CALLS_USER_CODE
  HIPCUB_HOST_DEVICE static T nan() { return numeric_limits<T>::quiet_NaN(); }
};

template <class T>
struct Limits<T, std::enable_if_t<is_integer_v<T>>> {
  static constexpr bool kKnown = true;
  static constexpr bool kHasNan = false;

  HIPCUB_HOST_DEVICE static constexpr T max() { return T(~__uint128_t{0} >> (128 - kDigits<T>)); }
  HIPCUB_HOST_DEVICE static constexpr T lowest() {
    return is_signed_integer_v<T> ? T(kSignBit<T>) : T(0);
  }
};

template <class T>
struct Limits<T, std::enable_if_t<is_floating_v<T>>> {
  using Bits = bits_t<T>;
  static constexpr bool kKnown = true;
  static constexpr bool kHasNan = true;
  static constexpr Bits kInfinity = kSignBit<T> - (Bits{1} << (kDigits<T> - 1));

  HIPCUB_HOST_DEVICE static T max() { return bit_cast<T>(Bits(kInfinity - 1)); }
  HIPCUB_HOST_DEVICE static T lowest() { return bit_cast<T>(Bits(kSignBit<T> | (kInfinity - 1))); }
  HIPCUB_HOST_DEVICE static T nan() { return bit_cast<T>(Bits(kInfinity | kInfinity >> 1)); }
};

HIPCUB_DETAIL_CALLS_USER_CODE
template <class T>
HIPCUB_HOST_DEVICE bool is_nan(const T& value) {
  if constexpr (Limits<T>::kHasNan) {
    return !(widen(value) == widen(value));
  } else {
    return false;
  }
}

// The start of a sum. A user's type need not be zero when it is default-constructed.
HIPCUB_DETAIL_CALLS_USER_CODE
template <class T>
HIPCUB_HOST_DEVICE T zero() {
  if constexpr (is_float16_v<T>) {
    return bit_cast<T>(uint16_t{0});
  } else if constexpr (std::is_constructible_v<T, int>) {
    return T(0);
  } else {
    return T{};
  }
}

// && and || without their branches, which are slow to run and to compile in unrolled device code.
HIPCUB_HOST_DEVICE constexpr bool both(bool a, bool b) { return a & b; }
HIPCUB_HOST_DEVICE constexpr bool either(bool a, bool b) { return a | b; }

template <class T>
HIPCUB_HOST_DEVICE constexpr T smaller_of(T a, T b) {
  return b < a ? b : a;
}

template <class T>
HIPCUB_HOST_DEVICE constexpr T larger_of(T a, T b) {
  return a < b ? b : a;
}

template <class T>
HIPCUB_HOST_DEVICE constexpr T divide_up(T dividend, T divisor) {
  return (dividend + divisor - 1) / divisor;
}

}  // namespace detail
END_HIPCUB_NAMESPACE
