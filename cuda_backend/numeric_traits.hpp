// Templates of our own, since one that came in by `using` cannot be specialised in hipcub.
#pragma once

#include <type_traits>

#include "hipcub_core/types/base_traits.hpp"

BEGIN_HIPCUB_NAMESPACE
namespace detail::backend {

template <class T, class = void>
struct DefaultTraits : BuiltinTraits<T> {};

// CUB 3 no longer names a key's category, but the bits that sort first tell it.
template <class VendorTraits>
inline constexpr Category kVendorCategory =
    VendorTraits::LOWEST_KEY == 0                                               ? UNSIGNED_INTEGER
    : VendorTraits::LOWEST_KEY == kSignBit<typename VendorTraits::UnsignedBits> ? SIGNED_INTEGER
                                                                                : FLOATING_POINT;

template <class T>
using VendorClass = TypeClass<kVendorCategory<vendor::Traits<T>>, true, false>;

// A key that only CUB knows: an 8-bit float, or one with a specialisation of cub::NumericTraits.
template <class T>
struct DefaultTraits<
    T, std::enable_if_t<!is_number_v<T> && sizeof(typename vendor::Traits<T>::UnsignedBits) != 0>>
    : vendor::Traits<T>, VendorClass<T> {
  // CUB 2 has these too.
  using VendorClass<T>::CATEGORY;
  using VendorClass<T>::NULL_TYPE;
  using VendorClass<T>::PRIMITIVE;
};

}  // namespace detail::backend

template <class T>
struct NumericTraits : detail::backend::DefaultTraits<T> {};

template <class T>
struct Traits : NumericTraits<std::remove_cv_t<T>> {};

END_HIPCUB_NAMESPACE
