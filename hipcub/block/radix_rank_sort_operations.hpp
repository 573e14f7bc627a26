// RadixSortTwiddle turns a key's bits into bits that sort like the key. BFEDigitExtractor and
// ShiftDigitExtractor read a digit from those. CUB's are not used: they read only CUB's traits.
#pragma once

#include <cstddef>
#include <cstdint>
#include <cstring>
#include <type_traits>
#include <utility>

#include "hipcub/config.hpp"
#include "hipcub/tuple.hpp"
#include "hipcub_core/types/boxed.hpp"
#include "hipcub_core/types/number_like.hpp"
#include "hipcub_core/types/numbers.hpp"
#include "hipcub_core/types/radix_key.hpp"

#ifdef HIPCUB_ROCPRIM_API
#include "rocprim_backend/numeric_traits.hpp"
#else
#include "cuda_backend/numeric_traits.hpp"
#endif

BEGIN_HIPCUB_NAMESPACE

/// The base of the digit extractors, which gives both zeros of a floating key the same digits.
template <class Key>
struct BaseDigitExtractor {
  using TraitsT = Traits<Key>;                          ///< The key's traits.
  using UnsignedBits = typename TraitsT::UnsignedBits;  ///< The type of the key's bits.
  /// Whether the key is a floating type.
  static constexpr bool FLOAT_KEY = TraitsT::CATEGORY == FLOATING_POINT;

  /// Takes twiddled bits, and turns those of -0 into those of +0.
  HIPCUB_HOST_DEVICE static UnsignedBits ProcessFloatMinusZero(UnsignedBits key) {
    if constexpr (FLOAT_KEY) {
      if (key == TraitsT::TwiddleIn(detail::kSignBit<UnsignedBits>)) return TraitsT::TwiddleIn(0);
    }
    return key;
  }
};

namespace detail {

HIPCUB_DEVICE inline uint32_t low_bits_mask(uint32_t count) {
  return uint32_t((uint64_t{1} << count) - 1);
}

}  // namespace detail

/// Reads a digit of a key whose bits have been through RadixSortTwiddle.
template <class Key>
struct ShiftDigitExtractor : BaseDigitExtractor<Key> {
  uint32_t bit_start;  ///< The digit's lowest bit.
  uint32_t mask;       ///< Has as many low bits set as the digit has.

  /// For a digit of `bits` bits, from `first_bit` on.
  HIPCUB_DEVICE explicit ShiftDigitExtractor(uint32_t first_bit = 0, uint32_t bits = 0)
      : bit_start(first_bit), mask(detail::low_bits_mask(bits)) {}

  /// The digit of a twiddled key.
  HIPCUB_DEVICE uint32_t Digit(typename BaseDigitExtractor<Key>::UnsignedBits key) const {
    return uint32_t(this->ProcessFloatMinusZero(key) >> bit_start) & mask;
  }
};

/// Reads a digit as ShiftDigitExtractor does. The compiler picks the same instruction for both.
template <class Key>
struct BFEDigitExtractor : BaseDigitExtractor<Key> {
  uint32_t bit_start;  ///< The digit's lowest bit.
  uint32_t num_bits;   ///< The digit's width.

  /// For a digit of `bits` bits, from `first_bit` on.
  HIPCUB_DEVICE explicit BFEDigitExtractor(uint32_t first_bit = 0, uint32_t bits = 0)
      : bit_start(first_bit), num_bits(bits) {}

  /// The digit of a twiddled key.
  HIPCUB_DEVICE uint32_t Digit(typename BaseDigitExtractor<Key>::UnsignedBits key) const {
    return ShiftDigitExtractor<Key>(bit_start, num_bits).Digit(key);
  }
};

namespace detail {

// For a key that is a number. It is passed as its bits.
template <bool Descending, class Key>
struct NumberTwiddle {
  using TraitsT = Traits<Key>;                          ///< The traits of a key that is a number.
  using UnsignedBits = typename TraitsT::UnsignedBits;  ///< The type of such a key's bits.

