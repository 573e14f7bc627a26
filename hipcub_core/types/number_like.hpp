// A key type with traits of the user's own is sorted as the built-in number that has its order.
#pragma once

#include <type_traits>

#include "hipcub_core/types/base_traits.hpp"

BEGIN_HIPCUB_NAMESPACE
namespace detail {

template <class KeyTraits, class = void>
inline constexpr bool has_key_bits_v = false;
template <class KeyTraits>
inline constexpr bool has_key_bits_v<KeyTraits, std::void_t<typename KeyTraits::UnsignedBits>> =
    true;

// Whether the traits have the TwiddleIn of BaseTraits, which alone gives the order of a number.
template <auto Function>
struct FunctionTag {};
template <class KeyTraits, class Bits = typename KeyTraits::UnsignedBits>
inline constexpr bool has_plain_order_v =
    std::is_same_v<FunctionTag<&KeyTraits::TwiddleIn>,
                   FunctionTag<&KeyOrder<KeyTraits::CATEGORY, Bits>::TwiddleIn>>;

template <class Key, class KeyTraits>
struct NumberLike {
  static_assert(has_key_bits_v<KeyTraits>,
                "This key type is no number: pass a decomposer that returns its fields, or "
                "specialise hipcub::NumericTraits.");
  static_assert(has_plain_order_v<KeyTraits>,
                "The sorts cannot follow a TwiddleIn of your own: take it from BaseTraits, or sort "
                "the twiddled bits as unsigned keys.");
  static constexpr Category kKind = KeyTraits::CATEGORY;
  static_assert(kKind != FLOATING_POINT || sizeof(Key) <= 8,
                "A floating key must have 8, 16, 32 or 64 bits.");
  using Floating =
      std::conditional_t<sizeof(Key) == 1, Float8Key,
                         std::conditional_t<sizeof(Key) == 2, __half,
                                            std::conditional_t<sizeof(Key) == 4, float, double>>>;
  using Signed = typename std::conditional_t<sizeof(Key) == 16, std::common_type<__int128_t>,
                                             std::make_signed<bits_t<Key>>>::type;
  using type = std::conditional_t<kKind == FLOATING_POINT, Floating,
                                  std::conditional_t<kKind == SIGNED_INTEGER, Signed, bits_t<Key>>>;
};

}  // namespace detail
END_HIPCUB_NAMESPACE
