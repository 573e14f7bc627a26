// What a call can promise about the bits of its results. A guarantee is a class whose
// `of<Arguments...>()` gives the strongest determinism for a call with those argument types.
#pragma once

#include <type_traits>
#include <utility>

#include "hipcub_core/call/device_call.hpp"
#include "hipcub_core/call/environment.hpp"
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
