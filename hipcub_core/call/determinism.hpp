// What a call can promise about the bits of its results. A guarantee is a class whose
// `of<Arguments...>()` gives the strongest determinism for a call with those argument types.
#pragma once

#include <cstddef>
#include <iterator>
#include <type_traits>
#include <utility>

#include "hipcub_core/call/device_call.hpp"
#include "hipcub_core/call/environment.hpp"
#include "hipcub_core/call/route.hpp"
#include "hipcub_core/types/numbers.hpp"
#include "hipcub_core/types/traits.hpp"

BEGIN_HIPCUB_NAMESPACE
namespace detail {

template <Requirement Strongest>
struct Unconditionally {
  template <class... Arguments>
  static constexpr Requirement of() {
    return Strongest;
  }
};

// For calls that have one right result.
using Exact = Unconditionally<kGpuToGpu>;

template <class T>
inline constexpr bool is_exact_v = is_integer_v<T> || std::is_enum_v<T>;

// For calls that combine items in an order of their choosing, which for integers does not matter.
// Any initial value or operator among the `Others` must give integers too. A call whose first
// argument is not its input has a guarantee of its own, which passes the right types on to this
// one.
template <Requirement Otherwise>
class ExactForIntegers {
 public:
  template <class Input, class... Others>
  static constexpr Requirement of() {
    if constexpr (is_exact_v<value_t<Input>>) {
      return (keeps_integers<value_t<Input>, Others>() && ...) ? kGpuToGpu : Otherwise;
    } else {
      return Otherwise;
    }
  }

 private:
  template <class Op, class Item>
  using combine_t = decltype(std::declval<Op&>()(std::declval<Item&>(), std::declval<Item&>()));

  template <class Item, class Argument>
  static constexpr bool keeps_integers() {
    if constexpr (is_valid_v<combine_t, Argument, Item>) {
      return is_exact_v<result_t<Argument, Item, Item>>;
    } else {
      return is_exact_v<init_value_t<Argument>> || IsIterator<Argument>::value;
    }
  }
};

// The base of a guarantee that only some of a call's routes meet for types that are not integers.
// If `run_to_run` is required, the call finds its first iterator wrapped in `InFixedOrder`.
struct MarksFixedOrder {};

template <class Iterator>
struct InFixedOrder : std::iterator_traits<Iterator> {
  Iterator iterator;

  HIPCUB_DEVICE decltype(auto) operator*() { return *iterator; }
  HIPCUB_DEVICE decltype(auto) operator[](std::ptrdiff_t index) { return iterator[index]; }
};

template <class Iterator>
inline constexpr bool is_in_fixed_order_v = false;
template <class Iterator>
inline constexpr bool is_in_fixed_order_v<InFixedOrder<Iterator>> = true;

// A route that combines in the order in which its tiles finish.
template <class Route, class FirstIterator>
using UnlessInFixedOrder =
    std::conditional_t<is_in_fixed_order_v<FirstIterator>, NoVendorRoute, Route>;

HIPCUB_DETAIL_CALLS_USER_CODE
template <class Iterator>
HIPCUB_HOST_DEVICE auto unmarked(Iterator iterator) {
  if constexpr (is_in_fixed_order_v<Iterator>) {
    return iterator.iterator;
  } else {
    return iterator;
  }
}

template <class Env, class Guarantee, class First, class... Rest>
decltype(auto) marked_if_required(First& first) {
  if constexpr (requires_v<Env, kRunToRun> && std::is_base_of_v<MarksFixedOrder, Guarantee>) {
    if constexpr (Guarantee::template of<std::decay_t<First>, std::decay_t<Rest>...>() ==
                  kRunToRun) {
      return InFixedOrder<std::decay_t<First>>{{}, first};
    } else {
      return first;
    }
  } else {
    return first;
  }
}

// The guarantee is only worked out if something is required of it.
template <class Env, class Guarantee, class... Arguments>
constexpr void refuse_unmet_determinism() {
  if constexpr (requires_v<Env, kRunToRun | kGpuToGpu>) {
    constexpr Requirement kStrongest = Guarantee::template of<std::decay_t<Arguments>...>();
    static_assert(kStrongest != kNotGuaranteed,
                  "This call cannot promise the same bits twice for these types. Require "
                  "determinism::not_guaranteed, or use integers.");
    static_assert(kStrongest != kRunToRun || !requires_v<Env, kGpuToGpu>,
                  "This call cannot promise the same bits on every GPU for these types. Require "
                  "determinism::run_to_run, or use integers.");
  }
}

}  // namespace detail
END_HIPCUB_NAMESPACE
