// The traits of radix sort keys.
#pragma once

#include <type_traits>

#include "hipcub_core/types/base_traits.hpp"

BEGIN_HIPCUB_NAMESPACE

namespace detail::backend {

// The drop-in headers specialise this, to pass on what cub::NumericTraits says of a user's type.
template <class T, class = void>
struct DefaultTraits : BuiltinTraits<T> {};

}  // namespace detail::backend

/// Specialise this for a key type of your own, deriving from BaseTraits.
template <class T>
struct NumericTraits : detail::backend::DefaultTraits<T> {};

/// The NumericTraits of `T` without its `const` and `volatile`.
template <class T>
struct Traits : NumericTraits<std::remove_cv_t<T>> {};

END_HIPCUB_NAMESPACE
