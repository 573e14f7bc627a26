// The arguments of a transform, and the transform as a function of the index, for whatever a
// vendor's own transform cannot do.
#pragma once

#include <cstddef>
#include <cstdint>
#include <type_traits>
#include <utility>

#include "hipcub_core/call/vendor_arguments.hpp"
#include "hipcub_core/problem/for_each.hpp"
#include "hipcub_core/types/contiguous_iterator.hpp"
#include "hipcub_core/types/item_sizes.hpp"
#include "hipcub_core/types/proxy_reference.hpp"
#include "hipcub_core/types/traits.hpp"

BEGIN_HIPCUB_NAMESPACE
namespace detail {

// Lets argument-dependent lookup find the `get` of any library's tuple.
using tuples::get;

template <class T>
inline constexpr bool is_vendor_tuple_v = false;
template <class... Items>
inline constexpr bool is_vendor_tuple_v<tuples::tuple<Items...>> = true;

template <class T, class = void>
inline constexpr bool is_other_tuple_v = false;
template <class T>
inline constexpr bool is_other_tuple_v<T, std::void_t<decltype(std::tuple_size<T>::value)>> =
    !is_vendor_tuple_v<T>;

HIPCUB_DETAIL_CALLS_USER_CODE
template <class Tuple, size_t... Which>
HIPCUB_HOST_DEVICE auto copy_tuple(const Tuple& items, std::index_sequence<Which...> /*which*/) {
  return tuples::tuple<std::tuple_element_t<Which, Tuple>...>(get<Which>(items)...);
}

// One iterator stays as it is, and any tuple of them becomes the vendor's.
HIPCUB_DETAIL_CALLS_USER_CODE
template <class Iterators>
HIPCUB_HOST_DEVICE auto as_outputs(Iterators iterators) {
  if constexpr (is_other_tuple_v<Iterators>) {
    return detail::copy_tuple(iterators,
                              std::make_index_sequence<std::tuple_size<Iterators>::value>{});
  } else {
    return detail::without_volatile(iterators);
  }
}

// The same, but one iterator becomes a tuple too.
HIPCUB_DETAIL_CALLS_USER_CODE
template <class Iterators>
HIPCUB_HOST_DEVICE auto as_inputs(Iterators iterators) {
  if constexpr (is_vendor_tuple_v<Iterators> || is_other_tuple_v<Iterators>) {
    return detail::as_outputs(iterators);
  } else {
    return tuples::make_tuple(detail::without_volatile(iterators));
  }
}

template <size_t First = 0, class... Items, class Test>
HIPCUB_HOST_DEVICE bool holds_for_each([[maybe_unused]] const tuples::tuple<Items...>& items,
                                       [[maybe_unused]] Test test) {
  if constexpr (First == sizeof...(Items)) {
    return true;
  } else {
    return test(get<First>(items)) && detail::holds_for_each<First + 1>(items, test);
  }
}

template <class Outputs, class Results, size_t... Which>
HIPCUB_DEVICE void write_each(Outputs& outputs, std::ptrdiff_t index, const Results& results,
                              std::index_sequence<Which...> /*which*/) {
  (static_cast<void>(get<Which>(outputs)[index] = get<Which>(results)), ...);
}

template <class... Outputs, template <class...> class Tuple, class... Results>
HIPCUB_DEVICE void write_each(tuples::tuple<Outputs...>& outputs, std::ptrdiff_t index,
                              const Tuple<Results...>& results) {
  static_assert(sizeof...(Results) == sizeof...(Outputs),
                "The operator must return a tuple with one result for each output.");
  detail::write_each(outputs, index, results, std::index_sequence_for<Outputs...>{});
}

struct AnyItems {
  template <class... Items>
  HIPCUB_DEVICE bool operator()(const Items&... /*items*/) const {
    return true;
  }
};

// Where the predicate holds for the inputs' items, writes `op` of them to one output or a tuple.
// Both get the items themselves where they lie in memory.
template <class Inputs, class Output, class Op, class Predicate = AnyItems>
struct TransformAt {
  Inputs inputs;
  Output output;
  Op op;
  Predicate predicate = {};

  HIPCUB_DEVICE void operator()(std::ptrdiff_t index) {
    read(index, std::make_index_sequence<tuples::tuple_size<Inputs>::value>{});
  }

  template <size_t... Which>
  HIPCUB_DEVICE void read(std::ptrdiff_t index, std::index_sequence<Which...> /*which*/) {
    write(index, unwrap_proxy(get<Which>(inputs)[index])...);
  }

  template <class... Items>
  HIPCUB_DEVICE void write(std::ptrdiff_t index, Items&&... items) {
    if (predicate(items...)) store(index, op(static_cast<Items&&>(items)...));
  }

  template <class Result>
  HIPCUB_DEVICE void store(std::ptrdiff_t index, Result&& result) {
    if constexpr (is_vendor_tuple_v<Output>) {
      detail::write_each(output, index, result);
    } else {
      output[index] = static_cast<Result&&>(result);
    }
  }
};

// What the routes need to know of an iterator, or of a tuple of them. An output without a value
// type counts as one of `int`.
template <class Iterator>
struct ItemsOf : ItemsOf<tuples::tuple<Iterator>> {};
template <class... Iterators>
struct ItemsOf<tuples::tuple<Iterators...>> {
  static constexpr bool kAreContiguous = (std::is_pointer_v<unwrapped_t<Iterators>> && ...);
  static constexpr bool kAreCopyable = (std::is_copy_constructible_v<value_t<Iterators>> && ...);
  static constexpr size_t kWidest = kWidestOf<output_value_t<Iterators, int>...>;  // 0 for none.
};

// Without a predicate of the user's, `Predicate` is AnyItems.
template <auto Access, class CountT, class Inputs, class Output, class Op, class Predicate>
struct TransformProblem {
  static constexpr bool kMayCopy = Access == ItemAccess::kMayCopy;
  static constexpr bool kHasPredicate = !std::is_same_v<Predicate, AnyItems>;
  using Count = CountT;
  using At = TransformAt<Inputs, Output, Op, Predicate>;
  using InputItems = ItemsOf<Inputs>;
  using OutputItems = ItemsOf<Output>;

  Inputs inputs;  // The vendor's tuple.
  Output output;  // One iterator, or the vendor's tuple.
  Op op;
  Predicate predicate;
  int64_t count;
  hipStream_t stream;
};

// A transform of no inputs with this operator fills its output.
template <class Value>
struct Constant {
  Value value;

  HIPCUB_DEVICE Value operator()() const { return value; }
};

}  // namespace detail
END_HIPCUB_NAMESPACE
