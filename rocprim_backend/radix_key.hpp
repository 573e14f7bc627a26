// The keys of rocPRIM's radix sorts, in a block and on the device.
#pragma once

#include "hipcub_core/platform/hide_macros.hpp"

#include <rocprim/type_traits.hpp>
#include <type_traits>

#include "hipcub_core/platform/restore_macros.hpp"

#include "hipcub_core/types/radix_key.hpp"
#include "rocprim_backend/float_field_codec.hpp"

BEGIN_HIPCUB_NAMESPACE
namespace detail::backend {

template <class Key>
inline constexpr bool is_radix_key_v = is_number_key_v<Key> || ::rocprim::is_arithmetic<Key>::value;

// The type that rocPRIM sorts in place of `Key`. It has the same bits. rocPRIM pads tiles
// with NaN keys and keeps encoded bits in keys, which -ffast-math would lose if they were floats.
template <class Key, class... Decomposer>
using vendor_key_t = std::conditional_t<
    sizeof...(Decomposer) == 0,
    std::conditional_t<is_floating_key_v<Key>, FloatKey<bits_t<Key>>, Key>,
    std::conditional_t<RadixKey<Key, Decomposer...>::kHasFloat, KeyWithFloatFields<Key>, Key>>;

}  // namespace detail::backend
END_HIPCUB_NAMESPACE

// A sort looks only at the sign, so the other bits may all count as exponent.
template <class Bits>
struct rocprim::traits::define<hipcub::detail::FloatKey<Bits>> {
  static constexpr Bits kSign = hipcub::detail::kSignBit<Bits>;

  using is_arithmetic = traits::is_arithmetic::values<true>;
  using number_format =
      traits::number_format::values<traits::number_format::kind::floating_point_type>;
  using float_bit_mask = traits::float_bit_mask::values<Bits, kSign, kSign - 1, 0>;
};

#if ROCPRIM_VERSION_MAJOR < 4
// rocPRIM 3 lists the floating keys one by one, whatever their traits say.
template <class Bits>
struct rocprim::detail::radix_key_codec_base<hipcub::detail::FloatKey<Bits>>
    : radix_key_codec_floating<hipcub::detail::FloatKey<Bits>, Bits> {};
#endif
