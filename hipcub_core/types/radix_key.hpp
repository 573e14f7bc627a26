// What a radix sort knows about its keys.
#pragma once

#include <type_traits>

#include "hipcub_core/types/float8.hpp"
#include "hipcub_core/types/numbers.hpp"
#include "hipcub_core/types/traits.hpp"

BEGIN_HIPCUB_NAMESPACE

/// The direction of a sort.
enum class SortOrder {
  Ascending,   ///< The smallest key comes first.
  Descending,  ///< The largest key comes first.
};

namespace detail {

template <class Tuple>
struct KeyFields {
  static_assert(sizeof(Tuple) == 0,
                "A decomposer must return a hipcub::tuple of references to the key's fields.");
};

// On AMD, the tuple of CUDA source is another template than hipcub::tuple.
template <template <class...> class Tuple, class... Fields>
struct KeyFields<Tuple<Fields&...>> {
  using Types = tuples::tuple<std::remove_cv_t<Fields>...>;
  static constexpr size_t kCount = sizeof...(Fields);
  static constexpr int kWidth = (kBits<Fields> + ...);
  static constexpr bool kHasFloat = (is_floating_key_v<Fields> || ...);
};

// `Decomposer...` is one type, or none for a key that is a number itself.
template <class Key, class... Decomposer>
struct RadixKey : KeyFields<tuples::tuple<Key&>> {};

template <class Key, class Decomposer>
struct RadixKey<Key, Decomposer> : KeyFields<result_t<Decomposer, Key>> {};

// The bits of a number, changed so that they sort like it. -0 gets those of +0.
template <class T>
HIPCUB_HOST_DEVICE bits_t<T> ordered_bits(const T& number) {
  using Bits = bits_t<T>;
  const auto bits = bit_cast<Bits>(number);
  if constexpr (is_floating_key_v<T>) {
    return bits > kSignBit<T> ? Bits(~bits) : Bits(bits | kSignBit<T>);
  } else {
    return is_signed_integer_v<T> ? Bits(bits ^ kSignBit<T>) : bits;
  }
}

// The bits [begin, end) of a key.
struct BitRange {
  int begin;
  int end;

  HIPCUB_HOST_DEVICE bool is_empty() const { return begin == end; }
  HIPCUB_HOST_DEVICE bool covers(int width) const { return begin == 0 && end == width; }
  HIPCUB_HOST_DEVICE bool lies_within(int width) const {
    return 0 <= begin && begin <= end && end <= width;
  }
};

}  // namespace detail
END_HIPCUB_NAMESPACE
