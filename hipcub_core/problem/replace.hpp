// What DeviceReplace does at one index. Its problem is a BulkProblem with one of these operators.
#pragma once

#include <cstddef>
#include <type_traits>

#include "hipcub_core/types/traits.hpp"

BEGIN_HIPCUB_NAMESPACE
namespace detail {

// The predicate of Replace and ReplaceCopy, which our kernel recognises.
template <class T>
struct EqualsValue {
  T value;

  template <class Item>
  HIPCUB_DEVICE bool operator()(const Item& item) const {
    return item == value;
  }
};

// In place. Without a stencil of the user's, the items are their own stencil.
template <class Items, class StencilT, class Predicate, class T>
struct ReplaceAt {
  using Stencil = StencilT;

  Items items;
  Stencil stencil;
  Predicate predicate;
  T new_value;

  HIPCUB_DEVICE void operator()(std::ptrdiff_t index) {
    value_t<Stencil> flag = stencil[index];
    if (predicate(flag)) items[index] = new_value;
  }
};

// A replace into a copy, as the operator of a transform. The item and the new value each convert
// straight to the output's type, and not through the other's.
template <class Result, class Item, class Flag, class Predicate, class T>
struct ItemOrNewValue {
  mutable std::remove_const_t<Predicate> predicate;
  T new_value;

  HIPCUB_DEVICE Result operator()(Item item, Flag flag) const {
    if (predicate(flag)) return new_value;
    return item;
  }
  HIPCUB_DEVICE Result operator()(Item item) const { return (*this)(item, item); }
};

// Into a copy. With NullType for a stencil, the predicate gets the item.
template <class InputT, class StencilT, class OutputT, class Predicate, class T>
struct ReplaceCopyAt {
  using Input = InputT;
  using Stencil = StencilT;
  using Output = OutputT;
  static constexpr bool kHasStencil = !std::is_same_v<Stencil, NullType>;
  using Flag = value_t<std::conditional_t<kHasStencil, Stencil, Input>>;
  using Result = output_value_t<Output, void>;
  using Choose = ItemOrNewValue<Result, value_t<Input>, Flag, Predicate, T>;

  Input input;
  Stencil stencil;
  Output output;
  Predicate predicate;
  T new_value;

  HIPCUB_DEVICE void operator()(std::ptrdiff_t index) {
    const value_t<Input> item = input[index];
    Flag flag = flag_at(index, item);
    if (predicate(flag)) {
      output[index] = new_value;
    } else {
      output[index] = item;
    }
  }

  HIPCUB_DEVICE Flag flag_at([[maybe_unused]] std::ptrdiff_t index,
                             [[maybe_unused]] const value_t<Input>& item) {
    if constexpr (kHasStencil) {
      return Flag(stencil[index]);
    } else {
      return item;
    }
  }
};

}  // namespace detail
END_HIPCUB_NAMESPACE
