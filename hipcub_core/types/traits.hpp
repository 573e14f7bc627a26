// What the device calls derive from the types of their arguments.
#pragma once

#include <iterator>
#include <type_traits>
#include <utility>

#include "hipcub_core/types/vendor_types.hpp"

BEGIN_HIPCUB_NAMESPACE
namespace detail {

template <class Iterator>
using value_t = std::remove_cv_t<typename std::iterator_traits<Iterator>::value_type>;

// What indexing gives. Many iterators declare another `reference` than that.
template <class Iterator>
struct Indexed {
  using type = decltype(std::declval<Iterator&>()[0]);
};
template <class Iterator>
using reference_t = typename Indexed<Iterator>::type;

// The value type of Thrust's and rocPRIM's discard iterators takes anything, and keeps nothing.
struct UnrelatedType {};
template <class Value>
inline constexpr bool is_sink_v =
    std::conjunction_v<std::is_empty<Value>,
                       std::is_assignable<std::add_lvalue_reference_t<Value>, UnrelatedType>>;

// The value type of an output iterator, or `Fallback` where it declares none that holds a value.
template <class Iterator, class Fallback, class Value = value_t<Iterator>>
using output_value_t =
    std::conditional_t<std::is_void_v<Value> || is_sink_v<Value>, Fallback, Value>;

// Clang hides an operator that is __device__ only from a host function, even in a decltype.
template <class Op, class... Arguments>
struct Result {
  using type = std::decay_t<decltype(std::declval<Op&>()(std::declval<Arguments&>()...))>;
};
template <class Op, class... Arguments>
using result_t = typename Result<Op, Arguments...>::type;

// The type of an initial value, which may be given as a FutureValue.
template <class Init>
struct InitValue {
  using type = Init;
};
template <class T, class Iterator>
struct InitValue<FutureValue<T, Iterator>> {
  using type = T;
};
template <class Init>
using init_value_t = typename InitValue<Init>::type;

// The type in which items are combined: that of op(init, item), or of op(item, item) when `Init`
// is NullType.
template <class Op, class Input, class Init = NullType>
using accumulator_t =
    result_t<Op,
             std::conditional_t<std::is_same_v<Init, NullType>, value_t<Input>, init_value_t<Init>>,
             value_t<Input>>;

// CUB's scan keeps 32 of these in shared memory, with a count beside each in the by-key calls.
template <class T>
struct ScanAccumulator {
  static_assert(sizeof(T) <= 1500,
                "A scan or a by-key call combines items of at most 1,500 bytes. Combine larger "
                "ones member by member.");
  using type = T;
};
template <class T>
using scan_accumulator_t = typename ScanAccumulator<T>::type;

}  // namespace detail
END_HIPCUB_NAMESPACE
