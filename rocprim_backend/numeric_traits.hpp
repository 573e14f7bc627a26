// The traits of radix sort keys.
#pragma once

#include <type_traits>

#include "hipcub/core/base_traits.hpp"

BEGIN_HIPCUB_NAMESPACE

/// Specialise this for a key type of your own, deriving from BaseTraits.
template <class T>
struct NumericTraits : detail::BuiltinTraits<T> {};

/// The NumericTraits of `T` without its `const` and `volatile`.
template <class T>
struct Traits : NumericTraits<std::remove_cv_t<T>> {};

END_HIPCUB_NAMESPACE
