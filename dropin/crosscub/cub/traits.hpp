// The traits that clients specialise. A template that came in by `using` cannot be specialised in
// `cub`, so these are templates of their own, to which hipCUB's then turn for a client's type.
#pragma once

#include <cuda/std/limits>
#include <type_traits>

#include "cub/config.cuh"
#include "hipcub/util_type.hpp"
#include "hipcub_core/types/number_like.hpp"

namespace crosscub::detail {

// A client's specialisation may leave `is_specialized` out.
template <class T, class = void>
inline constexpr bool has_limits_v = true;
template <class T>
inline constexpr bool
    has_limits_v<T, ::std::enable_if_t<!::cuda::std::numeric_limits<T>::is_specialized>> = false;

}  // namespace crosscub::detail

CUB_NAMESPACE_BEGIN

using ::hipcub::Category, ::hipcub::FLOATING_POINT, ::hipcub::NOT_A_NUMBER,
    ::hipcub::SIGNED_INTEGER, ::hipcub::UNSIGNED_INTEGER;

namespace detail {

template <class T>
struct FloatLimits {
  static_assert(::crosscub::detail::has_limits_v<T>,
                "Specialise cuda::std::numeric_limits or cub::FpLimits for this floating type.");

  HIPCUB_HOST_DEVICE static T Max() { return ::cuda::std::numeric_limits<T>::max(); }
  HIPCUB_HOST_DEVICE static T Lowest() { return ::cuda::std::numeric_limits<T>::lowest(); }
};

#ifdef CROSSCUB_NO_REMOVED_NAMES
template <class T>
using FpLimits = FloatLimits<T>;
#endif

}  // namespace detail

#ifndef CROSSCUB_NO_REMOVED_NAMES
template <class T>
struct FpLimits : detail::FloatLimits<T> {};
#endif

namespace detail {

template <Category Kind, bool Primitive, bool IsNull, class Bits, class T>
struct BaseTraits : ::hipcub::BaseTraits<Kind, Primitive, IsNull, Bits, T> {};

template <bool Primitive, bool IsNull, class Bits, class T>
struct BaseTraits<FLOATING_POINT, Primitive, IsNull, Bits, T>
    : ::hipcub::BaseTraits<FLOATING_POINT, Primitive, IsNull, Bits, T> {
  HIPCUB_HOST_DEVICE static T Max() { return FpLimits<T>::Max(); }
  HIPCUB_HOST_DEVICE static T Lowest() { return FpLimits<T>::Lowest(); }
};

}  // namespace detail

#ifdef CROSSCUB_CUB_2
using detail::BaseTraits;
#else
// The compiler quotes the next line when it is given CUB 2's five arguments.
template <Category Kind, bool Primitive, class Bits /* CUB 2 code: -DCROSSCUB_CUB_2 */, class T>
using BaseTraits = detail::BaseTraits<Kind, Primitive, false, Bits, T>;
#endif

// Not for users: crosscub-nvcc puts this name, of the same length, where it finds five arguments.
template <Category Kind, bool Primitive, bool IsNull, class Bits, class T>
using BaseTrait5 = detail::BaseTraits<Kind, Primitive, IsNull, Bits, T>;

template <class T>
struct NumericTraits : ::hipcub::detail::BuiltinTraits<T> {};

template <class T>
struct Traits : NumericTraits<::std::remove_cv_t<T>> {};

CUB_NAMESPACE_END

template <class T>
struct hipcub::detail::numeric_limits<
    T, std::enable_if_t<std::is_class_v<T> && crosscub::detail::has_limits_v<T>>>
    : cuda::std::numeric_limits<T> {};

#ifndef CROSSCUB_DETAIL_CUB_IS_OUT_OF_REACH
template <class T>
struct hipcub::detail::backend::DefaultTraits<T, std::enable_if_t<!hipcub::detail::is_number_v<T>>>
    : CUB_NS_QUALIFIER::NumericTraits<T> {};

// Before CUB 3, Min and Max take their limits from the traits.
template <class T>
struct hipcub::detail::numeric_limits<
    T, std::enable_if_t<!hipcub::detail::is_number_v<T> && !crosscub::detail::has_limits_v<T> &&
                        hipcub::detail::has_key_bits_v<CUB_NS_QUALIFIER::NumericTraits<T>>>> {
  static constexpr bool is_specialized = true;

  HIPCUB_HOST_DEVICE static T max() { return CUB_NS_QUALIFIER::NumericTraits<T>::Max(); }
  HIPCUB_HOST_DEVICE static T lowest() { return CUB_NS_QUALIFIER::NumericTraits<T>::Lowest(); }
};
#endif
