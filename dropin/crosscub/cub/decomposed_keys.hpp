// The bits of a key that a decomposer takes apart. They are internal to CUB, but its example of
// such keys shows them to users.
#pragma once

#include <cuda/std/tuple>
#include <type_traits>

#include "crosscub/cub/primitives.hpp"

CUB_NAMESPACE_BEGIN
namespace detail::radix {

template <class Key>
class traits_t {
  // Gives each field the bits `change(its traits, its bits)`.
  template <class Decomposer, class Change>
  HIPCUB_HOST_DEVICE static Key changed(Decomposer decomposer, Key key, Change change) {
    const auto change_field = [&](auto& field) {
      using Field = Traits<::std::decay_t<decltype(field)>>;
      using Bits = typename Field::UnsignedBits;
      const Bits bits = Bits(change(Field(), __builtin_bit_cast(Bits, field)));
      __builtin_memcpy(static_cast<void*>(&field), &bits, sizeof bits);
    };
    ::cuda::std::apply([&](auto&... fields) { (change_field(fields), ...); }, decomposer(key));
    return key;
  }

 public:
  using bit_ordered_type = Key;

  struct bit_ordered_conversion_policy {
    template <class Decomposer>
    HIPCUB_HOST_DEVICE static Key to_bit_ordered(Decomposer decomposer, Key key) {
      return changed(decomposer, key, [](auto field, auto bits) { return field.TwiddleIn(bits); });
    }
    template <class Decomposer>
    HIPCUB_HOST_DEVICE static Key from_bit_ordered(Decomposer decomposer, Key key) {
      return changed(decomposer, key, [](auto field, auto bits) { return field.TwiddleOut(bits); });
    }
  };

  struct bit_ordered_inversion_policy {
    template <class Decomposer>
    HIPCUB_HOST_DEVICE static Key inverse(Decomposer decomposer, Key key) {
      return changed(decomposer, key, [](auto /*field*/, auto bits) { return ~bits; });
    }
  };

  template <class Decomposer>
  HIPCUB_HOST_DEVICE static Key min_raw_binary_key(Decomposer decomposer) {
    return changed(decomposer, Key{}, [](auto field, auto /*bits*/) { return field.LOWEST_KEY; });
  }
  template <class Decomposer>
  HIPCUB_HOST_DEVICE static Key max_raw_binary_key(Decomposer decomposer) {
    return changed(decomposer, Key{}, [](auto field, auto /*bits*/) { return field.MAX_KEY; });
  }

  template <class Decomposer>
  HIPCUB_HOST_DEVICE static int default_end_bit(Decomposer decomposer) {
    Key key{};
    return ::cuda::std::apply([](auto&... fields) { return int(8 * (sizeof fields + ...)); },
                              decomposer(key));
  }
};

}  // namespace detail::radix
CUB_NAMESPACE_END