  /// Changes a number's bits so that their ascending order is the sort's order.
  HIPCUB_HOST_DEVICE static UnsignedBits In(UnsignedBits key) {
    return directed(TraitsT::TwiddleIn(key));
  }
  /// Undoes `In` for a number.
  HIPCUB_HOST_DEVICE static UnsignedBits Out(UnsignedBits key) {
    return TraitsT::TwiddleOut(directed(key));
  }
  /// The unchanged bits of the number that sorts last.
  HIPCUB_HOST_DEVICE static UnsignedBits DefaultKey() {
    return Descending ? UnsignedBits(TraitsT::LOWEST_KEY) : UnsignedBits(TraitsT::MAX_KEY);
  }

 private:
  HIPCUB_HOST_DEVICE static UnsignedBits directed(UnsignedBits bits) {
    return Descending ? UnsignedBits(~bits) : bits;
  }
};

// For a key with a decomposer. It is passed as itself, and each field is twiddled in place.
template <bool Descending, class Key>
struct FieldTwiddle {
  /// Changes the bits of each field of a decomposed key, as for a number.
  HIPCUB_DETAIL_CALLS_USER_CODE
  template <class Decomposer>
  HIPCUB_HOST_DEVICE static Key In(Key key, Decomposer decomposer) {
    return change_fields(key, decomposer, [](auto twiddle, auto bits) { return twiddle.In(bits); });
  }
  /// Undoes `In` for a decomposed key.
  HIPCUB_DETAIL_CALLS_USER_CODE
  template <class Decomposer>
  HIPCUB_HOST_DEVICE static Key Out(Key key, Decomposer decomposer) {
    return change_fields(key, decomposer,
                         [](auto twiddle, auto bits) { return twiddle.Out(bits); });
  }
  /// The decomposed key that sorts last.
  HIPCUB_DETAIL_CALLS_USER_CODE
  template <class Decomposer>
  HIPCUB_HOST_DEVICE static Key DefaultKey(Decomposer decomposer) {
    const boxed_t<Key> key{};
    return change_fields(unbox(key), decomposer,
                         [](auto twiddle, auto /*bits*/) { return twiddle.DefaultKey(); });
  }

 private:
  HIPCUB_DETAIL_CALLS_USER_CODE
  template <class Decomposer, class Change>
  HIPCUB_HOST_DEVICE static Key change_fields(Key key, Decomposer decomposer, Change change) {
    change_each(decomposer(key), change,
                std::make_index_sequence<RadixKey<Key, Decomposer>::kCount>());
    return key;
  }

  template <class Fields, class Change, size_t... Index>
  HIPCUB_HOST_DEVICE static void change_each(const Fields& fields, Change change,
                                             std::index_sequence<Index...> /*indices*/) {
    using tuples::get;
    (change_field(get<Index>(fields), change), ...);
  }

  // Twiddled bits may be those of a NaN, so they never become a value of the field's type.
  template <class Field, class Change>
  HIPCUB_HOST_DEVICE static void change_field(Field& field, Change change) {
    using Twiddle = NumberTwiddle<Descending, Field>;
    const auto bits = change(Twiddle{}, bit_cast<typename Twiddle::UnsignedBits>(field));
    memcpy(static_cast<void*>(&field), &bits, sizeof field);
  }
};

}  // namespace detail

/// Turns a key into bits whose ascending order is the sort's order, and back. A number is passed as
/// its bits. Any other key is passed as itself, with a decomposer.
template <bool Descending, class Key>
struct RadixSortTwiddle : std::conditional_t<detail::has_key_bits_v<Traits<Key>>,
                                             detail::NumberTwiddle<Descending, Key>,
                                             detail::FieldTwiddle<Descending, Key>> {};

END_HIPCUB_NAMESPACE
