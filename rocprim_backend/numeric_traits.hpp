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

/// Tells a radix sort how a key's bits encode its value. It knows the built-in numbers and the
/// floats of 8 and 16 bits. For a key type of your own, specialise it and derive from BaseTraits.
template <class T>
struct NumericTraits : detail::backend::DefaultTraits<T> {};

/// The NumericTraits of `T` without its `const` and `volatile`.
template <class T>
struct Traits : NumericTraits<std::remove_cv_t<T>> {};

END_HIPCUB_NAMESPACE
