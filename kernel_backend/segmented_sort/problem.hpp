// What the kernels of the segmented sort know of their keys and arrays.
#pragma once

#include <cstdint>
#include <type_traits>

#include "hipcub_core/types/radix_key.hpp"

BEGIN_HIPCUB_NAMESPACE
namespace detail::segment_sort {

// Turns keys into unsigned words that sort ascending, and back. Sign, direction and bit range are
// data, so that all integers of one size share their kernels.
template <class KeyBits, bool Floating>
class KeyOrder {
 public:
  using Bits = KeyBits;
  using Word = std::conditional_t<(sizeof(Bits) < 4), uint32_t, Bits>;
  static constexpr bool kFloating = Floating;
  static constexpr Word kLast = ~Word{0};

  HIPCUB_HOST_DEVICE KeyOrder(bool is_signed, SortOrder order, BitRange bits)
      : flip_(Bits((is_signed ? kSign : 0) ^ (order == SortOrder::Descending ? kLast : 0))),
        mask_(below(bits.end) & ~below(bits.begin)),
        by_all_bits_(bits.covers(kBits<Bits>)) {}

  HIPCUB_DEVICE Word encode(Bits key) const { return invert_if_negative(key) ^ flip_; }
  HIPCUB_DEVICE Bits decode(Word word) const { return Bits(invert_if_negative(word ^ flip_)); }

  // What counts of a word. Words of equal weight must keep their order.
  HIPCUB_DEVICE Word weight(Word word) const {
    return (is_negative_zero(word) ? encode(0) : word) & mask_;
  }

  // Words sort as they are if all their bits count, and none is -0.
  HIPCUB_DEVICE bool by_all_bits() const { return by_all_bits_; }
  HIPCUB_DEVICE bool is_negative_zero(Word word) const { return Floating && word == encode(kSign); }

 private:
  static constexpr Word kSign = kSignBit<Bits>;

  HIPCUB_HOST_DEVICE static Word below(int bit) {
    return bit == kBits<Word> ? kLast : (Word{1} << bit) - 1;
  }

  HIPCUB_DEVICE static Word invert_if_negative(Word key) {
    return Floating && (key & kSign) != 0 ? key ^ (kSign - 1) : key;
  }

  Word flip_;
  Word mask_;
  bool by_all_bits_;
};

// A value's bytes. It copies them part by part, since clang keeps a struct that is only ever copied
// whole in memory.
template <class Part, int Count>
struct ValueParts {
  Part parts[Count];

  ValueParts() = default;
  HIPCUB_DEVICE ValueParts(const ValueParts& other) { *this = other; }
  // NOLINTNEXTLINE(bugprone-unhandled-self-assignment): each part is assigned to itself.
  HIPCUB_DEVICE ValueParts& operator=(const ValueParts& other) {
#pragma unroll
    for (int i = 0; i < Count; ++i) parts[i] = other.parts[i];
    return *this;
  }
};

// How the kernels see a value. Plain values of one size and alignment share them.
template <class Value, class Part = bits_t<char[alignof(Value)]>,
          int Count = sizeof(Value) / sizeof(Part)>
using carried_t =
    std::conditional_t<std::is_same_v<Value, NullType> || !std::is_trivially_copyable_v<Value>,
                       Value, std::conditional_t<Count == 1, Part, ValueParts<Part, Count>>>;

template <class KeyOrder, class ValueType, class PositionType>
struct Problem {
  using Order = KeyOrder;
  using Word = typename Order::Word;
  using Value = ValueType;
  using Position = PositionType;  // In the arrays; unsigned.
  static constexpr bool kHasValues = !std::is_same_v<Value, NullType>;
  static constexpr int kValueBytes = kHasValues ? sizeof(Value) : 0;

  struct Arrays {
    typename Order::Bits* keys;
    Value* values;
  };

  Order order;
  Arrays input;
  Arrays output;  // Its keys may be the input's.
  Arrays spare;   // May be the input.

  HIPCUB_DEVICE Arrays output_or_spare(bool is_output) const {
    return {is_output ? +output.keys : +spare.keys, is_output ? +output.values : +spare.values};
  }
};

template <class Position>
struct Span {
  Position begin;
  Position length;
};

}  // namespace detail::segment_sort
END_HIPCUB_NAMESPACE
