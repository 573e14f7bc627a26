// A user's operator must never be given filler: padding, or uninitialised items. So a vendor's call
// that does this may only take the operators that are known to be defined for every value.
#pragma once

#include <functional>
#include <type_traits>

#include "hipcub_core/collectives/operators.hpp"
#include "hipcub_core/types/functors.hpp"
#include "hipcub_core/types/numbers.hpp"
#include "hipcub_core/types/vendor_types.hpp"

BEGIN_HIPCUB_NAMESPACE
namespace detail {

// An operator of ours says with this member that it calls no code of the user's.
template <class Op, class = void>
inline constexpr bool says_known_v = false;
template <class Op>
inline constexpr bool says_known_v<Op, std::enable_if_t<Op::kIsKnown>> = true;

// `T` is the type in which `Op` combines.
template <class T, class Op>
inline constexpr bool is_known_operator_v =
    says_known_v<Op> || portable::kIsBuiltIn<T, Op> ||
    (is_number_v<T> && portable::kIsInstanceOf<Op, T, std::multiplies, std::bit_and, std::bit_or,
                                               std::bit_xor, std::logical_and, std::logical_or>);

template <class Key, class Value, class Op>
inline constexpr bool is_known_operator_v<KeyValuePair<Key, Value>, Op> =
    says_known_v<Op> || (is_number_v<Key> && is_number_v<Value> && is_one_of_v<Op, ArgMin, ArgMax>);

}  // namespace detail
END_HIPCUB_NAMESPACE
