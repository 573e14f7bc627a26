// DoubleBuffer, FutureValue, KeyValuePair and NullType; the key traits (Traits, NumericTraits,
// BaseTraits, FpLimits); Log2, PowerOfTwo, AlignBytes, UnitWord, CubVector and Uninitialized; and
// the small templates that CUB 3 dropped or deprecates.
#pragma once

#include <type_traits>
#include <utility>

#include "hipcub/config.hpp"
#include "hipcub_core/types/numbers.hpp"
#include "hipcub_core/types/vendor_types.hpp"

#ifdef HIPCUB_ROCPRIM_API
#include "rocprim_backend/numeric_traits.hpp"
#include "rocprim_backend/util_type.hpp"

/// Within the library's namespace, specialises AlignBytes for a type. It exists on AMD only.
// NOLINTBEGIN(bugprone-reserved-identifier, bugprone-macro-parentheses)
#define __HIPCUB_ALIGN_BYTES(type, bytes)              \
  template <>                                          \
  struct AlignBytes<type> {                            \
    static constexpr unsigned ALIGN_BYTES = bytes;     \
    using Type __attribute__((aligned(bytes))) = type; \
  };
// NOLINTEND(bugprone-reserved-identifier, bugprone-macro-parentheses)
#else
#include "cuda_backend/numeric_traits.hpp"
#include "cuda_backend/util_type.hpp"
#endif

/// 1 unless you define it: 128-bit integers work on both vendors.
#ifndef HIPCUB_IS_INT128_ENABLED
#define HIPCUB_IS_INT128_ENABLED 1
#endif

BEGIN_HIPCUB_NAMESPACE

/// Whether `N` is a power of two.
template <int N>
struct PowerOfTwo {
  static constexpr bool VALUE = N > 0 && (N & (N - 1)) == 0;  ///< The answer.
};

/// The alignment of `T` in device memory.
template <class T>
struct AlignBytes {
  static constexpr unsigned ALIGN_BYTES = alignof(T);  ///< The alignment in bytes.
  using Type = std::remove_cv_t<T>;                    ///< `T` without `const` and `volatile`.
};

/// Chooses between two types, as `std::conditional` does.
template <bool Condition, class Then, class Else>
struct If {
  using Type = std::conditional_t<Condition, Then, Else>;  ///< `Then` if `Condition`, else `Else`.
};

/// Whether `T` is a pointer.
template <class T>
struct IsPointer {
  static constexpr bool VALUE = std::is_pointer_v<T>;  ///< The answer.
};

/// Whether `T` is `volatile`.
template <class T>
struct IsVolatile {
  static constexpr bool VALUE = std::is_volatile_v<T>;  ///< The answer.
};

/// Removes qualifiers, as `std::remove_cv` does.
template <class T>
struct RemoveQualifiers {
  using Type = std::remove_cv_t<T>;  ///< `T` without `const` and `volatile`.
};

/// A number as a type, to choose an overload with. It is a `std::integral_constant` too.
template <int N>
struct Int2Type : std::integral_constant<int, N> {
  enum {
    VALUE = N,  ///< The number.
  };
};

/// hipCUB's other name for a CubVector.
template <class T, int Size>
using GenericCubVector = CubVector<T, Size>;
/// Names a CubVector, as in hipCUB.
template <class T, int Size>
struct CubVectorType {
  using Type = CubVector<T, Size>;  ///< That vector.
};

/// `value` says whether the operator takes an index after its two items.
template <class T, class BinaryOp, class = void>
struct BinaryOpHasIdxParam : std::false_type {};
template <class T, class BinaryOp>
struct BinaryOpHasIdxParam<
    T, BinaryOp,
    std::void_t<decltype(std::declval<BinaryOp>()(std::declval<T>(), std::declval<T>(), 0))>>
    : std::true_type {};

/// The quotient of two numbers that are not negative, rounded up. It cannot overflow.
template <class Numerator, class Denominator>
HIPCUB_HOST_DEVICE constexpr Numerator DivideAndRoundUp(Numerator n, Denominator d) {
  static_assert((detail::is_integer_v<Numerator> || std::is_enum_v<Numerator>) &&
                    (detail::is_integer_v<Denominator> || std::is_enum_v<Denominator>),
                "DivideAndRoundUp takes integers or enumerators.");
  return static_cast<Numerator>(n / d + (n % d != 0));
}

namespace detail {

template <class T, class Other>
using widened_beside_t =
    std::conditional_t<std::is_arithmetic_v<std::decay_t<Other>>, widened_t<std::decay_t<T>>, T>;

}  // namespace detail

/// Like `std::common_type`, but a 16-bit float counts as `float` beside a built-in number.
template <class... Types>
struct common_type : std::common_type<Types...> {};

/// The `type` of a `hipcub::common_type`.
template <class... Types>
using common_type_t = typename common_type<Types...>::type;

template <class First, class Second>
struct common_type<First, Second> : std::common_type<detail::widened_beside_t<First, Second>,
                                                     detail::widened_beside_t<Second, First>> {};

template <class First, class Second, class Third, class... Rest>
struct common_type<First, Second, Third, Rest...>
    : common_type<common_type_t<First, Second>, Third, Rest...> {};

END_HIPCUB_NAMESPACE
