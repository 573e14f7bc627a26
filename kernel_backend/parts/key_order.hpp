// Turns keys into unsigned numbers that compare in the order of the radix sorts.
#pragma once

#include <cstdint>
#include <type_traits>

#include "hipcub_core/types/base_traits.hpp"
#include "hipcub_core/types/radix_key.hpp"

BEGIN_HIPCUB_NAMESPACE
namespace detail {

// `ordered_bits` for any key: a number, or a type that has the key traits `KeyTraits`.
template <class KeyTraits, class Key>
HIPCUB_DEVICE bits_t<Key> ordered_key_bits(const Key& key) {
  if constexpr (is_number_key_v<Key>) {
    return detail::ordered_bits(key);
  } else {
    const auto bits = detail::bit_cast<typename KeyTraits::UnsignedBits>(key);
    const bool is_minus_zero = KeyTraits::CATEGORY == FLOATING_POINT && bits == kSignBit<Key>;
    return KeyTraits::TwiddleIn(is_minus_zero ? 0 : bits);
  }
}

// The bits to flip in an integer, or in a positive floating number, so that it sorts ascending as
// an unsigned number. Kernels take them as data, and so serve both signs and both directions.
template <class Key>
HIPCUB_HOST_DEVICE bits_t<Key> order_flip(SortOrder order) {
  const auto of_zero = detail::ordered_bits(detail::bit_cast<Key>(bits_t<Key>{0}));
  return order == SortOrder::Ascending ? of_zero : bits_t<Key>(~of_zero);
}

// For sorts that move the encoded keys, and decode them at the end. Unlike `ordered_bits`, a word
// keeps every bit of its key, so -0 and +0 differ until `sort_bits` is applied.
template <class KeyBits, bool Floating>
class KeyEncoding {
 public:
  using Bits = KeyBits;
  using Word = std::conditional_t<(sizeof(Bits) < 4), uint32_t, Bits>;
  static constexpr bool kFloating = Floating;
  static constexpr Word kLast = ~Word{0};  // No word sorts after it.

  // `flip` comes from `order_flip`.
  HIPCUB_HOST_DEVICE KeyEncoding(Bits flip, BitRange bits)
      : flip_(flip),
        mask_(ones_below(bits.end) & ~ones_below(bits.begin)),
        by_all_bits_(bits.covers(kBits<Bits>)) {}

  HIPCUB_DEVICE Word encode(Bits key) const { return invert_if_negative(key) ^ flip_; }
  HIPCUB_DEVICE Bits decode(Word word) const { return Bits(invert_if_negative(word ^ flip_)); }

  // The bits that decide a word's order: those of the bit range, with -0 taken for +0.
  HIPCUB_DEVICE Word sort_bits(Word word) const {
    return (is_negative_zero(word) ? encode(0) : word) & mask_;
  }

  // Whole words can be compared if the range covers all bits, and none of them is -0.
  HIPCUB_DEVICE bool by_all_bits() const { return by_all_bits_; }
  HIPCUB_DEVICE bool is_negative_zero(Word word) const { return Floating && word == encode(kSign); }

 private:
  static constexpr Word kSign = kSignBit<Bits>;

  HIPCUB_HOST_DEVICE static Word ones_below(int bit) {
    return bit == kBits<Word> ? kLast : (Word{1} << bit) - 1;
  }

  HIPCUB_DEVICE static Word invert_if_negative(Word key) {
    return Floating && (key & kSign) != 0 ? key ^ (kSign - 1) : key;
  }

  Word flip_;
  Word mask_;
  bool by_all_bits_;
};

}  // namespace detail
END_HIPCUB_NAMESPACE
