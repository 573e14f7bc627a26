// CUDA's overloads of min and max. clang has only min(int, int) for the host, and on the device it
// makes a double of two integers of different types.
#pragma once

#include <type_traits>

#include "hip.h"

namespace crosscub::detail {

// The operands that reach min as an int or an unsigned.
template <class T>
constexpr bool is_word_or_less =
    (std::is_integral_v<T> || (std::is_enum_v<T> && std::is_convertible_v<T, int>)) &&
    sizeof(T) <= sizeof(int);

template <class First, class Second>
using if_words_or_less = std::enable_if_t<is_word_or_less<First> && is_word_or_less<Second>, int>;

}  // namespace crosscub::detail

// NOLINTBEGIN(bugprone-macro-parentheses)

#define CROSSCUB_DETAIL_MIN_MAX(prefix, Result, First, Second)                                     \
  __host__ __device__ inline Result prefix##min(First a, Second b) CROSSCUB_DETAIL_OVERRIDES_HIP { \
    return static_cast<Result>(b) < static_cast<Result>(a) ? b : a;                                \
  }                                                                                                \
  __host__ __device__ inline Result prefix##max(First a, Second b) CROSSCUB_DETAIL_OVERRIDES_HIP { \
    return static_cast<Result>(a) < static_cast<Result>(b) ? b : a;                                \
  }
#define CROSSCUB_DETAIL_WITH_UNSIGNED(T)                        \
  CROSSCUB_DETAIL_MIN_MAX(, unsigned T, unsigned T, unsigned T) \
  CROSSCUB_DETAIL_MIN_MAX(, unsigned T, T, unsigned T)          \
  CROSSCUB_DETAIL_MIN_MAX(, unsigned T, unsigned T, T)
#define CROSSCUB_DETAIL_FLOATING(Result, First, Second, suffix)                            \
  __host__ __device__ inline Result min(First a, Second b) CROSSCUB_DETAIL_OVERRIDES_HIP { \
    return __builtin_fmin##suffix(a, b);                                                   \
  }                                                                                        \
  __host__ __device__ inline Result max(First a, Second b) CROSSCUB_DETAIL_OVERRIDES_HIP { \
    return __builtin_fmax##suffix(a, b);                                                   \
  }
// clang's templates would take small integers as they are, and so win against the functions above.
#define CROSSCUB_DETAIL_PROMOTING(name)                                                           \
  template <class First, class Second, crosscub::detail::if_words_or_less<First, Second> = 0>     \
  __device__ auto name(First a, Second b) CROSSCUB_DETAIL_OVERRIDES_HIP {                         \
    return name(+a, +b);                                                                          \
  }                                                                                               \
  template <class T, std::enable_if_t<std::is_integral_v<T> && sizeof(T) < sizeof(int), int> = 0> \
  __device__ int name(T a, T b) CROSSCUB_DETAIL_OVERRIDES_HIP {                                   \
    return name(+a, +b);                                                                          \
  }

CROSSCUB_DETAIL_MIN_MAX(, long, long, long)
CROSSCUB_DETAIL_MIN_MAX(, long long, long long, long long)
CROSSCUB_DETAIL_WITH_UNSIGNED(int)
CROSSCUB_DETAIL_WITH_UNSIGNED(long)
CROSSCUB_DETAIL_WITH_UNSIGNED(long long)
CROSSCUB_DETAIL_MIN_MAX(u, unsigned, unsigned, unsigned)
CROSSCUB_DETAIL_MIN_MAX(ll, long long, long long, long long)
CROSSCUB_DETAIL_MIN_MAX(ull, unsigned long long, unsigned long long, unsigned long long)
CROSSCUB_DETAIL_FLOATING(float, float, float, f)
CROSSCUB_DETAIL_FLOATING(double, double, double, )
CROSSCUB_DETAIL_FLOATING(double, float, double, )
CROSSCUB_DETAIL_FLOATING(double, double, float, )
CROSSCUB_DETAIL_PROMOTING(min)
CROSSCUB_DETAIL_PROMOTING(max)

#undef CROSSCUB_DETAIL_FLOATING
#undef CROSSCUB_DETAIL_MIN_MAX
#undef CROSSCUB_DETAIL_PROMOTING
#undef CROSSCUB_DETAIL_WITH_UNSIGNED

// NOLINTEND(bugprone-macro-parentheses)
