// The parts from which NumericTraits are built. They are ours on both vendors, because CUB 3 has
// neither FpLimits nor this form of BaseTraits.
#pragma once

#include <type_traits>

#include "hipcub_core/types/float8.hpp"
#include "hipcub_core/types/numbers.hpp"

BEGIN_HIPCUB_NAMESPACE

#ifdef HIPCUB_ROCPRIM_API
/// How the bits of a type encode its value.
enum Category {
  NOT_A_NUMBER,      ///< In no way that a radix sort knows.
  SIGNED_INTEGER,    ///< In two's complement.
  UNSIGNED_INTEGER,  ///< As a binary number.
  FLOATING_POINT,    ///< As a sign and a magnitude.
};
#else
using detail::vendor::Category;
using detail::vendor::FLOATING_POINT;
using detail::vendor::NOT_A_NUMBER;
using detail::vendor::SIGNED_INTEGER;
using detail::vendor::UNSIGNED_INTEGER;
#endif

/// The finite extremes of a floating type. Specialise this, or `std::numeric_limits`, for your own.
template <class T>
struct FpLimits {
  static_assert(detail::Limits<T>::kKnown,
                "Specialise hipcub::FpLimits or std::numeric_limits for this floating type.");

  /// The largest finite value.
  HIPCUB_HOST_DEVICE static T Max() { return detail::Limits<T>::max(); }
  /// The lowest finite value.
  HIPCUB_HOST_DEVICE static T Lowest() { return detail::Limits<T>::lowest(); }
};

namespace detail {

template <Category Kind, bool Primitive, bool IsNull>
struct TypeClass {
  static constexpr Category CATEGORY = Kind;    ///< How the type's bits encode its value.
  static constexpr bool PRIMITIVE = Primitive;  ///< Whether it is a number of at most 64 bits.
  static constexpr bool NULL_TYPE = IsNull;     ///< Whether it is `NullType`.
  static constexpr bool nullptr_TYPE = IsNull;  ///< hipCUB's spelling of `NULL_TYPE`.
};

template <Category Kind, class Bits>
struct KeyOrder {
  /// Maps a key's bits to an unsigned number that has the key's order.
  HIPCUB_HOST_DEVICE static constexpr Bits TwiddleIn(Bits key) {
    return Bits(key ^ flipped_bits((key & kSignBit<Bits>) != 0));
  }

  /// Undoes TwiddleIn.
  HIPCUB_HOST_DEVICE static constexpr Bits TwiddleOut(Bits key) {
    return Bits(key ^ flipped_bits((key & kSignBit<Bits>) == 0));
  }

 private:
  HIPCUB_HOST_DEVICE static constexpr Bits flipped_bits(bool is_negative) {
    if (Kind == UNSIGNED_INTEGER) return 0;
    return Kind == FLOATING_POINT && is_negative ? Bits(~Bits(0)) : Bits(kSignBit<Bits>);
  }
};

}  // namespace detail

/// The base of a NumericTraits specialisation: `T` is a `Kind` of number, stored in `Bits`. For
/// `NOT_A_NUMBER` it has only `CATEGORY`, `PRIMITIVE` and `NULL_TYPE`.
template <Category Kind, bool Primitive, bool IsNull, class Bits, class T>
struct BaseTraits : detail::TypeClass<Kind, Primitive, IsNull>, detail::KeyOrder<Kind, Bits> {
  using UnsignedBits = Bits;  ///< The unsigned integer of the same size.

  static constexpr Bits HIGH_BIT = detail::kSignBit<Bits>;  ///< The highest bit alone.
  /// The bits that sort first. For a floating type they are a NaN's.
  static constexpr Bits LOWEST_KEY = Kind == UNSIGNED_INTEGER ? Bits(0)
                                     : Kind == SIGNED_INTEGER ? HIGH_BIT
                                                              : Bits(~Bits(0));
  /// The bits that sort last. For a floating type they are a NaN's.
  static constexpr Bits MAX_KEY = Kind == UNSIGNED_INTEGER ? Bits(~Bits(0)) : Bits(HIGH_BIT - 1);

  /// The largest finite value.
  HIPCUB_DETAIL_CALLS_USER_CODE
  HIPCUB_HOST_DEVICE static T Max() {
    if constexpr (Kind == FLOATING_POINT) {
      return FpLimits<T>::Max();
    } else if constexpr (std::is_same_v<T, bool>) {
      return true;  // MAX_KEY is no valid bool.
    } else {
      return detail::bit_cast<T>(Bits(MAX_KEY));
    }
  }

  /// The lowest finite value.
  HIPCUB_DETAIL_CALLS_USER_CODE
  HIPCUB_HOST_DEVICE static T Lowest() {
    if constexpr (Kind == FLOATING_POINT) {
      return FpLimits<T>::Lowest();
    } else {
      return detail::bit_cast<T>(Bits(LOWEST_KEY));
    }
  }
};

template <bool Primitive, bool IsNull, class Bits, class T>
struct BaseTraits<NOT_A_NUMBER, Primitive, IsNull, Bits, T>
    : detail::TypeClass<NOT_A_NUMBER, Primitive, IsNull> {};

namespace detail {

template <class T>
inline constexpr Category kCategory = is_floating_key_v<T>     ? FLOATING_POINT
                                      : is_signed_integer_v<T> ? SIGNED_INTEGER
                                      : is_integer_v<T>        ? UNSIGNED_INTEGER
                                                               : NOT_A_NUMBER;

// As in CUB, only `long` has the bits of `unsigned long`: the two 64-bit types are distinct.
template <class T>
using key_bits_t = std::conditional_t<is_one_of_v<T, long long, unsigned long long, double>,
                                      unsigned long long, bits_t<T>>;

// The traits of a type for which nobody has specialised any.
template <class T>
using BuiltinTraits = BaseTraits<kCategory<T>, is_number_key_v<T> && kBits<T> <= 64,
                                 std::is_same_v<T, NullType>, key_bits_t<T>, T>;

}  // namespace detail
END_HIPCUB_NAMESPACE
