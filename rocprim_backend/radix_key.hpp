// The keys of rocPRIM's radix sorts, in a block and on the device.
#pragma once

#include "hipcub/core/hide_macros.hpp"

#include <rocprim/type_traits.hpp>
#include <type_traits>

#include "hipcub/core/restore_macros.hpp"

#include "hipcub/core/radix_key.hpp"
#include "rocprim_backend/float_field_codec.hpp"

BEGIN_HIPCUB_NAMESPACE
namespace detail::backend {

template <class Key>
inline constexpr bool is_radix_key_v = is_number_v<Key> || ::rocprim::is_arithmetic<Key>::value;

// The type that rocPRIM sorts in place of `Key`. It has the same bits.
template <class Key, class... Decomposer>
using vendor_key_t = std::conditional_t<
    sizeof...(Decomposer) == 0, std::conditional_t<is_bfloat16_v<Key>, hip_bfloat16, Key>,
    std::conditional_t<RadixKey<Key, Decomposer...>::kHasFloat, KeyWithFloatFields<Key>, Key>>;

}  // namespace detail::backend
END_HIPCUB_NAMESPACE
