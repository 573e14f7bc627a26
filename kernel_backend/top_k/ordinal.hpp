// Turns a key of any type into its ordinal: an unsigned number of as many bits, which is the
// smaller the more the key is wanted.
#pragma once

#include <cstddef>
#include <cstdint>
#include <type_traits>
#include <utility>

#include "hipcub_core/problem/top_k.hpp"
#include "hipcub_core/types/radix_key.hpp"
#include "kernel_backend/parts/key_order.hpp"
#include "kernel_backend/tuning/top_k.hpp"

BEGIN_HIPCUB_NAMESPACE
namespace detail::top_k {

using Tuning = tuning::TopK;

inline constexpr int kBins = 1 << Tuning::kDigitBits;

// The highest digit of an ordinal's lowest `open_bits`. It is cut short rather than span two words.
struct Digit {
  int shift;
  uint32_t mask;

  HIPCUB_HOST_DEVICE explicit Digit(int open_bits)
      : shift(larger_of(open_bits - Tuning::kDigitBits, (open_bits - 1) / 32 * 32)),
        mask((1U << (open_bits - shift)) - 1) {}
};

// Registers cannot be indexed, so an access to one word goes through all words with a mask.
template <int Width>
struct Ordinal {
  static constexpr int kWidth = Width;
  static constexpr int kWords = divide_up(Width, 32);

  uint32_t words[kWords];  // The least significant first.

  HIPCUB_DEVICE bool operator<(const Ordinal& other) const {
    if constexpr (kWords == 2) {
      return bit_cast<uint64_t>(words) < bit_cast<uint64_t>(other.words);
    } else {
      bool less = false;
#pragma unroll
      for (int i = 0; i < kWords; ++i) {
        less = either(words[i] < other.words[i], both(words[i] == other.words[i], less));
      }
      return less;
    }
  }

  HIPCUB_DEVICE uint32_t get(Digit digit) const {
    uint32_t word = 0;
#pragma unroll
    for (int i = 0; i < kWords; ++i) word |= words[i] & ones_if_in_word(digit, i);
    return word >> (digit.shift & 31) & digit.mask;
  }

  // The digit must have been 0.
  HIPCUB_DEVICE void set(Digit digit, uint32_t value) {
#pragma unroll
    for (int i = 0; i < kWords; ++i) {
      words[i] |= value << (digit.shift & 31) & ones_if_in_word(digit, i);
    }
  }

  HIPCUB_DEVICE Ordinal with_ones_below(int bit) const {
    Ordinal result = *this;
#pragma unroll
    for (int i = 0; i < kWords; ++i) {
      result.words[i] |= uint32_t((uint64_t{1} << smaller_of(larger_of(bit - 32 * i, 0), 32)) - 1);
    }
    return result;
  }

 private:
  HIPCUB_DEVICE static uint32_t ones_if_in_word(Digit digit, int word) {
    return kWords == 1 || digit.shift >> 5 == word ? ~0U : 0U;
  }
};

// Maps keys to ordinals. The direction is a value, so that the calls for the largest and the
// smallest keys share one kernel.
template <class Key, class Decomposer, template <class> class KeyTraits>
struct OrdinalOf {
  using Fields = RadixKey<Key, Decomposer>;
  using Result = Ordinal<Fields::kWidth>;
  static constexpr bool kDecomposes = !std::is_same_v<Decomposer, WholeKey>;

  Decomposer decomposer;
  uint32_t flip;  // All ones to want the largest keys, else 0.

  HIPCUB_DEVICE HIPCUB_FORCEINLINE Result operator()(Key key) {
    Result ordinal{};
    place_fields<0, Result::kWidth>(decomposer(key), ordinal);
    const Result used = Result{}.with_ones_below(Result::kWidth);
#pragma unroll
    for (int i = 0; i < Result::kWords; ++i) ordinal.words[i] ^= flip & used.words[i];
    return ordinal;
  }

 private:
  // Puts the fields from `Position` on into the bits below `End`.
  template <size_t Position, int End, class Tuple>
  HIPCUB_DEVICE HIPCUB_FORCEINLINE static void place_fields(const Tuple& fields, Result& ordinal) {
    using tuples::get;
    using Field = std::decay_t<decltype(get<Position>(fields))>;
    const auto bits = detail::ordered_key_bits<KeyTraits<Field>>(get<Position>(fields));
    constexpr int kBegin = End - 8 * int(sizeof(bits));
    ordinal.words[kBegin / 32] |= uint32_t(bits) << kBegin % 32;
#pragma unroll
    for (int i = kBegin / 32 + 1; i < divide_up(End, 32); ++i) {
      ordinal.words[i] |= uint32_t(bits >> (32 * i - kBegin));
    }
    if constexpr (kBegin > 0) place_fields<Position + 1, kBegin>(fields, ordinal);
  }
};

}  // namespace detail::top_k
END_HIPCUB_NAMESPACE
